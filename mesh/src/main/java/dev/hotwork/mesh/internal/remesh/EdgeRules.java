package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import org.joml.Vector3d;

/** Edge edits that go ahead only if they keep the shape, creases included, within a tolerance. */
public final class EdgeRules {
    /** Cosine of the most that an edit may turn a triangle. */
    static final double MOST_TURN = 0.5;
    /** Radians around a vertex. A box's corner has three quarters of a turn. */
    private static final double CORNER = 1.75 * Math.PI;

    /** A notch in a cutting edge shows against the light, so it counts this many times its depth. */
    private static final double NOTCH_WEIGHT = 4;

    private final Mesh mesh;
    private final double longestSquared;
    private final double noAreaSquared;
    private final Vector3d p = new Vector3d();
    private final Vector3d q = new Vector3d();
    private final Vector3d r = new Vector3d();
    private final Vector3d s = new Vector3d();
    private final Vector3d target = new Vector3d();

    /** A triangle has no area if it is negligible beside {@code scale}. No collapse stretches an edge past the longest. */
    EdgeRules(Mesh mesh, double scale, double longestEdge) {
        this.mesh = mesh;
        this.noAreaSquared = 1e-16 * (scale * scale) * (scale * scale);
        this.longestSquared = longestEdge * longestEdge;
    }

    /** Collapses the edge to whichever of its middle and ends moves the surface least. Its far vertex survives. */
    boolean collapse(int h, double tolerance) {
        return collapse(h, tolerance, false);
    }

    /** The same, but if just one end is a corner, that may be kept where it is. */
    boolean collapse(int h, double tolerance, boolean keepsCorners) {
        if (!EdgeOperations.canCollapse(mesh, h)) {
            return false;
        }
        double least = tolerance;
        double best = -1;
        for (int candidate = 0; candidate < 3; candidate++) {
            double along = candidate == 0 ? 0.5 : candidate - 1;
            aim(h, along);
            double error = Math.max(ringError(h), ringError(mesh.twins[h]));
            if (error < least) {
                // The middle gives the evenest triangles, so an end has to do clearly better.
                least = 0.7 * error - 1e-6 * tolerance;
                best = along;
            }
        }
        if (best < 0) {
            return false;
        }
        // A collapse that leaves the surface as it is cannot have moved a corner.
        if (keepsCorners && least > 0 && chipsCorner(h, best)) {
            return false;
        }
        EdgeOperations.collapse(mesh, h, best);
        return true;
    }

    private boolean chipsCorner(int h, double along) {
        boolean first = isCorner(h);
        return first != isCorner(mesh.twins[h]) && along != (first ? 0 : 1);
    }

    /** Whether the angles around the half-edge's start fall well short of a full turn. */
    private boolean isCorner(int first) {
        double sum = 0;
        int h = first;
        do {
            mesh.position(mesh.from(h), r);
            sum += StrictMath.acos(Math.max(
                    -1,
                    Math.min(
                            1,
                            cosine(
                                    mesh.position(mesh.to(h), p).sub(r),
                                    mesh.position(mesh.apex(h), q).sub(r)))));
            h = mesh.around(h);
        } while (h != first);
        return sum < CORNER;
    }

    private void aim(int h, double along) {
        mesh.position(mesh.from(h), target).lerp(mesh.position(mesh.to(h), p), along);
    }

    /** How far the target lies off the triangles around the half-edge's start; infinite if it would spoil one. */
    private double ringError(int h) {
        double worst = NOTCH_WEIGHT * Wedges.offset(mesh, h, target);
        for (int e = mesh.around(h); mesh.apex(e) != mesh.to(h); e = mesh.around(e)) {
            Vector3d before = mesh.areaNormal(e / 3, p);
            Vector3d first = mesh.position(mesh.to(e), q).sub(target);
            Vector3d second = mesh.position(mesh.apex(e), r).sub(target);
            if (stretches(e, mesh.to(e), first) || stretches(e, mesh.apex(e), second)) {
                return Double.POSITIVE_INFINITY;
            }
            if (before.lengthSquared() < noAreaSquared) {
                continue;
            }
            if (cosine(before, first.cross(second, s)) < MOST_TURN) {
                return Double.POSITIVE_INFINITY;
            }
            worst = Math.max(worst, Math.abs(before.dot(first)) / before.length());
        }
        return worst;
    }

    private boolean stretches(int e, int neighbour, Vector3d edge) {
        return edge.lengthSquared() > longestSquared
                && edge.lengthSquared() > mesh.distanceSquared(mesh.from(e), neighbour);
    }

    /** Flips an edge that is not Delaunay, if the two diagonals pass within the tolerance of each other. */
    boolean flip(int h, double tolerance) {
        int a = mesh.from(h);
        int b = mesh.to(h);
        int c = mesh.apex(h);
        int d = mesh.apex(mesh.twins[h]);
        double ab = mesh.distanceSquared(a, b);
        double cosineC = mesh.distanceSquared(a, c) + mesh.distanceSquared(b, c) - ab;
        double cosineD = mesh.distanceSquared(a, d) + mesh.distanceSquared(b, d) - ab;
        if (cosineC >= 0 && cosineD >= 0) {
            return false;
        }
        double sineC = mesh.areaNormal(a, b, c, p).length();
        double sineD = mesh.areaNormal(b, a, d, q).length();
        if (cosineC * sineD + cosineD * sineC > -1e-3 * ab * (sineC + sineD)) {
            return false;
        }
        Vector3d normal = p.add(q);
        double gap = Math.abs(mesh.position(c, r).sub(mesh.position(a, s)).dot(normal));
        if (gap > tolerance * normal.length()
                || cosine(normal, mesh.areaNormal(d, c, a, r)) < MOST_TURN
                || cosine(normal, mesh.areaNormal(c, d, b, s)) < MOST_TURN
                || !EdgeOperations.canFlip(mesh, h)
                || Wedges.isKept(mesh, h)) {
            return false;
        }
        EdgeOperations.flip(mesh, h);
        return true;
    }

    /** The cosine of the angle between two vectors, or -1 if either has no length. */
    public static double cosine(Vector3d a, Vector3d b) {
        double lengths = Math.sqrt(a.lengthSquared() * b.lengthSquared());
        return lengths > 0 ? a.dot(b) / lengths : -1;
    }
}
