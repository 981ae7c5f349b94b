package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.BlowSpec;
import dev.hotwork.forge.internal.forming.BlowSpec.Measure;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.forming.pressure.FaceSurvey;
import dev.hotwork.forge.internal.tool.RigidTool;
import dev.hotwork.forge.internal.tool.ToolSet;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeContact;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem.Guess;
import dev.hotwork.solver.internal.flow.lattice.Tongs;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns a stroke into a problem for the solver: it lays the cells, and finds what may touch what and what is held. */
final class StrokePosing {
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

    private final BlowTransaction transaction;
    private final Settings settings;
    private final VoxelGrid grid;
    private final FaceSurvey survey;
    private final BlowSpec spec;
    private final Backing backing;
    private final Holding holding;
    private final ToolSet tools;
    private final ContactPatch patch;
    private final SurfaceGeometry surface;
    private final LoadPath path;

    /** The transaction holds a copy of the surface within the block {@code kept}. */
    StrokePosing(
            BlowTransaction transaction,
            FaceSurvey survey,
            ContactPatch patch,
            Backing backing,
            Holding holding,
            ToolSet tools,
            Box kept) {
        this.transaction = transaction;
        this.survey = survey;
        this.patch = patch;
        this.backing = backing;
        this.holding = holding;
        this.tools = tools;
        settings = transaction.settings;
        grid = transaction.body.interior().grid().orElseThrow();
        spec = survey.spec();
        surface = new SurfaceGeometry(transaction.mesh(), kept);
        double[] positions = surface.mesh.positions();
        path = LoadPath.of(
                surface,
                patch,
                backing,
                survey.isCradled() || spec.matching(),
                tools.support(),
                v -> holding.grips(positions, 3 * v));
    }

    /** {@code coarseness} multiplies the size of every cell. */
    LatticeLayout layOut(double coarseness) throws BlowRejectedException {
        LatticeLayout layout = LatticeLayout.over(surface, sizing(scale(coarseness)), grid.workerPool());
        double excess =
                layout.lattice.cellCount * scale(coarseness) * scale(coarseness) * scale(coarseness) / MOST_CELLS;
        return excess > 1
                ? LatticeLayout.over(surface, sizing(scale(coarseness) * Math.sqrt(excess)), grid.workerPool())
                : layout;
    }

    /** Of the cells, against their size at the usual resolution. */
    private double scale(double coarseness) {
        return coarseness * Parameter.FLOW_RESOLUTION.byDefault() / settings.get(Parameter.FLOW_RESOLUTION);
    }

    private CellSizing sizing(double scale) {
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

    /** For a layout of that coarseness, and a stroke that may go this far. */
    LatticeProblem pose(LatticeLayout layout, double coarseness, double travel) throws BlowRejectedException {
        Lattice lattice = layout.lattice;
        double rate = path.guess().rate();
        CellStrength.assign(
                lattice,
                grid,
                transaction.toWorld,
                survey.plan().temperature(),
                rate * spec.speed(),
                survey.hardness());
        int struck = layout.locate(survey.plan().contact());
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
        List<RigidTool> both = tools.both();
        for (int tool = 0; tool < both.size(); tool++) {
            search.againstTool(tool, both.get(tool));
        }
        search.againstMetal(survey.edge());
        if (survey.isCradled()) {
            search.againstCradle();
        }
        TongsGuides guides = new TongsGuides(layout, facets, patch, body, survey.edge());
        Tongs tongs = holding.guide(
                steadying,
                guides,
                backing,
                spec.matching(),
                new Holding.Section(
                        patch.column().high().z() - patch.column().low().z(), surface.chords[1], surface.chords[2]));
        requireBearing(layout, body, search.found());
        return new LatticeProblem(
                lattice,
                both.stream().map(RigidTool::toArray).toList(),
                Stream.concat(search.found().stream(), guides.found().stream()).toList(),
                tongs,
                furthest,
                LEAST_STRIDE * scale(coarseness) * Math.min(survey.edge(), backing.thickness()),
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
}
