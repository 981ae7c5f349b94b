package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import java.util.Arrays;

/**
 * Gives each vertex the cell of its own metal. The nearest cell will not do, since where two limbs touch that may be the
 * other limb's. So a flood starts from the triangles at the rays' ends, whose cells are known, and spreads along the mesh's
 * edges. Each vertex takes its neighbour's cell, and steps from there through joined cells towards its own box.
 */
final class VertexEmbedding {
    /** The share of a cell by which a vertex must be past a plane, so that one on a flat face stays with the metal. */
    private static final double ROUNDING = 1e-6;

    private final Mesh mesh;
    private final LatticePlanes planes;
    private final Lattice lattice;
    private final int[] boxes;

    /** The cells' corners, sorted by their nodes. */
    private final Buckets cornersAt;

    private final int[] vertexCells;
    private int reached;

    private VertexEmbedding(Mesh mesh, LatticePlanes planes, LatticeCells cells) {
        this.mesh = mesh;
        this.planes = planes;
        lattice = cells.lattice;
        boxes = cells.boxes;
        cornersAt = lattice.cornersAt;
        vertexCells = new int[mesh.vertexCount()];
        Arrays.fill(vertexCells, -1);
    }

    /** Returns each vertex's cell; -1 on a shell that no ray has met. */
    static int[] of(Mesh mesh, LatticePlanes planes, RayRuns runs, LatticeCells cells) {
        VertexEmbedding embedding = new VertexEmbedding(mesh, planes, cells);
        for (int end = 0; end < 2 * runs.runCount(); end++) {
            int cell = cells.cellAtEnd(end);
            for (int corner = 0; corner < 3 && cell >= 0; corner++) {
                embedding.reach(mesh.corners()[3 * runs.triangles[end] + corner], cell);
            }
        }
        embedding.flood();
        return embedding.vertexCells;
    }

    /** Sweeps the triangles, forwards and backwards in turn, until a sweep reaches no more vertices. */
    private void flood() {
        int[] corners = mesh.corners();
        int last = mesh.triangleCount() - 1;
        for (int sweep = 0, before = -1; reached > before && reached < vertexCells.length; sweep++) {
            before = reached;
            for (int n = 0; n <= last; n++) {
                int h = 3 * (sweep % 2 == 0 ? n : last - n);
                int a = vertexCells[corners[h]];
                int b = vertexCells[corners[h + 1]];
                int c = vertexCells[corners[h + 2]];
                int known = Math.max(a, Math.max(b, c));
                for (int corner = h; corner < h + 3 && (a | b | c) < 0 && known >= 0; corner++) {
                    reach(corners[corner], known);
                }
            }
        }
    }

    private void reach(int vertex, int from) {
        if (vertexCells[vertex] < 0) {
            vertexCells[vertex] = climb(walk(from, vertex), vertex);
            reached++;
        }
    }

    /** Steps across faces towards the vertex, as far as there are cells. */
    private int walk(int from, int vertex) {
        int cell = from;
        for (int axis = 0, idle = 0; idle < 3; axis = axis == 2 ? 0 : axis + 1) {
            double[] family = planes.planes[axis];
            int box = boxes[3 * cell + axis];
            double place = planes.points[3 * vertex + axis];
            double slack = ROUNDING * (family[box + 1] - family[box]);
            int next = place > family[box + 1] + slack
                    ? beyond(cell, axis, 1, vertex)
                    : place < family[box] - slack ? beyond(cell, axis, 0, vertex) : cell;
            idle = next == cell ? idle + 1 : 0;
            cell = next;
        }
        return cell;
    }

    /**
     * Goes on to ever nearer cells that share so much as a node, as they do up a slanting wall. It may end with the vertex
     * outside, since a bulge between the rays has no cell.
     */
    private int climb(int from, int vertex) {
        int best = from;
        double least = outside(from, vertex);
        for (int cell = -1; cell != best && least > 0; ) {
            cell = best;
            for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
                int node = lattice.corners[corner];
                for (int listed = cornersAt.first(node); listed < cornersAt.end(node); listed++) {
                    double away = outside(cornersAt.items[listed] / 8, vertex);
                    if (away < least) {
                        least = away;
                        best = cornersAt.items[listed] / 8;
                    }
                }
            }
        }
        return best;
    }

    /** How far a vertex is outside a cell's box, summed over the axes. */
    private double outside(int cell, int vertex) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double[] family = planes.planes[axis];
            int box = boxes[3 * cell + axis];
            double place = planes.points[3 * vertex + axis];
            double beyond = place > family[box + 1] ? place - family[box + 1] : family[box] - place;
            sum += beyond > ROUNDING * (family[box + 1] - family[box]) ? beyond : 0;
        }
        return sum;
    }

    /**
     * The cell that is joined to the low (0) or high (1) face across an axis; the cell itself if there is none. Where the
     * metal forks, it is the one whose metal is nearer to the vertex.
     */
    private int beyond(int cell, int axis, int high, int vertex) {
        int corner = high << axis;
        int across = 7 ^ (1 << axis);
        int node = lattice.corners[8 * cell + corner];
        int best = cell;
        for (int listed = cornersAt.first(node); listed < cornersAt.end(node); listed++) {
            int other = cornersAt.items[listed];
            if ((other & 7) == (corner ^ (1 << axis))
                    && lattice.corners[other + across] == lattice.corners[8 * cell + corner + across]
                    && (best == cell || distance(other / 8, vertex) < distance(best, vertex))) {
                best = other / 8;
            }
        }
        return best;
    }

    /** From a cell's centroid, in the cell's own edges. */
    private double distance(int cell, int vertex) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            sum += Math.abs(planes.share(axis, boxes[3 * cell + axis], planes.points[3 * vertex + axis])
                    - lattice.centroids[3 * cell + axis]);
        }
        return sum;
    }
}
