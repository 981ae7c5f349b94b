package dev.hotwork.mesh.internal.core;

import dev.hotwork.mesh.internal.remesh.Creases;
import java.util.BitSet;
import org.joml.Vector3d;

/** Vertex normals, weighted by triangle area. */
public final class Normals {
    private Normals() {}

    /** Unit normals, three numbers a vertex. */
    public static float[] of(Mesh mesh) {
        float[] normals = new float[3 * mesh.vertexCount];
        Vector3d n = new Vector3d();
        for (int t = 0; t < mesh.triangleCount; t++) {
            mesh.areaNormal(t, n);
            for (int i = 0; i < 3; i++) {
                int at = 3 * mesh.corners[3 * t + i];
                normals[at] += (float) n.x;
                normals[at + 1] += (float) n.y;
                normals[at + 2] += (float) n.z;
            }
        }
        for (int at = 0; at < normals.length; at += 3) {
            put(n.set(normals[at], normals[at + 1], normals[at + 2]), normals, at);
        }

        return normals;
    }

    /** Writes a vector's direction; straight up if it has none. */
    public static void put(Vector3d vector, float[] normals, int at) {
        double length = vector.length();
        double inverse = length > 0 ? 1 / length : 0;
        normals[at] = (float) (vector.x * inverse);
        normals[at + 1] = (float) (vector.y * inverse);
        normals[at + 2] = length > 0 ? (float) (vector.z * inverse) : 1;
    }

    /** A unit normal for each corner of each triangle, which is smooth except across creases. */
    public static float[] byCorner(Mesh mesh) {
        float[] normals = new float[9 * mesh.triangleCount];
        // For each triangle: its normal, as long as twice its area, and then that length.
        double[] facets = new double[4 * mesh.triangleCount];
        Vector3d sum = new Vector3d();
        for (int t = 0; t < mesh.triangleCount; t++) {
            facets[4 * t + 3] = mesh.areaNormal(t, sum).length();
            add(sum, facets, 4 * t);
        }
        for (int h = 0; h < 3 * mesh.triangleCount; h++) {
            int own = 4 * (h / 3);
            sum.set(facets[own], facets[own + 1], facets[own + 2]);
            for (int e = mesh.around(h); e != h; e = mesh.around(e)) {
                int other = 4 * (e / 3);
                double dot = facets[own] * facets[other]
                        + facets[own + 1] * facets[other + 1]
                        + facets[own + 2] * facets[other + 2];
                if (dot >= Creases.SHARP * facets[own + 3] * facets[other + 3]) {
                    sum.add(facets[other], facets[other + 1], facets[other + 2]);
                }
            }
            if (!sum.normalize().isFinite()) {
                sum.set(0, 0, 1);
            }
            normals[3 * h] = (float) sum.x;
            normals[3 * h + 1] = (float) sum.y;
            normals[3 * h + 2] = (float) sum.z;
        }
        return normals;
    }

    /** How the enclosed volume changes as one vertex moves: along its normal, a third of its triangles' area. */
    public static Vector3d volumeGradient(Mesh mesh, int vertex, Vector3d out) {
        double[] p = mesh.positions;
        double x = 0;
        double y = 0;
        double z = 0;
        int first = mesh.outgoing[vertex];
        int h = first;
        do {
            int b = 3 * mesh.to(h);
            int c = 3 * mesh.apex(h);
            double bx = p[b] - p[3 * vertex];
            double by = p[b + 1] - p[3 * vertex + 1];
            double bz = p[b + 2] - p[3 * vertex + 2];
            double cx = p[c] - p[3 * vertex];
            double cy = p[c + 1] - p[3 * vertex + 1];
            double cz = p[c + 2] - p[3 * vertex + 2];
            x += by * cz - bz * cy;
            y += bz * cx - bx * cz;
            z += bx * cy - by * cx;
            h = mesh.around(h);
        } while (h != first);
        return out.set(x, y, z).div(6);
    }

    /** The same for at least some vertices, three numbers each, in an array from the mesh's scratch. */
    public static double[] volumeGradients(Mesh mesh, BitSet vertices) {
        try (TriangleList around = TriangleList.around(mesh, vertices)) {
            return volumeGradients(mesh, around);
        }
    }

    /** The same for each vertex whose triangles are all in a list. */
    public static double[] volumeGradients(Mesh mesh, TriangleList triangles) {
        double[] gradients = mesh.scratch.doubles(3 * mesh.vertexCount);
        Vector3d normal = new Vector3d();
        int[] corners = mesh.corners;
        for (int n = 0; n < triangles.count; n++) {
            int h = triangles.halfEdge(n);
            mesh.areaNormal(corners[h], corners[h + 1], corners[h + 2], normal).mul(1 / 6.0);
            add(normal, gradients, 3 * corners[h]);
            add(normal, gradients, 3 * corners[h + 1]);
            add(normal, gradients, 3 * corners[h + 2]);
        }
        return gradients;
    }

    private static void add(Vector3d vector, double[] sums, int at) {
        sums[at] += vector.x;
        sums[at + 1] += vector.y;
        sums[at + 2] += vector.z;
    }
}
