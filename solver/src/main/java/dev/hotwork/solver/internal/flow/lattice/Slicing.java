package dev.hotwork.solver.internal.flow.lattice;

import java.util.Arrays;

/**
 * Divides a lattice's free nodes into the slices of its chain. A breadth-first search from one end of each solid gives
 * levels, so that a cell touches at most two. Each joined part of a level is a slice: a ring has two in most levels. A part
 * that is wide and thin, as in a plate or a tube, bends across its width too, and so is cut into a few.
 */
final class Slicing {
    /** A part is cut along an axis if it is this many walls wide, into pieces of at least this many planes. */
    private static final double WIDE = 3.5;

    /** Along the blow it is cut sooner, and finer, since the root of a fold hinges there. */
    private static final double TALL = 1.8;

    private static final int PLANES_A_PIECE = 4;

    /** The chain's cost grows as the cube of the slices in a level. */
    private static final int MOST_PIECES = 5;

    /** For each node; -1 if it is gripped. Neighbouring slices have numbers that are near to each other. */
    final int[] slices;

    final int count;

    private Slicing(int[] slices, int count) {
        this.slices = slices;
        this.count = count;
    }

    static Slicing of(Lattice lattice) {
        int[] levels = new int[lattice.nodeCount];
        Arrays.fill(levels, -1);
        int[] order = new int[lattice.nodeCount];
        int found = 0;
        for (int node = 0; node < lattice.nodeCount; node++) {
            if (levels[node] < 0 && !lattice.gripped[node]) {
                found = levelSolid(lattice, node, levels, order, found);
            }
        }
        int[] places = new int[lattice.nodeCount];
        for (int place = 0; place < found; place++) {
            places[order[place]] = place;
        }
        DisjointSets joined = new DisjointSets(found);
        lattice.workers.each(lattice.cellCount, 50, cell -> {
            int[] firstInLevel = {-1, -1};
            for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
                int node = lattice.corners[corner];
                if (levels[node] >= 0 && firstInLevel[levels[node] & 1] >= 0) {
                    joined.unite(places[node], firstInLevel[levels[node] & 1]);
                } else if (levels[node] >= 0) {
                    firstInLevel[levels[node] & 1] = places[node];
                }
            }
        });
        Buckets parts = new Buckets(joined.numbered(lattice.workers), found, found, lattice.workers);
        int[] slices = new int[lattice.nodeCount];
        Arrays.fill(slices, -1);
        int count = 0;
        for (int part = 0; part < found && parts.first(part) < found; part++) {
            int[] nodes = Arrays.copyOfRange(parts.items, parts.first(part), parts.end(part));
            Arrays.setAll(nodes, n -> order[nodes[n]]);
            count = cut(lattice, nodes, slices, count);
        }
        return new Slicing(slices, count);
    }

    /** Gives levels to the solid of a node, from the low end of its longest side, and adds it to the order. */
    private static int levelSolid(Lattice lattice, int start, int[] levels, int[] order, int first) {
        order[first] = start;
        levels[start] = 0;
        int end = search(lattice, levels, order, first, first + 1);
        int[] solid = Arrays.copyOfRange(order, first, end);
        NodeExtent extent = new NodeExtent(lattice, solid);
        int axis = extent.widestFirst()[0];
        int seeds = first;
        for (int node : solid) {
            levels[node] = lattice.planes[3 * node + axis] == extent.firstPlane[axis] ? 0 : -1;
            if (levels[node] == 0) {
                order[seeds++] = node;
            }
        }
        return search(lattice, levels, order, first, seeds);
    }

    /** Goes on breadth first from the nodes between two places in the order, and returns where the order then ends. */
    private static int search(Lattice lattice, int[] levels, int[] order, int first, int seeds) {
        boolean[] visited = new boolean[lattice.cellCount];
        Buckets corners = lattice.cornersAt;
        int end = seeds;
        for (int next = first; next < end; next++) {
            int node = order[next];
            for (int listed = corners.first(node); listed < corners.end(node); listed++) {
                int cell = corners.items[listed] / 8;
                if (visited[cell]) {
                    continue;
                }
                for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
                    int other = lattice.corners[corner];
                    if (levels[other] < 0 && !lattice.gripped[other]) {
                        levels[other] = levels[node] + 1;
                        order[end++] = other;
                    }
                }
                visited[cell] = true;
            }
        }
        return end;
    }

    /** Makes slices of one part of a level, numbered from {@code first}, and returns the next number. */
    private static int cut(Lattice lattice, int[] nodes, int[] slices, int first) {
        NodeExtent extent = new NodeExtent(lattice, nodes);
        int[] axes = extent.widestFirst();
        int wider = pieces(lattice, extent, axes[0]);
        int narrower = pieces(lattice, extent, axes[1]);
        if (wider > 1 && narrower > 1) {
            wider = Math.min(wider, 3);
            narrower = Math.min(narrower, 3);
        }
        int[] numbers = new int[wider * narrower];
        for (int node : nodes) {
            slices[node] = narrower * extent.piece(lattice, node, axes[0], wider)
                    + extent.piece(lattice, node, axes[1], narrower);
            numbers[slices[node]] = 1;
        }
        int next = first;
        for (int piece = 0; piece < numbers.length; piece++) {
            numbers[piece] = numbers[piece] > 0 ? next++ : -1;
        }
        for (int node : nodes) {
            slices[node] = numbers[slices[node]];
        }
        return next;
    }

    private static int pieces(Lattice lattice, NodeExtent extent, int axis) {
        return extent.width(axis) > (axis == 2 ? TALL : WIDE) * lattice.wall
                ? Math.max(1, Math.min(MOST_PIECES, extent.planeCount(axis) / (axis == 2 ? 2 : PLANES_A_PIECE)))
                : 1;
    }

    /** How far some nodes reach, in millimetres and in planes. */
    private static final class NodeExtent {
        final int[] firstPlane = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MAX_VALUE};
        private final int[] lastPlane = new int[3];
        private final double[] low = {Double.MAX_VALUE, Double.MAX_VALUE, Double.MAX_VALUE};
        private final double[] high = {-Double.MAX_VALUE, -Double.MAX_VALUE, -Double.MAX_VALUE};

        NodeExtent(Lattice lattice, int[] nodes) {
            for (int node : nodes) {
                for (int axis = 0; axis < 3; axis++) {
                    firstPlane[axis] = Math.min(firstPlane[axis], lattice.planes[3 * node + axis]);
                    lastPlane[axis] = Math.max(lastPlane[axis], lattice.planes[3 * node + axis]);
                    low[axis] = Math.min(low[axis], lattice.positions[3 * node + axis]);
                    high[axis] = Math.max(high[axis], lattice.positions[3 * node + axis]);
                }
            }
        }

        double width(int axis) {
            return high[axis] - low[axis];
        }

        int planeCount(int axis) {
            return lastPlane[axis] - firstPlane[axis] + 1;
        }

        int piece(Lattice lattice, int node, int axis, int pieces) {
            return (lattice.planes[3 * node + axis] - firstPlane[axis]) * pieces / planeCount(axis);
        }

        /** The two axes along which they reach furthest. */
        int[] widestFirst() {
            int widest = width(0) >= Math.max(width(1), width(2)) ? 0 : width(1) >= width(2) ? 1 : 2;
            int a = (widest + 1) % 3;
            int b = (widest + 2) % 3;
            return new int[] {widest, width(a) >= width(b) ? a : b};
        }
    }
}
