package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.grid.Outline;
import java.util.Optional;

/** The metal that the dies overlap, measured on a fine block of rays. */
final class Footprint {
    private static final int MOST_RAYS = 48;
    private static final int BINS = 64;
    /** Overlap beyond this share of the deepest counts as full contact. */
    private static final double FULL_CONTACT = 0.25;
    /** The share of the contact on each side that an extent leaves out, so that stray ridges cannot stretch it. */
    private static final double TAIL = 0.01;
    /** Edge lengths. */
    private static final double NEGLIGIBLE = 1e-6;

    final HeightMap map;
    /** For each ray, how far it reaches into the hammer and a matching die, at least 0. */
    final double[] pressed;
    /** For each ray, from 0 to 1. */
    final double[] contact;

    final double deepest;
    /** The overlap, in mm3. */
    final double volume;

    final double area;
    /** Means over the contact. */
    final double thickness;

    final double top;
    final Span alongX;
    final Span alongY;
    final Outline outline;

    /** Whether a matching die works the metal from below. */
    final boolean matched;

    private Footprint(HeightMap map, double[] pressed, double[] overlap, double deepest, Die die) {
        matched = die.isMatched();
        this.map = map;
        this.pressed = pressed;
        this.deepest = deepest;
        double sum = 0;
        contact = overlap;
        double total = 0;
        double thick = 0;
        double high = 0;
        for (int ray = 0; ray < contact.length; ray++) {
            if (contact[ray] > 0) {
                sum += overlap[ray];
                contact[ray] = overlap[ray] < FULL_CONTACT * deepest ? overlap[ray] / (FULL_CONTACT * deepest) : 1;
                total += contact[ray];
                thick += contact[ray] * map.thickness(ray);
                high += contact[ray] * map.top[ray];
            }
        }
        volume = sum * map.dx * map.dy;
        area = total * map.dx * map.dy;
        thickness = thick / total;
        top = high / total;
        alongX = extent(1, 0);
        alongY = extent(0, 1);
        outline = tighter(die.angle);
    }

    /** Empty if the dies touch no metal. */
    static Optional<Footprint> of(Skin skin, Dies dies) {
        double lowX = Double.POSITIVE_INFINITY;
        double highX = Double.NEGATIVE_INFINITY;
        double lowY = lowX;
        double highY = highX;
        for (int v = 0; v < skin.vertexCount; v++) {
            double x = skin.x(v);
            double y = skin.y(v);
            if ((x < lowX || x > highX || y < lowY || y > highY)
                    && (dies.intoHammer(x, y, skin.z(v)) > -0.25 * skin.edge
                            || skin.z(v) < dies.anvil() - NEGLIGIBLE * skin.edge)) {
                lowX = Math.min(lowX, x);
                highX = Math.max(highX, x);
                lowY = Math.min(lowY, y);
                highY = Math.max(highY, y);
            }
        }
        // A face finer than the mesh can land between vertices.
        return lowX > highX
                ? of(skin, dies, new Span(0, 0), new Span(0, 0))
                : of(skin, dies, new Span(lowX, highX), new Span(lowY, highY));
    }

    private static Optional<Footprint> of(Skin skin, Dies dies, Span xs, Span ys) {
        Span paddedX = xs.padded(skin.edge);
        Span paddedY = ys.padded(skin.edge);
        HeightMap map = new HeightMap(skin, paddedX, rays(paddedX, skin), paddedY, rays(paddedY, skin));
        double[] pressed = new double[map.rays()];
        double[] overlap = new double[map.rays()];
        double deepest = 0;
        for (int ray = 0; ray < map.rays(); ray++) {
            if (map.hits(ray)) {
                pressed[ray] = Math.max(0, dies.intoHammer(map, ray));
                overlap[ray] = pressed[ray] + Math.max(0, dies.intoAnvil(map, ray));
                pressed[ray] = dies.die().isMatched() ? overlap[ray] : pressed[ray];
                deepest = Math.max(deepest, overlap[ray]);
            }
        }
        return deepest > NEGLIGIBLE * skin.edge
                ? Optional.of(new Footprint(map, pressed, overlap, deepest, dies.die()))
                : Optional.empty();
    }

    /** The height below which a blow's effect fades with depth. */
    double fadesBelow() {
        return top - (matched ? thickness : deepest);
    }

    private static int rays(Span span, Skin skin) {
        return Math.min(MOST_RAYS, (int) (4 * span.length() / skin.edge));
    }

    /** The smaller of the rounded rectangles along the working axes and along the face's own. */
    private Outline tighter(double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        // A face that is square to the working axes has nothing tighter to offer.
        boolean square = Math.abs(cos * sin) < 0.005;
        Span along = square ? alongX : extent(cos, sin);
        Span across = square ? alongY : extent(-sin, cos);
        if (along.length() * across.length() > 0.9 * alongX.length() * alongY.length()) {
            return rounded(alongX.middle(), alongY.middle(), 0, alongX.length(), alongY.length());
        }
        double x = along.middle() * cos - across.middle() * sin;
        double y = along.middle() * sin + across.middle() * cos;
        return rounded(x, y, angle, along.length(), across.length());
    }

    private Outline rounded(double x, double y, double angle, double length, double width) {
        double corner = Math.sqrt(Math.max(0, length * width - area) / (4 - Math.PI));
        return new Outline(x, y, angle, length, width, Math.min(corner, Math.min(length, width) / 2));
    }

    private Span extent(double cos, double sin) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        double[] place = new double[contact.length];
        for (int j = 0, ray = 0; j < map.ny; j++) {
            for (int i = 0; i < map.nx; i++, ray++) {
                place[ray] = map.columnX(i) * cos + map.rowY(j) * sin;
                if ((place[ray] < low || place[ray] > high) && contact[ray] > 0) {
                    low = Math.min(low, place[ray]);
                    high = Math.max(high, place[ray]);
                }
            }
        }

        double bin = Math.max(high - low, Double.MIN_NORMAL) / BINS;
        double[] weights = new double[BINS];
        for (int ray = 0; ray < contact.length; ray++) {
            if (contact[ray] > 0) {
                weights[Math.min(BINS - 1, (int) ((place[ray] - low) / bin))] += contact[ray];
            }
        }
        double tile = Math.abs(cos) * map.dx + Math.abs(sin) * map.dy;
        return new Span(low + bin * tail(weights, 0, 1), high - bin * tail(weights, BINS - 1, -1)).padded(tile / 2);
    }

    /** How many bins from one end hold the tail. */
    private double tail(double[] weights, int first, int direction) {
        double left = TAIL * area / (map.dx * map.dy);
        int bins = 0;
        for (; weights[first + direction * bins] < left; bins++) {
            left -= weights[first + direction * bins];
        }
        return bins + left / weights[first + direction * bins];
    }
}
