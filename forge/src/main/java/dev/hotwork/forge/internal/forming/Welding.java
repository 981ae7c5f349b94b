package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.MeshException;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.core.VolumeCorrection;
import dev.hotwork.mesh.internal.fuse.Fusion;
import dev.hotwork.mesh.internal.remesh.Remesher;
import java.util.BitSet;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Ends a blow on metal at welding heat, by making one solid of the faces that it has pressed together. */
final class Welding {
    /**
     * What came of it.
     *
     * @param area of the seam that was shut, in mm2
     * @param flaw why faces that should have welded still only touch, if they do
     */
    record Weld(double area, @Nullable String flaw) {
        static final Weld NONE = new Weld(0, null);
    }

    /** Kelvin. Metal that was set to the welding heat reads back a little either side of it. */
    private static final double ROUNDING = 0.5;

    /** A blow presses on faces beside its patch too: out to this share of the metal's thickness, and this many edges more. */
    private static final double SPREAD = 0.25;

    private static final double SPREAD_EDGES = 2;

    /**
     * How far a weld goes, in edge lengths.
     *
     * @param gap the widest that it fills
     * @param fringe beyond the spread, within which the end of a seam is welded too
     */
    private record Reach(double gap, double fringe) {}

    private static final Reach USUAL = new Reach(1.2, 4);
    private static final Reach WIDE = new Reach(3.5, 12);

    /** The volume is restored over this many times the spread, fading out, so that it leaves no step. */
    private static final double FADE = 3;

    /** Edge lengths by which the surface may move for that. More means that the weld has swallowed metal or air. */
    private static final double MOST_SHRINKAGE = 1;

    /** A weld that is unsound is tried again, with a smoother outline each time. See {@link Fusion}. */
    private static final int FEWEST_RINGS = 2;

    private static final int MOST_RINGS = 4;

    private final Matrix4x3d toBlow = new Matrix4x3d();
    private @Nullable ContactPatch patch;
    private double hottest = Double.NEGATIVE_INFINITY;

    /** Takes where the blow's latest part bears, in that part's frame. */
    void notePatch(ContactPatch bearing, Matrix4x3dc toWorld) {
        patch = bearing;
        toWorld.invert(toBlow);
    }

    /** Takes a temperature that no metal of a stroke is above. */
    void noteHeat(double celsius) {
        hottest = Math.max(hottest, celsius);
    }

    /** For a blow whose strokes are done. Unless some area is welded, the piece stays as they left it. */
    Weld weld(BlowTransaction transaction) {
        PieceState body = transaction.body;
        double celsius = body.alloy().weldingHeat() - ROUNDING;
        if (patch == null || hottest < celsius) {
            return Weld.NONE;
        }
        double thickness = patch.column().high().z() - patch.column().low().z();
        Zone zone = new Zone(patch, toBlow, SPREAD * thickness + SPREAD_EDGES * body.edge());
        Mesh mesh = body.mesh();
        if (!PressedFaces.mayBeAny(body, v -> zone.away(mesh, v) < 1)) {
            return Weld.NONE;
        }
        try {
            return weld(body, zone, celsius, USUAL)
                    .map(welded -> withoutTunnels(body, zone, celsius, welded))
                    .map(welded -> adopt(transaction, welded))
                    .orElse(Weld.NONE);
        } catch (MeshException e) {
            return new Weld(0, "the weld did not take, since " + e.getMessage() + "; strike there again");
        } finally {
            transaction.lap("weld");
        }
    }

    /** The metal that a blow presses on. */
    private record Zone(ContactPatch patch, Matrix4x3dc toBlow, double margin) {
        /** How far a vertex is beside the patch, in margins. */
        double away(Mesh mesh, int vertex) {
            return patch.distanceAside(toBlow.transformPosition(mesh.position(vertex, new Vector3d()))) / margin;
        }
    }

    /** A sound surface that the piece could take, and the mm2 of seam that it lacks. */
    private record Welded(Mesh mesh, double area) {}

    /**
     * Changes nothing. Empty if no faces are to be welded.
     *
     * @throws MeshException if some are, and cannot be
     */
    private static Optional<Welded> weld(PieceState body, Zone zone, double celsius, Reach reach) {
        Mesh mesh = body.mesh();
        double edge = body.edge();
        BitSet struck = mesh.select(v -> zone.away(mesh, v) < 1);
        BitSet near = mesh.select(v -> zone.away(mesh, v) < 1 + reach.fringe * edge / zone.margin);
        BitSet faces = PressedFaces.within(body, struck, near, reach.gap * edge, celsius);
        if (faces.isEmpty()) {
            return Optional.empty();
        }
        double[] areas = Measures.vertexAreas(mesh);
        double area = faces.stream().mapToDouble(v -> areas[v]).sum() / 2;
        for (int rings = FEWEST_RINGS; ; rings++) {
            try {
                Fusion fusion = Fusion.of(body.indexed(), faces, near, rings, edge);
                restoreVolume(fusion, zone, body.volume(), edge);
                return Optional.of(new Welded(fusion.mesh(), area));
            } catch (MeshException e) {
                if (rings == MOST_RINGS) {
                    throw e;
                }
            }
        }
    }

    /**
     * A weld that closes a loop has made a ring, or has left a thin tunnel, as along the inside of a fold's bend. A wider
     * weld fills only the tunnel, and is taken if it does.
     */
    private static Welded withoutTunnels(PieceState body, Zone zone, double celsius, Welded usual) {
        int loops = loops(usual.mesh);
        if (loops <= loops(body.mesh())) {
            return usual;
        }
        try {
            return weld(body, zone, celsius, WIDE)
                    .filter(wide -> loops(wide.mesh) < loops)
                    .orElse(usual);
        } catch (MeshException e) {
            return usual;
        }
    }

    /** The genus of the solids, from Euler's formula, less one for each cavity. */
    private static int loops(Mesh mesh) {
        return Measures.solidCount(mesh) - (mesh.vertexCount() - mesh.triangleCount() / 2) / 2;
    }

    private static Weld adopt(BlowTransaction transaction, Welded welded) {
        transaction.protect();
        transaction.body.interior().trim(welded.mesh, transaction.settings);
        transaction.body.reshape(welded.mesh);
        transaction.unsettle();
        return new Weld(welded.area, null);
    }

    /** Filling the gap has added metal, so the surface around it sinks. What bears on the anvil stays flat. */
    private static void restoreVolume(Fusion fusion, Zone zone, double volume, double edge) {
        Mesh mesh = fusion.mesh();
        double[] motion = Normals.volumeGradients(mesh, mesh.vertices());
        double slope = 0;
        Vector3d normal = new Vector3d();
        for (int v = 0; v < mesh.vertexCount(); v++) {
            double area = normal.set(motion[3 * v], motion[3 * v + 1], motion[3 * v + 2])
                    .length();
            double share = Math.max(0, Math.min(1, (FADE - zone.away(mesh, v)) / (FADE - 1)));
            double weight = area > 0 ? share * (1 + Math.min(0, normal.z / area)) / area : 0;
            slope += weight * area * area;
            for (int at = 3 * v; at < 3 * v + 3; at++) {
                motion[at] *= weight;
            }
        }
        double moved = 0;
        for (int step = 0; step < 6 && Math.abs(Measures.volume(mesh) / volume - 1) > 1e-9; step++) {
            double gain = (volume - Measures.volume(mesh)) / slope;
            VolumeCorrection.move(mesh, motion, gain);
            moved += gain;
        }
        BitSet shrunk = mesh.select(v -> zone.away(mesh, v) < FADE);
        shrunk.or(fusion.band());
        Remesher.unfold(mesh, edge, shrunk);
        double reached = VolumeCorrection.inflate(mesh, shrunk, volume);
        if (!(Math.abs(moved) < MOST_SHRINKAGE * edge && Math.abs(reached / volume - 1) < 1e-6)) {
            throw new MeshException("it would not keep the volume");
        }
        if (Remesher.isFolded(mesh, shrunk)) {
            throw new MeshException("it would fold the surface");
        }
    }
}
