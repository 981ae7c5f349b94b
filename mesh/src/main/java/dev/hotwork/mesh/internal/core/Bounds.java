package dev.hotwork.mesh.internal.core;

import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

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

    /** Of the mapped vertices. */
    public static Bounds of(Mesh mesh, Matrix4x3dc map) {
        Builder bounds = new Builder();
        Vector3d p = new Vector3d();
        for (int v = 0; v < mesh.vertexCount; v++) {
            bounds.add(map.transformPosition(mesh.position(v, p)));
        }
        return bounds.build();
    }

    /** Of this finite box's corners, once they are mapped. */
    public Bounds mapped(Matrix4x3dc map) {
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        map.transformAab(minX, minY, minZ, maxX, maxY, maxZ, low, high);
        return new Bounds(low.x, low.y, low.z, high.x, high.y, high.z);
    }

    /** Grows a box around points. */
    static final class Builder {
        private double minX = Double.POSITIVE_INFINITY;
        private double minY = Double.POSITIVE_INFINITY;
        private double minZ = Double.POSITIVE_INFINITY;
        private double maxX = Double.NEGATIVE_INFINITY;
        private double maxY = Double.NEGATIVE_INFINITY;
        private double maxZ = Double.NEGATIVE_INFINITY;

        /** A new extreme is rare, so these branches beat min and max. */
        void add(Vector3d p) {
            if (p.x < minX) {
                minX = p.x;
            }
            if (p.y < minY) {
                minY = p.y;
            }
            if (p.z < minZ) {
                minZ = p.z;
            }
            if (p.x > maxX) {
                maxX = p.x;
            }
            if (p.y > maxY) {
                maxY = p.y;
            }
            if (p.z > maxZ) {
                maxZ = p.z;
            }
        }

        Bounds build() {
            return new Bounds(minX, minY, minZ, maxX, maxY, maxZ);
        }
    }

    public boolean holds(Bounds other) {
        return minX <= other.minX
                && minY <= other.minY
                && minZ <= other.minZ
                && maxX >= other.maxX
                && maxY >= other.maxY
                && maxZ >= other.maxZ;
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
