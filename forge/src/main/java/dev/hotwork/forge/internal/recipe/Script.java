package dev.hotwork.forge.internal.recipe;

import dev.hotwork.forge.Forge;
import dev.hotwork.forge.StrikeResult;
import dev.hotwork.forge.Workpiece;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** A checked recipe, ready to run. */
public record Script(Function<Forge, Workpiece> workpiece, Part steps) {
    /**
     * One step, or several.
     *
     * @param actions how many things it does, blows among them, with repeats counted out
     * @param action takes the piece, and who is to hear of each blow and its place
     */
    public record Part(long blows, long actions, BiConsumer<Workpiece, BiConsumer<String, StrikeResult>> action) {
        static Part withoutBlows(Consumer<Workpiece> action) {
            return new Part(0, 1, (piece, listener) -> action.accept(piece));
        }
    }
}
