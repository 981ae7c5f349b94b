package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.Model;
import dev.hotwork.forge.Solver;
import dev.hotwork.forge.internal.forming.BlowPlanner.Attempt;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.List;

/** One blow, in order. docs/architecture.md walks through it. */
public final class FormingPipeline {
    private FormingPipeline() {}

    /** The aim must have been laid on the piece. {@code markers} are world points that ride with the metal. */
    public static BlowReport strike(
            PieceState piece, Model model, Settings settings, BlowSpec spec, Aim aim, double[] markers) {
        BlowReport report = attempt(piece, model, settings, spec, aim, markers, Attempt.FIRST);
        for (Attempt next : List.of(Attempt.COARSER, Attempt.COARSEST)) {
            if (report.failure() != null && model != Model.SURFACE) {
                report = attempt(piece, model, settings, spec, aim, markers, next);
            }
        }
        return report;
    }

    private static BlowReport attempt(
            PieceState piece,
            Model model,
            Settings settings,
            BlowSpec spec,
            Aim aim,
            double[] markers,
            Attempt attempt) {
        // Unless it is committed, closing the transaction leaves the piece as it was.
        try (Scratch scratch = Scratch.open();
                Scratch undoScratch = Scratch.open();
                BlowTransaction transaction =
                        new BlowTransaction(piece, settings, aim, markers, scratch, undoScratch)) {
            BlowLedger ledger = new BlowLedger(transaction, model, spec);
            Seating seating = new Seating(transaction, model, spec);
            BlowPlanner planner = new BlowPlanner(transaction, model, attempt);
            try {
                while (ledger.isOpen()) {
                    long start = scratch.mark();
                    // The loose piece settles under the blow.
                    Seat seat = seating.seat();
                    // The tools are set, the travel is planned, and a model is chosen that can solve it.
                    FlowModel flow = planner.plan(ledger.remainder(), seat);
                    while (flow.hasStroke()) {
                        try (Stroke stroke = flow.flow()) {
                            stroke.repairSurface();
                            stroke.transferFields();
                        }
                    }
                    ledger.enter(flow);
                    scratch.reclaimSince(start);
                }
            } catch (BlowRejectedException e) {
                return ledger.failed(e);
            }
            if (ledger.hasForged()) {
                // Faces that the blow has pressed together at welding heat become one.
                ledger.enter(transaction.welding.weld(transaction));
                if (ledger.solver() == Solver.VOXEL) {
                    transaction.keepInOrder();
                }
                transaction.commit();
            }
            return ledger.report();
        }
    }
}
