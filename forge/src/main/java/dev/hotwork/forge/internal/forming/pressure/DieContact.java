package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.material.Alloy;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.joml.Vector3d;

/** Holds vertices that bear on a die to it, and in the end keeps all of them out of the dies. */
final class DieContact {
    /** Edge lengths out along the hammer's flank at which metal is no longer held to it. */
    private static final double FLANK_HOLDS = 0.7;

    private final WorkingSurface surface;
    private final DiePositions dies;

    /** How far inside a die a vertex is when it starts to be held to it, and when it is held fully. */
    private final Span holds;

    private final double[] normals;

    DieContact(WorkingSurface surface, DiePositions dies, Span holds) {
        this.surface = surface;
        this.dies = dies;
        this.holds = holds;
        normals = surface.scratch.doubles(3 * surface.vertexCount);
    }

    /** This has to come before any vertex moves. */
    void takeNormals() {
        int[] c = surface.corners;
        Vector3d part = new Vector3d();
        for (int t = 0; t < surface.triangleCount; t++) {
            surface.areaNormal(t, part);
            add(3 * c[3 * t], part);
            add(3 * c[3 * t + 1], part);
            add(3 * c[3 * t + 2], part);
        }
    }

    private void add(int at, Vector3d part) {
        normals[at] += part.x;
        normals[at + 1] += part.y;
        normals[at + 2] += part.z;
    }

    /** Moves a vertex to where the flow takes it, holding it to a die that it bears on. Says whether that changed it. */
    boolean move(int vertex, Vector3d to) {
        double from = surface.z(vertex);
        double up = normals[3 * vertex + 2];

        double face = dies.die().height(to.x, to.y, dies.tip());
        boolean below = dies.die().isBelow(from);
        if (below) {
            from = dies.die().mirrored(from);
            to.z = dies.die().mirrored(to.z);
            up = -up;
        }
        // The window's cells blur the squash, and would leave a face wavy that the die leaves flat.
        if (up > 0 && to.z < face && to.z < from && from - face > holds.low()) {
            double onFace = Math.max(0, 1 - dies.die().flank(to.x, to.y) / FLANK_HOLDS);
            to.z += onFace * bearing(vertex, from - face) * (Math.min(from, face) - to.z);
        } else if (up < 0 && to.z > from && to.z > dies.anvil()) {
            to.z -= bearing(vertex, dies.anvil() - from) * (to.z - Math.max(from, dies.anvil()));
        }
        to.z = below ? dies.die().mirrored(to.z) : to.z;
        boolean moves = to.x != surface.x(vertex)
                || to.y != surface.y(vertex)
                || to.z != surface.z(vertex)
                || to.z < dies.anvil();
        put(surface, vertex, to, dies);
        return moves;
    }

    /** Moves whichever of the chosen vertices is still inside a die onto it, and adds it to the set. */
    static void clearDies(WorkingSurface surface, DiePositions dies, IntPredicate chosen, BitSet moved) {
        Vector3d p = new Vector3d();
        for (int v = 0; v < surface.vertexCount; v++) {
            if (chosen.test(v)
                    && (surface.z(v) < dies.anvil() || dies.isInHammer(surface.x(v), surface.y(v), surface.z(v), 0))) {
                leaveHammer(p.set(surface.x(v), surface.y(v), surface.z(v)), dies, surface.edge);
                put(surface, v, p, dies);
                moved.set(v);
            }
        }
    }

    private static void put(WorkingSurface surface, int vertex, Vector3d p, DiePositions dies) {
        surface.positions[3 * vertex] = p.x;
        surface.positions[3 * vertex + 1] = p.y;
        surface.positions[3 * vertex + 2] = p.z > dies.anvil() ? p.z : dies.anvil();
    }

    /** From 0 to 1, with no step that could serrate the mesh: how squarely and how closely a vertex meets a die. */
    private double bearing(int vertex, double into) {
        double facing = Math.abs(normals[3 * vertex + 2])
                / Vector3d.length(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
        return Alloy.smoothstep(0.3, 0.7, facing) * Alloy.smoothstep(holds.low(), holds.high(), into);
    }

    /** Along the face's normal, so that its steep flank pushes metal aside and does not drag it down. */
    private static void leaveHammer(Vector3d p, DiePositions dies, double edge) {
        double probe = 1e-3 * edge;
        for (int round = 0; round < 8; round++) {
            double into = dies.intoHammer(p.x, p.y, p.z);
            if (into <= 1e-6 * edge) {
                return;
            }
            double slopeX = (into - dies.intoHammer(p.x + probe, p.y, p.z)) / probe;
            double slopeY = (into - dies.intoHammer(p.x, p.y + probe, p.z)) / probe;
            double push = into / (1 + slopeX * slopeX + slopeY * slopeY);
            if (!(push > 0)) {
                return;
            }
            p.add(push * slopeX, push * slopeY, dies.die().isBelow(p.z) ? push : -push);
        }
    }
}
