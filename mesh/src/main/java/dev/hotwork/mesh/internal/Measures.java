package dev.hotwork.mesh.internal;

import org.joml.Vector3d;

/** Integrals over a mesh. */
public final class Measures {
    private Measures() {}

    /** Not finite if any vertex is not. */
    public static double volume(Mesh mesh) {
        Vector3d normal = new Vector3d();
        double[] p = mesh.positions;
        int[] c = mesh.corners;
        double sum = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            double heights = p[3 * c[3 * t] + 2] + p[3 * c[3 * t + 1] + 2] + p[3 * c[3 * t + 2] + 2] - 3 * p[2];
            sum += mesh.areaNormal(t, normal).z * heights;
        }
        return sum / 6;
    }

    public static double area(Mesh mesh) {
        Vector3d normal = new Vector3d();
        double sum = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            sum += mesh.areaNormal(t, normal).length();
        }
        return sum / 2;
    }

    public static Vector3d centreOfMass(Mesh mesh) {
        Vector3d normal = new Vector3d();
        Vector3d p = new Vector3d();
        Vector3d moment = new Vector3d();
        double total = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            double cone = mesh.areaNormal(t, normal).dot(mesh.position(mesh.corners[3 * t], p));
            for (int i = 0; i < 3; i++) {
                moment.fma(cone, mesh.position(mesh.corners[3 * t + i], p));
            }
            total += cone;
        }
        return moment.div(4 * total);
    }
}
