package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.joml.Intersectiond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Ray picking and nearest points. A tie goes to the first triangle, so that no answer depends on the tree's history. */
public final class Bvh extends BoxTree {
    /** Where a ray first meets the surface, with the distance in lengths of its direction. */
    public record Crossing(int triangle, double distance, Vector3dc normal) {}

    /** A point of the surface, and the unit normal there. */
    public record Nearest(int triangle, Vector3dc point, Vector3dc normal) {}

    /** A direction that no edge or face of a regular mesh runs along. */
    private static final Vector3dc ASKEW = new Vector3d(0.5377, 0.3188, 0.7806);

    /** Triangles are widened by this share, so that no ray slips between two. */
    private static final double OVERLAP = 1e-9;

    private static final double GRAZING = 1e-22;

    public Bvh(Mesh mesh) {
        super(mesh);
    }

    public Optional<Crossing> pick(Vector3dc origin, Vector3dc direction) {
        return pick(origin, direction, Double.POSITIVE_INFINITY);
    }

    /** The same within some distance, which is much quicker if that is short. */
    public Optional<Crossing> pick(Vector3dc origin, Vector3dc direction, double within) {
        return pick(origin, direction, within, false);
    }

    /**
     * Whether a point is in the metal of a solid, so that a ray from it first meets the surface from behind. The nearest triangle
     * could not tell: beyond a sharp edge, it may face away from a point in the air.
     */
    public boolean encloses(Vector3dc point) {
        return pick(point, ASKEW)
                .filter(hit -> mesh.areaNormal(hit.triangle(), new Vector3d()).dot(ASKEW) > 0)
                .isPresent();
    }

    /** Whether the ray meets the surface at all. */
    public boolean meets(Vector3dc origin, Vector3dc direction) {
        return pick(origin, direction, Double.POSITIVE_INFINITY, true).isPresent();
    }

    private Optional<Crossing> pick(Vector3dc origin, Vector3dc direction, double within, boolean anywhere) {
        double[] ray = {origin.x(), origin.y(), origin.z(), 1 / direction.x(), 1 / direction.y(), 1 / direction.z()};
        // It holds at most one node a level, and two on the last.
        int[] stack = new int[height + 1];
        int depth = 0;
        stack[depth++] = 1;
        double nearest = within;
        int found = Mesh.NONE;
        while (depth > 0 && !(anywhere && found != Mesh.NONE)) {
            int node = stack[--depth];
            if (!entersBefore(node, ray, nearest)) {
                continue;
            }
            if (node < firstLeaf) {
                // The nearer child goes first, since a hit in it may rule out the other.
                int nearer = along(children[2 * node], direction) < along(children[2 * node + 1], direction) ? 0 : 1;
                stack[depth++] = children[2 * node + 1 - nearer];
                stack[depth++] = children[2 * node + nearer];
                continue;
            }
            for (int t = heads[node]; t != Mesh.NONE; t = following[t]) {
                double distance = distanceTo(t, origin, direction);
                if (distance >= 0 && (distance < nearest || (distance == nearest && t < found))) {
                    nearest = distance;
                    found = t;
                }
            }
        }
        return found == Mesh.NONE
                ? Optional.empty()
                : Optional.of(new Crossing(
                        found, nearest, mesh.areaNormal(found, new Vector3d()).normalize()));
    }

    /** Twice as far as the middle of a node's box lies along a direction. */
    private double along(int node, Vector3dc direction) {
        int at = 6 * node;
        return direction.dot(boxes[at] + boxes[at + 3], boxes[at + 1] + boxes[at + 4], boxes[at + 2] + boxes[at + 5]);
    }

    /** The nearest point of the surface, with the normal of its triangle. */
    public Nearest nearest(Vector3dc point) {
        Search search = new Search();
        int found = nearest(point, search);
        return new Nearest(
                found, search.point, mesh.areaNormal(found, search.trial).normalize());
    }

    /** What a search for the nearest point works in. One that is used again and again saves allocating. */
    public static final class Search {
        /** The point that was last found. */
        public final Vector3d point = new Vector3d();

        private final Vector3d trial = new Vector3d();
        private final int[] stack = new int[64];
    }

    /** The nearest triangle. Its nearest point is left in the search. */
    public int nearest(Vector3dc point, Search search) {
        int[] stack = search.stack;
        int depth = 0;
        stack[depth++] = 1;
        double least = Double.POSITIVE_INFINITY;
        int found = 0;
        Vector3d best = search.point;
        Vector3d trial = search.trial;
        while (depth > 0) {
            int node = stack[--depth];
            if (gapSquared(node, point) > least + OVERLAP) {
                continue;
            }
            if (node < firstLeaf) {
                int nearer = gapSquared(children[2 * node], point) < gapSquared(children[2 * node + 1], point) ? 0 : 1;
                stack[depth++] = children[2 * node + 1 - nearer];
                stack[depth++] = children[2 * node + nearer];
                continue;
            }
            for (int t = heads[node]; t != Mesh.NONE; t = following[t]) {
                double distance = closest(t, point, trial).distanceSquared(point);
                if (distance < least || (distance == least && t < found)) {
                    least = distance;
                    best.set(trial);
                    found = t;
                }
            }
        }
        return found;
    }

    /** Gives every triangle that may meet a box, and some that lie beside it. Unlike a selection, it builds no set. */
    public void forEachNear(Bounds box, IntConsumer sink) {
        forEachNear(1, box, sink);
    }

    private void forEachNear(int node, Bounds box, IntConsumer sink) {
        int at = 6 * node;
        if (boxes[at] > box.maxX()
                || boxes[at + 1] > box.maxY()
                || boxes[at + 2] > box.maxZ()
                || boxes[at + 3] < box.minX()
                || boxes[at + 4] < box.minY()
                || boxes[at + 5] < box.minZ()) {
            return;
        }
        if (node < firstLeaf) {
            forEachNear(children[2 * node], box, sink);
            forEachNear(children[2 * node + 1], box, sink);
        } else {
            for (int t = heads[node]; t != Mesh.NONE; t = following[t]) {
                sink.accept(t);
            }
        }
    }

    private double gapSquared(int node, Vector3dc point) {
        double sum = 0;
        for (int axis = 0; axis < 3; axis++) {
            double gap =
                    Math.max(boxes[6 * node + axis] - point.get(axis), point.get(axis) - boxes[6 * node + 3 + axis]);
            sum += gap > 0 ? gap * gap : 0;
        }
        return sum;
    }

    private Vector3d closest(int triangle, Vector3dc point, Vector3d out) {
        double[] p = mesh.positions;
        int a = 3 * mesh.corners[3 * triangle];
        int b = 3 * mesh.corners[3 * triangle + 1];
        int c = 3 * mesh.corners[3 * triangle + 2];
        Intersectiond.findClosestPointOnTriangle(
                p[a], p[a + 1], p[a + 2], p[b], p[b + 1], p[b + 2], p[c], p[c + 1], p[c + 2], point.x(), point.y(),
                point.z(), out);
        return out;
    }

    /** {@code ray} holds the origin, and then one over each part of the direction. */
    private boolean entersBefore(int node, double[] ray, double limit) {
        if (boxes[6 * node] > boxes[6 * node + 3]) {
            return false;
        }
        double enter = 0;
        double leave = limit;
        for (int axis = 0; axis < 3; axis++) {
            double low = (boxes[6 * node + axis] - OVERLAP - ray[axis]) * ray[3 + axis];
            double high = (boxes[6 * node + 3 + axis] + OVERLAP - ray[axis]) * ray[3 + axis];

            double near = low < high ? low : high;
            double far = low < high ? high : low;
            enter = near > enter ? near : enter;
            leave = far < leave ? far : leave;
            if (enter > leave) {
                return false;
            }
        }
        return true;
    }

    /** Negative for a miss. JOML's ray test has no overlap, and loses rays that run through a shared edge. */
    private double distanceTo(int triangle, Vector3dc origin, Vector3dc direction) {
        Vector3d a = mesh.position(mesh.corners[3 * triangle], new Vector3d());
        Vector3d ab =
                mesh.position(mesh.corners[3 * triangle + 1], new Vector3d()).sub(a);
        Vector3d ac =
                mesh.position(mesh.corners[3 * triangle + 2], new Vector3d()).sub(a);
        Vector3d toOrigin = origin.sub(a, a);
        Vector3d p = direction.cross(ac, new Vector3d());
        double determinant = ab.dot(p);
        // A ray that lies in the triangle's plane would give a distance made of rounding.
        if (determinant * determinant < GRAZING * ab.lengthSquared() * ac.lengthSquared() * direction.lengthSquared()) {
            return -1;
        }
        double u = toOrigin.dot(p) / determinant;
        Vector3d q = toOrigin.cross(ab, p);
        double v = direction.dot(q) / determinant;
        return u >= -OVERLAP && v >= -OVERLAP && u + v <= 1 + OVERLAP ? ac.dot(q) / determinant : -1;
    }
}
