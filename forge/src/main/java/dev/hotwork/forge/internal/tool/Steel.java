package dev.hotwork.forge.internal.tool;

import org.joml.Vector3d;

/** The shape of any tool, as a signed distance in millimetres. */
@FunctionalInterface
public interface Steel {
    /** Where there is no tool. */
    Steel NONE = (x, y, z) -> 1e9;

    /** An endless flat anvil, whose face is the plane z = 0. */
    Steel FLAT = (x, y, z) -> z;

    /** Millimetres between the points whose distances give the normal. */
    double PROBE = 0.01;

    /** Negative inside the steel. */
    double distance(double x, double y, double z);

    /** Whether the distance is less than a gap. A shape may know that it is not without measuring it. */
    default boolean isWithin(double x, double y, double z, double gap) {
        return distance(x, y, z) < gap;
    }

    /** The gradient of the distance, which points away from the steel. */
    default Vector3d gradient(double x, double y, double z, Vector3d out) {
        return out.set(
                        distance(x + PROBE, y, z) - distance(x - PROBE, y, z),
                        distance(x, y + PROBE, z) - distance(x, y - PROBE, z),
                        distance(x, y, z + PROBE) - distance(x, y, z - PROBE))
                .div(2 * PROBE);
    }

    /** Moves a point that is inside the steel to its surface. */
    default void expel(Vector3d point) {
        Vector3d gradient = new Vector3d();
        for (int round = 0; round < 4; round++) {
            double distance = distance(point.x, point.y, point.z);
            if (distance >= 0) {
                return;
            }
            gradient(point.x, point.y, point.z, gradient);
            point.fma(-distance / Math.max(0.25, gradient.lengthSquared()), gradient);
        }
    }

    /** The same shape, this much higher. */
    default Steel raised(double height) {
        return (x, y, z) -> distance(x, y, z - height);
    }

    /** Its mirror image in the plane z = 0. */
    default Steel upsideDown() {
        return (x, y, z) -> distance(x, y, -z);
    }
}
