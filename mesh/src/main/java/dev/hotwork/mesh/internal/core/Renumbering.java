package dev.hotwork.mesh.internal.core;

/** Gives a triangle or a vertex another number, which must be free. That closes a gap without a pass over the whole mesh. */
public final class Renumbering {
    private Renumbering() {}

    public static void moveTriangle(Mesh mesh, int from, int to) {
        for (int corner = 0; corner < 3; corner++) {
            int h = 3 * to + corner;
            mesh.corners[h] = mesh.corners[3 * from + corner];
            mesh.outgoing[mesh.corners[h]] = h;
            mesh.join(h, mesh.twins[3 * from + corner]);
        }
        if (mesh.seam != null) {
            mesh.seam.parents[to] = mesh.seam.parents[from];
        }
    }

    public static void moveVertex(Mesh mesh, int from, int to) {
        int first = mesh.outgoing[from];
        int h = first;
        do {
            mesh.corners[h] = to;
            h = mesh.around(h);
        } while (h != first);
        mesh.outgoing[to] = first;
        System.arraycopy(mesh.positions, 3 * from, mesh.positions, 3 * to, 3);
        Layers.copy(mesh, from, mesh, to);
        if (mesh.seam != null) {
            mesh.seam.anchors[to] = mesh.seam.anchors[from];
            mesh.seam.sources[to] = mesh.seam.sources[from];
        }
    }
}
