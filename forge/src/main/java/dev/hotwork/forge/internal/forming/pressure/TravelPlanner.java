package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.forming.BlowPlan.Verdict;
import dev.hotwork.forge.internal.forming.BlowSpec;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import dev.hotwork.solver.internal.transfer.DropProfile;
import java.util.Optional;
import java.util.OptionalDouble;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Works out how far a blow in a flow model will go. */
public final class TravelPlanner {
    /** Edge lengths: the depth at which a shallower blow is examined. */
    static final double GLANCE = 0.05;

    /** Edge lengths: the least travel that is worth a blow. */
    private static final double LEAST_TRAVEL = 1e-4;

    /** The lattice shapes the shoulder beside the face itself, so its blows are planned with a flank this much narrower. */
    private static final double LATTICE_FLANK = 0.25;

    /** Edge lengths: the shallowest trial depth for a blow by energy, and the one that is tried first. */
    private static final double LEAST_TRIAL = 0.5;

    private static final double USUAL_TRIAL = 2;

    public static final double STRESS_A_MILLIMETRE = 100;

    private final VoxelGrid grid;
    private final Settings settings;
    private final BlowSetup setup;
    private final WorkingSurface surface;
    private final BlowSpec spec;

    /** The piece as a beam, if the blow bends it at plastic hinges. */
    private final @Nullable BowedBar bar;

    private FaceHeightField die;

    /** The height of the face's centre as it first meets metal. */
    private double touch;

    private double hardness = 1;
    private @Nullable Examined last;

    /** Those of the latest footprint. */
    private @Nullable HeightMap rays;

    /** A footprint, the MPa on it, and how the piece would bend under it. The drop includes the sag. */
    record Examined(WorkingSurface surface, Footprint print, double pressure, Sag sag, DropProfile drop) {}

    TravelPlanner(
            VoxelGrid grid,
            Settings settings,
            BlowSetup setup,
            WorkingSurface surface,
            BlowSpec spec,
            @Nullable BowedBar bar) {
        this.bar = bar;
        this.grid = grid;
        this.settings = settings;
        this.setup = setup;
        this.surface = surface;
        this.spec = spec;
        die = new FaceHeightField(
                spec.tool(),
                setup.turn(),
                surface.edge * (setup.forLattice() ? LATTICE_FLANK : 1),
                setup.floor() + settings.get(Parameter.MIN_THICKNESS));
    }

    /** The face, which {@link #travel} pairs with a matching die if the blow has one. */
    FaceHeightField die() {
        return die;
    }

    /** That of the surface under the face, once {@link #travel} has found it. */
    double hardness() {
        return hardness;
    }

    BlowPlan travel() {
        double room = findTouch();
        if (Double.isInfinite(room)) {
            return BlowPlan.miss();
        }
        double opposite = spec.matching() ? touchFromBelow() : setup.datum();
        if (spec.matching()) {
            // The room was that over the plane z = 0, and each die dips as far below its centre as the other.
            double spare = touch - settings.get(Parameter.MIN_THICKNESS);
            room = spare - opposite + 2 * (room - spare);
            die = die.matched((touch + opposite) / 2);
        }
        hardness = hardnessAtTouch();
        double asked =
                switch (spec.measure()) {
                    case DEPTH -> spec.force() * spec.amount();
                    case HEIGHT -> spec.force() * (touch - opposite - spec.amount());
                    case ENERGY -> travelForEnergy(room);
                };
        // An unfloored die shows what lies under the face even when that is too thin to strike.
        FaceHeightField probe = room > GLANCE * surface.edge ? die : die.withoutFloor();
        double examined = Math.max(GLANCE * surface.edge, Math.min(asked, room));
        Optional<Footprint> found = footprint(probe, examined);
        if (found.isEmpty()) {
            return BlowPlan.miss();
        }
        Footprint print = found.get();
        // A cradle lies wherever the metal does, so only the metal's own thickness says how much room there is.
        if (setup.support() == BlowSetup.Support.CRADLE && !spec.matching()) {
            room = Math.min(room, print.thickness - settings.get(Parameter.MIN_THICKNESS));
        }
        MetalUnder metal = MetalUnder.of(print, grid, setup.workingToWorld(), surface.scratch);
        double peak = STRESS_A_MILLIMETRE * asked;
        double wanted = spec.measure() == BlowSpec.Measure.DEPTH
                ? peak * settings.get(Parameter.COMPLIANCE) * metal.plasticity() / hardness
                : asked;
        Verdict verdict = Verdict.of(settings, metal.plasticity(), wanted, room, LEAST_TRAVEL * surface.edge);
        double distance = verdict == Verdict.FLOWS ? Math.min(wanted, room) : 0;
        // A high compliance takes the face further than the footprint was examined.
        WorkEstimate work = work(print, pressure(print, metal));
        // Unless it is cut short, a blow by energy travels just as far as the estimate takes to come to that energy.
        boolean byEnergy = spec.measure() == BlowSpec.Measure.ENERGY;
        double joules = byEnergy ? spec.joules(settings) : Double.POSITIVE_INFINITY;
        if (!byEnergy || wanted > room) {
            joules = Math.min(work.joules(examined, distance), joules);
        }
        return new BlowPlan(
                verdict,
                new Vector3d(print.outline.x(), print.outline.y(), print.top),
                metal.temperature(),
                metal.plasticity(),
                touch,
                touch - opposite,
                wanted,
                room,
                distance,
                wanted > room + LEAST_TRAVEL * surface.edge,
                Math.min(peak, settings.get(Parameter.MAX_STRESS)),
                Math.max(print.outline.length(), print.outline.width()) / 2,
                work.load(examined, distance, joules));
    }

    /** Sets {@link #touch}, and returns how much further the face can go; infinite if it covers no metal. */
    private double findTouch() {
        HeightMap centre = new HeightMap(surface, new Span(-1, 1), 1, new Span(-1, 1), 1);
        touch = centre.top[0];
        double lowestRise = centre.hits(0) ? 0 : Double.POSITIVE_INFINITY;
        for (int v = 0; v < surface.vertexCount; v++) {
            double rise = die.rise(surface.x(v), surface.y(v));
            touch = Math.max(touch, surface.z(v) - rise);
            if (rise < lowestRise && die.covers(surface.x(v), surface.y(v))) {
                lowestRise = rise;
            }
        }
        return Double.isInfinite(lowestRise)
                ? lowestRise
                : touch + lowestRise - setup.floor() - settings.get(Parameter.MIN_THICKNESS);
    }

    /** The height of a matching die's centre as it first meets metal. */
    private double touchFromBelow() {
        double height = new HeightMap(surface, new Span(-1, 1), 1, new Span(-1, 1), 1).bottom[0];
        for (int v = 0; v < surface.vertexCount; v++) {
            height = Math.min(height, surface.z(v) + die.rise(surface.x(v), surface.y(v)));
        }
        return height;
    }

    /** The mean over the vertices that are within about an edge of the face, fading with their distance. */
    private double hardnessAtTouch() {
        double sum = 0;
        double total = 0;
        double tooLow = die.lowest(touch) - surface.edge;
        for (int v = 0; v < surface.vertexCount; v++) {
            double weight = surface.z(v) < tooLow
                    ? 0
                    : 1 - (touch + die.rise(surface.x(v), surface.y(v)) - surface.z(v)) / surface.edge;
            if (weight > 0) {
                sum += weight * (setup.hardness().applyAsDouble(v) - 1);
                total += weight;
            }
        }
        return total > 0 ? 1 + sum / total : 1;
    }

    /**
     * Finds the shallowest of some trial depths, each twice the last, that takes more than the blow's energy, and searches within
     * its footprint. It begins with a usual depth, and goes back if that is more than twice too deep.
     */
    private double travelForEnergy(double room) {
        double joules = spec.joules(settings);
        double trial = USUAL_TRIAL * surface.edge;
        OptionalDouble reached = travelWithin(Math.min(trial, room), joules);
        return reached.isPresent()
                ? searchShallower(reached.getAsDouble(), Math.min(trial, room), joules)
                : searchDeeper(trial, room, joules);
    }

    /** Tries the depths between a rough travel and the depth at which that was found. */
    private double searchShallower(double rough, double tried, double joules) {
        for (double trial = LEAST_TRIAL * surface.edge; trial < tried; trial *= 2) {
            OptionalDouble closer = trial < rough ? OptionalDouble.empty() : travelWithin(trial, joules);
            if (closer.isPresent()) {
                return closer.getAsDouble();
            }
        }
        return rough;
    }

    /** Returns more than the room if the energy is not spent within it. */
    private double searchDeeper(double tried, double room, double joules) {
        return tried > room
                ? tried
                : travelWithin(Math.min(2 * tried, room), joules)
                        .orElseGet(() -> searchDeeper(2 * tried, room, joules));
    }

    private Optional<Footprint> footprint(FaceHeightField face, double depth) {
        Optional<Footprint> found = Footprint.of(surface, new DiePositions(face, touch - die.share() * depth, 0), rays);
        rays = found.isPresent() ? found.get().map : rays;
        return found;
    }

    /** How far some joules take the face towards a footprint at this depth; empty if they take it beyond. */
    private OptionalDouble travelWithin(double depth, double joules) {
        Footprint print = footprint(die, depth).orElse(null);
        if (print == null) {
            return OptionalDouble.empty();
        }
        double pressure = pressure(print, MetalUnder.of(print, grid, setup.workingToWorld(), surface.scratch));
        if (WorkEstimate.surelyTakesLess(print, pressure, joules)) {
            return OptionalDouble.empty();
        }
        WorkEstimate work = work(print, pressure);
        return work.travelFor(joules, depth);
    }

    private WorkEstimate work(Footprint print, double pressure) {
        Sag sag = bar == null ? Sag.NONE : bar.under(print, pressure);
        last = new Examined(surface, print, pressure, sag, setup.drop(surface, print, sag));
        return new WorkEstimate(print, sag, last.drop(), pressure);
    }

    /** MPa under the face. */
    private double pressure(Footprint print, MetalUnder metal) {
        double pressure = WorkEstimate.pressure(
                grid.alloy(),
                metal.temperature(),
                metal.strain(),
                spec.speed(),
                print.outline.narrowSide(),
                print.thickness);
        double surround =
                Math.min(surround(print.alongX, surface.whole.length), surround(print.alongY, surface.whole.breadth));
        pressure *= WorkEstimate.enclosure(print.thickness / print.outline.narrowSide(), surround);
        return hardness * pressure;
    }

    private static double surround(Span patch, Span metal) {
        return 1 + 2 * Math.min(patch.low() - metal.low(), metal.high() - patch.high()) / patch.length();
    }

    /** What {@link #travel} saw last, which is usually where the blow ends. */
    Optional<Examined> examined() {
        return Optional.ofNullable(last);
    }
}
