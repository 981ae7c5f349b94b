package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import dev.hotwork.solver.internal.stress.StressSource;
import dev.hotwork.solver.internal.transfer.GridStroke;
import java.util.Optional;

/** One blow in the voxels, as a series of strokes. Every surface is in the working frame of its {@link FaceSurvey}. */
public final class VoxelFlow {
    /** Strain makes heat at up to this many times the face's pressure, since coarse voxels see too little of a small dent's. */
    private static final double MOST_PRESSURES = 3;

    private final VoxelGrid grid;
    private final Settings settings;
    private final BlowSetup setup;

    private final FaceHeightField die;
    private final Optional<TravelPlanner.Examined> planned;
    private final BlowPlan travel;

    /** The travel that the strokes share. The first takes the sag as well. */
    private final double squashing;

    /** The sag that is still to be made. */
    private Sag sag;

    private double joules;
    private double remaining;

    VoxelFlow(VoxelGrid grid, Settings settings, FaceSurvey survey) {
        this.grid = grid;
        this.settings = survey.spec().stressing(settings);
        setup = survey.setup;
        travel = survey.plan();
        planned = survey.planner.examined();
        die = survey.planner.die();
        sag = survey.sag();
        squashing = travel.distance() - sag.travel();
        remaining = squashing;
    }

    public BlowPlan travel() {
        return travel;
    }

    /** How far the face has still to go, apart from any sag. */
    public double remaining() {
        return remaining;
    }

    /** The work of the strokes so far. */
    public double joules() {
        return joules;
    }

    /** Works out the next stroke from the surface under the face. It is empty if the face has no more metal to meet. */
    public Optional<StrokePlan> scope(WorkingSurface surface) {
        double last = travel.firstTouch() - die.share() * travel.distance();
        DiePositions closed = new DiePositions(die, last, 0);
        Optional<TravelPlanner.Examined> known = planned.filter(
                seen -> seen.surface().equals(surface) && seen.print().dies.standAs(closed));
        return known.map(TravelPlanner.Examined::print)
                .or(() -> Footprint.of(surface, closed))
                .flatMap(rest -> {
                    double stride = PressureSubsteps.SUBSTEPS * PressureSubsteps.substep(surface, rest);
                    // A stroke that would pass through the air only is joined to the next.
                    for (double left = remaining; left > 0; ) {
                        double strokes = Math.ceil(left / stride);
                        left = strokes <= 1
                                ? 0
                                : left - Math.max(left / strokes, Math.min(left, TravelPlanner.GLANCE * surface.edge));
                        DiePositions end = new DiePositions(die, last + die.share() * left, 0);
                        Optional<Footprint> print =
                                left == 0 ? Optional.of(rest) : Footprint.of(surface, end, rest.map);
                        if (print.isPresent()) {
                            return Optional.of(new StrokePlan(
                                    surface,
                                    end,
                                    print.get(),
                                    rest,
                                    left == 0 && known.isPresent()
                                            ? known.get().drop()
                                            : setup.drop(surface, print.get(), sag),
                                    left,
                                    DeformationZone.of(new PressureGrid(surface, print.get(), 0, null))));
                        }
                    }
                    return Optional.empty();
                });
    }

    /** Starts on a stroke's stress. The first stroke brings the blow's, and later ones work with what it left. */
    public GridStroke stress(StrokePlan scope, boolean first) {
        StressSource source = scope.rest
                .patch()
                .stress(
                        first ? travel.peak() : 0,
                        settings,
                        scope.edge,
                        grid.layout().size());
        int iterations = first ? (int) settings.get(Parameter.STRESS_ITERATIONS) : 0;

        GridStroke stroke = new GridStroke(grid, settings, setup.workingToWorld(), source, iterations, scope.limits());
        stroke.limitWork(MOST_PRESSURES * planned.orElseThrow().pressure());
        return stroke;
    }

    /**
     * Moves a surface that covers the scope's limits through its stroke.
     *
     * @param markers points that ride with the metal, three numbers each
     */
    public PressureStroke stroke(StrokePlan scope, GridStroke stroke, WorkingSurface surface, double[] markers) {
        remaining = scope.remaining;
        joules = travel.joules() * (1 - remaining / squashing);
        sag = Sag.NONE;
        return PressureStroke.run(surface.over(scope.underside()), markers, stroke, settings, travel, scope);
    }
}
