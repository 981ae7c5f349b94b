package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import java.util.Arrays;

/**
 * Numbers a mesh's triangles and vertices so that those which lie together are together in memory. A pass over the mesh then
 * finds a triangle's vertices in the cache, and takes the same branches many times in a row.
 */
public final class SpatialOrder {
    private SpatialOrder() {}

    /** Puts the triangles in {@link Morton} order, and the vertices in the order that those first use them. */
    public static void sort(Mesh mesh) {
        int[] order = Morton.order(mesh);
        int[] places = new int[mesh.triangleCount];
        for (int t = 0; t < order.length; t++) {
            places[order[t]] = t;
        }
        Mesh old = mesh.copy();
        int[] numbers = new int[mesh.vertexCount];
        Arrays.fill(numbers, Mesh.NONE);
        int count = 0;
        for (int h = 0; h < 3 * mesh.triangleCount; h++) {
            int source = 3 * order[h / 3] + h % 3;
            int vertex = old.corners[source];
            if (numbers[vertex] == Mesh.NONE) {
                System.arraycopy(old.positions, 3 * vertex, mesh.positions, 3 * count, 3);
                Layers.copy(old, vertex, mesh, count);
                mesh.outgoing[count] = renumbered(old.outgoing[vertex], places);
                numbers[vertex] = count++;
            }

            mesh.corners[h] = numbers[vertex];
            mesh.twins[h] = renumbered(old.twins[source], places);
        }
    }

    private static int renumbered(int halfEdge, int[] places) {
        return halfEdge == Mesh.NONE ? Mesh.NONE : 3 * places[halfEdge / 3] + halfEdge % 3;
    }
}
