package dev.hotwork.solver.internal;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A block of the world, whose sides may be infinite. */
public record Box(Vector3dc low, Vector3dc high) {
    /** Millimetres. Remeshing moves a flat face by less. */
    private static final double SLACK = 0.02;

    public static final Box ALL =
            new Box(new Vector3d(Double.NEGATIVE_INFINITY), new Vector3d(Double.POSITIVE_INFINITY));

    /** This block, between two other values along one axis, given in either order. */
    public Box between(int axis, double from, double to) {
        return new Box(
                new Vector3d(low).setComponent(axis, Math.min(from, to)),
                new Vector3d(high).setComponent(axis, Math.max(from, to)));
    }

    /** The least block that holds this one and the other. */
    public Box including(Box other) {
        return new Box(low.min(other.low, new Vector3d()), high.max(other.high, new Vector3d()));
    }

    /** The part of this block that is in the other. */
    public Box within(Box other) {
        return new Box(low.max(other.low, new Vector3d()), high.min(other.high, new Vector3d()));
    }

    /** Whether it holds the point whose three numbers start at {@code at}. It reaches a little further, so that a limit on a face takes in all of that face. */
    public boolean contains(double[] points, int at) {
        for (int axis = 0; axis < 3; axis++) {
            if (points[at + axis] < low.get(axis) - SLACK || points[at + axis] > high.get(axis) + SLACK) {
                return false;
            }
        }
        return true;
    }
}
