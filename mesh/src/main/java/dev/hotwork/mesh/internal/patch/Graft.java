package dev.hotwork.mesh.internal.patch;

import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.core.Renumbering;
import dev.hotwork.mesh.internal.core.TriangleList;
import java.util.BitSet;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.joml.Vector3d;

/**
 * Writes a patch back into its whole, and brings normals and picking along. What the edits have kept keeps its number, so only
 * what they changed is written, and the whole stays in the order that it had. New parts take the numbers that were freed.
 */
final class Graft {
    /** What has become of a triangle: its vertices may have moved, or it may be new or have other vertices. */
    private static final int MOVED = 1;

    private static final int CHANGED = 2;

    private final MeshPatch patch;
    private final Mesh part;
    private final IndexedMesh indexed;
    private final Mesh whole;

    /** For each of the patch's, its number in the whole. */
    private final int[] vertices;

    private final int[] triangles;

    /** For each of the patch's vertices, {@link #MOVED} or 0; for each triangle, either flag or both. */
    private final int[] vertexFates;

    private final int[] triangleFates;

    Graft(MeshPatch patch) {
        this.patch = patch;
        part = patch.mesh;
        indexed = patch.indexed;
        whole = indexed.mesh();

        vertices = part.scratch.roomForInts(part.vertexCount);
        triangles = part.scratch.roomForInts(part.triangleCount);
        vertexFates = part.scratch.roomForInts(part.vertexCount);
        triangleFates = part.scratch.ints(part.triangleCount);
    }

    void run() {
        whole.reserve(
                whole.vertexCount + Math.max(0, part.vertexCount - patch.inner.cardinality()),
                whole.triangleCount + Math.max(0, part.triangleCount - patch.triangles.cardinality()));
        indexed.reserve();
        indexed.shift(patch.ends, part.workers);
        // From here on the patch's two sets hold the numbers that are free.
        part.workers.both(4.0 * part.triangleCount, this::numberTriangles, this::numberVertices);
        part.workers.share(part.vertexCount, 25, this::writeVertices);
        part.workers.share(part.triangleCount, 8, this::compareTriangles);
        BitSet border = new BitSet();
        try (TriangleList touched = TriangleList.marked(part, triangleFates)) {
            part.workers.both(10.0 * touched.count, () -> connect(touched, border), () -> renormaliseMoved(touched));
        }
        Vector3d normal = new Vector3d();
        border.stream()
                .forEach(v -> Normals.put(
                        Normals.volumeGradient(whole, vertices[v], normal), indexed.normals(), 3 * vertices[v]));
        closeGaps();
        indexed.refit(part.workers);
    }

    private void numberVertices() {
        BitSet free = patch.inner;
        int[] sources = patch.seam.sources;
        for (int v = 0; v < part.vertexCount; v++) {
            vertices[v] = sources[v];
            if (sources[v] != Mesh.NONE) {
                free.clear(sources[v]);
            }
        }
        for (int v = 0, next = 0; v < part.vertexCount; v++) {
            if (sources[v] == Mesh.NONE) {
                next = next < 0 ? next : free.nextSetBit(next);
                vertices[v] = next < 0 ? whole.vertexCount++ : next;
                free.clear(vertices[v]);
            }
        }
    }

    /** The first of a parent's triangles keeps its number. */
    private void numberTriangles() {
        BitSet free = patch.triangles;
        int[] parents = patch.seam.parents;
        IntArrayList added = new IntArrayList();
        for (int t = 0; t < part.triangleCount; t++) {
            triangles[t] = parents[t];
            if (free.get(parents[t])) {
                free.clear(parents[t]);
            } else {
                added.add(t);
            }
        }
        int[] gone = Mesh.listed(free);
        int[] numbers = new int[added.size()];
        int[] homes = new int[added.size()];
        for (int n = 0; n < numbers.length; n++) {
            int t = added.get(n);
            numbers[n] = n < gone.length ? gone[n] : whole.triangleCount++;
            homes[n] = parents[t];
            triangles[t] = numbers[n];
            triangleFates[t] = CHANGED;
            free.clear(numbers[n]);
        }
        indexed.bvh().replace(gone, numbers, homes);
    }

    /** A vertex that has not moved is left alone, since the way through the patch's frame would round it. */
    private void writeVertices(int from, int to) {
        boolean still = patch.ends.areStill();
        Vector3d p = new Vector3d();
        for (int v = from; v < to; v++) {
            int source = patch.seam.sources[v];
            boolean rests = still
                    && source != Mesh.NONE
                    && (part.isPinned(v)
                            || patch.start(source, p)
                                    .equals(
                                            part.positions[3 * v],
                                            part.positions[3 * v + 1],
                                            part.positions[3 * v + 2]));
            vertexFates[v] = rests ? 0 : MOVED;
            if (!part.isPinned(v)) {
                if (!rests) {
                    whole.setPosition(vertices[v], patch.toWhole.transformPosition(part.position(v, p)));
                }
                Layers.copy(part, v, whole, vertices[v]);
            }
        }
    }

    private void compareTriangles(int from, int to) {
        for (int t = from; t < to; t++) {
            int a = part.corners[3 * t];
            int b = part.corners[3 * t + 1];
            int c = part.corners[3 * t + 2];
            int h = 3 * triangles[t];
            int differences = (whole.corners[h] ^ vertices[a])
                    | (whole.corners[h + 1] ^ vertices[b])
                    | (whole.corners[h + 2] ^ vertices[c]);
            triangleFates[t] |= vertexFates[a] | vertexFates[b] | vertexFates[c] | (differences == 0 ? 0 : CHANGED);
        }
    }

    /**
     * Two triangles that kept their vertices are joined as they were, so it is enough to join the others to their neighbours.
     *
     * @param border gains the vertices that need new normals, and have triangles besides those that were touched
     */
    private void connect(TriangleList touched, BitSet border) {
        for (int n = 0; n < touched.count; n++) {
            int h = touched.halfEdge(n);
            int t = h / 3;
            indexed.bvh().markStale(triangles[t]);
            if (triangleFates[t] >= CHANGED) {
                for (int corner = 0; corner < 3; corner++) {
                    connect(h + corner, 3 * triangles[t] + corner);
                }
            }
            noteBorder(part.corners[h], border);
            noteBorder(part.corners[h + 1], border);
            noteBorder(part.corners[h + 2], border);
        }
    }

    private void noteBorder(int vertex, BitSet border) {
        if (!isSurrounded(vertex)) {
            border.set(vertex);
        }
    }

    /** Whether all of a vertex's triangles are in the patch, and were touched. */
    private boolean isSurrounded(int vertex) {
        return vertexFates[vertex] == MOVED && patch.seam.anchors[vertex] == Mesh.NONE;
    }

    /** Gives one of the patch's half-edges its place in the whole. */
    private void connect(int h, int placed) {
        int vertex = vertices[part.corners[h]];
        int twin = part.twins[h];
        whole.corners[placed] = vertex;
        whole.outgoing[vertex] = placed;
        if (twin != Mesh.NONE) {
            whole.join(placed, twin + 3 * (triangles[twin / 3] - twin / 3));
        } else {
            long ends = Connectivity.key(vertex, vertices[part.to(h)]);
            whole.join(placed, part.isSeam(h) ? patch.outside.getOrThrow(ends) : Mesh.NONE);
        }
    }

    private void renormaliseMoved(TriangleList touched) {
        double[] gradients = Normals.volumeGradients(part, touched);
        part.workers.share(part.vertexCount, 7.0 * touched.count / Math.max(1, part.vertexCount), (from, to) -> {
            Vector3d normal = new Vector3d();
            for (int v = from; v < to; v++) {
                if (isSurrounded(v)) {
                    normal.set(gradients[3 * v], gradients[3 * v + 1], gradients[3 * v + 2]);
                    Normals.put(patch.toWhole.transformDirection(normal), indexed.normals(), 3 * vertices[v]);
                }
            }
        });
    }

    /** From the highest free number down, so that the last one is never itself a gap. */
    private void closeGaps() {
        for (int t = patch.triangles.length() - 1; t >= 0; t = patch.triangles.previousSetBit(t - 1)) {
            int last = --whole.triangleCount;
            if (t < last) {
                Renumbering.moveTriangle(whole, last, t);
                indexed.bvh().renumber(last, t);
            }
        }
        for (int v = patch.inner.length() - 1; v >= 0; v = patch.inner.previousSetBit(v - 1)) {
            int last = --whole.vertexCount;
            if (v < last) {
                Renumbering.moveVertex(whole, last, v);
                System.arraycopy(indexed.normals(), 3 * last, indexed.normals(), 3 * v, 3);
            }
        }
    }
}
