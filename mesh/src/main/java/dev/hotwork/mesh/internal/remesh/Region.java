package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import java.util.BitSet;
import org.eclipse.collections.impl.list.mutable.primitive.LongArrayList;

/** A set of vertices under edit, and the edges that touch them. */
public final class Region {
    /** A question about, or an edit of, the edge of one half-edge. */
    public interface EdgeAction {
        boolean apply(int halfEdge);
    }

    private final Mesh mesh;
    final BitSet vertices;

    /** The ends of each edge that the edit in hand has chosen. */
    private final LongArrayList edges = new LongArrayList();

    public Region(Mesh mesh, BitSet vertices) {
        this.mesh = mesh;
        this.vertices = vertices;
    }

    void add(int vertex) {
        vertices.set(vertex);
    }

    /** The first living vertex at or after {@code from}, or -1. */
    int nextVertex(int from) {
        int v = vertices.nextSetBit(from);
        while (v >= 0 && mesh.outgoing[v] == Mesh.NONE) {
            v = vertices.nextSetBit(v + 1);
        }
        return v;
    }

    /** The same as the other, among all the edges. */
    public int edit(EdgeAction chosen, EdgeAction edit) {
        return edit(vertices, chosen, edit);
    }

    /**
     * Edits each chosen edge that still exists and is still chosen at its turn; returns how many edits went ahead.
     *
     * @param candidates holds both ends of every edge that would be chosen
     */
    public int edit(BitSet candidates, EdgeAction chosen, EdgeAction edit) {
        edges.clear();
        for (int v = candidates.nextSetBit(0); v >= 0; v = candidates.nextSetBit(v + 1)) {
            if (!vertices.get(v) || mesh.outgoing[v] == Mesh.NONE) {
                continue;
            }

            int first = mesh.outgoing[v];
            int h = first;
            do {
                int w = mesh.to(h);
                if ((v < w || !vertices.get(w) || mesh.isRim(h)) && chosen.apply(h) && !mesh.isSeam(h)) {
                    edges.add(((long) v << 32) | w);
                }
                int arriving = Mesh.previous(h);
                if (mesh.isRim(arriving)
                        && !mesh.isSeam(arriving)
                        && !vertices.get(mesh.from(arriving))
                        && chosen.apply(arriving)) {
                    edges.add(((long) mesh.from(arriving) << 32) | v);
                }
                h = mesh.around(h);
            } while (h != first);
        }
        int done = 0;
        for (int i = 0; i < edges.size(); i++) {
            int h = mesh.halfEdge((int) (edges.get(i) >> 32), (int) edges.get(i));
            if (h != Mesh.NONE && chosen.apply(h) && edit.apply(h)) {
                done++;
            }
        }
        return done;
    }

    /** Closes the mesh's gaps and renumbers the set to match. */
    void compact() {
        if (mesh.hasGaps) {
            EdgeOperations.compact(mesh, vertices);
        }
    }
}
