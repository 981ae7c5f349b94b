package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import java.util.Arrays;
import org.joml.Vector3d;

/**
 * Tangential relaxation: slides a vertex towards the middle of its neighbours, unless it is on a crease or rim. The move is
 * across the volume's gradient, so the volume stays exactly as it is. Each thread needs one of its own.
 */
final class Relaxation {
    /** Cosine of the angle from the vertex normal past which a triangle marks a crease. */
    private static final double SMOOTH = 0.94;

    private final Mesh mesh;
    private final double slack;
    private final Vector3d start = new Vector3d();
    private final Vector3d move = new Vector3d();
    private final Vector3d normal = new Vector3d();

    /** From the vertex in hand to each of its neighbours in turn, and to the first again: three numbers each. */
    private double[] spokes = new double[3 * 16];

    private int end;

    /** A vertex within {@code slack} of the middle of its neighbours stays. */
    Relaxation(Mesh mesh, double slack) {
        this.mesh = mesh;
        this.slack = slack;
    }

    /** Changes nothing of the mesh. */
    boolean wouldMove(int vertex) {
        if (!walkRound(vertex) || move.lengthSquared() < slack * slack) {
            return false;
        }
        double[] s = spokes;
        double x = 0;
        double y = 0;
        double z = 0;
        for (int at = 0; at < end; at += 3) {
            x += s[at + 1] * s[at + 5] - s[at + 2] * s[at + 4];
            y += s[at + 2] * s[at + 3] - s[at] * s[at + 5];
            z += s[at] * s[at + 4] - s[at + 1] * s[at + 3];
        }
        normal.set(x, y, z);
        move.mul(0.5).fma(-move.dot(normal) / normal.lengthSquared(), normal);
        return move.lengthSquared() >= slack * slack / 4 && allFace(0, SMOOTH) && allFace(1, EdgeRules.MOST_TURN);
    }

    void relax(int vertex) {
        if (wouldMove(vertex)) {
            mesh.setPosition(vertex, move.add(mesh.position(vertex, start)));
            Layers.slide(mesh, vertex, start, normal);
        }
    }

    /** Sets the spokes, and the move to their mean. Returns false at a rim. */
    private boolean walkRound(int vertex) {
        double[] p = mesh.positions;
        double x = 0;
        double y = 0;
        double z = 0;
        int first = mesh.outgoing[vertex];
        int h = first;
        int at = 0;
        do {
            if (at + 6 > spokes.length) {
                spokes = Arrays.copyOf(spokes, 2 * spokes.length);
            }
            int arriving = Mesh.previous(h);
            int other = 3 * mesh.corners[arriving];
            spokes[at] = p[other] - p[3 * vertex];
            spokes[at + 1] = p[other + 1] - p[3 * vertex + 1];
            spokes[at + 2] = p[other + 2] - p[3 * vertex + 2];
            x += spokes[at];
            y += spokes[at + 1];
            z += spokes[at + 2];
            at += 3;
            h = mesh.twins[arriving];
        } while (h != first && h != Mesh.NONE);
        System.arraycopy(spokes, 0, spokes, at, 3);
        end = at;
        move.set(x, y, z).mul(3.0 / at);
        return h == first;
    }

    /** Whether each triangle has at least this cosine with the normal, once the vertex has made a share of its move. */
    private boolean allFace(double share, double cosine) {
        double[] s = spokes;
        double least = cosine * cosine * normal.lengthSquared();
        Vector3d own = new Vector3d();
        for (int at = 0; at < end; at += 3) {
            own.set(s[at], s[at + 1], s[at + 2])
                    .fma(-share, move)
                    .cross(s[at + 3] - share * move.x, s[at + 4] - share * move.y, s[at + 5] - share * move.z);
            double along = own.dot(normal);
            if (!(along > 0 && along * along >= least * own.lengthSquared())) {
                return false;
            }
        }
        return true;
    }
}
