package dev.hotwork.forge;

import dev.hotwork.forge.internal.recipe.RecipeReader;
import dev.hotwork.forge.internal.recipe.Script;
import java.nio.file.Path;
import java.util.function.BiConsumer;

/** A workpiece and the steps to forge it, from a YAML or JSON file. docs/recipes.md gives the format. */
public final class Recipe {
    private final Script script;

    private Recipe(Script script) {
        this.script = script;
    }

    /**
     * Reads and checks the whole recipe, and any mesh that it names.
     *
     * @throws InputException naming the file, the line and the cause
     */
    public static Recipe read(Path file) {
        return new Recipe(RecipeReader.read(file));
    }

    /** How many blows it strikes, with passes and repeats counted out. */
    public long blowCount() {
        return script.steps().blows();
    }

    /**
     * Builds the workpiece and takes it through every step.
     *
     * @param afterBlow hears of each blow, with the place of its step in the file
     * @throws InputException if the piece does not fit in memory
     */
    public Workpiece run(Forge forge, BiConsumer<String, StrikeResult> afterBlow) {
        Workpiece piece = script.workpiece().apply(forge);
        try {
            script.steps().action().accept(piece, afterBlow);
            return piece;
        } catch (RuntimeException e) {
            piece.close();
            throw e;
        }
    }
}
