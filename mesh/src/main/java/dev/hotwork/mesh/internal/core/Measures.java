package dev.hotwork.mesh.internal.core;

import java.util.Arrays;
import org.joml.Vector3d;

/** Integrals over a mesh. */
public final class Measures {
    /** Triangles are summed in batches of this many, so that the rounding is the same on any number of threads. */
    private static final int BATCH = 1024;

    private Measures() {}

    /** Of a closed mesh, or of the whole solid that a patch is part of. It is not finite if any vertex is not. */
    public static double volume(Mesh mesh) {
        try (TriangleList all = TriangleList.all(mesh)) {
            // A vertex's own height keeps the digits of a solid that lies far from the origin.
            return mesh.seam == null
                    ? volumeUnder(mesh, all, mesh.positions[2])
                    : volumeUnder(mesh, all, 0) + mesh.seam.volume;
        }
    }

    /** What some triangles add to the volume: the signed prisms between them and a level plane. */
    static double volumeUnder(Mesh mesh, TriangleList triangles, double level) {
        double[] sums = new double[(triangles.count + BATCH - 1) / BATCH];
        mesh.workers.share(sums.length, 8.0 * BATCH, (from, to) -> {
            for (int batch = from; batch < to; batch++) {
                sums[batch] =
                        prisms(mesh, triangles, level, BATCH * batch, Math.min(triangles.count, BATCH * (batch + 1)));
            }
        });
        return Arrays.stream(sums).sum() / 6;
    }

    private static double prisms(Mesh mesh, TriangleList triangles, double level, int from, int to) {
        double[] p = mesh.positions;
        int[] corners = mesh.corners;
        double base = 3 * level;
        double sum = 0;
        for (int n = from; n < to; n++) {
            int h = triangles.halfEdge(n);
            int a = 3 * corners[h];
            int b = 3 * corners[h + 1];
            int c = 3 * corners[h + 2];
            sum += ((p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]))
                    * (p[a + 2] + p[b + 2] + p[c + 2] - base);
        }
        return sum;
    }

    public static double area(Mesh mesh) {
        Vector3d normal = new Vector3d();
        double sum = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            sum += mesh.areaNormal(t, normal).length();
        }
        return sum / 2;
    }

    /** For each vertex, a third of the area of its triangles. */
    public static double[] vertexAreas(Mesh mesh) {
        Vector3d normal = new Vector3d();
        double[] areas = new double[mesh.vertexCount];
        for (int t = 0; t < mesh.triangleCount; t++) {
            double third = mesh.areaNormal(t, normal).length() / 6;
            for (int i = 0; i < 3; i++) {
                areas[mesh.corners[3 * t + i]] += third;
            }
        }
        return areas;
    }

    /** Of the solid, or of an even sheet if the mesh is open. */
    public static Vector3d centreOfMass(Mesh mesh) {
        Vector3d normal = new Vector3d();
        Vector3d p = new Vector3d();
        Vector3d moment = new Vector3d();
        double total = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            mesh.areaNormal(t, normal);
            double weight = mesh.isClosed() ? normal.dot(mesh.position(mesh.corners[3 * t], p)) : normal.length();
            for (int i = 0; i < 3; i++) {
                moment.fma(weight, mesh.position(mesh.corners[3 * t + i], p));
            }
            total += weight;
        }
        return moment.div((mesh.isClosed() ? 4 : 3) * total);
    }

    /** The joined parts of a closed mesh that enclose metal. A cavity encloses less than none, and is not counted. */
    public static int solidCount(Mesh mesh) {
        boolean[] seen = new boolean[mesh.triangleCount];
        int[] order = new int[mesh.triangleCount];
        Vector3d normal = new Vector3d();
        Vector3d corner = new Vector3d();
        int solids = 0;
        for (int start = 0, next = 0, end = 0; start < seen.length; start++) {
            if (!seen[start]) {
                seen[start] = true;
                order[end++] = start;
                double volume = 0;
                for (; next < end; next++) {
                    int t = order[next];
                    volume += mesh.areaNormal(t, normal).dot(mesh.position(mesh.corners[3 * t], corner));
                    for (int h = 3 * t; h < 3 * t + 3; h++) {
                        if (!seen[mesh.twins[h] / 3]) {
                            seen[mesh.twins[h] / 3] = true;
                            order[end++] = mesh.twins[h] / 3;
                        }
                    }
                }
                solids += volume > 0 ? 1 : 0;
            }
        }
        return solids;
    }
}
