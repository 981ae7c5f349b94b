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
import dev.hotwork.forge.internal.tool.RigidTool;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeContact;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem.Guess;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolution;
import dev.hotwork.solver.internal.flow.lattice.Tongs;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** One stroke on a lattice: it lays the cells, finds what may touch what, and has the flow solved. */
public final class LatticeForming implements FlowModel {
    /** Edge lengths: the least travel that is worth a stroke. */
    private static final double LEAST_TRAVEL = 1e-3;

    /** The least increment, in edge lengths or thicknesses. The mesh could show nothing of a finer one. */
    private static final double LEAST_STRIDE = 0.12;

    /** The residual to aim for. */
    private static final double TOLERANCE = 0.02;

    /**
     * Squashed metal has many flows of nearly equal work, which only its rate sensitivity and the friction tell apart. So its
     * residual is this share of their product, down to the least. A bite in hot steel is then within 2% of a close solve's.
     */
    private static final double FIRM_TOLERANCE = 0.085;

    private static final double LEAST_TOLERANCE = 0.001;

    /** At the usual resolution. A thin web in thick stock would otherwise make fine planes run through all of it. */
    private static final double MOST_CELLS = 4000;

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
        SurfaceGeometry surface = new SurfaceGeometry(transaction.mesh(), kept);
        LoadPath path = LoadPath.of(
                surface,
                patch,
                backing,
                survey.isCradled() || spec.matching(),
                placement.tools().support(),
                v -> holding.grips(surface.mesh.positions(), 3 * v));
        LatticeLayout layout = layOut(surface, patch, path);
        LatticeProblem problem = pose(layout, patch, path);
        transaction.lap("lattice");
        LatticeSolution solution = grid.buffers.lattice.solve(problem);
        for (int retry = 0; retry < MOST_RETRIES && hasStalled(solution) && transaction.isUnderWay(); retry++) {
            coarseness *= RETRY_COARSENING;
            layout = layOut(surface, patch, path);
            problem = pose(layout, patch, path);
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

    private LatticeLayout layOut(SurfaceGeometry surface, ContactPatch patch, LoadPath path)
            throws BlowRejectedException {
        LatticeLayout layout = LatticeLayout.over(surface, sizing(surface, patch, path, scale()), grid.workerPool());
        double excess = layout.lattice.cellCount * scale() * scale() * scale() / MOST_CELLS;
        return excess > 1
                ? LatticeLayout.over(
                        surface, sizing(surface, patch, path, scale() * Math.sqrt(excess)), grid.workerPool())
                : layout;
    }

    /** Of the cells, against their size at the usual resolution. */
    private double scale() {
        return coarseness * Parameter.FLOW_RESOLUTION.byDefault() / settings.get(Parameter.FLOW_RESOLUTION);
    }

    private CellSizing sizing(SurfaceGeometry surface, ContactPatch patch, LoadPath path, double scale) {
        Vector3dc gripped = path.supports().isEmpty()
                ? new Vector3d()
                : path.supports().get(path.supports().size() - 1);
        return new CellSizing(
                surface,
                patch,
                backing,
                path,
                ToolPlacement.rims(survey, patch),
                holding.borders(gripped),
                scale,
                survey.edge());
    }

    private LatticeProblem pose(LatticeLayout layout, ContactPatch patch, LoadPath path) throws BlowRejectedException {
        Lattice lattice = layout.lattice;
        double rate = path.guess().rate();
        CellStrength.assign(
                lattice, grid, transaction.toWorld, plan().temperature(), rate * spec.speed(), survey.hardness());
        int struck = layout.locate(plan().contact());
        Guess guess = new Guess(path.guess().force() * lattice.flowStress[struck], rate);
        double work = spec.measure() == Measure.ENERGY ? 1000 * spec.joules(settings) : Double.POSITIVE_INFINITY;
        // Contacts are sought only as far as the stroke may go, and no lattice lasts for more than a few thicknesses.
        double furthest = Math.min(travel, Math.max(4 * work / guess.force(), 2 * backing.gap()));
        furthest = Math.min(furthest, Math.max(backing.thickness(), 0.5 * path.arm()) + backing.gap());
        int body = layout.cells.bodies[struck];
        Tongs steadying = holding.hold(layout, patch, body);
        SurfaceFacets facets = new SurfaceFacets(layout);
        ContactSearch search =
                new ContactSearch(layout, facets, patch, Math.min(backing.thickness(), 3 * lattice.wall), furthest);
        List<RigidTool> tools = placement.tools().both();
        for (int tool = 0; tool < tools.size(); tool++) {
            search.againstTool(tool, tools.get(tool));
        }
        search.againstMetal(survey.edge());
        if (survey.isCradled()) {
            search.againstCradle();
        }

        TongsGuides guides = new TongsGuides(layout, facets, patch, body);
        Tongs tongs = holding.guide(
                steadying,
                guides,
                backing,
                !spec.matching() && (backing.isSolid() || path.indents()),
                patch.column().high().z() - patch.column().low().z(),
                layout.surface.chords[1]);

        requireBearing(layout, body, search.found());
        return new LatticeProblem(
                lattice,
                tools.stream().map(RigidTool::toArray).toList(),
                Stream.concat(search.found().stream(), guides.found().stream()).toList(),
                tongs,
                furthest,
                LEAST_STRIDE * scale() * Math.min(survey.edge(), backing.thickness()),
                work,
                tolerance(lattice.sensitivity[struck]),
                guess,
                settings);
    }

    private double tolerance(double sensitivity) {
        double firm = FIRM_TOLERANCE * sensitivity * settings.get(Parameter.FRICTION);
        return backing.isFirm() ? Math.max(LEAST_TOLERANCE, Math.min(TOLERANCE, firm)) : TOLERANCE;
    }

    /** One of several solids may lie beside the anvil, and outside the grip. */
    private void requireBearing(LatticeLayout layout, int body, List<LatticeContact> contacts)
            throws BlowRejectedException {
        int[] bodies = layout.cells.bodies;
        int[] cells = layout.cellsOf(body);
        boolean borne = backing.kind() != Backing.Bearing.OVERHANG
                || Holding.isHeld(layout.lattice, cells)
                || IntStream.of(cells)
                        .mapToObj(cell ->
                                transaction.toWorld.transformPosition(layout.lattice.centroid(cell, new Vector3d())))
                        .anyMatch(point ->
                                Double.isFinite(transaction.body.anvil().top(point.x, point.y)))
                || contacts.stream()
                        .anyMatch(it -> it.kind() == LatticeSlots.PAIR
                                && it.facet().maxComponent() == 2
                                && bodies[it.otherCell()] == body
                                && bodies[it.cell()] != body);
        if (!borne) {
            throw BlowRejectedException.unborne();
        }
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
