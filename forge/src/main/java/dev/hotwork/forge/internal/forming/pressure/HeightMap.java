package dev.hotwork.forge.internal.forming.pressure;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The highest and lowest metal on each of a block of vertical rays. Ray {@code j * nx + i} is at its tile's centre. */
final class HeightMap {
    /** Vertices are placed to this many binary digits of a ray, so that whole numbers settle which triangle a ray hits. */
    private static final int DIGITS = 16;

    private static final int ONE = 1 << DIGITS;

    /** Each thread draws on rays of its own, which then have to be joined, so more would not pay. */
    private static final int MOST_PARTS = 4;

    /** Threads take the triangles in turns of this many, since those that lie together cost much the same. */
    private static final int TURN = 256;

    private static final int RAYS_ACROSS_SECTION = 48;

    private static final long INFINITE_BITS = Double.doubleToLongBits(Double.POSITIVE_INFINITY);

    final int nx;
    final int ny;
    final double dx;
    final double dy;
    final double[] top;
    final double[] bottom;
    private final Span alongX;
    private final Span alongY;
    private @Nullable HeightMap section;

    HeightMap(WorkingSurface surface, Span alongX, int nx, Span alongY, int ny) {
        this.alongX = alongX;
        this.alongY = alongY;
        this.nx = nx;
        this.ny = ny;
        dx = alongX.length() / nx;
        dy = alongY.length() / ny;
        top = surface.scratch.roomForDoubles(nx * ny);
        bottom = surface.scratch.roomForDoubles(nx * ny);

        int[] places = surface.scratch.roomForInts(2 * surface.vertexCount);
        int[] lanes = surface.scratch.roomForInts(surface.vertexCount);
        double[] p = surface.positions;
        double perX = ONE / dx;
        double perY = ONE / dy;
        double firstX = columnX(0);
        double firstY = rowY(0);
        for (int v = 0; v < surface.vertexCount; v++) {
            places[2 * v] = (int) ((p[3 * v] - firstX) * perX);
            places[2 * v + 1] = (int) ((p[3 * v + 1] - firstY) * perY);
            lanes[v] = (lane(places[2 * v], nx) << Short.SIZE) | lane(places[2 * v + 1], ny);
        }
        int parts = Math.min(MOST_PARTS, surface.workerPool.partsFor(20.0 * surface.triangleCount + 10.0 * rays()));
        double[][] drawn = new double[parts][];
        surface.workerPool.run(parts, part -> drawn[part] = drawPart(surface, places, lanes, part, parts));
        surface.scratch.giveBack(places);
        surface.scratch.giveBack(lanes);
        join(drawn, surface);
    }

    /** The same slices across the whole breadth of the surface, which must be the one that these rays were cast at. */
    HeightMap section(WorkingSurface surface) {
        if (section == null) {
            section = new HeightMap(
                    surface,
                    alongX,
                    nx,
                    surface.breadth(alongX).within(Span.of(surface.limits, 1)),
                    RAYS_ACROSS_SECTION);
        }
        return section;
    }

    /** Returns the highest metal that some of the triangles put on each ray, and after those the lowest, negated. */
    private double[] drawPart(WorkingSurface surface, int[] places, int[] lanes, int part, int parts) {
        double[] heights = surface.scratch.roomForDoubles(2 * rays());
        Arrays.fill(heights, 0, 2 * rays(), Double.NEGATIVE_INFINITY);
        int[] crossed = surface.scratch.roomForInts(TURN);
        for (int first = part * TURN; first < surface.triangleCount; first += parts * TURN) {
            int end = Math.min(surface.triangleCount, first + TURN);
            drawTurn(surface, places, crossed, listCrossed(surface.corners, lanes, first, end, crossed), heights);
        }
        surface.scratch.giveBack(crossed);
        return heights;
    }

    /** Numbers each line of rays, each gap between two, and all that lies beyond the first and the last. */
    private static int lane(int place, int rays) {
        int held = Math.max(-1, Math.min(place, ((rays - 1) << DIGITS) + 1));
        return (held >> DIGITS) + ((held + ONE - 1) >> DIGITS) + 1;
    }

    /** Lists the first half-edges of the triangles that keep to no one lane in x or in y, and returns how many they are. */
    private static int listCrossed(int[] corners, int[] lanes, int first, int end, int[] crossed) {
        int count = 0;
        for (int h = 3 * first; h < 3 * end; h += 3) {
            int a = lanes[corners[h]];
            int differences = (a ^ lanes[corners[h + 1]]) | (a ^ lanes[corners[h + 2]]);
            crossed[count] = h;
            // A minimum, since no branch here could be predicted.
            count += Math.min(1, Math.min(differences >>> Short.SIZE, (char) differences));
        }
        return count;
    }

    private void drawTurn(WorkingSurface surface, int[] places, int[] crossed, int count, double[] heights) {
        int[] corners = surface.corners;
        for (int n = 0; n < count; n++) {
            int h = crossed[n];
            int a = corners[h];
            int b = corners[h + 1];
            int c = corners[h + 2];
            int firstJ = firstRay(places[2 * a + 1], places[2 * b + 1], places[2 * c + 1]);
            int lastJ = Math.min(ny - 1, lastRay(places[2 * a + 1], places[2 * b + 1], places[2 * c + 1]));
            int firstI = firstRay(places[2 * a], places[2 * b], places[2 * c]);
            int lastI = Math.min(nx - 1, lastRay(places[2 * a], places[2 * b], places[2 * c]));
            draw(surface.positions, places, a, b, c, firstI, lastI, firstJ, lastJ, heights);
        }
    }

    private void join(double[][] drawn, WorkingSurface surface) {
        int rays = rays();
        double[] heights = drawn[0];
        for (int part = 1; part < drawn.length; part++) {
            double[] others = drawn[part];
            for (int at = 0; at < 2 * rays; at++) {
                heights[at] = Math.max(heights[at], others[at]);
            }
            surface.scratch.giveBack(others);
        }
        System.arraycopy(heights, 0, top, 0, rays);
        for (int ray = 0; ray < rays; ray++) {
            boolean leaves = heights[rays + ray] == Double.NEGATIVE_INFINITY && top[ray] > surface.underside;
            bottom[ray] = leaves ? surface.underside : -heights[rays + ray];
        }
        surface.scratch.giveBack(heights);
    }

    private static int firstRay(int a, int b, int c) {
        return ((Math.max(0, Math.min(a, Math.min(b, c))) - 1) >> DIGITS) + 1;
    }

    private static int lastRay(int a, int b, int c) {
        return Math.max(a, Math.max(b, c)) >> DIGITS;
    }

    /** The highest metal is on a triangle that faces up, and the lowest, which is negated for now, on one that faces down. */
    private void draw(
            double[] p,
            int[] places,
            int a,
            int b,
            int c,
            int firstI,
            int lastI,
            int firstJ,
            int lastJ,
            double[] heights) {
        long bx = (long) places[2 * b] - places[2 * a];
        long by = (long) places[2 * b + 1] - places[2 * a + 1];
        long cx = (long) places[2 * c] - places[2 * a];
        long cy = (long) places[2 * c + 1] - places[2 * a + 1];
        long signed = bx * cy - by * cx;
        if (signed == 0) {
            return;
        }
        long sign = (signed >> 63) | 1;
        long area = sign * signed;
        int side = (int) (signed >> 63) & rays();
        double start = (double) sign * p[3 * a + 2];
        double inverse = 1 / (double) signed;
        double riseB = (p[3 * b + 2] - p[3 * a + 2]) * inverse;
        double riseC = (p[3 * c + 2] - p[3 * a + 2]) * inverse;
        long x = ((long) firstI << DIGITS) - places[2 * a];
        long y = ((long) firstJ << DIGITS) - places[2 * a + 1];
        // The weights of b and c, times the area.
        long towardsB = sign * (x * cy - y * cx);
        long towardsC = sign * (bx * y - by * x);
        long stepB = (sign * cy) << DIGITS;
        long stepC = (-sign * by) << DIGITS;
        // What takes them from one past a row's end to the start of the next.
        int width = lastI - firstI + 1;
        long returnB = ((-sign * cx) << DIGITS) - width * stepB;
        long returnC = ((sign * bx) << DIGITS) - width * stepC;
        int ray = side + firstJ * nx + firstI;
        int rowEnd = ray + width - 1;
        // One loop, because the JIT's preparations for an inner one would cost more than its few turns. It uses masks,
        // because no branch on where a ray falls could be predicted.
        for (int end = side + lastJ * nx + lastI; ray <= end; ) {
            long outside = (towardsB | towardsC | (area - towardsB - towardsC)) >> 63;
            double z = start + (double) towardsB * riseB + (double) towardsC * riseC;
            heights[ray] = Math.max(heights[ray], z - Double.longBitsToDouble(outside & INFINITE_BITS));
            int wraps = (rowEnd - ray - 1) >> 31;
            ray += 1 + (wraps & (nx - width));
            rowEnd += wraps & nx;
            towardsB += stepB + (wraps & returnB);
            towardsC += stepC + (wraps & returnC);
        }
    }

    int rays() {
        return nx * ny;
    }

    boolean hits(int ray) {
        return top[ray] > bottom[ray];
    }

    double thickness(int ray) {
        return hits(ray) ? top[ray] - bottom[ray] : 0;
    }

    double x(int ray) {
        return columnX(ray % nx);
    }

    double columnX(int i) {
        return alongX.low() + (i + 0.5) * dx;
    }

    double y(int ray) {
        return rowY(ray / nx);
    }

    double rowY(int j) {
        return alongY.low() + (j + 0.5) * dy;
    }

    Span alongY() {
        return alongY;
    }

    Span alongX() {
        return alongX;
    }
}
