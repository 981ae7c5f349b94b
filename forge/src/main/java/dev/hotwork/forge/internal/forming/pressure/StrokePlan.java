package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.transfer.DropProfile;

/** One stroke, worked out but not yet made: where the dies end, how the piece bends, and which metal can be deformed. */
public final class StrokePlan {
    /** What an open window may grow by in its substeps, as a share of the section's breadth. */
    private static final double GROWTH = 0.1;

    /** Edge lengths of surface under the floor of the flow, which give the remesher room. */
    private static final double UNDER_FLOOR = 2;

    final DiePositions end;

    /** The footprints of this stroke, and of all that is left of the blow. */
    final Footprint print;

    final Footprint rest;
    final DropProfile drop;
    final DeformationZone reach;

    /** How far the face has still to go afterwards. */
    final double remaining;

    /** No window reaches beyond these, or blends into an end over a greater length. */
    final Span alongX;

    final Span alongY;
    final double blend;

    /** Nor below this height, which is minus infinity unless it leaves out some of the piece. */
    final double floor;

    final double edge;

    /** Holds the flow and the bend. */
    private final Span changed;

    /** Whether the metal all round is at rest. */
    final boolean enclosed;

    StrokePlan(
            WorkingSurface surface,
            DiePositions end,
            Footprint print,
            Footprint rest,
            DropProfile drop,
            double remaining,
            DeformationZone reach) {
        this.end = end;
        this.print = print;
        this.rest = rest;
        this.drop = drop;
        this.remaining = remaining;
        this.reach = reach;
        enclosed = !reach.endsMove() && drop.isZero();
        blend = reach.blend();
        double slack =
                2 * surface.edge + (enclosed ? 0 : GROWTH * reach.breadth().length());
        Span bent = new Span(drop.levelUntil(), drop.levelFrom()).padded(2 * surface.edge);
        Span flows = reach.alongX().padded(slack).including(Span.of(surface.limits, 0));
        alongX = open(flows, surface.whole.length);
        changed = open(flows.including(bent), surface.whole.length).padded(blend);

        alongY =
                enclosed ? open(reach.alongY().padded(slack).including(print.map.alongY()), reach.breadth()) : Span.ALL;
        edge = surface.edge;
        boolean shallow = enclosed && reach.alongZ().low() - 2 * UNDER_FLOOR * edge > underside();
        floor = shallow ? reach.alongZ().low() : Double.NEGATIVE_INFINITY;
    }

    /** The mean height of the metal's far side. */
    double underside() {
        return print.top - print.thickness;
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

    /** Whether the piece bends. That takes a surface of the whole section to work out. */
    public boolean bends() {
        return !drop.isZero();
    }

    public boolean isLast() {
        return remaining == 0;
    }

    /** Outside this box the metal moves only as two rigid ends. */
    public Box limits() {
        return Box.ALL
                .between(0, changed.low(), changed.high())
                .between(1, alongY.low(), alongY.high())
                .between(2, floor - UNDER_FLOOR * edge, Double.POSITIVE_INFINITY);
    }
}
