package dev.hotwork.mesh.internal.patch;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.Workers;
import java.util.BitSet;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** The triangles of a mesh that a {@link MeshPatch} would copy, only to look at. That needs no connectivity, and so is quicker. */
public final class PatchView {
    public final double[] positions;
    public final int[] corners;
    public final int vertexCount;
    public final int triangleCount;
    private final int[] sources;

    public PatchView(IndexedMesh indexed, Matrix4x3dc toWhole, Bounds bounds) {
        this(indexed, toWhole, bounds, Workers.ALONE, Scratch.NONE);
    }

    public PatchView(IndexedMesh indexed, Matrix4x3dc toWhole, Bounds bounds, Workers workers, Scratch scratch) {
        Matrix4x3d fromWhole = toWhole.invert(new Matrix4x3d());
        Mesh whole = indexed.mesh();
        BitSet selected = indexed.bvh().select(fromWhole, bounds, workers);
        int[] triangles = Mesh.listed(selected, scratch);
        triangleCount = selected.cardinality();
        corners = scratch.roomForInts(3 * triangleCount);
        sources = scratch.roomForInts(Math.min(whole.vertexCount, 3 * triangleCount));
        int count = indexed.gather(triangles, triangleCount, corners, sources);
        vertexCount = count;
        scratch.giveBack(triangles);
        positions = scratch.roomForDoubles(3 * count);
        Vector3d p = new Vector3d();
        for (int v = 0; v < count; v++) {
            fromWhole.transformPosition(whole.position(sources[v], p));
            positions[3 * v] = p.x;
            positions[3 * v + 1] = p.y;
            positions[3 * v + 2] = p.z;
        }
    }

    /** A vertex's number in the whole. */
    public int source(int vertex) {
        return sources[vertex];
    }
}
