package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Workers;
import java.util.BitSet;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.joml.Matrix4x3dc;

/** A search of a tree for the triangles whose mapped boxes meet some bounds. */
final class Selection {
    /** More than a box's corners can be out by rounding. */
    private static final double ROUNDING = 1e-6;

    /** About how many leaves are under a branch, and how long it takes to search. */
    private static final int BRANCH_LEAVES = 32;

    private static final double NANOSECONDS_A_BRANCH = 2500;

    private static final int OUTSIDE = -1;

    /** One side of the bounds: a point is beyond it if its dot product with x, y, z is over the limit. */
    private record BoundingPlane(double x, double y, double z, double limit) {
        boolean excludes(double[] p, int at) {
            return x * p[at] + y * p[at + 1] + z * p[at + 2] > limit;
        }
    }

    private final BoxTree tree;
    private final BoundingPlane[] sides = new BoundingPlane[6];

    /** The nodes at which the search is divided between two threads, each followed by the sides that it may lie across. */
    private final IntArrayList branches = new IntArrayList();

    Selection(BoxTree tree, Matrix4x3dc map, Bounds bounds) {
        this.tree = tree;
        double[] rows = map.getTransposed(new double[12]);
        double[] limits = {bounds.minX(), bounds.minY(), bounds.minZ(), bounds.maxX(), bounds.maxY(), bounds.maxZ()};
        for (int side = 0; side < sides.length; side++) {
            int sign = side < 3 ? -1 : 1;
            int row = 4 * (side % 3);
            sides[side] = new BoundingPlane(
                    sign * rows[row],
                    sign * rows[row + 1],
                    sign * rows[row + 2],
                    sign * (limits[side] - rows[row + 3]));
        }
    }

    /** Each thread needs a set as long as the mesh, so no more than two take part. */
    BitSet found(Workers workers) {
        findBranches(1, (1 << sides.length) - 1, tree.firstLeaf);
        int count = branches.size() / 2;
        BitSet[] halves = new BitSet[2];
        workers.share(2, NANOSECONDS_A_BRANCH * count / 2, (from, to) -> {
            BitSet found = new BitSet(tree.mesh.triangleCount);
            for (int n = count * from / 2; n < count * to / 2; n++) {
                search(branches.get(2 * n), branches.get(2 * n + 1), found);
            }
            halves[from] = found;
        });
        if (halves[1] != null) {
            halves[0].or(halves[1]);
        }
        return halves[0];
    }

    /** {@code leaves} is about how many are under the node. */
    private void findBranches(int node, int doubtful, int leaves) {
        int across = across(node, doubtful);
        if (across == OUTSIDE) {
            return;
        }
        if (node >= tree.firstLeaf || leaves < BRANCH_LEAVES) {
            branches.add(node);
            branches.add(across);
        } else {
            findBranches(tree.children[2 * node], across, leaves / 2);
            findBranches(tree.children[2 * node + 1], across, leaves / 2);
        }
    }

    private void search(int node, int doubtful, BitSet found) {
        int across = across(node, doubtful);
        if (across == OUTSIDE) {
            return;
        }
        if (node < tree.firstLeaf) {
            search(tree.children[2 * node], across, found);
            search(tree.children[2 * node + 1], across, found);
            return;
        }
        for (int t = tree.heads[node]; t != Mesh.NONE; t = tree.following[t]) {
            if (across == 0 || meets(t, across)) {
                found.set(t);
            }
        }
    }

    /** A bit for each side that a node lies across, out of those that its parent does; or {@link #OUTSIDE}. */
    private int across(int node, int doubtful) {
        double[] b = tree.boxes;
        int at = 6 * node;
        int across = doubtful;
        for (int bits = doubtful; bits != 0; bits &= bits - 1) {
            BoundingPlane side = sides[Integer.numberOfTrailingZeros(bits)];
            double middle =
                    (side.x * (b[at] + b[at + 3]) + side.y * (b[at + 1] + b[at + 4]) + side.z * (b[at + 2] + b[at + 5]))
                            / 2;
            double half = ROUNDING
                    + (Math.abs(side.x) * (b[at + 3] - b[at])
                                    + Math.abs(side.y) * (b[at + 4] - b[at + 1])
                                    + Math.abs(side.z) * (b[at + 5] - b[at + 2]))
                            / 2;
            // An empty box gives NaN, and so is passed over too.
            if (!(middle - half <= side.limit)) {
                return OUTSIDE;
            }
            if (middle + half <= side.limit) {
                across &= ~Integer.lowestOneBit(bits);
            }
        }
        return across;
    }

    private boolean meets(int triangle, int across) {
        double[] p = tree.mesh.positions;
        int[] corners = tree.mesh.corners;
        for (int bits = across; bits != 0; bits &= bits - 1) {
            BoundingPlane side = sides[Integer.numberOfTrailingZeros(bits)];
            if (side.excludes(p, 3 * corners[3 * triangle])
                    && side.excludes(p, 3 * corners[3 * triangle + 1])
                    && side.excludes(p, 3 * corners[3 * triangle + 2])) {
                return false;
            }
        }
        return true;
    }
}
