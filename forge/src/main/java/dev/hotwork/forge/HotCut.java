package dev.hotwork.forge;

import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.Operation;
import dev.hotwork.forge.internal.forming.craft.Chiselling;
import dev.hotwork.forge.internal.forming.craft.Parting;
import dev.hotwork.solver.internal.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Chisels a piece through at x, and makes a workpiece of the side that is not kept. */
final class HotCut implements Operation.Method {
    private final Workpiece piece;
    private final double x;
    private final Keep keep;
    private @Nullable Workpiece offcut;

    HotCut(Workpiece piece, double x, Keep keep) {
        this.piece = piece;
        this.x = x;
        this.keep = keep;
    }

    @Override
    public void apply(Operation operation) throws BlowRejectedException, Operation.Refusal {
        Settings settings = operation.transaction.settings;
        new Chiselling(x, false).apply(operation);
        if (keep == Keep.BOTH) {
            Parting.keepBoth(operation.body, settings, x);
            return;
        }
        Workpiece other = piece.copy();
        try {
            Parting.split(
                    (keep == Keep.LOW ? piece : other).body(), (keep == Keep.LOW ? other : piece).body(), settings, x);
            other.body().settle();
            other.placement().placeLike(piece.placement());
            offcut = other;
        } finally {
            if (offcut == null) {
                other.close();
            }
        }
    }

    CutResult result(StrikeResult chisel) {
        return new CutResult(chisel, offcut);
    }
}
