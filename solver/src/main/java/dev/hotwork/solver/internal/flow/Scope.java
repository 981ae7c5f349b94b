package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.grid.Profile;

/** One stroke, worked out but not yet made: where the dies end, how the piece bends, and which metal can be deformed. */
public final class Scope {
    /** What an open window may grow by in its substeps, as a share of the section's breadth. */
    private static final double GROWTH = 0.1;

    final Dies end;

    /** The footprints of this stroke, and of all that is left of the blow. */
    final Footprint print;

    final Footprint rest;
    final Profile drop;
    final Reach reach;

    /** How far the face has still to go afterwards. */
    final double remaining;

    /** No window reaches beyond these, or blends into an end over a greater length. */
    final Span alongX;

    final Span alongY;
    final double blend;

    /** Whether the metal all round is at rest. */
    final boolean enclosed;

    Scope(Skin skin, Dies end, Footprint print, Footprint rest, Profile drop, double remaining, Reach reach) {
        this.end = end;
        this.print = print;
        this.rest = rest;
        this.drop = drop;
        this.remaining = remaining;
        this.reach = reach;
        enclosed = !reach.endsMove() && drop.isZero();
        blend = reach.blend();
        double slack = 2 * skin.edge + (enclosed ? 0 : GROWTH * reach.breadth().length());
        Span bent = new Span(drop.levelUntil(), drop.levelFrom()).padded(2 * skin.edge);
        alongX = open(
                reach.alongX().padded(slack).including(Span.of(skin.limits, 0)).including(bent), skin.whole.length);
        alongY = enclosed
                ? open(reach.alongY().padded(slack).including(print.map.alongY()), reach.breadth())
                : Span.of(Box.ALL, 1);
    }

    /** A side that the metal does not reach needs no limit, and the metal may spread there. */
    private static Span open(Span limits, Span metal) {
        return new Span(
                limits.low() <= metal.low() ? Double.NEGATIVE_INFINITY : limits.low(),
                limits.high() >= metal.high() ? Double.POSITIVE_INFINITY : limits.high());
    }

    /** How far from a patch an enclosed flow may reach. Metal that met the limits would be lost there. */
    double room(Footprint patch) {
        double x = Math.min(patch.alongX.low() - alongX.low(), alongX.high() - patch.alongX.high());
        double y = Math.min(patch.alongY.low() - alongY.low(), alongY.high() - patch.alongY.high());
        return enclosed ? Math.max(blend, Math.min(x, y)) : Double.POSITIVE_INFINITY;
    }

    /** Whether the piece bends. That takes a skin of the whole section to work out. */
    public boolean bends() {
        return !drop.isZero();
    }

    public boolean isLast() {
        return remaining == 0;
    }

    /** Outside this box the metal moves only as two rigid ends. */
    public Box limits() {
        return Box.ALL.between(0, alongX.low() - blend, alongX.high() + blend).between(1, alongY.low(), alongY.high());
    }
}
