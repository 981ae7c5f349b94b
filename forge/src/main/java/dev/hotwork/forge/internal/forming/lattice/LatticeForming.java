package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.Solver;
import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.BlowLoad;
import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.BlowSpec;
import dev.hotwork.forge.internal.forming.BlowSpec.Measure;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.forming.FlowModel;
import dev.hotwork.forge.internal.forming.Seat;
import dev.hotwork.forge.internal.forming.Stroke;
import dev.hotwork.forge.internal.forming.pressure.FaceSurvey;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolution;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.BitSet;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One stroke on a lattice: it has the flow solved, tries again if that stalls, and says how far the blow has come. */
public final class LatticeForming implements FlowModel {
    /** Edge lengths: the least travel that is worth a stroke. */
    private static final double LEAST_TRAVEL = 1e-3;

    /**
     * A stall can turn on where the cells fall. In a blow of many strokes, one that stalls is laid out again this often, on
     * cells so much larger each time, before all the strokes before it are given up.
     */
    private static final int MOST_RETRIES = 3;

    private static final double RETRY_COARSENING = 1.2;

    /** {@code paired} are the cells that have met other metal. */
    private record Solved(LatticeLayout layout, LatticeSolution solution, LatticeMotion motion, BitSet paired) {}

    private final BlowTransaction transaction;
    private final Settings settings;
    private final VoxelGrid grid;
    private final FaceSurvey survey;
    private final BlowSpec spec;
    private final Backing backing;
    private final Holding holding;
    private final ToolPlacement placement;

    /** How far the blow may go from where the tools touch, and how far this stroke may. */
    private final double reach;

    private final double travel;
    /** The block within which the surface is copied, and the lattice laid. */
    private Box kept;

    private double coarseness;
    private @Nullable BlowPart progress;

    /**
     *
     * @param gap under the face, if the stroke is only to close that; otherwise infinite
     * @param coarseness multiplies the size of every cell
     */
    public LatticeForming(
            BlowTransaction transaction,
            VoxelGrid grid,
            FaceSurvey survey,
            Backing backing,
            Seat seat,
            double gap,
            double coarseness) {
        this.coarseness = coarseness;
        this.transaction = transaction;
        this.grid = grid;
        this.survey = survey;
        this.backing = backing;
        settings = transaction.settings;
        spec = survey.spec();
        holding = new Holding(transaction.body.grip(), transaction.toWorld, seat);
        if (backing.isOnFace()) {
            transaction.keepInPlace();
        }
        kept = GrippedEnd.allBut(transaction, holding, spec.tool(), backing.thickness());
        survey.copy(kept);
        placement = ToolPlacement.of(transaction, survey, backing.thickness());
        BlowPlan plan = survey.plan();
        double wanted =
                switch (spec.measure()) {
                    case ENERGY -> Double.POSITIVE_INFINITY;
                    case DEPTH -> plan.wanted();
                    case HEIGHT -> plan.wanted() - placement.closed();
                };
        reach = Math.min(wanted, plan.room() - placement.closed());
        travel = gap < 0.97 * reach ? gap : reach;
    }

    @Override
    public BlowPlan plan() {
        return reach > LEAST_TRAVEL * survey.edge()
                ? survey.plan()
                : survey.plan().withoutTravel();
    }

    @Override
    public boolean hasStroke() {
        return progress == null && plan().verdict() == BlowPlan.Verdict.FLOWS;
    }

    @Override
    public BlowPart progress() {
        return Objects.requireNonNull(progress);
    }

    @Override
    public Stroke flow() throws BlowRejectedException {
        ContactPatch patch = survey.patch();
        Solved solved = kept.equals(Box.ALL) ? solve(patch) : solveWithoutGrippedEnd(patch);
        LatticeSolution solution = solved.solution;
        progress = progress(solution, strain(solved.motion, solution, patch));
        if (progress.ending() == Ending.UNFINISHED) {
            transaction.protect();
        }
        LatticeStroke stroke = new LatticeStroke(
                transaction,
                grid,
                new LatticeStroke.Setting(survey.plan(), patch, survey.edge(), spec.speed(), spec.stressing(settings)),
                solved.layout,
                solved.motion,
                placement.tools().after(solution.travel()),
                solved.paired,
                solution,
                progress.ending());
        stroke.moveSurface();
        transaction.lap("flow");
        return stroke;
    }

    /** Metal that curls back to the grip or onto itself needs the whole piece after all. */
    private Solved solveWithoutGrippedEnd(ContactPatch patch) throws BlowRejectedException {
        try {
            Solved part = solve(patch);
            if (part.paired.isEmpty() && GrippedEnd.isClearOf(part.motion, kept, survey.edge())) {
                return part;
            }
        } catch (BlowRejectedException partOnly) {
            // The cut may have left a speck that no cell can follow. Any other fault shows again on the whole piece.
        }
        kept = Box.ALL;
        survey.copy(kept);
        return solve(patch);
    }

    private Solved solve(ContactPatch patch) throws BlowRejectedException {
        StrokePosing posing = new StrokePosing(transaction, survey, patch, backing, holding, placement.tools(), kept);
        LatticeLayout layout = posing.layOut(coarseness);
        LatticeProblem problem = posing.pose(layout, coarseness, travel);
        transaction.lap("lattice");
        LatticeSolution solution = grid.buffers.lattice.solve(problem);

        for (int retry = 0; retry < MOST_RETRIES && hasStalled(solution) && transaction.isUnderWay(); retry++) {
            coarseness *= RETRY_COARSENING;
            layout = posing.layOut(coarseness);
            problem = posing.pose(layout, coarseness, travel);
            solution = grid.buffers.lattice.solve(problem);
        }
        if (hasStalled(solution)) {
            solution = grid.buffers.lattice.solve(problem.unresisted());
        }
        if (hasStalled(solution)) {
            int most = (int) settings.get(Parameter.FLOW_ITERATIONS);
            throw new BlowRejectedException("the flow did not converge in " + most
                    + (most == 1 ? " iteration" : " iterations") + "; raise flowIterations, or use a lighter blow");
        }
        if (!solution.isWithin(transaction.body.bvh().bounds().longestSide() + solution.travel())) {
            throw new BlowRejectedException("the flow ran away; use a lighter blow, or raise flowResolution");
        }
        LatticeMotion motion = new LatticeMotion(layout.lattice, solution, !kept.equals(Box.ALL));
        return new Solved(layout, solution, motion, motion.touching(problem.contacts()));
    }

    private static boolean hasStalled(LatticeSolution solution) {
        return solution.reason() == LatticeSolution.StopReason.NOT_CONVERGED
                && solution.increments().isEmpty();
    }

    private BlowPart progress(LatticeSolution solution, FieldStatistics strain) {
        BlowLoad load = BlowLoad.solved(solution.increments(), solution.lastForce(), strain);
        boolean spent = spec.measure() == Measure.ENERGY && load.joules() > 0.999 * spec.joules(settings);
        boolean arrived = solution.travel() > 0.9999 * reach;
        boolean thin = spec.measure() == Measure.ENERGY || plan().cutShort();
        // The solver's travel is a sum of floats.
        double distance = arrived ? reach : solution.travel();
        return new BlowPart(
                Solver.LATTICE,
                distance,
                plan().height() - placement.closed() - distance,
                load,
                solution.residual(),
                spent ? Ending.FINISHED : !arrived ? Ending.UNFINISHED : thin ? Ending.CUT_SHORT : Ending.FINISHED);
    }

    /** Over the metal under the contact patch, down to the depth that a blow is said to work. */
    private static FieldStatistics strain(LatticeMotion motion, LatticeSolution solution, ContactPatch patch) {
        var fromPatch = patch.outline().distance();
        double floor = patch.column().high().z()
                - BlowLoad.WORKED_DEPTH * patch.outline().narrowSide();
        Lattice lattice = motion.lattice;
        double[] weights = new double[lattice.cellCount];
        lattice.workers.each(lattice.cellCount, 50, cell -> {
            Vector3d p = lattice.centroid(cell, new Vector3d());
            weights[cell] = p.z > floor && fromPatch.applyAsDouble(p.x, p.y) < 0 ? motion.volumes[cell] : 0;
        });
        return BlowLoad.strain(lattice.cellCount, cell -> weights[cell], cell -> solution.strains()[cell]);
    }
}
