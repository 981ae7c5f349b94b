package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.stress.ContactOutline;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The metal that the dies overlap, measured on a fine block of rays. */
final class Footprint {
    private static final int MOST_RAYS = 48;
    private static final int BINS = 64;

    /** Rays that were cast for a larger contact serve again if they are at most this many times as far apart. */
    private static final double COARSEST = 1.25;

    /** Overlap beyond this share of the deepest counts as full contact. */
    private static final double FULL_CONTACT = 0.25;
    /** The share of the contact on each side that an extent leaves out, so that stray ridges cannot stretch it. */
    private static final double TAIL = 0.01;
    /** Edge lengths. */
    private static final double NEGLIGIBLE = 1e-6;

    final DiePositions dies;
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
    final ContactOutline outline;

    /** Whether a matching die works the metal from below. */
    final boolean matched;

    /** How many rays have any contact. */
    final int touchingCount;

    private final Scratch scratch;

    private Footprint(
            HeightMap map, double[] pressed, double[] overlap, double deepest, DiePositions dies, Scratch scratch) {
        this.scratch = scratch;
        this.dies = dies;
        matched = dies.die().isMatched();
        this.map = map;
        this.pressed = pressed;
        this.deepest = deepest;
        double sum = 0;
        contact = overlap;
        double total = 0;
        double thick = 0;
        double high = 0;
        double[] columns = new double[map.nx];
        double[] rows = new double[map.ny];
        int touching = 0;
        double perDepth = 1 / (FULL_CONTACT * deepest);
        for (int j = 0, ray = 0; j < map.ny; j++) {
            for (int i = 0; i < map.nx; i++, ray++) {
                if (overlap[ray] > 0) {
                    sum += overlap[ray];
                    double share = overlap[ray] * perDepth < 1 ? overlap[ray] * perDepth : 1;
                    contact[ray] = share;
                    touching += share > 0 ? 1 : 0;
                    columns[i] += share;
                    rows[j] += share;
                    total += share;
                    thick += share * (map.top[ray] - map.bottom[ray]);
                    high += share * map.top[ray];
                }
            }
        }

        touchingCount = touching;
        volume = sum * map.dx * map.dy;
        area = total * map.dx * map.dy;
        thickness = thick / total;
        top = high / total;
        alongX = extent(columns, map::columnX, map.dx);
        alongY = extent(rows, map::rowY, map.dy);
        outline = tighter(dies.die().angle);
    }

    /** Empty if the dies touch no metal. */
    static Optional<Footprint> of(WorkingSurface surface, DiePositions dies) {
        return of(surface, dies, null);
    }

    /** The same, on rays that have been cast at this surface already, if those suit the contact. */
    static Optional<Footprint> of(WorkingSurface surface, DiePositions dies, @Nullable HeightMap known) {
        Span[] near = {Span.NONE, Span.NONE};
        surface.workerPool.share(surface.vertexCount, 10, (from, to) -> widen(near, surface, dies, from, to));
        // A face finer than the mesh can land between vertices.
        boolean between = near[0].low() > near[0].high();
        Span xs = (between ? new Span(0, 0) : near[0]).padded(surface.edge);
        Span ys = (between ? new Span(0, 0) : near[1]).padded(surface.edge);
        return on(
                known != null && suits(known.alongX(), xs, surface.edge) && suits(known.alongY(), ys, surface.edge)
                        ? known
                        : new HeightMap(surface, xs, rays(xs, surface), ys, rays(ys, surface)),
                surface,
                dies);
    }

    /** Whether rays over one span hold another, but for rounding, and are nearly as close together as its own would be. */
    private static boolean suits(Span cast, Span wanted, double edge) {
        Span held = cast.padded(NEGLIGIBLE * edge);
        return held.contains(wanted.low())
                && held.contains(wanted.high())
                && cast.length() <= COARSEST * wanted.length();
    }

    /** Widens a span of x and one of y to hold those of some vertices that are in the dies, or nearly. */
    private static void widen(Span[] spans, WorkingSurface surface, DiePositions dies, int from, int to) {
        double lowX = Double.POSITIVE_INFINITY;
        double highX = Double.NEGATIVE_INFINITY;
        double lowY = lowX;
        double highY = highX;
        for (int v = from; v < to; v++) {
            double x = surface.x(v);
            double y = surface.y(v);
            if ((x < lowX || x > highX || y < lowY || y > highY)
                    && (dies.isInHammer(x, y, surface.z(v), -0.25 * surface.edge)
                            || surface.z(v) < dies.anvil() - NEGLIGIBLE * surface.edge)) {
                lowX = Math.min(lowX, x);
                highX = Math.max(highX, x);
                lowY = Math.min(lowY, y);
                highY = Math.max(highY, y);
            }
        }
        synchronized (spans) {
            spans[0] = spans[0].including(new Span(lowX, highX));
            spans[1] = spans[1].including(new Span(lowY, highY));
        }
    }

    private static Optional<Footprint> on(HeightMap map, WorkingSurface surface, DiePositions dies) {
        double[] pressed = surface.scratch.doubles(map.rays());
        double[] overlap = surface.scratch.doubles(map.rays());
        surface.workerPool.share(map.ny, 15.0 * map.nx, (from, to) -> press(map, dies, from, to, pressed, overlap));
        double deepest = 0;
        for (int ray = 0; ray < map.rays(); ray++) {
            if (overlap[ray] > deepest) {
                deepest = overlap[ray];
            }
        }
        return deepest > NEGLIGIBLE * surface.edge
                ? Optional.of(new Footprint(map, pressed, overlap, deepest, dies, surface.scratch))
                : Optional.empty();
    }

    /** Writes how far some rows of rays reach into the hammer, and into both dies. */
    private static void press(HeightMap map, DiePositions dies, int from, int to, double[] pressed, double[] overlap) {
        for (int j = from, ray = from * map.nx; j < to; j++) {
            for (int i = 0; i < map.nx; i++, ray++) {
                if (map.hits(ray)) {
                    double face = dies.face(map.columnX(i), map.rowY(j));
                    double above = map.top[ray] - face;
                    double below = dies.supportUnder(face) - map.bottom[ray];
                    pressed[ray] = above > 0 ? above : 0;
                    overlap[ray] = below > 0 ? pressed[ray] + below : pressed[ray];
                    pressed[ray] = dies.die().isMatched() ? overlap[ray] : pressed[ray];
                }
            }
        }
    }

    /** Lists the rays that have any contact. */
    int[] touching() {
        int[] rays = scratch.ints(touchingCount);
        for (int ray = 0, n = 0; n < touchingCount; ray++) {
            if (contact[ray] > 0) {
                rays[n++] = ray;
            }
        }
        return rays;
    }

    ContactPatch patch() {
        Box column = new Box(
                new Vector3d(alongX.low(), alongY.low(), top - thickness),
                new Vector3d(alongX.high(), alongY.high(), top));
        return new ContactPatch(outline, column, area, deepest, matched);
    }

    /** The height below which a blow's effect fades with depth. */
    double fadesBelow() {
        return top - (matched ? thickness : deepest);
    }

    private static int rays(Span span, WorkingSurface surface) {
        return Math.min(MOST_RAYS, (int) (4 * span.length() / surface.edge));
    }

    /** The smaller of the rounded rectangles along the working axes and along the face's own. */
    private ContactOutline tighter(double angle) {
        double cos = StrictMath.cos(angle);
        double sin = StrictMath.sin(angle);
        // A face that is round, or square to the working axes, has nothing tighter to offer.
        boolean square = dies.die().isRound() || Math.abs(cos * sin) < 0.005;
        Span along = square ? alongX : extent(cos, sin);
        Span across = square ? alongY : extent(-sin, cos);
        if (along.length() * across.length() > 0.9 * alongX.length() * alongY.length()) {
            return rounded(alongX.middle(), alongY.middle(), 0, alongX.length(), alongY.length());
        }
        double x = along.middle() * cos - across.middle() * sin;
        double y = along.middle() * sin + across.middle() * cos;
        return rounded(x, y, angle, along.length(), across.length());
    }

    private ContactOutline rounded(double x, double y, double angle, double length, double width) {
        double corner = Math.sqrt(Math.max(0, length * width - area) / (4 - Math.PI));
        return new ContactOutline(x, y, angle, length, width, Math.min(corner, Math.min(length, width) / 2));
    }

    private Span extent(double cos, double sin) {
        double[] places = scratch.doubles(map.rays());
        for (int j = 0, ray = 0; j < map.ny; j++) {
            for (int i = 0; i < map.nx; i++, ray++) {
                places[ray] = map.columnX(i) * cos + map.rowY(j) * sin;
            }
        }
        Span extent = extent(contact, places, map.rays(), Math.abs(cos) * map.dx + Math.abs(sin) * map.dy);
        scratch.giveBack(places);
        return extent;
    }

    private Span extent(double[] shares, IntToDoubleFunction placeOf, double tile) {
        double[] places = new double[shares.length];
        Arrays.setAll(places, placeOf);
        return extent(shares, places, shares.length, tile);
    }

    /** Of some shares of the contact, each at a place along a line and as wide as a tile. */
    private Span extent(double[] shares, double[] places, int count, double tile) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int n = 0; n < count; n++) {
            if (shares[n] > 0 && (places[n] <= low || places[n] >= high)) {
                low = Math.min(low, places[n]);
                high = Math.max(high, places[n]);
            }
        }
        double bin = Math.max(high - low, Double.MIN_NORMAL) / BINS;
        double[] weights = new double[BINS];
        for (int n = 0; n < count; n++) {
            if (shares[n] > 0) {
                weights[Math.min(BINS - 1, (int) ((places[n] - low) / bin))] += shares[n];
            }
        }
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
