package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import java.util.BitSet;
import org.joml.Vector3d;

/** Removes triangles of next to no width from a closed mesh: a needle by a collapse, and a cap by a flip. */
public final class Slivers {
    private static final int MOST_PASSES = 30;

    private final Mesh mesh;
    private final double width;
    private final Vector3d normal = new Vector3d();
    private final Vector3d other = new Vector3d();

    /** The triangles that are thin, or have changed since they were looked at. */
    private final BitSet suspects = new BitSet();

    private Slivers(Mesh mesh, double width) {
        this.mesh = mesh;
        this.width = width;
    }

    /** No one edit moves the surface by more than the width. A sliver stays if removing it would pinch the surface. */
    public static void remove(Mesh mesh, double width) {
        Slivers slivers = new Slivers(mesh, width);
        BitSet suspects = slivers.suspects;
        suspects.set(0, mesh.triangleCount);
        boolean changed = true;
        for (int pass = 0; pass < MOST_PASSES && changed; pass++) {
            changed = false;
            for (int t = suspects.nextSetBit(0); t >= 0; t = suspects.nextSetBit(t + 1)) {
                if (mesh.corners[3 * t] != Mesh.NONE && slivers.isThin(t)) {
                    changed |= slivers.mend(t);
                } else {
                    suspects.clear(t);
                }
            }
        }
        EdgeOperations.compact(mesh, new BitSet());
    }

    private boolean mend(int t) {
        for (int h = 3 * t; h < 3 * t + 3; h++) {
            if (lengthSquared(h) < width * width && EdgeOperations.canCollapse(mesh, h)) {
                collapse(h);
                return true;
            }
        }
        int h = longest(t);
        int g = mesh.twins[h];
        if (!EdgeOperations.canFlip(mesh, h)) {
            return removeTip(h) || removeTip(g);
        }
        // A thin neighbour goes first, unless this is its longest edge too.
        if (isThin(g / 3) ? longest(g / 3) != g : wouldFold(h)) {
            return false;
        }
        EdgeOperations.flip(mesh, h);
        suspects.set(g / 3);
        return true;
    }

    private void collapse(int h) {
        for (int e = mesh.around(h); e != h; e = mesh.around(e)) {
            suspects.set(e / 3);
        }
        EdgeOperations.collapse(mesh, h, 1);
    }

    /** With only three neighbours, the end of a cap is the tip of a fold that holds nothing. */
    private boolean removeTip(int h) {
        if (mesh.around(mesh.around(mesh.around(h))) != h || !EdgeOperations.canCollapse(mesh, h)) {
            return false;
        }
        collapse(h);
        return true;
    }

    private boolean wouldFold(int h) {
        int c = mesh.apex(h);
        int d = mesh.apex(mesh.twins[h]);
        mesh.areaNormal(mesh.twins[h] / 3, normal);
        return mesh.areaNormal(d, c, mesh.from(h), other).dot(normal) <= 0
                || mesh.areaNormal(c, d, mesh.to(h), other).dot(normal) <= 0;
    }

    private boolean isThin(int t) {
        return mesh.areaNormal(t, normal).lengthSquared() <= width * width * lengthSquared(longest(t));
    }

    private int longest(int t) {
        int h = lengthSquared(3 * t) >= lengthSquared(3 * t + 1) ? 3 * t : 3 * t + 1;
        return lengthSquared(h) >= lengthSquared(3 * t + 2) ? h : 3 * t + 2;
    }

    private double lengthSquared(int h) {
        return mesh.distanceSquared(mesh.from(h), mesh.to(h));
    }
}
