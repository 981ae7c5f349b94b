package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.TriangleList;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.joml.Vector3d;

/**
 * Laplacian smoothing along the normals that keeps volume: whatever a vertex's move takes away, its neighbours gain.
 * An evenly curved surface therefore stays as it is, and only ripples fade. Creases and rims do not move.
 */
public final class Smoothing {
    private static final int DEBURRING_PASSES = 5;

    /** The least z of a unit normal that faces up. */
    private static final double UPWARD = 0.15;

    private final Mesh mesh;
    private final int[] chosen;
    private final int count;

    /** The neighbours of the nth chosen vertex, in order, from {@code starts[n]} up to {@code ends[n]}. */
    private final int[] rings;

    private final int[] starts;
    private final int[] ends;

    /** How many of those are chosen too, and so share what it takes away. */
    private final int[] sharers;

    /** By vertex: what each of its sharers gives it. */
    private final double[] gifts;

    private final double[] gradients;

    /** None of the vertices may be on a rim. */
    private Smoothing(Mesh mesh, BitSet free) {
        this.mesh = mesh;
        count = free.cardinality();
        chosen = Mesh.listed(free, mesh.scratch);
        rings = mesh.scratch.roomForInts(3 * mesh.triangleCount);
        starts = mesh.scratch.roomForInts(count);
        ends = mesh.scratch.roomForInts(count);
        sharers = mesh.scratch.roomForInts(count);
        gifts = mesh.scratch.doubles(mesh.vertexCount);
        gradients = mesh.scratch.roomForDoubles(3 * count);
        AtomicInteger filled = new AtomicInteger();
        mesh.workers.share(count, 40, (from, to) -> listRings(from, to, free, filled));
    }

    /** Lists some of the rings in an array of its own, and then copies them to the next free room in {@link #rings}. */
    private void listRings(int from, int to, BitSet free, AtomicInteger filled) {
        int[] neighbours = mesh.scratch.roomForInts(7 * (to - from));
        int listed = 0;
        for (int n = from; n < to; n++) {
            int first = mesh.outgoing[chosen[n]];
            int h = first;
            int sharing = 0;
            starts[n] = listed;
            do {
                if (listed == neighbours.length) {
                    neighbours = mesh.scratch.copyOf(neighbours, 2 * listed);
                }
                int neighbour = mesh.to(h);
                neighbours[listed++] = neighbour;
                sharing += free.get(neighbour) ? 1 : 0;
                h = mesh.around(h);
            } while (h != first);
            ends[n] = listed;
            sharers[n] = sharing;
        }
        int room = filled.getAndAdd(listed);
        System.arraycopy(neighbours, 0, rings, room, listed);
        mesh.scratch.giveBack(neighbours);
        for (int n = from; n < to; n++) {
            starts[n] += room;
            ends[n] += room;
        }
    }

    /** {@code alpha} is the share of the way to the mean of its neighbours that a vertex goes. */
    public static void smooth(Mesh mesh, BitSet vertices, double alpha) {
        BitSet free = mesh.select(vertices, v -> !mesh.isPinned(v));
        free.andNot(Creases.among(mesh, vertices));
        // The finest ripple gets its move back once more from its neighbours, and would overshoot at a large alpha.
        new Smoothing(mesh, free).pass(alpha / (1 + alpha));
    }

    /**
     * Rounds off a bend that a tool from above has pressed across the mesh's edges, and that therefore zigzags. Only
     * vertices whose triangles all face up move, so the creases with the piece's sides stay sharp.
     */
    public static void deburr(Mesh mesh, BitSet vertices) {
        if (vertices.isEmpty()) {
            return;
        }
        BitSet free = (BitSet) vertices.clone();
        Vector3d normal = new Vector3d();
        try (TriangleList around = TriangleList.around(mesh, vertices)) {
            for (int n = 0; n < around.count; n++) {
                int h = around.halfEdge(n);
                boolean touches =
                        free.get(mesh.corners[h]) || free.get(mesh.corners[h + 1]) || free.get(mesh.corners[h + 2]);
                boolean steep = touches && mesh.areaNormal(h / 3, normal).z < UPWARD * normal.length();
                for (int corner = h; corner < h + 3 && touches; corner++) {
                    if (steep || mesh.isRim(corner)) {
                        free.clear(mesh.corners[corner]);
                    }
                }
            }
        }
        Smoothing smoothing = new Smoothing(mesh, free);
        for (int n = 0; n < DEBURRING_PASSES; n++) {
            smoothing.pass(0.5);
        }
    }

    private void pass(double alpha) {
        mesh.workers.share(count, 50, (from, to) -> measure(from, to, alpha));
        mesh.workers.share(count, 20, this::move);
    }

    private void measure(int from, int to, double alpha) {
        double[] p = mesh.positions;
        for (int n = from; n < to; n++) {

            int v = 3 * chosen[n];
            int last = 3 * rings[ends[n] - 1];
            double bx = p[last] - p[v];
            double by = p[last + 1] - p[v + 1];
            double bz = p[last + 2] - p[v + 2];
            // The sums of the neighbours' offsets, and of their cross products, which is six times the volume's
            // gradient.
            double sumX = 0;
            double sumY = 0;
            double sumZ = 0;
            double x = 0;
            double y = 0;
            double z = 0;
            for (int at = starts[n]; at < ends[n]; at++) {
                double cx = p[3 * rings[at]] - p[v];
                double cy = p[3 * rings[at] + 1] - p[v + 1];
                double cz = p[3 * rings[at] + 2] - p[v + 2];
                x += by * cz - bz * cy;
                y += bz * cx - bx * cz;
                z += bx * cy - by * cx;
                sumX += cx;
                sumY += cy;
                sumZ += cz;
                bx = cx;
                by = cy;
                bz = cz;
            }
            gradients[3 * n] = x;
            gradients[3 * n + 1] = y;
            gradients[3 * n + 2] = z;
            gifts[chosen[n]] =
                    alpha * (sumX * x + sumY * y + sumZ * z) / ((ends[n] - starts[n]) * Math.max(1, sharers[n]));
        }
    }

    private void move(int from, int to) {
        double[] p = mesh.positions;
        for (int n = from; n < to; n++) {
            double gained = sharers[n] * gifts[chosen[n]];
            for (int at = starts[n]; at < ends[n]; at++) {
                gained -= gifts[rings[at]];
            }
            double squared = Vector3d.lengthSquared(gradients[3 * n], gradients[3 * n + 1], gradients[3 * n + 2]);
            double step = squared > 0 ? gained / squared : 0;
            for (int axis = 0; axis < 3; axis++) {
                p[3 * chosen[n] + axis] += step * gradients[3 * n + axis];
            }
        }
    }
}
