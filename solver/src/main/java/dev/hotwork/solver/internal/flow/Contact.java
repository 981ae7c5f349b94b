package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.material.Alloy;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** Holds vertices that bear on a die to it, and in the end keeps all of them out of the dies. */
final class Contact {
    /** Edge lengths out along the hammer's flank at which metal is no longer held to it. */
    private static final double FLANK_HOLDS = 0.7;

    private final Skin skin;
    private final Dies dies;

    /** How far inside a die a vertex is when it starts to be held to it, and when it is held fully. */
    private final Span holds;

    private final float[] normals;

    /** Takes the normals of the given vertices before they move. */
    Contact(Skin skin, Dies dies, Span holds, BitSet vertices) {
        this.skin = skin;
        this.dies = dies;
        this.holds = holds;
        normals = new float[3 * skin.vertexCount];
        int[] c = skin.corners;
        Vector3d part = new Vector3d();
        for (int t = 0; t < skin.triangleCount; t++) {
            if (vertices.get(c[3 * t])) {
                skin.areaNormal(t, part);
                for (int corner = 3 * t; corner < 3 * t + 3; corner++) {
                    normals[3 * c[corner]] += (float) part.x;
                    normals[3 * c[corner] + 1] += (float) part.y;
                    normals[3 * c[corner] + 2] += (float) part.z;
                }
            }
        }
    }

    /** Moves a vertex to where the flow takes it, holding it to a die that it bears on. */
    void move(int vertex, Vector3d to) {
        double from = skin.z(vertex);
        double up = normals[3 * vertex + 2]
                / Vector3d.length(normals[3 * vertex], normals[3 * vertex + 1], normals[3 * vertex + 2]);
        double face = dies.die().height(to.x, to.y, dies.tip());
        boolean below = dies.die().isBelow(from);
        if (below) {
            from = dies.die().mirrored(from);
            to.z = dies.die().mirrored(to.z);
            up = -up;
        }
        // The window's cells blur the squash, and would leave a face wavy that the die leaves flat.
        if (up > 0 && to.z < face) {
            double onFace = Math.max(0, 1 - dies.die().flank(to.x, to.y) / FLANK_HOLDS);
            to.z += onFace * bearing(up, from - face) * Math.max(0, Math.min(from, face) - to.z);
        } else if (up < 0) {
            to.z -= bearing(-up, dies.anvil() - from) * Math.max(0, to.z - Math.max(from, dies.anvil()));
        }
        to.z = below ? dies.die().mirrored(to.z) : to.z;
        put(skin, vertex, to, dies);
    }

    /** Moves whichever of the vertices is still inside a die onto it, and adds it to the set. */
    static void clearDies(Skin skin, Dies dies, IntStream vertices, BitSet moved) {
        Vector3d p = new Vector3d();
        for (int v : vertices.toArray()) {
            p.set(skin.x(v), skin.y(v), skin.z(v));
            if (p.z < dies.anvil() || dies.intoHammer(p.x, p.y, p.z) > 0) {
                leaveHammer(p, dies, skin.edge);
                put(skin, v, p, dies);
                moved.set(v);
            }
        }
    }

    private static void put(Skin skin, int vertex, Vector3d p, Dies dies) {
        skin.positions[3 * vertex] = p.x;
        skin.positions[3 * vertex + 1] = p.y;
        skin.positions[3 * vertex + 2] = Math.max(p.z, dies.anvil());
    }

    /** From 0 to 1, with no step that could serrate the mesh: how squarely and how closely a vertex meets a die. */
    private double bearing(double facing, double into) {
        return Alloy.smoothstep(0.3, 0.7, facing) * Alloy.smoothstep(holds.low(), holds.high(), into);
    }

    /** Along the face's normal, so that its steep flank pushes metal aside and does not drag it down. */
    private static void leaveHammer(Vector3d p, Dies dies, double edge) {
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
