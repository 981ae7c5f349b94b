package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Workers;
import java.util.BitSet;
import org.joml.Matrix4x3dc;

/**
 * How far a mapped mesh reaches, found from its tree of boxes. A box's limit is rounded just as a vertex's place is, so the
 * answer is exact, whatever the tree's history.
 */
public final class Extremes {
    /** On a bar, whose flat sides rule out few boxes. */
    private static final double NANOSECONDS_A_SEARCH = 30_000;

    private final BoxTree tree;
    private final double[] rows;
    private final RigidEnds ends;
    private final BitSet left;

    /** The search in hand: the row of the map that it follows, and the range of x that counts. */
    private double x;

    private double y;
    private double z;
    private double lowShift;
    private double highShift;
    private double from = Double.NEGATIVE_INFINITY;
    private double to = Double.POSITIVE_INFINITY;
    private double furthest;

    public Extremes(Bvh tree, Matrix4x3dc map) {
        this(tree, map, RigidEnds.STILL, new BitSet());
    }

    /** Of the mesh once its ends have moved, with some vertices left out. */
    public Extremes(Bvh tree, Matrix4x3dc map, RigidEnds ends, BitSet left) {
        this.tree = tree;
        this.ends = ends;
        this.left = left;
        rows = map.getTransposed(new double[12]);
    }

    private Extremes(Extremes like) {
        tree = like.tree;
        ends = like.ends;
        left = like.left;
        rows = like.rows;
        from = like.from;
        to = like.to;
    }

    /** Counts only the vertices between two values of x from now on. */
    public void restrict(double lowX, double highX) {
        from = lowX - rows[3];
        to = highX - rows[3];
    }

    /** Infinite if no vertex counts. */
    public double least(int axis) {
        return search(axis, -1, Double.POSITIVE_INFINITY);
    }

    public double most(int axis) {
        return search(axis, 1, Double.NEGATIVE_INFINITY);
    }

    public Bounds including(Bounds other) {
        return including(other, Workers.ALONE);
    }

    /** Each of the six sides is a search of its own. */
    public Bounds including(Bounds other, Workers workers) {
        double[] sides = {other.minX(), other.minY(), other.minZ(), other.maxX(), other.maxY(), other.maxZ()};
        workers.share(sides.length, NANOSECONDS_A_SEARCH, (first, end) -> {
            Extremes own = new Extremes(this);
            for (int side = first; side < end; side++) {
                sides[side] = own.search(side % 3, side < 3 ? -1 : 1, sides[side]);
            }
        });
        return new Bounds(sides[0], sides[1], sides[2], sides[3], sides[4], sides[5]);
    }

    private double search(int axis, int sign, double known) {
        x = sign * rows[4 * axis];
        y = sign * rows[4 * axis + 1];
        z = sign * rows[4 * axis + 2];
        lowShift = ends.low().dot(x, y, z) + sign * rows[4 * axis + 3];
        highShift = ends.high().dot(x, y, z) + sign * rows[4 * axis + 3];
        furthest = sign * known;
        if (limit(1) > furthest) {
            descend(1);
        }
        return sign * furthest;
    }

    private void descend(int node) {
        if (node >= tree.firstLeaf) {
            visit(node);
            return;
        }
        double first = limit(tree.children[2 * node]);
        double second = limit(tree.children[2 * node + 1]);
        int better = second > first ? 1 : 0;
        for (int turn = 0; turn < 2; turn++) {
            if ((turn == better ? first : second) > furthest) {
                descend(tree.children[2 * node + (turn ^ better)]);
            }
        }
    }

    private double limit(int node) {
        boolean counts = tree.boxes[6 * node] <= tree.boxes[6 * node + 3]
                && corner(node, rows[0], rows[1], rows[2]) >= from
                && -corner(node, -rows[0], -rows[1], -rows[2]) <= to;
        return counts
                ? corner(node, x, y, z) + (lowShift > highShift ? lowShift : highShift)
                : Double.NEGATIVE_INFINITY;
    }

    private double corner(int node, double alongX, double alongY, double alongZ) {
        double[] b = tree.boxes;
        return alongX * b[6 * node + (alongX > 0 ? 3 : 0)]
                + alongY * b[6 * node + (alongY > 0 ? 4 : 1)]
                + alongZ * b[6 * node + (alongZ > 0 ? 5 : 2)];
    }

    private void visit(int leaf) {
        double[] p = tree.mesh.positions;
        for (int t = tree.heads[leaf]; t != Mesh.NONE; t = tree.following[t]) {
            for (int h = 3 * t; h < 3 * t + 3; h++) {
                int at = 3 * tree.mesh.corners[h];
                double place = x * p[at] + y * p[at + 1] + z * p[at + 2] + (ends.isLow(p, at) ? lowShift : highShift);
                if (place > furthest && !left.get(at / 3)) {
                    double along = rows[0] * p[at] + rows[1] * p[at + 1] + rows[2] * p[at + 2];
                    furthest = along >= from && along <= to ? place : furthest;
                }
            }
        }
    }
}
