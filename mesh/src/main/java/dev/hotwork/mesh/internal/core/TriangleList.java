package dev.hotwork.mesh.internal.core;

import java.util.BitSet;

/**
 * The triangles that a pass has to visit, in order, so that its cost follows the part of the mesh that was worked. The list is
 * borrowed from the mesh's scratch until it is closed, and holds until the mesh is next edited.
 */
public final class TriangleList implements AutoCloseable {
    /** Walking round some vertices is quicker than a pass over all the triangles while they are under one in this many. */
    private static final int FEW = 3;

    public final int count;
    private final int[] triangles;
    private final Scratch scratch;

    private TriangleList(int[] triangles, int count, Scratch scratch) {
        this.triangles = triangles;
        this.count = count;
        this.scratch = scratch;
    }

    public static TriangleList all(Mesh mesh) {
        int[] triangles = mesh.scratch.roomForInts(mesh.triangleCount);
        int count = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            triangles[count] = t;
            count += mesh.hasGaps && mesh.corners[3 * t] == Mesh.NONE ? 0 : 1;
        }
        return new TriangleList(triangles, count, mesh.scratch);
    }

    /** Every triangle that has one of some vertices. If those are many, it has all the other triangles too. */
    public static TriangleList around(Mesh mesh, BitSet vertices) {
        int count = vertices.cardinality();
        if (FEW * count >= mesh.vertexCount) {
            return all(mesh);
        }
        int[] listed = Mesh.listed(vertices, mesh.scratch);
        BitSet found = mesh.workers.find(count, 40, (from, to) -> {
            long[] words = new long[mesh.triangleCount / Long.SIZE + 1];
            for (int n = from; n < to; n++) {
                markFan(mesh, mesh.outgoing[listed[n]], words);
            }
            return BitSet.valueOf(words);
        });
        mesh.scratch.giveBack(listed);
        return new TriangleList(Mesh.listed(found, mesh.scratch), found.cardinality(), mesh.scratch);
    }

    /** A deleted vertex has no first half-edge, and no fan. */
    private static void markFan(Mesh mesh, int first, long[] words) {
        if (first != Mesh.NONE) {
            int h = first;
            do {
                words[(h / 3) >> 6] |= 1L << (h / 3);
                h = mesh.around(h);
            } while (h != first);
        }
    }

    /** Those whose marks are not 0. */
    public static TriangleList marked(Mesh mesh, int[] marks) {
        int[] triangles = mesh.scratch.roomForInts(mesh.triangleCount);
        int count = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            triangles[count] = t;
            count += marks[t] == 0 ? 0 : 1;
        }
        return new TriangleList(triangles, count, mesh.scratch);
    }

    /** The first half-edge of the nth triangle in the list. */
    public int halfEdge(int n) {
        return 3 * triangles[n];
    }

    @Override
    public void close() {
        scratch.giveBack(triangles);
    }
}
