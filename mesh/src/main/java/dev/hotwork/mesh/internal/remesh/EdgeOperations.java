package dev.hotwork.mesh.internal.remesh;

import static dev.hotwork.mesh.internal.core.Mesh.NONE;
import static dev.hotwork.mesh.internal.core.Mesh.next;
import static dev.hotwork.mesh.internal.core.Mesh.previous;

import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Renumbering;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The three edge operations, on connectivity alone. None opens a hole or shortens a rim. Deleted parts stay as gaps until
 * {@link #compact}.
 *
 * <p>Throughout, the edge runs from a to b, with apex c on its own side and d on its twin's.
 */
public final class EdgeOperations {
    private EdgeOperations() {}

    /** Adds a vertex some share of the way along the edge, and returns it. */
    public static int split(Mesh mesh, int h, double along) {
        mesh.reserve(mesh.vertexCount + 1, mesh.triangleCount + 2);
        int g = mesh.twins[h];
        int a = mesh.from(h);
        int b = mesh.to(h);
        int m = mesh.vertexCount++;
        for (int axis = 0; axis < 3; axis++) {
            mesh.positions[3 * m + axis] =
                    (1 - along) * mesh.positions[3 * a + axis] + along * mesh.positions[3 * b + axis];
        }
        Layers.blend(mesh, m, a, b, along);
        Wedges.split(mesh, m, a, b);
        if (mesh.seam != null) {
            mesh.seam.anchors[m] = NONE;
            mesh.seam.sources[m] = NONE;
        }
        int towardsB = halve(mesh, h, m);
        int towardsA = g == NONE ? NONE : halve(mesh, g, m);
        mesh.join(h, towardsA);
        mesh.join(towardsB, g);
        mesh.outgoing[m] = towardsB;
        return m;
    }

    /** Ends the half-edge at m, and returns the first half-edge of a new triangle that covers the rest. */
    private static int halve(Mesh mesh, int h, int m) {
        int end = mesh.to(h);
        int added = 3 * mesh.triangleCount++;
        if (mesh.seam != null) {
            mesh.seam.parents[added / 3] = mesh.seam.parents[h / 3];
        }
        mesh.corners[added] = m;
        mesh.corners[added + 1] = end;
        mesh.corners[added + 2] = mesh.apex(h);
        mesh.corners[next(h)] = m;
        mesh.join(added + 1, mesh.twins[next(h)]);
        mesh.join(added + 2, next(h));
        mesh.outgoing[end] = added + 1;
        return added;
    }

    static boolean canFlip(Mesh mesh, int h) {
        if (mesh.isRim(h)) {
            return false;
        }
        int c = mesh.apex(h);
        int d = mesh.apex(mesh.twins[h]);
        return c != d && !mesh.areJoined(c, d);
    }

    /** Replaces the edge by the one from d to c. */
    static void flip(Mesh mesh, int h) {
        int g = mesh.twins[h];
        int a = mesh.from(h);
        int b = mesh.to(h);
        int c = mesh.apex(h);
        int d = mesh.apex(g);
        int cb = mesh.twins[next(h)];
        int ac = mesh.twins[previous(h)];
        int da = mesh.twins[next(g)];
        int bd = mesh.twins[previous(g)];
        setTriangle(mesh, h, d, c, a);
        setTriangle(mesh, g, c, d, b);
        mesh.join(next(h), ac);
        mesh.join(previous(h), da);
        mesh.join(next(g), bd);
        mesh.join(previous(g), cb);
    }

    private static void setTriangle(Mesh mesh, int h, int from, int to, int apex) {
        mesh.corners[h] = from;
        mesh.corners[next(h)] = to;
        mesh.corners[previous(h)] = apex;
        mesh.outgoing[from] = h;
        mesh.outgoing[apex] = previous(h);
    }

    /** Neither end is on a rim, they share no neighbour but c and d, and the solid is more than a tetrahedron. */
    static boolean canCollapse(Mesh mesh, int h) {
        if (mesh.isOnRim(mesh.from(h)) || mesh.isOnRim(mesh.to(h))) {
            return false;
        }
        int b = mesh.to(h);
        int c = mesh.apex(h);
        int d = mesh.apex(mesh.twins[h]);
        for (int e = mesh.around(h); e != h; e = mesh.around(e)) {
            int neighbour = mesh.to(e);
            if (neighbour != c && neighbour != d && mesh.halfEdge(b, neighbour) != NONE) {
                return false;
            }
        }
        return c != d && !(hasThreeNeighbours(mesh, h) && hasThreeNeighbours(mesh, mesh.twins[h]));
    }

    private static boolean hasThreeNeighbours(Mesh mesh, int h) {
        return mesh.around(mesh.around(mesh.around(h))) == h;
    }

    /** Merges a into b, which moves to some share of the way from a to b. */
    static void collapse(Mesh mesh, int h, double along) {
        int g = mesh.twins[h];
        int a = mesh.from(h);
        int b = mesh.to(h);
        for (int axis = 0; axis < 3; axis++) {
            mesh.positions[3 * b + axis] =
                    (1 - along) * mesh.positions[3 * a + axis] + along * mesh.positions[3 * b + axis];
        }
        Layers.blend(mesh, b, a, b, along);
        Wedges.merge(mesh, a, b);
        for (int e = mesh.around(h); e != h; e = mesh.around(e)) {
            mesh.corners[e] = b;
        }
        dissolve(mesh, h);
        mesh.outgoing[b] = dissolve(mesh, g);
        mesh.outgoing[a] = NONE;
        mesh.hasGaps = true;
    }

    /** Deletes the half-edge's triangle, joins its other two sides, and returns the one that runs to the apex. */
    private static int dissolve(Mesh mesh, int h) {
        int fromApex = mesh.twins[next(h)];
        int toApex = mesh.twins[previous(h)];
        mesh.join(fromApex, toApex);
        mesh.outgoing[mesh.apex(h)] = fromApex;
        Arrays.fill(mesh.corners, h - h % 3, h - h % 3 + 3, NONE);
        return toApex;
    }

    /** Fills each gap with the last triangle or vertex, and renumbers a set of vertices to match. */
    static void compact(Mesh mesh, BitSet vertices) {
        // From the highest gap down, so that the last one is never itself a gap.
        for (int t = mesh.triangleCount - 1; t >= 0; t--) {
            if (mesh.corners[3 * t] == NONE) {
                int last = --mesh.triangleCount;
                if (t < last) {
                    Renumbering.moveTriangle(mesh, last, t);
                }
            }
        }
        for (int v = mesh.vertexCount - 1; v >= 0; v--) {
            if (mesh.outgoing[v] == NONE) {
                int last = --mesh.vertexCount;
                if (v < last) {
                    Renumbering.moveVertex(mesh, last, v);
                }
                vertices.set(v, vertices.get(last));
                vertices.clear(last);
            }
        }
        mesh.hasGaps = false;
    }
}
