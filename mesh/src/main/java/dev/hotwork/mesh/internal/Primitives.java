package dev.hotwork.mesh.internal;

import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/** Coarse stock shapes along x, centred on the origin. */
public final class Primitives {
    private static final int CYLINDER_SIDES = 128;

    private Primitives() {}

    public static Mesh box(double x, double y, double z) {
        return prism(x, new double[] {y / 2, -y / 2, -y / 2, y / 2}, new double[] {z / 2, z / 2, -z / 2, -z / 2});
    }

    public static Mesh cylinder(double length, double diameter) {
        double[] y = new double[CYLINDER_SIDES];
        double[] z = new double[CYLINDER_SIDES];
        for (int i = 0; i < CYLINDER_SIDES; i++) {
            y[i] = diameter / 2 * StrictMath.cos(2 * Math.PI * i / CYLINDER_SIDES);
            z[i] = diameter / 2 * StrictMath.sin(2 * Math.PI * i / CYLINDER_SIDES);
        }
        return prism(length, y, z);
    }

    /** Extrudes a convex outline, anticlockwise about x. */
    private static Mesh prism(double length, double[] y, double[] z) {
        int n = y.length;
        double[] positions = new double[6 * n];
        IntArrayList corners = new IntArrayList();
        for (int i = 0; i < n; i++) {
            for (int end = 0; end < 2; end++) {
                int at = 3 * (end * n + i);
                positions[at] = (end - 0.5) * length;
                positions[at + 1] = y[i];
                positions[at + 2] = z[i];
            }
            int j = (i + 1) % n;
            corners.addAll(i, j, n + j, i, n + j, n + i);
            if (i > 0 && j > 0) {
                corners.addAll(0, j, i, n, n + i, n + j);
            }
        }
        return Connectivity.solid(positions, corners.toArray());
    }
}
