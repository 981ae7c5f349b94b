package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import java.util.Arrays;

/**
 * Numbers a mesh's triangles and vertices so that those which lie together are together in memory. A pass over the mesh then
 * finds a triangle's vertices in the cache, and takes the same branches many times in a row.
 */
public final class SpatialOrder {
    /** How many triangles stand for all in {@link #isLost}, and the share of them that may lie far from the next. */
    private static final int SAMPLES = 256;

    private static final double MOST_SCATTERED = 0.15;

    /** Edge lengths. In a sorted mesh, few triangles are further than this from the next. */
    private static final double FAR = 8;

    /** For each new number, the old one. The arrays may be longer than the counts. */
    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    public record Sources(int[] triangles, int[] vertices) {}

    private SpatialOrder() {}

    /** Whether remeshing has scattered the numbers so much that sorting would pay. The mesh's edges are about this long. */
    public static boolean isLost(Mesh mesh, double edge) {
        int scattered = 0;
        for (long n = 0; n < SAMPLES; n++) {
            int h = 3 * (int) (n * (mesh.triangleCount - 1) / SAMPLES);
            scattered += mesh.distanceSquared(mesh.corners[h], mesh.corners[h + 3]) > FAR * FAR * edge * edge ? 1 : 0;
        }
        return scattered > MOST_SCATTERED * SAMPLES;
    }

    /** Puts the triangles in {@link Morton} order, and the vertices in the order that those first use them. */
    public static Sources sort(Mesh mesh, Scratch scratch) {
        int[] order = Morton.order(Morton.codes(mesh, scratch), mesh.triangleCount, scratch);
        int[] places = scratch.roomForInts(mesh.triangleCount);
        for (int t = 0; t < mesh.triangleCount; t++) {
            places[order[t]] = t;
        }
        Mesh old = mesh.copy(scratch);
        int[] sources = scratch.roomForInts(mesh.vertexCount);
        int[] numbers = scratch.roomForInts(mesh.vertexCount);
        Arrays.fill(numbers, 0, mesh.vertexCount, Mesh.NONE);
        int count = 0;
        for (int h = 0; h < 3 * mesh.triangleCount; h++) {
            int source = 3 * order[h / 3] + h % 3;
            int vertex = old.corners[source];
            if (numbers[vertex] == Mesh.NONE) {
                sources[count] = vertex;
                numbers[vertex] = count++;
            }
            mesh.corners[h] = numbers[vertex];
            mesh.twins[h] = renumbered(old.twins[source], places);
        }
        for (int v = 0; v < count; v++) {
            System.arraycopy(old.positions, 3 * sources[v], mesh.positions, 3 * v, 3);
            Layers.copy(old, sources[v], mesh, v);
            mesh.outgoing[v] = renumbered(old.outgoing[sources[v]], places);
        }
        return new Sources(order, sources);
    }

    private static int renumbered(int halfEdge, int[] places) {
        return halfEdge == Mesh.NONE ? Mesh.NONE : 3 * places[halfEdge / 3] + halfEdge % 3;
    }
}
