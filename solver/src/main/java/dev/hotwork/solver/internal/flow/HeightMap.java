package dev.hotwork.solver.internal.flow;

import java.util.Arrays;

/** The highest and lowest metal on each of a block of vertical rays. Ray {@code j * nx + i} is at its tile's centre. */
final class HeightMap {
    private static final double OVERLAP = 1e-9;

    final int nx;
    final int ny;
    final double dx;
    final double dy;
    final double[] top;
    final double[] bottom;
    private final Span alongX;
    private final Span alongY;

    HeightMap(Skin skin, Span alongX, int nx, Span alongY, int ny) {
        this.alongX = alongX;
        this.alongY = alongY;
        this.nx = nx;
        this.ny = ny;
        dx = alongX.length() / nx;
        dy = alongY.length() / ny;
        top = new double[nx * ny];
        bottom = new double[nx * ny];
        Arrays.fill(top, Double.NEGATIVE_INFINITY);
        Arrays.fill(bottom, Double.NEGATIVE_INFINITY);
        // Each vertex in rays, and the first and last ray along each axis that a triangle from it could reach.
        double[] p = new double[3 * skin.vertexCount];
        int[] reach = new int[4 * skin.vertexCount];
        double perX = 1 / dx;
        double perY = 1 / dy;
        for (int v = 0; v < skin.vertexCount; v++) {
            p[3 * v] = (skin.x(v) - alongX.low()) * perX - 0.5;
            p[3 * v + 1] = (skin.y(v) - alongY.low()) * perY - 0.5;
            p[3 * v + 2] = skin.z(v);
            reach[4 * v] = Math.max(0, -floor(OVERLAP - p[3 * v]));
            reach[4 * v + 1] = Math.min(nx - 1, floor(p[3 * v] + OVERLAP));
            reach[4 * v + 2] = Math.max(0, -floor(OVERLAP - p[3 * v + 1]));
            reach[4 * v + 3] = Math.min(ny - 1, floor(p[3 * v + 1] + OVERLAP));
        }
        for (int t = 0; t < skin.triangleCount; t++) {
            int a = skin.corners[3 * t];
            int b = skin.corners[3 * t + 1];
            int c = skin.corners[3 * t + 2];
            int firstI = Math.min(reach[4 * a], Math.min(reach[4 * b], reach[4 * c]));
            int lastI = Math.max(reach[4 * a + 1], Math.max(reach[4 * b + 1], reach[4 * c + 1]));
            int firstJ = Math.min(reach[4 * a + 2], Math.min(reach[4 * b + 2], reach[4 * c + 2]));
            int lastJ = Math.max(reach[4 * a + 3], Math.max(reach[4 * b + 3], reach[4 * c + 3]));
            if (((lastI - firstI) | (lastJ - firstJ)) >= 0) {
                draw(p, 3 * a, 3 * b, 3 * c, firstI, firstJ, lastI - firstI + 1, lastJ - firstJ + 1);
            }
        }
        for (int ray = 0; ray < bottom.length; ray++) {
            bottom[ray] = -bottom[ray];
        }
    }

    private static int floor(double value) {
        return (int) Math.floor(value);
    }

    /** Tries a block of rays in one loop with no branch, since which of them hit cannot be predicted. */
    private void draw(double[] p, int a, int b, int c, int firstI, int firstJ, int width, int height) {
        double bx = p[b] - p[a];
        double by = p[b + 1] - p[a + 1];
        double cx = p[c] - p[a];
        double cy = p[c + 1] - p[a + 1];
        double area = bx * cy - by * cx;
        if (Math.abs(area) < OVERLAP) {
            return;
        }
        double inverse = 1 / area;
        // The highest metal is on a triangle that faces up, and the lowest, which is negated for now, on one that faces
        // down.
        double[] heights = area > 0 ? top : bottom;
        double sign = area > 0 ? 1 : -1;
        double start = sign * p[a + 2];
        double riseB = sign * p[b + 2] - start;
        double riseC = sign * p[c + 2] - start;
        double cornerX = firstI - p[a];
        double cornerY = firstJ - p[a + 1];
        int first = firstJ * nx + firstI;
        for (int i = 0, j = 0; j < height; ) {
            double x = cornerX + i;
            double y = cornerY + j;
            double towardsB = (x * cy - y * cx) * inverse;
            double towardsC = (bx * y - by * x) * inverse;
            double z = start + towardsB * riseB + towardsC * riseC;
            int ray = first + j * nx + i;
            long kept = (bits(towardsB + OVERLAP)
                            | bits(towardsC + OVERLAP)
                            | bits(1 + OVERLAP - towardsB - towardsC)
                            | bits(z - heights[ray]))
                    >> 63;
            heights[ray] = Double.longBitsToDouble((bits(heights[ray]) & kept) | (bits(z) & ~kept));
            int wraps = (width - 2 - i) >> 31;
            i = (i + 1) & ~wraps;
            j -= wraps;
        }
    }

    private static long bits(double value) {
        return Double.doubleToRawLongBits(value);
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
