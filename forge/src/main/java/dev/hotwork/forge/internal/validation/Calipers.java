package dev.hotwork.forge.internal.validation;

import dev.hotwork.forge.Surface;
import dev.hotwork.forge.Workpiece;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Measures what has become of a box, in the way that the finite-element references were measured. */
public final class Calipers {
    private final Workpiece piece;
    private final Vector3dc box;
    private final FloatBuffer now;
    private final FloatBuffer before;
    private final IntBuffer corners;

    /** {@code box} holds the sides that the piece was built with. */
    public Calipers(Workpiece piece, Vector3dc box) {
        this.piece = piece;
        this.box = box;
        Surface surface = piece.surface();
        now = FloatBuffer.allocate(3 * surface.vertexCount());
        before = FloatBuffer.allocate(3 * surface.vertexCount());
        corners = IntBuffer.allocate(3 * surface.triangleCount());
        surface.copyPositions(now);
        surface.copyInitialPositions(before);
        surface.copyIndices(corners);
    }

    /** The gain in length, as a mean over the end faces. */
    public double elongation() {
        return endMotion(1) - endMotion(-1);
    }

    private double endMotion(int side) {
        double sum = 0;
        double total = 0;
        for (int t = 0; t < corners.capacity(); t += 3) {
            Vector3d a = point(before, corners.get(t));
            Vector3d normal = point(before, corners.get(t + 1))
                    .sub(a)
                    .cross(point(before, corners.get(t + 2)).sub(a));
            double area = Math.max(0, side * normal.x);
            for (int i = t; i < t + 3; i++) {
                sum += area * (now.get(3 * corners.get(i)) - before.get(3 * corners.get(i)));
                total += area;
            }
        }
        return sum / total;
    }

    /** The largest gain in width. */
    public double spread() {
        return piece.size().y() - box.y();
    }

    /** How far the highest point stands above the first top, on a flat anvil. */
    public double pileUp() {
        return piece.size().z() - box.z();
    }

    private static Vector3d point(FloatBuffer points, int vertex) {
        return new Vector3d(points.get(3 * vertex), points.get(3 * vertex + 1), points.get(3 * vertex + 2));
    }
}
