package dev.hotwork.mesh.internal.core;

import java.util.BitSet;

/**
 * The triangles that a pass has to visit, in order, so that its cost follows the part of the mesh that was worked. The list is
 * borrowed from the mesh's scratch until it is closed, and holds until the mesh is next edited.
 */
public final class TriangleList implements AutoCloseable {
    /** Walking round some vertices is quicker than a pass over all the triangles while they are under one in this many. */
    private static final int FEW = 3;

    /** Stands for every number up to the count. */
    private static final int[] UNLISTED = {};

    public final int count;
    private final int[] triangles;
    private final Scratch scratch;

    private TriangleList(int[] triangles, int count, Scratch scratch) {
        this.triangles = triangles;
        this.count = count;
        this.scratch = scratch;
    }

    public static TriangleList all(Mesh mesh) {
        if (!mesh.hasGaps) {
            return new TriangleList(UNLISTED, mesh.triangleCount, Scratch.NONE);
        }
        int[] triangles = mesh.scratch.roomForInts(mesh.triangleCount);
        int count = 0;
        for (int t = 0; t < mesh.triangleCount; t++) {
            triangles[count] = t;
            count += mesh.corners[3 * t] == Mesh.NONE ? 0 : 1;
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
        int words = mesh.triangleCount / Integer.SIZE + 1;
        int[] found = mesh.scratch.ints(words);
        mesh.workers.share(count, 40, (from, to) -> {
            int[] some = mesh.scratch.ints(words);
            for (int n = from; n < to; n++) {
                markFan(mesh, mesh.outgoing[listed[n]], some);
            }
            synchronized (found) {
                for (int word = 0; word < words; word++) {
                    found[word] |= some[word];
                }
            }
            mesh.scratch.giveBack(some);
        });
        mesh.scratch.giveBack(listed);
        TriangleList list = ofBits(found, words, mesh.scratch);
        mesh.scratch.giveBack(found);
        return list;
    }

    /** From a bit for each triangle. Unlike a {@link BitSet}'s, such words can be borrowed. */
    private static TriangleList ofBits(int[] bits, int words, Scratch scratch) {
        int count = 0;
        for (int word = 0; word < words; word++) {
            count += Integer.bitCount(bits[word]);
        }
        int[] triangles = scratch.roomForInts(count);
        for (int word = 0, n = 0; word < words; word++) {
            for (int left = bits[word]; left != 0; left &= left - 1) {
                triangles[n++] = Integer.SIZE * word + Integer.numberOfTrailingZeros(left);
            }
        }
        return new TriangleList(triangles, count, scratch);
    }

    /** A deleted vertex has no first half-edge, and no fan. */
    private static void markFan(Mesh mesh, int first, int[] words) {
        if (first != Mesh.NONE) {
            int h = first;
            do {
                words[(h / 3) >> 5] |= 1 << (h / 3);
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
        return 3 * (triangles == UNLISTED ? n : triangles[n]);
    }

    @Override
    public void close() {
        scratch.giveBack(triangles);
    }
}
