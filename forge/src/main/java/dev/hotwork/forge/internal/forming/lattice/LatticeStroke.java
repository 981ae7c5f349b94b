package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.forming.FieldTransfer;
import dev.hotwork.forge.internal.forming.FlowModel;
import dev.hotwork.forge.internal.forming.Stroke;
import dev.hotwork.forge.internal.forming.SurfaceRepair;
import dev.hotwork.forge.internal.tool.Obstacles;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.VolumeCorrection;
import dev.hotwork.mesh.internal.remesh.Laps;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.remesh.SelfOverlap;
import dev.hotwork.mesh.internal.remesh.Smoothing;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolution;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import dev.hotwork.solver.internal.stress.StressSource;
import dev.hotwork.solver.internal.transfer.GridStroke;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Takes the surface and the fields through a stroke that a lattice has solved. */
final class LatticeStroke implements Stroke {
    /** A vertex is worked if its strain is over this share of the stroke's mean. */
    private static final double WORKED = 0.05;

    /** Edge lengths within which a vertex touches a tool, and so is not moved to make up the volume. */
    private static final double TOUCHING = 0.02;

    /** Edge lengths from a tool within which its edge or its face may have roughened the surface. */
    private static final double NEAR = 1.5;

    /** The share of the volume that the flow and the tools may be out by, before the stroke is thought unsound. */
    private static final double MOST_ERROR = 0.03;

    /** In thicknesses of the piece's thinner parts. */
    private static final double DEEPEST_OVERLAP = 0.3;

    /**
     * A cell's motion is continued this far beyond it, in its own coordinates. Further out it would grow with the cube of the
     * distance, and fling away a film that lies between the rays and has no cells of its own.
     */
    private static final Vector3dc LOWEST_PLACE = new Vector3d(-1);

    private static final Vector3dc HIGHEST_PLACE = new Vector3d(2);

    /**
     * What the stroke is part of.
     *
     * @param edge the mesh's edge length where the metal is worked
     * @param speed of the tool, mm/s
     * @param stressing the settings for the stress that it injects
     */
    record Setting(BlowPlan plan, ContactPatch patch, double edge, double speed, Settings stressing) {}

    private final BlowTransaction transaction;
    private final VoxelGrid grid;
    private final Setting setting;
    private final LatticeLayout layout;
    private final LatticeMotion motion;

    /** Where they stand at the end. */
    private final Obstacles tools;

    private final LatticeSolution solution;
    private final FlowModel.Ending ending;
    private final Mesh mesh;
    private final double[] before;
    private final BitSet worked = new BitSet();

    /** The cells that have met other metal. */
    private final BitSet paired;

    /** Open from when the stress is started. */
    private @Nullable GridStroke fields;

    LatticeStroke(
            BlowTransaction transaction,
            VoxelGrid grid,
            Setting setting,
            LatticeLayout layout,
            LatticeMotion motion,
            Obstacles tools,
            BitSet paired,
            LatticeSolution solution,
            FlowModel.Ending ending) {
        this.paired = paired;
        this.transaction = transaction;
        this.grid = grid;
        this.setting = setting;
        this.layout = layout;
        this.motion = motion;
        this.tools = tools;
        this.solution = solution;
        this.ending = ending;
        mesh = transaction.mesh();
        before = transaction.scratch.copyOf(mesh.positions(), 3 * mesh.vertexCount());
    }

    /** Moves each vertex and marker with its cell. */
    void moveSurface() {
        double least = WORKED * motion.meanStrain + 1e-5;
        boolean[] resting = new boolean[layout.lattice.cellCount];
        layout.lattice.workers.each(resting.length, 15, cell -> resting[cell] = motion.isAtRest(cell, least));
        worked.or(mesh.workers.find(mesh.vertexCount(), 30, (from, to) -> {
            BitSet strained = new BitSet();
            double[] weights = new double[8];
            Vector3d place = new Vector3d();
            for (int v = from; v < to; v++) {
                if (resting[layout.vertexCells[v]]) {
                    continue;
                }
                Lattice.weigh(layout.place(v, place).max(LOWEST_PLACE).min(HIGHEST_PLACE), weights);
                motion.displace(layout.vertexCells[v], weights, mesh.positions(), 3 * v);
                if (motion.at(motion.strains, layout.vertexCells[v], weights) > least) {
                    strained.set(v);
                }
            }
            return strained;
        }));
        double[] markers = transaction.markers();
        double[] weights = new double[8];
        for (int at = 0; at < markers.length; at += 3) {
            Vector3d point = new Vector3d(markers[at], markers[at + 1], markers[at + 2]);
            int cell = layout.locate(point);
            // A marker in the air follows the nearest metal.
            Lattice.weigh(
                    layout.toCell(cell, layout.planes.straighten(point))
                            .max(new Vector3d())
                            .min(new Vector3d(1)),
                    weights);
            motion.displace(cell, weights, markers, at);
        }
        transaction.setMarkers(markers);
        transaction.unsettle();
    }

    @Override
    public void repairSurface() throws BlowRejectedException {
        double volume = transaction.body.volume();
        double target = transaction.displace(volume, solution.displaced());
        BitSet movable = transaction.patch().isWhole() ? mesh.vertices() : mesh.select(v -> !mesh.isPinned(v));
        BitSet pressed = tools.clear(mesh, movable);
        worked.or(pressed);
        // A narrow groove can shut although the metal on each side of it has hardly strained.
        worked.or(Remesher.shutFolds(mesh, movable));
        double raw = transaction.measure(target);
        if (Math.abs(raw - target) > MOST_ERROR * volume) {
            throw new BlowRejectedException(
                    "the flow lost the metal's volume; use a lighter blow, or raise flowResolution");
        }
        SurfaceRepair.wear(transaction, setting.plan, before, worked, v -> 0, v -> !isFree(v));
        if (transaction.isCorrecting()) {
            restoreEachBody(target - volume);
        }
        BitSet overlapping =
                paired.isEmpty() ? new BitSet() : partMetal(mesh.select(v -> paired.get(layout.vertexCells[v])));
        worked.or(overlapping);
        Box seam = transaction.around(overlapping);
        // Much of what follows takes one thread, and leaves another free for the stress.
        fields = startStress();
        BitSet nearSteel = mesh.select(worked, v -> tools.areWithin(mesh.positions(), 3 * v, NEAR * setting.edge));
        Laps.heal(mesh, nearSteel);
        Smoothing.deburr(mesh, mesh.select(nearSteel, v -> isAtBorder(v)));
        if (ending != FlowModel.Ending.UNFINISHED) {
            SurfaceRepair.tidy(transaction, setting.plan, worked);
        }
        // A vertex that was moved by itself can fold the edges across from it too.
        pressed.or(overlapping);
        pressed.or(nearSteel);
        worked.or(mesh.neighbours(pressed));
        worked.andNot(layout.hairlines);
        transaction.mend(worked, setting.edge, this::isFree, () -> {
            // Remeshing and making up the volume can close a seam again.
            boolean parted = !partMetal(workedWithin(seam)).isEmpty();
            return !tools.clear(mesh, worked).isEmpty() || parted;
        });
        transaction.lap("mesh");
    }

    /** The lattice keeps metal apart at a few points in each cell. Between those the surface may still cross. */
    private BitSet partMetal(BitSet vertices) {
        return SelfOverlap.part(mesh, vertices, DEEPEST_OVERLAP * layout.lattice.wall);
    }

    private BitSet workedWithin(Box box) {
        return mesh.select(worked, v -> box.contains(mesh.positions(), 3 * v));
    }

    private boolean isFree(int vertex) {
        return !tools.areWithin(mesh.positions(), 3 * vertex, TOUCHING * setting.edge);
    }

    /** Whether a vertex is on the wall or the shoulder beside the hammer, where its rim has cut across the mesh's edges. */
    private boolean isAtBorder(int vertex) {
        double[] p = mesh.positions();
        double gap = tools.hammer().distance(p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2]);
        return gap < NEAR * setting.edge
                && tools.hammer().distance(p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2] - setting.edge)
                        < gap + 0.7 * setting.edge;
    }

    /** Where there are several solids, each gets back its own volume, less its share of what is meant to be lost. */
    private void restoreEachBody(double change) {
        int[] bodies = layout.cells.bodies;
        int count = Arrays.stream(bodies).max().orElse(0) + 1;
        if (count == 1) {
            return;
        }
        double[] missing = new double[count];
        int[] c = mesh.corners();
        for (int h = 0; h < 3 * mesh.triangleCount(); h += 3) {
            missing[bodies[layout.vertexCells[c[h]]]] += cone(before, c, h) - cone(mesh.positions(), c, h);
        }
        double[] flows = new double[count];
        for (int cell = 0; cell < bodies.length; cell++) {
            flows[bodies[cell]] += motion.volumes[cell] * solution.strains()[cell];
        }
        double flow = Arrays.stream(flows).sum() + Double.MIN_NORMAL;
        for (int body = 0; body < count; body++) {
            int own = body;
            BitSet free = mesh.select(worked, v -> bodies[layout.vertexCells[v]] == own && isFree(v));
            if (!free.isEmpty()) {
                VolumeCorrection.inflate(
                        mesh, free, Measures.volume(mesh) + missing[body] + change * flows[body] / flow);
            }
        }
    }

    /** The signed volume between a triangle and the origin. */
    private static double cone(double[] p, int[] corners, int h) {
        int a = 3 * corners[h];
        int b = 3 * corners[h + 1];
        int c = 3 * corners[h + 2];
        return new Vector3d(p[a], p[a + 1], p[a + 2])
                        .cross(p[b], p[b + 1], p[b + 2])
                        .dot(p[c], p[c + 1], p[c + 2])
                / 6;
    }

    /** The blow's stress is injected and diffused as in any other, though this flow does not read it. */
    private GridStroke startStress() {
        Settings settings = setting.stressing;
        StressSource source = setting.patch.stress(
                transaction.claimStress() ? setting.plan.peak() : 0,
                settings,
                setting.edge,
                grid.layout().size());
        int iterations = source.peak() > 0 ? (int) settings.get(Parameter.STRESS_ITERATIONS) : 0;
        return new GridStroke(grid, settings, transaction.toWorld, source, iterations, Box.ALL);
    }

    @Override
    public void transferFields() throws BlowRejectedException {
        GridStroke started = Objects.requireNonNull(fields);
        FieldTransfer.run(
                transaction,
                setting.plan,
                started,
                solution.millijoules() / 1000,
                solution.travel() / setting.speed,
                worked,
                (solid, mended, heat, mostGain) -> started.carry(solid, motion, mended, heat, mostGain));
    }

    @Override
    public void close() {
        if (fields != null) {
            fields.close();
        }
    }
}
