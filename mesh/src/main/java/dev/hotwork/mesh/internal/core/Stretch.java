package dev.hotwork.mesh.internal.core;

import java.util.BitSet;

/** How much a motion has strained the surface. */
public final class Stretch {
    private Stretch() {}

    /**
     * For each vertex, the equivalent true strain of its triangles, taking the metal under them to keep its volume. A
     * rigid motion gives none. The array is from the mesh's scratch.
     *
     * @param before the positions before the motion, in the same numbering
     * @param moved the vertices that did not move rigidly; any other gets 0
     * @param around their triangles
     */
    public static double[] since(Mesh mesh, double[] before, BitSet moved, TriangleList around) {
        float[] measured = mesh.scratch.roomForFloats(2 * around.count);
        mesh.workers.share(around.count, 40, (from, to) -> {
            for (int n = from; n < to; n++) {
                measure(mesh, before, moved, around.halfEdge(n), measured, 2 * n);
            }
        });
        double[] sums = mesh.scratch.doubles(2 * mesh.vertexCount);
        for (int n = 0; n < around.count; n++) {
            int h = around.halfEdge(n);
            add(measured, 2 * n, sums, 2 * mesh.corners[h]);
            add(measured, 2 * n, sums, 2 * mesh.corners[h + 1]);
            add(measured, 2 * n, sums, 2 * mesh.corners[h + 2]);
        }
        double[] strain = mesh.scratch.doubles(mesh.vertexCount);
        for (int v = moved.nextSetBit(0); v >= 0; v = moved.nextSetBit(v + 1)) {
            strain[v] = sums[2 * v + 1] > 0 ? sums[2 * v] / sums[2 * v + 1] : 0;
        }
        mesh.scratch.giveBack(measured);
        mesh.scratch.giveBack(sums);
        return strain;
    }

    private static void add(float[] measured, int triangle, double[] sums, int vertex) {
        sums[vertex] += measured[triangle];
        sums[vertex + 1] += measured[triangle + 1];
    }

    /** Writes a triangle's strain times its area, and its area. */
    private static void measure(Mesh mesh, double[] before, BitSet moved, int h, float[] out, int at) {
        int a = mesh.corners[h];
        int b = mesh.corners[h + 1];
        int c = mesh.corners[h + 2];
        out[at] = 0;
        out[at + 1] = 0;
        if (!moved.get(a) && !moved.get(b) && !moved.get(c)) {
            return;
        }
        // The two edges' dot products are the triangle's metric: e, f, g before and after.
        double e0 = dot(before, a, b, b);
        double f0 = dot(before, a, b, c);
        double g0 = dot(before, a, c, c);
        double e1 = dot(mesh.positions, a, b, b);
        double f1 = dot(mesh.positions, a, b, c);
        double g1 = dot(mesh.positions, a, c, c);
        double old = e0 * g0 - f0 * f0;
        double inverse = 1 / old;
        double product = (e1 * g1 - f1 * f1) * inverse;
        if (old > 1e-6 * e0 * g0 && product > 1e-6) {
            double mean = (e1 * g0 - 2 * f1 * f0 + g1 * e0) * inverse / 2;
            double half = Math.sqrt(Math.abs(mean * mean - product));
            double first = halfLog(mean + half);
            double second = halfLog(mean - half);
            out[at] = (float) Math.sqrt(old * (first * first + first * second + second * second) * (4 / 3.0));
            out[at + 1] = (float) Math.sqrt(old);
        }
    }

    /** Near 1, three terms of a series are within a thousandth, and far quicker than the strict logarithm. */
    private static double halfLog(double ratio) {
        double t = (ratio - 1) / (ratio + 1);
        return Math.abs(t) < 0.4 ? t * (1 + t * t * (1 / 3.0 + t * t * 0.2)) : StrictMath.log(ratio) / 2;
    }

    private static double dot(double[] p, int origin, int a, int b) {
        int o = 3 * origin;
        return (p[3 * a] - p[o]) * (p[3 * b] - p[o])
                + (p[3 * a + 1] - p[o + 1]) * (p[3 * b + 1] - p[o + 1])
                + (p[3 * a + 2] - p[o + 2]) * (p[3 * b + 2] - p[o + 2]);
    }
}
