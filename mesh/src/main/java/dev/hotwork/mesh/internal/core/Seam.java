package dev.hotwork.mesh.internal.core;

import dev.hotwork.mesh.internal.patch.MeshPatch;

/** How the mesh of a {@link MeshPatch} belongs to the whole. Edits keep it in step. */
public final class Seam {
    /** For each vertex that is shared with the rest, its number in the whole; for any other, {@link Mesh#NONE}. */
    public int[] anchors;

    /** For each vertex, the one of the whole that it is a copy of; {@link Mesh#NONE} if an edit has added it. */
    public int[] sources;

    /** For each triangle, the one of the whole that it comes from. */
    public int[] parents;

    /** What the rest adds to the volume under the patch's own triangles. */
    public double volume;

    public Seam(int[] anchors, int[] sources, int[] parents) {
        this.sources = sources;
        this.anchors = anchors;
        this.parents = parents;
    }
}
