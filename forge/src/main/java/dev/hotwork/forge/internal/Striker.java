package dev.hotwork.forge.internal;

import dev.hotwork.mesh.internal.Measures;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.mesh.internal.Remesher;
import dev.hotwork.mesh.internal.VolumeCorrection;
import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.flow.Alignment;
import dev.hotwork.solver.internal.flow.Skin;
import dev.hotwork.solver.internal.flow.Stroke;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Travel;
import dev.hotwork.solver.internal.flow.VoxelFlow;
import java.time.Duration;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Takes one blow through flow, volume correction, remeshing and the carrying of fields, on a copy of the mesh. */
public final class Striker {
    /**
     * What a blow did. Volumes are mm3.
     *
     * @param rawError what the flow gained, before any correction
     * @param removed what it was told not to return
     * @param failure why it was undone, if it was
     */
    public record Report(
            Travel travel,
            Vector3dc contact,
            double displaced,
            double rawError,
            double removed,
            Map<String, Duration> phases,
            @Nullable String failure) {}

    /** The most that the amplitude correction scales the flow by, either way. */
    private static final double MOST_GAIN = 0.3;
    /** The share of the piece's volume that corrected blows may be out by, all together. */
    private static final double VOLUME_TOLERANCE = 1e-4;

    private static final int MOST_ROUNDS = 6;

    private final Body body;
    private final Settings settings;
    private final Mesh mesh;
    private final Matrix4x3d workingToWorld;
    private final double turn;
    private final Map<String, Duration> phases = new LinkedHashMap<>();
    private long lapStart = System.nanoTime();
    private double displaced;
    private double rawError;
    private double removed;

    private Striker(Body body, Settings settings, double x, double y) {
        this.body = body;
        this.settings = settings;
        mesh = body.mesh().copy();
        turn = Alignment.turn(skin(), x, y);
        workingToWorld = new Matrix4x3d().translation(x, y, 0).rotateZ(turn);
        mesh.transform(workingToWorld.invert(new Matrix4x3d()));
    }

    /** Strikes at (x, y). {@code markers} are world points, three numbers each, that ride with the metal. */
    public static Report strike(Body body, Settings settings, Swing swing, double x, double y, double[] markers) {
        return new Striker(body, settings, x, y).strike(swing, markers);
    }

    private Report strike(Swing swing, double[] markers) {
        VoxelFlow flow = new VoxelFlow(body.grid(), settings, workingToWorld, turn, skin(), swing);
        Vector3d contact = workingToWorld.transformPosition(flow.travel().contact(), new Vector3d());
        Map<String, Duration> times = Collections.unmodifiableMap(phases);
        lap("aim");
        if (flow.hasNext()) {
            double[] riding = transformed(markers, workingToWorld.invert(new Matrix4x3d()));
            try {
                forge(flow, riding);
            } catch (Unsound e) {
                return new Report(flow.travel(), contact, 0, 0, 0, times, e.getMessage());
            }
            System.arraycopy(transformed(riding, workingToWorld), 0, markers, 0, markers.length);
        }
        return new Report(flow.travel(), contact, displaced, rawError, removed, times, null);
    }

    /** The grid changes only when a stroke is carried, so it needs a checkpoint only if another stroke follows. */
    private void forge(VoxelFlow flow, double[] markers) throws Unsound {
        Runnable undo = null;
        try {
            while (flow.hasNext()) {
                double before = Measures.volume(mesh);
                Optional<Stroke> stroke = flow.next(skin(), markers);
                lap("flow");
                if (stroke.isPresent()) {
                    double gain = mend(stroke.get(), before);
                    lap("mesh");
                    if (undo == null && flow.hasNext()) {
                        undo = body.grid().checkpoint();
                    }
                    stroke.get().carry(new MeshSolid(mesh), gain);
                    lap("fields");
                }
            }
            mesh.transform(workingToWorld);
            body.adopt(mesh);
            body.account(
                    settings.isOn(Parameter.VOLUME_CORRECTION)
                            ? body.accountedVolume() - removed
                            : Measures.volume(mesh));
            lap("picking");
            undo = null;
        } finally {
            if (undo != null) {
                undo.run();
            }
        }
    }

    /** Corrects the volume and remeshes. Returns the multiple of the stroke's motion that the correction added. */
    private double mend(Stroke stroke, double before) throws Unsound {
        double kept = (1 - settings.get(Parameter.VOLUME_CONSERVATION)) * stroke.displaced();
        double target = before - kept;
        double raw = Measures.volume(mesh);
        if (!(raw > 0 && target > 0 && Double.isFinite(raw))) {
            throw new Unsound("the flow left no solid; use a lighter blow");
        }
        displaced += stroke.displaced();
        rawError += raw - target;
        removed += kept;
        boolean correcting = settings.isOn(Parameter.VOLUME_CORRECTION);
        double gain = correcting ? VolumeCorrection.amplify(mesh, stroke.returningMotion(), raw, target, MOST_GAIN) : 0;
        BitSet worked = stroke.worked();
        Remesher.mend(mesh, body.edge(), worked);
        mesh.raiseTo(0);
        if (correcting) {
            restore(stroke, worked, body.accountedVolume() - removed);
        }
        if (Remesher.isFolded(mesh, worked)) {
            throw new Unsound("the surface folded over; use a lighter blow, or a smaller edgeLength");
        }
        return gain;
    }

    /** Makes up what is still missing along the normals. That can fold an edge or meet the anvil, so it may take rounds. */
    private void restore(Stroke stroke, BitSet worked, double volume) throws Unsound {
        double error = Double.NaN;
        for (int round = 0; round < MOST_ROUNDS && !(error < 0.01 * VOLUME_TOLERANCE); round++) {
            VolumeCorrection.inflate(mesh, free(stroke, worked), volume);
            Remesher.unfold(mesh, body.edge(), worked);
            mesh.raiseTo(0);
            error = Math.abs(Measures.volume(mesh) / volume - 1);
        }
        if (!(error <= VOLUME_TOLERANCE)) {
            throw new Unsound("the volume could not be kept; use a lighter blow, or a smaller edgeLength");
        }
    }

    /** The worked vertices that touch neither die. */
    private BitSet free(Stroke stroke, BitSet worked) {
        BitSet free = new BitSet();
        double[] p = mesh.positions();
        worked.stream()
                .filter(v -> !stroke.touchesDie(p[3 * v], p[3 * v + 1], p[3 * v + 2]))
                .forEach(free::set);
        return free;
    }

    private Skin skin() {
        return new Skin(mesh.positions(), mesh.vertexCount(), mesh.corners(), mesh.triangleCount(), body.edge());
    }

    private static double[] transformed(double[] points, Matrix4x3dc map) {
        return Mesh.mapped(points, points.length / 3, map);
    }

    private void lap(String phase) {
        long now = System.nanoTime();
        phases.merge(phase, Duration.ofNanos(now - lapStart), Duration::plus);
        lapStart = now;
    }

    /** A stroke gave a shape that must not be kept. */
    private static final class Unsound extends Exception {
        private static final long serialVersionUID = 1L;

        Unsound(String message) {
            super(message);
        }
    }
}
