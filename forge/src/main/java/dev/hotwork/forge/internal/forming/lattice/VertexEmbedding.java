package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * Gives each vertex the cell of its own metal. The nearest cell will not do, since where two limbs touch that may be the
 * other limb's. So a flood starts from the triangles at the rays' ends, whose cells are known, and spreads along the mesh's
 * edges. Each vertex takes its neighbour's cell, and steps from there through joined cells towards its own box.
 */
final class VertexEmbedding {
    /** The share of a cell by which a vertex must be past a plane, so that one on a flat face stays with the metal. */
    private static final double ROUNDING = 1e-6;

    /** The first sweep is made in this many parts, each of which keeps to vertices of its own, so that threads cannot race. */
    private static final int PARTS = 4;

    private static final int FORKS = -1;
    private static final int NO_VERTEX = -1;

    private final Mesh mesh;
    private final LatticePlanes planes;
    private final Lattice lattice;
    private final int[] boxes;

    /** The cells' corners, sorted by their nodes. */
    private final Buckets cornersAt;

    private final int[] vertexCells;

    /** For each cell and axis, the least and the most that a straightened vertex in it may have. */
    private final double[] limits;

    /** In the same order, the cell that is joined to each face; the cell itself if there is none, or {@link #FORKS}. */
    private final int[] neighbours;

    private VertexEmbedding(Mesh mesh, LatticePlanes planes, LatticeCells cells) {
        this.mesh = mesh;
        this.planes = planes;
        lattice = cells.lattice;
        boxes = cells.boxes;
        cornersAt = lattice.cornersAt;
        vertexCells = mesh.scratch.roomForInts(mesh.vertexCount());
        Arrays.fill(vertexCells, 0, mesh.vertexCount(), -1);
        limits = new double[6 * lattice.cellCount];
        neighbours = new int[limits.length];
        lattice.workers.each(boxes.length, 60, at -> {
            neighbours[2 * at] = beyond(at / 3, at % 3, 0, NO_VERTEX);
            neighbours[2 * at + 1] = beyond(at / 3, at % 3, 1, NO_VERTEX);
            double[] family = planes.planes[at % 3];
            double slack = ROUNDING * (family[boxes[at] + 1] - family[boxes[at]]);
            limits[2 * at] = family[boxes[at]] - slack;
            limits[2 * at + 1] = family[boxes[at] + 1] + slack;
        });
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

    /** Sweeps the triangles that no flood has reached, forwards and backwards in turn, until a sweep leaves them all. */
    private void flood() {
        int[] corners = mesh.corners();
        BitSet dry = mesh.workers.find(PARTS, 15.0 * mesh.triangleCount() / PARTS, (from, to) -> {
            BitSet left = new BitSet();
            for (int part = from; part < to; part++) {
                floodPart(part, left);
            }
            return left;
        });
        for (int before = Integer.MAX_VALUE; dry.cardinality() < before; ) {
            before = dry.cardinality();
            for (int t = dry.length() - 1; t >= 0; t = dry.previousSetBit(t - 1)) {
                dry.set(t, !spread(corners, 3 * t));
            }
            for (int t = dry.nextSetBit(0); t >= 0; t = dry.nextSetBit(t + 1)) {
                dry.set(t, !spread(corners, 3 * t));
            }
        }
    }

    /** A mesh that is in spatial order has few triangles whose vertices are in another part. Those are left dry. */
    private void floodPart(int part, BitSet dry) {
        int[] corners = mesh.corners();
        int low = mesh.vertexCount() * part / PARTS;
        int high = mesh.vertexCount() * (part + 1) / PARTS - 1;
        int first = mesh.triangleCount() * part / PARTS;
        int end = mesh.triangleCount() * (part + 1) / PARTS;
        IntArrayList missed = new IntArrayList();
        for (int t = first; t < end; t++) {
            int a = corners[3 * t];
            int b = corners[3 * t + 1];
            int c = corners[3 * t + 2];
            if (Math.min(a, Math.min(b, c)) < low || Math.max(a, Math.max(b, c)) > high) {
                dry.set(t);
            } else if (!spread(corners, 3 * t)) {
                missed.add(t);
            }
        }
        for (int n = missed.size() - 1; n >= 0; n--) {
            dry.set(missed.get(n), !spread(corners, 3 * missed.get(n)));
        }
    }

    /** Gives cells to all of a triangle's vertices, unless none has one yet. */
    private boolean spread(int[] corners, int h) {
        int a = vertexCells[corners[h]];
        int b = vertexCells[corners[h + 1]];
        int c = vertexCells[corners[h + 2]];
        int known = Math.max(a, Math.max(b, c));
        if ((a | b | c) < 0 && known >= 0) {
            reach(corners[h], known);
            reach(corners[h + 1], known);
            reach(corners[h + 2], known);
        }
        return known >= 0;
    }

    private void reach(int vertex, int from) {
        if (vertexCells[vertex] < 0) {
            int cell = from;
            if (!holds(cell, vertex)) {
                cell = walk(cell, vertex);
                cell = holds(cell, vertex) ? cell : climb(cell, vertex);
            }
            vertexCells[vertex] = cell;
        }
    }

    private boolean holds(int cell, int vertex) {
        double[] p = planes.points;
        int at = 6 * cell;
        return p[3 * vertex] >= limits[at]
                && p[3 * vertex] <= limits[at + 1]
                && p[3 * vertex + 1] >= limits[at + 2]
                && p[3 * vertex + 1] <= limits[at + 3]
                && p[3 * vertex + 2] >= limits[at + 4]
                && p[3 * vertex + 2] <= limits[at + 5];
    }

    /** Steps across faces towards the vertex, as far as there are cells. */
    private int walk(int from, int vertex) {
        int cell = from;
        for (int axis = 0, idle = 0; idle < 3; axis = axis == 2 ? 0 : axis + 1) {
            int at = 6 * cell + 2 * axis;
            double place = planes.points[3 * vertex + axis];
            int high = place > limits[at + 1] ? 1 : 0;
            int next = high == 1 || place < limits[at] ? neighbours[at + high] : cell;
            next = next == FORKS ? beyond(cell, axis, high, vertex) : next;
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
     * metal forks, it is the one whose metal is nearer to the vertex, or {@link #FORKS} if no vertex is given.
     */
    private int beyond(int cell, int axis, int high, int vertex) {
        int corner = high << axis;
        int across = 7 ^ (1 << axis);
        int node = lattice.corners[8 * cell + corner];
        int best = cell;
        for (int listed = cornersAt.first(node); listed < cornersAt.end(node); listed++) {
            int other = cornersAt.items[listed];
            if ((other & 7) == (corner ^ (1 << axis))
                    && lattice.corners[other + across] == lattice.corners[8 * cell + corner + across]) {
                if (best != cell && vertex == NO_VERTEX) {
                    return FORKS;
                }
                best = best == cell || distance(other / 8, vertex) < distance(best, vertex) ? other / 8 : best;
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
