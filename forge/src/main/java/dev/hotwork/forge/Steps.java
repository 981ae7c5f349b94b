package dev.hotwork.forge;

import dev.hotwork.forge.internal.recipe.Script;
import dev.hotwork.forge.internal.recipe.StepText;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/** Works a live piece in the language of recipes, so that what was done can be kept and replayed. */
public final class Steps {
    private Steps() {}

    /**
     * Checks a YAML or JSON list of steps, such as {@code [{rotate: {axis: x, degrees: 90}}]}, and then takes the piece
     * through them. The listeners are those of {@link Recipe#run(Forge, BiConsumer, BiConsumer)}.
     *
     * @throws InputException naming the line and the cause
     */
    public static void run(
            Workpiece piece,
            String steps,
            BiConsumer<String, StrikeResult> afterBlow,
            BiConsumer<String, String> onWarning) {
        StepText.read(steps, piece.material()).action().accept(piece, new Script.Listener(afterBlow, onWarning));
    }

    /**
     * A recipe file as plain JSON, however it was typed and with its aliases written out, to add recorded steps to. Keys
     * and file names stay as they are written. Only {@link Recipe#read} checks them.
     *
     * @throws InputException if it is not YAML or JSON
     */
    public static String source(Path recipe) {
        return StepText.json(recipe);
    }
}
