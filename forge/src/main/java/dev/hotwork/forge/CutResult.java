package dev.hotwork.forge;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@linkplain Workpiece#cut cut} did, and the part that it took off. */
public final class CutResult {
    private final StrikeResult result;
    private final @Nullable Workpiece offcut;

    CutResult(StrikeResult result, @Nullable Workpiece offcut) {
        this.result = result;
        this.offcut = offcut;
    }

    /** The chisel's force and work, or why it did nothing. */
    public StrikeResult result() {
        return result;
    }

    /**
     * The part that was not kept, as a workpiece of its own on the same forge, with its heat, strain and hardness. It starts
     * with the same {@link Placement}. Close it when it is done with. Empty if both sides were kept, or nothing was cut.
     */
    public Optional<Workpiece> offcut() {
        return Optional.ofNullable(offcut);
    }
}
