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
        Arrays.fill(bottom, Double.POSITIVE_INFINITY);
        double[] p = skin.positions;
        double low = alongX.low();
        double high = alongX.high();
        for (int t = 0; t < skin.triangleCount; t++) {
            int a = 3 * skin.corners[3 * t];
            int b = 3 * skin.corners[3 * t + 1];
            int c = 3 * skin.corners[3 * t + 2];
            if ((p[a] >= low || p[b] >= low || p[c] >= low) && (p[a] <= high || p[b] <= high || p[c] <= high)) {
                draw(p, a, b, c);
            }
        }
    }

    private void draw(double[] p, int a, int b, int c) {
        double bx = p[b] - p[a];
        double by = p[b + 1] - p[a + 1];
        double cx = p[c] - p[a];
        double cy = p[c + 1] - p[a + 1];
        double area = bx * cy - by * cx;
        if (Math.abs(area) < OVERLAP * dx * dy) {
            return;
        }
        double u = (p[a] - alongX.low()) / dx - 0.5;
        double v = (p[a + 1] - alongY.low()) / dy - 0.5;
        int firstI = Math.max(0, (int) Math.ceil(u + Math.min(0, Math.min(bx, cx)) / dx - OVERLAP));
        int lastI = Math.min(nx - 1, (int) Math.floor(u + Math.max(0, Math.max(bx, cx)) / dx + OVERLAP));
        int firstJ = Math.max(0, (int) Math.ceil(v + Math.min(0, Math.min(by, cy)) / dy - OVERLAP));
        int lastJ = Math.min(ny - 1, (int) Math.floor(v + Math.max(0, Math.max(by, cy)) / dy + OVERLAP));
        double inverse = 1 / area;
        for (int j = firstJ; j <= lastJ; j++) {
            for (int i = firstI; i <= lastI; i++) {
                double x = (i - u) * dx;
                double y = (j - v) * dy;
                double towardsB = (x * cy - y * cx) * inverse;
                double towardsC = (bx * y - by * x) * inverse;
                if (towardsB >= -OVERLAP && towardsC >= -OVERLAP && towardsB + towardsC <= 1 + OVERLAP) {
                    double z = p[a + 2] + towardsB * (p[b + 2] - p[a + 2]) + towardsC * (p[c + 2] - p[a + 2]);
                    top[j * nx + i] = Math.max(top[j * nx + i], z);
                    bottom[j * nx + i] = Math.min(bottom[j * nx + i], z);
                }
            }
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
        return alongX.low() + (ray % nx + 0.5) * dx;
    }

    double y(int ray) {
        return alongY.low() + (Math.floorDiv(ray, nx) + 0.5) * dy;
    }

    Span alongX() {
        return alongX;
    }
}
