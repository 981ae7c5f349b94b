package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.flow.Travel.Verdict;
import dev.hotwork.solver.internal.grid.GridStroke;
import dev.hotwork.solver.internal.grid.StressSource;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import java.util.Optional;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * One blow in the {@code voxel} model, as a series of strokes. Every skin is in the working frame: z up from the
 * anvil, the origin under the face's centre, and x along the bar.
 */
public final class VoxelFlow {
    private static final double STRESS_A_MILLIMETRE = 100;
    /** Edge lengths: the least travel that is worth a blow, and the depth at which a shallower one is examined. */
    private static final double LEAST_TRAVEL = 1e-4;

    private static final double GLANCE = 0.05;

    private final VoxelGrid grid;
    private final Settings settings;
    private final Matrix4x3dc workingToWorld;
    private final Swing swing;
    private final Die die;
    private final Travel travel;
    private double remaining;
    private boolean injected;

    /** Works out the travel, and changes nothing. {@code turn} is that of the working frame, in radians. */
    public VoxelFlow(
            VoxelGrid grid, Settings settings, Matrix4x3dc workingToWorld, double turn, Skin skin, Swing swing) {
        this.grid = grid;
        this.settings = settings;
        this.workingToWorld = workingToWorld;
        this.swing = swing;
        die = new Die(swing.tool(), turn, skin.edge, settings.get(Parameter.MIN_THICKNESS));
        travel = plan(skin);
        remaining = travel.distance();
    }

    public Travel travel() {
        return travel;
    }

    private Travel plan(Skin skin) {
        HeightMap centre = new HeightMap(skin, new Span(-1, 1), 1, new Span(-1, 1), 1);
        double touch = centre.top[0];
        double lowestRise = centre.hits(0) ? 0 : Double.POSITIVE_INFINITY;
        for (int v = 0; v < skin.vertexCount; v++) {
            double rise = die.rise(skin.x(v), skin.y(v));
            touch = Math.max(touch, skin.z(v) - rise);
            if (rise < lowestRise && die.covers(skin.x(v), skin.y(v))) {
                lowestRise = rise;
            }
        }
        if (Double.isInfinite(lowestRise)) {
            return Travel.miss();
        }
        double room = touch + lowestRise - settings.get(Parameter.MIN_THICKNESS);
        double asked =
                switch (swing.measure()) {
                    case DEPTH -> swing.force() * swing.amount();
                    case HEIGHT -> swing.force() * (touch - swing.amount());
                    case ENERGY -> travelForEnergy(skin, touch, room);
                };
        // An unfloored die shows what lies under the face even when that is too thin to strike.
        Die probe = room > GLANCE * skin.edge ? die : die.withoutFloor();
        double examined = Math.max(GLANCE * skin.edge, Math.min(asked, room));
        Optional<Footprint> found = Footprint.of(skin, new Dies(probe, touch - examined, 0));
        if (found.isEmpty()) {
            return Travel.miss();
        }
        Footprint print = found.get();
        MetalUnder metal = MetalUnder.of(print, grid, workingToWorld);
        double peak = STRESS_A_MILLIMETRE * asked;
        double wanted = swing.measure() == Swing.Measure.DEPTH
                ? peak * settings.get(Parameter.COMPLIANCE) * metal.plasticity()
                : asked;
        Verdict verdict = verdict(metal, wanted, room, LEAST_TRAVEL * skin.edge);
        return new Travel(
                verdict,
                new Vector3d(print.outline.x(), print.outline.y(), print.top),
                metal.temperature(),
                metal.plasticity(),
                touch,
                verdict == Verdict.FLOWS ? Math.min(wanted, room) : 0,
                wanted > room + LEAST_TRAVEL * skin.edge,
                Math.min(peak, settings.get(Parameter.MAX_STRESS)));
    }

    private Verdict verdict(MetalUnder metal, double wanted, double room, double least) {
        if (metal.plasticity() < settings.get(Parameter.MIN_PLASTICITY)) {
            return Verdict.TOO_COLD;
        }
        if (wanted < least) {
            return Verdict.NO_TRAVEL;
        }
        return room < least ? Verdict.TOO_THIN : Verdict.FLOWS;
    }

    /** Doubles a trial depth until it takes more than the blow's energy, then bisects within that footprint. */
    private double travelForEnergy(Skin skin, double touch, double room) {
        double joules = swing.amount() * swing.force() * settings.get(Parameter.BLOW_EFFICIENCY);
        for (double trial = skin.edge / 2; ; trial *= 2) {
            double depth = Math.min(trial, room);
            Optional<Footprint> found = Footprint.of(skin, new Dies(die, touch - depth, 0));
            if (found.isPresent()) {
                MetalUnder metal = MetalUnder.of(found.get(), grid, workingToWorld);
                Work work = new Work(skin, found.get(), grid.alloy(), metal, swing.speed());
                if (work.joules(0) >= joules) {
                    double reached = 0;
                    for (double step = depth / 2; step > 1e-4 * depth; step /= 2) {
                        reached += work.joules(depth - reached - step) < joules ? step : 0;
                    }
                    return reached;
                }
            }
            if (trial > room) {
                return trial;
            }
        }
    }

    /** Whether strokes are left. */
    public boolean hasNext() {
        return remaining > 0;
    }

    /**
     * Moves the skin through the next stroke, unless the face meets no metal in it.
     *
     * @param markers points that ride with the metal, three numbers each
     */
    public Optional<Stroke> next(Skin skin, double[] markers) {
        double last = travel.firstTouch() - travel.distance();
        Optional<Footprint> whole = Footprint.of(skin, new Dies(die, last, 0));
        if (whole.isEmpty()) {
            remaining = 0;
            return Optional.empty();
        }
        double strokes = Math.ceil(remaining / (Stroke.SUBSTEPS * Stroke.substep(skin, whole.get())));
        remaining =
                strokes <= 1 ? 0 : remaining - Math.max(remaining / strokes, Math.min(remaining, GLANCE * skin.edge));
        Dies end = new Dies(die, last + remaining, 0);
        return (remaining == 0 ? whole : Footprint.of(skin, end)).map(print -> {
            GridStroke stroke = new GridStroke(grid, settings, workingToWorld);
            stress(stroke, whole.get(), skin);
            return new Stroke(skin, markers, stroke, settings, travel, end, print);
        });
    }

    /** The first stroke brings the blow's stress. Later ones work with what it left. */
    private void stress(GridStroke stroke, Footprint print, Skin skin) {
        double radius = settings.get(Parameter.STRESS_RADIUS) * (print.outline.narrowSide() + 2 * skin.edge);
        stroke.inject(new StressSource(
                print.outline,
                print.top - print.deepest / 2,
                print.top - print.thickness,
                injected ? 0 : travel.peak(),
                Math.max(2 * grid.lattice().size(), radius)));
        if (!injected) {
            stroke.diffuse();
        }
        injected = true;
    }
}
