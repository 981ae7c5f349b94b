package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.Model;
import dev.hotwork.forge.Solver;
import dev.hotwork.forge.internal.forming.BlowPlan.Verdict;
import dev.hotwork.forge.internal.forming.BlowSpec.Measure;
import dev.hotwork.forge.internal.forming.FlowModel.BlowPart;
import dev.hotwork.forge.internal.forming.FlowModel.Ending;
import org.jspecify.annotations.Nullable;

/** Adds up the parts of a blow, each of which one flow model has made, and says what is left of it. */
final class BlowLedger {
    /** A blow that is still not spent after this many parts is only chasing metal that gives way. */
    private static final int MOST_PARTS = 60;

    /**
     * A blow by energy ends after this many parts in a row that met no more force than an earlier one. It is then scraping
     * along the metal, where a real hammer would glance off.
     */
    private static final int MOST_YIELDING_PARTS = 6;

    /** The share of a blow's energy that is not worth another part. */
    private static final double SPARE_ENERGY = 0.02;

    private static final String GAVE_WAY = "the blow stopped short, since the metal gave way and left the face";

    private final BlowTransaction transaction;
    private final BlowSpec spec;
    private BlowSpec remainder;
    private boolean open;
    private int parts;
    private int yieldingParts;
    private double distance;
    private double height;
    private BlowLoad load = BlowLoad.NONE;
    private Solver solver;
    private double residual;
    private double welded;
    private Verdict verdict = Verdict.MISS;
    private @Nullable String caveat;

    BlowLedger(BlowTransaction transaction, Model model, BlowSpec spec) {
        this.transaction = transaction;
        this.spec = spec;
        remainder = spec;
        // A ray that met no metal is a miss.
        open = transaction.aim().kind() != Aim.Approach.RAY;
        solver = model == Model.SURFACE ? Solver.SURFACE : model == Model.VOXEL ? Solver.VOXEL : Solver.LATTICE;
        if (spec.matching() && model == Model.SURFACE) {
            caveat = "the surface model has no matching anvil, so it dented only the struck side";
        }
    }

    boolean isOpen() {
        return open;
    }

    BlowSpec remainder() {
        return remainder;
    }

    Solver solver() {
        return solver;
    }

    boolean hasForged() {
        return parts > 0;
    }

    /** Takes a model that has made all its strokes. */
    void enter(FlowModel flow) {
        BlowPlan plan = flow.plan();
        if (plan.verdict() != Verdict.FLOWS) {
            stop(plan.verdict());
            return;
        }
        BlowPart part = flow.progress();
        // A blow by energy counts all its travel in touch with the metal. Any other counts how much lower it has come.
        double least = spec.measure() == Measure.ENERGY ? part.distance() : 0;
        double further = parts == 0 ? part.distance() : Math.max(height - part.height(), least);
        yieldingParts = part.load().peak() > load.peak() ? 0 : yieldingParts + 1;
        load = load.then(part.load(), further);
        distance += further;
        height = part.height();
        transaction.reach(height);
        solver = solver == Solver.VOXEL ? part.solver() : solver;
        residual = Math.max(residual, part.residual());
        verdict = Verdict.FLOWS;
        open = part.ending() == Ending.UNFINISHED;
        parts++;
        if (part.ending() == Ending.CUT_SHORT) {
            stop(Verdict.TOO_THIN);
        } else if (open && spec.measure() == Measure.ENERGY) {
            double left = 1 - load.joules() / spec.joules(transaction.settings);
            remainder = spec.with(Measure.ENERGY, left * spec.amount(), spec.force());
            open = left > SPARE_ENERGY;
        } else if (open && parts == 1) {
            double beyond = spec.measure() == Measure.DEPTH ? height + distance : plan.height();
            remainder = spec.with(Measure.HEIGHT, beyond - plan.wanted(), 1);
        }
        boolean glances = spec.measure() == Measure.ENERGY && yieldingParts == MOST_YIELDING_PARTS;
        if (open && (glances || parts == MOST_PARTS)) {
            stop(Verdict.MISS);
        }
    }

    /** Takes what came of welding, once the blow's last part is done. */
    void enter(Welding.Weld weld) {
        welded = weld.area();
        if (weld.flaw() != null) {
            caveat = (caveat == null ? "" : caveat + ", and ") + weld.flaw();
        }
    }

    private void stop(Verdict why) {
        open = false;
        if (parts == 0) {
            verdict = why;
            return;
        }
        String limit = transaction.isSolid() ? "minThickness" : "the deepest dent that a shell can take";
        caveat = switch (why) {
            case TOO_THIN -> "the blow stopped short, at " + limit;
            case TOO_COLD -> "the blow stopped short, on metal that is too cold to forge";
            case MISS -> GAVE_WAY;
            case NO_TRAVEL, FLOWS -> spec.measure() == Measure.ENERGY ? GAVE_WAY : caveat;
        };
    }

    BlowReport report() {
        return report(hasForged() ? transaction.displaced : 0, null);
    }

    BlowReport failed(BlowRejectedException why) {
        return report(0, why.getMessage());
    }

    private BlowReport report(double displaced, @Nullable String failure) {
        return new BlowReport(
                verdict,
                transaction.contact(),
                transaction.temperature(),
                distance,
                load,
                solver,
                solver == Solver.LATTICE ? residual : displaced > 0 ? Math.abs(transaction.rawError) / displaced : 0,
                displaced,
                transaction.rawError,
                failure == null ? transaction.melting() : 0,
                welded,
                transaction.phases(),
                hasForged() && failure == null ? caveat : null,
                failure);
    }
}
