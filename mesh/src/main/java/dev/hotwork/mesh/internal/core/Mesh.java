package dev.hotwork.mesh.internal.core;

import dev.hotwork.mesh.internal.patch.MeshPatch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A consistently wound triangle mesh with half-edge connectivity, in flat arrays: a solid, or a shell with a rim.
 *
 * <p>Half-edge {@code 3t + i} leaves corner {@code i} of triangle {@code t}. The arrays may be longer than the counts
 * say, and an edit may replace them.
 */
public final class Mesh {
    /** In {@link #corners} a deleted triangle, in {@link #outgoing} a deleted vertex, and in {@link #twins} a rim. */
    public static final int NONE = -1;

    public double[] positions;
    public int[] corners;
    public int[] twins;
    public int[] outgoing;
    public int vertexCount;
    public int triangleCount;

    /** See {@link Layers}. Empty until they are started. */
    public float[] layers = {};

    /** Set on the mesh of a {@link MeshPatch}, and otherwise null. */
    @Nullable
    public Seam seam;

    public Workers workers = Workers.ALONE;

    /** Lends its arrays as it grows, and those of any pass over it. */
    public Scratch scratch = Scratch.NONE;

    /** Whether parts have been deleted since it was last compacted. */
    public boolean hasGaps;

    private final boolean closed;

    public Mesh(double[] positions, int[] corners, int[] twins, int[] outgoing, boolean closed) {
        this.closed = closed;
        this.positions = positions;
        this.corners = corners;
        this.twins = twins;
        this.outgoing = outgoing;
        this.vertexCount = outgoing.length;
        this.triangleCount = corners.length / 3;
    }

    public Mesh copy() {
        return copy(Scratch.NONE);
    }

    /** A copy that lasts only as long as the loan of its arrays. */
    public Mesh copy(Scratch lender) {
        Mesh copy = new Mesh(
                lender.copyOf(positions, 3 * vertexCount),
                lender.copyOf(corners, 3 * triangleCount),
                lender.copyOf(twins, 3 * triangleCount),
                lender.copyOf(outgoing, vertexCount),
                closed);
        copy.vertexCount = vertexCount;
        copy.triangleCount = triangleCount;
        copy.layers = lender.copyOf(layers, hasLayers() ? Layers.WIDTH * vertexCount : 0);
        return copy;
    }

    /** Whether it has no rim, and so bounds a solid. */
    public boolean isClosed() {
        return closed;
    }

    public boolean hasLayers() {
        return layers.length > 0;
    }

    public double layer(int vertex, int layer) {
        return layers[Layers.WIDTH * vertex + layer];
    }

    public void setLayer(int vertex, int layer, double value) {
        layers[Layers.WIDTH * vertex + layer] = (float) value;
    }

    public int vertexCount() {
        return vertexCount;
    }

    public int triangleCount() {
        return triangleCount;
    }

    /** The live x, y, z array. */
    public double[] positions() {
        return positions;
    }

    /** The live vertex indices, three a triangle, anticlockwise seen from outside. */
    public int[] corners() {
        return corners;
    }

    public Vector3d position(int vertex, Vector3d out) {
        return out.set(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    public void setPosition(int vertex, Vector3d position) {
        positions[3 * vertex] = position.x;
        positions[3 * vertex + 1] = position.y;
        positions[3 * vertex + 2] = position.z;
    }

    /** Moves every vertex. The matrix must not mirror. */
    public void transform(Matrix4x3dc matrix) {
        positions = mapped(matrix);
        outgoing = Arrays.copyOf(outgoing, vertexCount);
    }

    /** The positions in another frame. */
    public double[] mapped(Matrix4x3dc matrix) {
        return mapped(positions, vertexCount, matrix);
    }

    public static double[] mapped(double[] points, int count, Matrix4x3dc matrix) {
        return mapped(points, count, matrix, Scratch.NONE);
    }

    public static double[] mapped(double[] points, int count, Matrix4x3dc matrix, Scratch lender) {
        double[] out = lender.roomForDoubles(3 * count);
        Vector3d p = new Vector3d();
        for (int at = 0; at < 3 * count; at += 3) {
            matrix.transformPosition(p.set(points[at], points[at + 1], points[at + 2]));
            out[at] = p.x;
            out[at + 1] = p.y;
            out[at + 2] = p.z;
        }
        return out;
    }

    /** Lifts every vertex that is below this height onto it, and says whether there were any. */
    public boolean raiseTo(double z) {
        boolean any = false;
        for (int at = 2; at < 3 * vertexCount; at += 3) {
            if (positions[at] < z && !isPinned(at / 3)) {
                positions[at] = z;
                any = true;
            }
        }
        return any;
    }

    public static int next(int halfEdge) {
        // Arithmetic, since a branch on the corner could not be predicted.
        return halfEdge + 1 - 3 * ((halfEdge % 3) >> 1);
    }

    public static int previous(int halfEdge) {
        return halfEdge - 1 + 3 * ((2 - halfEdge % 3) >> 1);
    }

    public int from(int halfEdge) {
        return corners[halfEdge];
    }

    public int to(int halfEdge) {
        return corners[next(halfEdge)];
    }

    /** The vertex of the half-edge's triangle that is not on it. */
    public int apex(int halfEdge) {
        return corners[previous(halfEdge)];
    }

    /** The next half-edge that leaves the same vertex. At a rim it jumps the gap. */
    public int around(int halfEdge) {
        int following = twins[previous(halfEdge)];
        if (following == NONE) {
            following = halfEdge;
            while (twins[following] != NONE) {
                following = next(twins[following]);
            }
        }
        return following;
    }

    /** Makes two half-edges each other's twins. The second may be {@link #NONE}. */
    public void join(int halfEdge, int twin) {
        twins[halfEdge] = twin;
        if (twin != NONE) {
            twins[twin] = halfEdge;
        }
    }

    public boolean isRim(int halfEdge) {
        return twins[halfEdge] == NONE;
    }

    public boolean isOnRim(int vertex) {
        if (closed) {
            return false;
        }
        int first = outgoing[vertex];
        int h = first;
        while (!isRim(h)) {
            h = next(twins[h]);
            if (h == first) {
                return false;
            }
        }
        return true;
    }

    /** Whether the vertex is shared with the rest of a larger mesh, so that it must stay as it is. */
    public boolean isPinned(int vertex) {
        return seam != null && seam.anchors[vertex] != NONE;
    }

    /** Whether the edge is a rim that is shared with the rest of a larger mesh. */
    public boolean isSeam(int halfEdge) {
        return isRim(halfEdge) && isPinned(from(halfEdge)) && isPinned(to(halfEdge));
    }

    /** Two pinned vertices may be joined outside this mesh. */
    public boolean areJoined(int a, int b) {
        return (isPinned(a) && isPinned(b)) || halfEdge(a, b) != NONE || (!closed && halfEdge(b, a) != NONE);
    }

    /** Makes room for at least these counts. */
    public void reserve(int vertices, int triangles) {
        outgoing = withRoom(outgoing, 1, vertices);
        corners = withRoom(corners, 3, triangles);
        twins = withRoom(twins, 3, triangles);
        if (seam != null) {
            seam.anchors = withRoom(seam.anchors, 1, vertices);
            seam.sources = withRoom(seam.sources, 1, vertices);
            seam.parents = withRoom(seam.parents, 1, triangles);
        }
        if (positions.length < 3 * vertices) {
            positions = scratch.copyOf(positions, 3 * grown(vertices));
        }
        if (hasLayers() && layers.length < Layers.WIDTH * vertices) {
            layers = scratch.copyOf(layers, Layers.WIDTH * grown(vertices));
        }
    }

    private int[] withRoom(int[] array, int width, int count) {
        return array.length < width * count ? scratch.copyOf(array, width * grown(count)) : array;
    }

    private static int grown(int count) {
        return count + count / 4 + 16;
    }

    /** All its vertices. */
    public BitSet vertices() {
        BitSet all = new BitSet(vertexCount);
        all.set(0, vertexCount);
        return all;
    }

    /** The vertices that pass a test. */
    public BitSet select(IntPredicate test) {
        long[] words = new long[(vertexCount + 63) / 64];
        for (int v = 0; v < vertexCount; v++) {
            words[v >> 6] |= (test.test(v) ? 1L : 0) << v;
        }
        return BitSet.valueOf(words);
    }

    /** Those of some vertices that pass a test, which several threads may ask at once. */
    public BitSet select(BitSet among, IntPredicate test) {
        double nanoseconds = 15.0 * among.cardinality() / Math.max(1, vertexCount);
        return workers.find(vertexCount, nanoseconds, (from, to) -> {
            BitSet passed = new BitSet(to);
            for (int v = among.nextSetBit(from); v >= 0 && v < to; v = among.nextSetBit(v + 1)) {
                if (test.test(v)) {
                    passed.set(v);
                }
            }
            return passed;
        });
    }

    /** The vertices that {@linkplain #isPinned are pinned}. */
    public BitSet pinned() {
        BitSet pinned = new BitSet(vertexCount);
        for (int v = 0; v < vertexCount; v++) {
            if (isPinned(v)) {
                pinned.set(v);
            }
        }
        return pinned;
    }

    /** The vertices that an edge leads to from some others. */
    public BitSet neighbours(BitSet vertices) {
        BitSet found = new BitSet();
        for (int v = vertices.nextSetBit(0); v >= 0; v = vertices.nextSetBit(v + 1)) {
            int h = outgoing[v];
            do {
                found.set(to(h));
                h = around(h);
            } while (h != outgoing[v]);
        }
        return found;
    }

    /** The members of a set, in order. */
    public static int[] listed(BitSet set) {
        return listed(set, Scratch.NONE);
    }

    /** The same, at the start of a borrowed array. */
    public static int[] listed(BitSet set, Scratch lender) {
        int[] members = lender.roomForInts(set.cardinality());
        long[] words = set.toLongArray();
        for (int word = 0, n = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                members[n++] = Long.SIZE * word + Long.numberOfTrailingZeros(bits);
            }
        }
        return members;
    }

    /** The half-edge from a to b, or {@link #NONE}. */
    public int halfEdge(int a, int b) {
        int first = outgoing[a];
        if (first == NONE) {
            return NONE;
        }
        int h = first;
        do {
            if (to(h) == b) {
                return h;
            }
            h = around(h);
        } while (h != first);
        return NONE;
    }

    public double distanceSquared(int a, int b) {
        double x = positions[3 * a] - positions[3 * b];
        double y = positions[3 * a + 1] - positions[3 * b + 1];
        double z = positions[3 * a + 2] - positions[3 * b + 2];
        return x * x + y * y + z * z;
    }

    /** The normal of triangle a, b, c, twice as long as its area. */
    public Vector3d areaNormal(int a, int b, int c, Vector3d out) {
        double[] p = positions;
        return out.set(p[3 * b] - p[3 * a], p[3 * b + 1] - p[3 * a + 1], p[3 * b + 2] - p[3 * a + 2])
                .cross(p[3 * c] - p[3 * a], p[3 * c + 1] - p[3 * a + 1], p[3 * c + 2] - p[3 * a + 2]);
    }

    public Vector3d areaNormal(int triangle, Vector3d out) {
        return areaNormal(corners[3 * triangle], corners[3 * triangle + 1], corners[3 * triangle + 2], out);
    }
}
