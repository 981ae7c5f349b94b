package dev.hotwork.forge;

import org.joml.Vector3dc;

/** Where a ray meets a workpiece. */
public final class Hit {
    private final Vector3dc point;
    private final Vector3dc normal;
    private final double distance;

    Hit(Vector3dc point, Vector3dc normal, double distance) {
        this.point = point;
        this.normal = normal;
        this.distance = distance;
    }

    /** On the surface. */
    public Vector3dc point() {
        return point;
    }

    /** The outward unit normal there. */
    public Vector3dc normal() {
        return normal;
    }

    /** Millimetres from the ray's origin. */
    public double distance() {
        return distance;
    }
}
