package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.grid.GridStroke;
import dev.hotwork.solver.internal.grid.StressSource;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One blow in the {@code voxel} or {@code viscoplastic} model, as a series of strokes. Every skin is in the working frame: z up from the
 * anvil, the origin under the face's centre, and x along the bar.
 */
public final class VoxelFlow {
    private final VoxelGrid grid;
    private final Settings settings;
    private final Setup setup;

    private final Die die;
    private final double speed;
    private final double hardness;
    private final Optional<Planner.Examined> planned;
    private Travel travel;
    private @Nullable PlasticFlow plastic;
    private double joules;
    private double remaining;
    private boolean injected;

    /** Works out the travel, and changes nothing. */
    public VoxelFlow(VoxelGrid grid, Settings settings, Setup setup, Skin skin, Swing swing) {
        this.grid = grid;
        this.settings = swing.matching() ? settings.with(Parameter.ANVIL_STRESS.key(), 1) : settings;
        this.setup = setup;

        Planner planner = new Planner(grid, settings, setup, skin, swing);
        travel = planner.travel();
        planned = planner.examined();
        die = planner.die();
        hardness = planner.hardness();
        speed = swing.speed();
        remaining = travel.distance();
    }

    /** How many times finer than usual the {@code viscoplastic} model's cells, substeps and small marks are; at least 1. */
    public static double refinement(Settings settings) {
        return Math.max(1, settings.get(Parameter.FLOW_RESOLUTION) / Parameter.FLOW_RESOLUTION.byDefault());
    }

    public Travel travel() {
        return travel;
    }

    /** How far the face has still to go. */
    public double remaining() {
        return remaining;
    }

    /** The work of the strokes so far. */
    public double joules() {
        return joules;
    }

    /** Works out the next stroke from the skin under the face. It is empty if the face has no more metal to meet. */
    public Optional<Scope> scope(Skin skin) {
        double last = travel.firstTouch() - die.share() * travel.distance();
        Dies closed = new Dies(die, last, 0);
        Optional<Planner.Examined> known = planned.filter(
                seen -> seen.skin().equals(skin) && seen.print().dies.standAs(closed));
        return known.map(Planner.Examined::print)
                .or(() -> Footprint.of(skin, closed))
                .flatMap(rest -> {
                    double stride = Squash.SUBSTEPS * Squash.substep(skin, rest);
                    // A stroke that would pass through the air only is joined to the next.
                    for (double left = remaining; left > 0; ) {
                        double strokes = Math.ceil(left / stride);
                        left = strokes <= 1
                                ? 0
                                : left - Math.max(left / strokes, Math.min(left, Planner.GLANCE * skin.edge));
                        Dies end = new Dies(die, last + die.share() * left, 0);
                        Optional<Footprint> print = left == 0 ? Optional.of(rest) : Footprint.of(skin, end);
                        if (print.isPresent()) {
                            return Optional.of(new Scope(
                                    skin,
                                    end,
                                    print.get(),
                                    rest,
                                    left == 0 && known.isPresent() ? known.get().drop() : setup.drop(skin, print.get()),
                                    remaining,
                                    left,
                                    setup.reach(skin, print.get())));
                        }
                    }
                    return Optional.empty();
                });
    }

    /** Starts on a stroke's stress. The first stroke brings the blow's, and later ones work with what it left. */
    public GridStroke stress(Scope scope) {
        Footprint print = scope.rest;
        double radius = settings.get(Parameter.STRESS_RADIUS) * (print.outline.narrowSide() + 2 * scope.edge);
        StressSource source = new StressSource(
                print.outline,
                print.top - print.deepest / 2,
                print.top - print.thickness + (print.matched ? print.deepest / 2 : 0),
                injected ? 0 : travel.peak(),
                Math.max(2 * grid.lattice().size(), radius));
        int iterations = injected ? 0 : (int) settings.get(Parameter.STRESS_ITERATIONS);
        injected = true;
        return new GridStroke(grid, settings, setup.workingToWorld(), source, iterations, scope.limits());
    }

    /**
     * Moves a skin that covers the scope's limits through its stroke.
     *
     * @param markers points that ride with the metal, three numbers each
     */
    public Stroke stroke(Scope scope, GridStroke stroke, Skin skin, double[] markers) {
        remaining = scope.remaining;
        if (setup.plastic() && plastic == null) {
            plastic = new PlasticFlow(grid, settings, setup, travel, scope.rest, speed, hardness);
        }
        Stroke made = new Stroke(skin.over(scope.underside()), markers, stroke, settings, travel, scope, plastic);
        if (plastic != null) {
            travel = travel.with(plastic.load(remaining));
        }
        joules = travel.joules() * (plastic != null ? 1 : 1 - remaining / travel.distance());
        return made;
    }
}
