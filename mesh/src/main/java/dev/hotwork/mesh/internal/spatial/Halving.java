package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * The shape of a {@link BoxTree}: space is halved along each axis in turn until few triangles are left in each part. Those of a part
 * lie together in {@link Morton} order. Halving their number instead would give parts that reach across each other.
 *
 * <p>The root is node 1. Every node has a higher number than its parent, and the leaves come last.
 */
final class Halving {
    private static final int MOST_IN_LEAF = 12;

    /** The triangles, leaf after leaf. */
    final int[] order;

    /** Where each leaf ends in that. */
    final IntArrayList leafEnds = new IntArrayList();

    /** Node n's two are at 2n and 2n + 1. */
    final int[] children;

    /** The most nodes on a way from the root to a leaf. */
    int height;

    private final int[] codes;
    private final IntArrayList found = IntArrayList.newListWith(0, 0);

    Halving(Mesh mesh) {
        codes = Morton.codes(mesh, Scratch.NONE);
        order = Morton.order(codes, mesh.triangleCount, Scratch.NONE);
        divide(0, mesh.triangleCount, 1);
        children = found.toArray();
        for (int at = 0; at < children.length; at++) {
            children[at] = children[at] < 0 ? leafEnds.size() + ~children[at] : children[at];
        }
    }

    /** Returns the node for a run of the order. A leaf's number is not known yet, so it gets the complement of its rank. */
    private int divide(int from, int to, int level) {
        height = Math.max(height, level);
        if (to - from <= MOST_IN_LEAF) {
            leafEnds.add(to);
            return ~(leafEnds.size() - 1);
        }
        int node = found.size() / 2;
        found.addAll(0, 0);
        int middle = middle(from, to);
        found.set(2 * node, divide(from, middle, level + 1));
        found.set(2 * node + 1, divide(middle, to, level + 1));
        return node;
    }

    /** Where a run crosses the coarsest wall that it spans: there the highest bit in which its codes differ turns to 1. */
    private int middle(int from, int to) {
        int wall = Integer.highestOneBit(codes[order[from]] ^ codes[order[to - 1]]);
        if (wall == 0) {
            return (from + to) >>> 1;
        }
        int before = from;
        int beyond = to - 1;
        while (beyond - before > 1) {
            int trial = (before + beyond) >>> 1;
            if ((codes[order[trial]] & wall) == 0) {
                before = trial;
            } else {
                beyond = trial;
            }
        }
        return beyond;
    }
}
