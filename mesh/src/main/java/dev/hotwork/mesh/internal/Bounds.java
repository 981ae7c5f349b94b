package dev.hotwork.mesh.internal;

/** An axis-aligned box. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    public static Bounds of(Mesh mesh) {
        return of(mesh.positions, mesh.vertexCount);
    }

    public static Bounds of(double[] positions, int count) {
        return new Bounds(
                extreme(positions, count, 0, -1),
                extreme(positions, count, 1, -1),
                extreme(positions, count, 2, -1),
                extreme(positions, count, 0, 1),
                extreme(positions, count, 1, 1),
                extreme(positions, count, 2, 1));
    }

    private static double extreme(double[] positions, int count, int axis, int sign) {
        double most = Double.NEGATIVE_INFINITY;
        for (int at = axis; at < 3 * count; at += 3) {
            if (sign * positions[at] > most) {
                most = sign * positions[at];
            }
        }
        return sign * most;
    }

    public double sizeX() {
        return maxX - minX;
    }

    public double sizeY() {
        return maxY - minY;
    }

    public double sizeZ() {
        return maxZ - minZ;
    }

    public double longestSide() {
        return Math.max(sizeX(), Math.max(sizeY(), sizeZ()));
    }
}
