package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.flow.Travel.Verdict;
import dev.hotwork.solver.internal.grid.Profile;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import java.util.Optional;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Works out how far a blow in a flow model will go. */
final class Planner {
    /** Edge lengths: the depth at which a shallower blow is examined. */
    static final double GLANCE = 0.05;

    /** Edge lengths: the least travel that is worth a blow. */
    private static final double LEAST_TRAVEL = 1e-4;

    /** The viscoplastic flow shapes the shoulder beside the face itself, so its flank is this much narrower. */
    private static final double PLASTIC_FLANK = 0.25;

    static final double STRESS_A_MILLIMETRE = 100;

    private final VoxelGrid grid;
    private final Settings settings;
    private final Setup setup;
    private final Skin skin;
    private final Swing swing;
    private Die die;

    /** The height of the face's centre as it first meets metal. */
    private double touch;

    private double hardness = 1;
    private @Nullable Examined last;

    /** A footprint, and how the piece would bend under it. */
    record Examined(Skin skin, Footprint print, Profile drop) {}

    Planner(VoxelGrid grid, Settings settings, Setup setup, Skin skin, Swing swing) {
        this.grid = grid;
        this.settings = settings;
        this.setup = setup;
        this.skin = skin;
        this.swing = swing;
        die = new Die(
                swing.tool(),
                setup.turn(),
                skin.edge * (setup.plastic() ? PLASTIC_FLANK : 1),
                settings.get(Parameter.MIN_THICKNESS));
    }

    /** The face, which {@link #travel} pairs with a matching die if the blow has one. */
    Die die() {
        return die;
    }

    /** That of the surface under the face, once {@link #travel} has found it. */
    double hardness() {
        return hardness;
    }

    Travel travel() {
        double room = findTouch();
        if (Double.isInfinite(room)) {
            return Travel.miss();
        }
        double opposite = swing.matching() ? touchFromBelow() : 0;
        if (swing.matching()) {
            // The room was that over the plane z = 0, and each die dips as far below its centre as the other.
            double spare = touch - settings.get(Parameter.MIN_THICKNESS);
            room = spare - opposite + 2 * (room - spare);
            die = die.matched((touch + opposite) / 2);
        }
        hardness = hardnessAtTouch();
        double asked =
                switch (swing.measure()) {
                    case DEPTH -> swing.force() * swing.amount();
                    case HEIGHT -> swing.force() * (touch - opposite - swing.amount());
                    case ENERGY -> travelForEnergy(room);
                };
        // An unfloored die shows what lies under the face even when that is too thin to strike.
        Die probe = room > GLANCE * skin.edge ? die : die.withoutFloor();
        double examined = Math.max(GLANCE * skin.edge, Math.min(asked, room));
        Optional<Footprint> found = Footprint.of(skin, new Dies(probe, touch - die.share() * examined, 0));
        if (found.isEmpty()) {
            return Travel.miss();
        }
        Footprint print = found.get();
        if (setup.cradled()) {
            room = Math.min(room, print.thickness - settings.get(Parameter.MIN_THICKNESS));
        }
        MetalUnder metal = MetalUnder.of(print, grid, setup.workingToWorld());
        double peak = STRESS_A_MILLIMETRE * asked;
        double wanted = swing.measure() == Swing.Measure.DEPTH
                ? peak * settings.get(Parameter.COMPLIANCE) * metal.plasticity() / hardness
                : asked;
        Verdict verdict = Verdict.of(settings, metal.plasticity(), wanted, room, LEAST_TRAVEL * skin.edge);
        double distance = verdict == Verdict.FLOWS ? Math.min(wanted, room) : 0;
        // A high compliance takes the face further than the footprint was examined.
        Work work = work(print, metal);
        double shortBy = Math.max(0, examined - distance);
        double joules = work.joules(shortBy) * Math.max(1, distance / examined);
        joules = swing.measure() == Swing.Measure.ENERGY ? Math.min(joules, swing.joules(settings)) : joules;
        return new Travel(
                verdict,
                new Vector3d(print.outline.x(), print.outline.y(), print.top),
                metal.temperature(),
                metal.plasticity(),
                touch,
                distance,
                wanted > room + LEAST_TRAVEL * skin.edge,
                Math.min(peak, settings.get(Parameter.MAX_STRESS)),
                Math.max(print.outline.length(), print.outline.width()) / 2,
                Load.estimated(
                        distance,
                        joules,
                        along -> work.area(examined - along * (examined - shortBy)),
                        work.strain(shortBy)));
    }

    /** Sets {@link #touch}, and returns how much further the face can go; infinite if it covers no metal. */
    private double findTouch() {
        HeightMap centre = new HeightMap(skin, new Span(-1, 1), 1, new Span(-1, 1), 1);
        touch = centre.top[0];
        double lowestRise = centre.hits(0) ? 0 : Double.POSITIVE_INFINITY;
        for (int v = 0; v < skin.vertexCount; v++) {
            double rise = die.rise(skin.x(v), skin.y(v));
            touch = Math.max(touch, skin.z(v) - rise);
            if (rise < lowestRise && die.covers(skin.x(v), skin.y(v))) {
                lowestRise = rise;
            }
        }
        return Double.isInfinite(lowestRise) ? lowestRise : touch + lowestRise - settings.get(Parameter.MIN_THICKNESS);
    }

    /** The height of a matching die's centre as it first meets metal. */
    private double touchFromBelow() {
        double height = new HeightMap(skin, new Span(-1, 1), 1, new Span(-1, 1), 1).bottom[0];
        for (int v = 0; v < skin.vertexCount; v++) {
            height = Math.min(height, skin.z(v) + die.rise(skin.x(v), skin.y(v)));
        }
        return height;
    }

    /** The mean over the vertices that are within about an edge of the face, fading with their distance. */
    private double hardnessAtTouch() {
        double sum = 0;
        double total = 0;
        for (int v = 0; v < skin.vertexCount; v++) {
            double weight = 1 - (touch + die.rise(skin.x(v), skin.y(v)) - skin.z(v)) / skin.edge;
            if (weight > 0) {
                sum += weight * (setup.hardness().applyAsDouble(v) - 1);
                total += weight;
            }
        }
        return total > 0 ? 1 + sum / total : 1;
    }

    /** Doubles a trial depth until it takes more than the blow's energy, then bisects within that footprint. */
    private double travelForEnergy(double room) {
        double joules = swing.joules(settings);
        for (double trial = skin.edge / 2; ; trial *= 2) {
            double depth = Math.min(trial, room);
            Optional<Footprint> found = Footprint.of(skin, new Dies(die, touch - die.share() * depth, 0));
            if (found.isPresent()) {
                Work work = work(found.get(), MetalUnder.of(found.get(), grid, setup.workingToWorld()));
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

    private Work work(Footprint print, MetalUnder metal) {
        double pressure = Work.pressure(
                grid.alloy(),
                metal.temperature(),
                metal.strain(),
                swing.speed(),
                print.outline.narrowSide(),
                print.thickness);
        last = new Examined(skin, print, setup.drop(skin, print));
        return new Work(print, last.drop(), hardness * pressure);
    }

    /** What {@link #travel} saw last, which is usually where the blow ends. */
    Optional<Examined> examined() {
        return Optional.ofNullable(last);
    }
}
