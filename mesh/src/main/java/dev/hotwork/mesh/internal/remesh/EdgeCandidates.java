package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.TriangleList;
import java.util.BitSet;
import org.joml.Vector3d;

/**
 * Quick sweeps over the triangles around some vertices, for those that may have an edge of some kind. Walking round a vertex
 * costs several times as much, so edits look only at these. A sweep may find too many, but never misses one.
 */
final class EdgeCandidates {
    /** Of an edge that is too long or too short, and of one that is not Delaunay. */
    final BitSet stretched = new BitSet();

    final BitSet crowded = new BitSet();
    final BitSet skewed = new BitSet();

    /** The square of the longest stretched edge. */
    double mostStretched;

    private EdgeCandidates() {}

    static EdgeCandidates of(Mesh mesh, BitSet among, double shortest, double longest) {
        EdgeCandidates all = new EdgeCandidates();
        try (TriangleList around = TriangleList.around(mesh, among)) {
            mesh.workers.share(around.count, 25, (from, to) -> {
                EdgeCandidates some = new EdgeCandidates();
                some.sweep(mesh, around, from, to, shortest * shortest * (1 + 1e-9), longest * longest * (1 - 1e-9));
                all.join(some);
            });
        }
        return all;
    }

    private synchronized void join(EdgeCandidates others) {
        mostStretched = Math.max(mostStretched, others.mostStretched);
        stretched.or(others.stretched);
        crowded.or(others.crowded);
        skewed.or(others.skewed);
    }

    /** Suspects a vertex and its neighbours of everything, after an edit there. */
    void stir(Mesh mesh, int vertex) {
        add(vertex);
        int h = mesh.outgoing[vertex];
        do {
            add(mesh.to(h));
            add(mesh.apex(h));
            h = mesh.around(h);
        } while (h != mesh.outgoing[vertex]);
    }

    /** Suspects one vertex of everything. */
    void add(int vertex) {
        stretched.set(vertex);
        crowded.set(vertex);
        skewed.set(vertex);
    }

    private void sweep(Mesh mesh, TriangleList triangles, int from, int to, double low, double high) {
        int[] corners = mesh.corners;
        for (int n = from; n < to; n++) {
            int h = triangles.halfEdge(n);
            int a = corners[h];
            int b = corners[h + 1];
            int c = corners[h + 2];
            double ab = mesh.distanceSquared(a, b);
            double bc = mesh.distanceSquared(b, c);
            double ca = mesh.distanceSquared(c, a);
            if (ab < low || bc < low || ca < low || ab > high || bc > high || ca > high) {
                measure(a, b, ab, low, high);
                measure(b, c, bc, low, high);
                measure(c, a, ca, low, high);
            }
            // Only an edge that faces an obtuse angle can fail to be Delaunay.
            int longest = ab > bc + ca ? 0 : bc > ca + ab ? 1 : ca > ab + bc ? 2 : Mesh.NONE;
            if (longest != Mesh.NONE && isSkewed(mesh, h + longest)) {
                skewed.set(mesh.from(h + longest));
                skewed.set(mesh.to(h + longest));
            }
        }
    }

    private void measure(int a, int b, double squared, double low, double high) {
        if (squared < low || squared > high) {
            BitSet found = squared < low ? crowded : stretched;
            found.set(a);
            found.set(b);
            mostStretched = Math.max(mostStretched, squared);
        }
    }

    /** Whether the cotangents of the two angles that face the edge add up to less than nothing. */
    private static boolean isSkewed(Mesh mesh, int h) {
        if (mesh.isRim(h)) {
            return false;
        }
        int a = mesh.from(h);
        int b = mesh.to(h);
        return !(cotangent(mesh, a, b, mesh.apex(h)) + cotangent(mesh, a, b, mesh.apex(mesh.twins[h])) > -1e-3f);
    }

    /** Of the angle at c. That of a sliver is lost in rounding, and is NaN. */
    private static float cotangent(Mesh mesh, int a, int b, int c) {
        double bc = mesh.distanceSquared(b, c);
        double ca = mesh.distanceSquared(c, a);
        double cosines = bc + ca - mesh.distanceSquared(a, b);
        double sines = 4 * bc * ca - cosines * cosines;
        return sines > 1e-9 * (bc + ca) * (bc + ca) ? (float) cosines / (float) Math.sqrt((float) sines) : Float.NaN;
    }

    /** Of a rim, or of an edge where the cosine between the two triangles' normals is less than this, among some vertices. */
    static BitSet bent(Mesh mesh, BitSet among, double cosine) {
        try (TriangleList around = TriangleList.around(mesh, among)) {
            int length = 3 * mesh.triangleCount;
            float[] normals = around.count == mesh.triangleCount
                    ? mesh.scratch.roomForFloats(length)
                    : mesh.scratch.floats(length);
            mesh.workers.share(around.count, 15, (from, to) -> writeNormals(mesh, around, from, to, normals));
            float least = (float) cosine + 1e-4f;
            BitSet found =
                    mesh.workers.find(around.count, 15, (from, to) -> bent(mesh, around, from, to, normals, least));
            mesh.scratch.giveBack(normals);
            found.and(among);
            return found;
        }
    }

    private static void writeNormals(Mesh mesh, TriangleList triangles, int from, int to, float[] normals) {
        int[] corners = mesh.corners;
        Vector3d normal = new Vector3d();
        for (int n = from; n < to; n++) {
            int h = triangles.halfEdge(n);
            mesh.areaNormal(corners[h], corners[h + 1], corners[h + 2], normal);
            double squared = normal.lengthSquared();
            float inverse = squared > 1e-30 && squared < 1e30 ? 1 / (float) Math.sqrt((float) squared) : Float.NaN;
            normals[h] = (float) normal.x * inverse;
            normals[h + 1] = (float) normal.y * inverse;
            normals[h + 2] = (float) normal.z * inverse;
        }
    }

    private static BitSet bent(Mesh mesh, TriangleList triangles, int from, int to, float[] normals, float least) {
        BitSet found = new BitSet();
        int[] corners = mesh.corners;
        int[] twins = mesh.twins;
        for (int n = from; n < to; n++) {
            int h = triangles.halfEdge(n);
            if (isBent(normals, h, twins[h], least)) {
                found.set(corners[h]);
            }
            if (isBent(normals, h, twins[h + 1], least)) {
                found.set(corners[h + 1]);
            }
            if (isBent(normals, h, twins[h + 2], least)) {
                found.set(corners[h + 2]);
            }
        }
        return found;
    }

    private static boolean isBent(float[] normals, int own, int twin, float least) {
        int other = twin / 3 * 3;
        return twin == Mesh.NONE
                || !(normals[own] * normals[other]
                                + normals[own + 1] * normals[other + 1]
                                + normals[own + 2] * normals[other + 2]
                        > least);
    }
}
