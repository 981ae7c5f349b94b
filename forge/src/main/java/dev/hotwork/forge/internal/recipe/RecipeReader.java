package dev.hotwork.forge.internal.recipe;

import dev.hotwork.forge.InputException;
import dev.hotwork.forge.Model;
import dev.hotwork.forge.Scene;
import dev.hotwork.forge.Shape;
import dev.hotwork.forge.View;
import dev.hotwork.forge.internal.UserFiles;
import dev.hotwork.forge.internal.recipe.Entry.Fields;
import dev.hotwork.forge.internal.recipe.Script.Part;
import dev.hotwork.mesh.internal.Text;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Node;

/** Reads a recipe file into a {@link Script}, checking all of it before anything runs. */
public final class RecipeReader {
    private static final int MOST_BYTES = 16 << 20;
    private static final int MOST_ALIASES = 10_000;

    /** What a recipe that undoes may remember, unless it says otherwise. */
    private static final double UNDO_MEGABYTES = 256;

    private RecipeReader() {}

    /** A model that is given takes the place of the file's. */
    public static Script read(Path file, @Nullable Model instead) {
        Node root = parse(file)
                .orElseThrow(() -> new InputException(file + ": it is empty; a recipe starts with \"workpiece:\""));
        Fields top = new Entry(file, "", root)
                .fields("workpiece", "model", "parameters", "ground", "steps", "views", "measure");
        StockReader stock = new StockReader(top.required("workpiece"));
        Model named = top.optional("model")
                .map(entry -> entry.constant("model", Model.class))
                .orElse(stock.usualModel());
        Model model = instead == null ? named : instead;
        StepReader reader = new StepReader(stock.metal());
        Part parameters = top.optional("parameters").map(StepReader::parameters).orElse(StepReader.NOTHING);
        Part steps = top.optional("steps").map(reader::steps).orElse(StepReader.NOTHING);
        Part memory = reader.undoes()
                ? Part.withoutBlows(piece -> piece.set("undoMemory", UNDO_MEGABYTES))
                : StepReader.NOTHING;
        List<View> views = top.optional("views").stream()
                .flatMap(list -> list.list().stream())
                .flatMap(entry -> entry.checked(() -> views(entry.text(), model)).stream())
                .toList();
        Optional<Fields> measure = top.optional("measure").map(entry -> entry.fields("thicknessAt", "target"));
        List<Vector3dc> gauges = measure.flatMap(fields -> fields.optional("thicknessAt")).stream()
                .flatMap(list -> list.list().stream())
                .map(entry -> entry.point("thicknessAt"))
                .toList();
        Optional<Shape> target = measure.flatMap(fields -> fields.optional("target"))
                .map(entry -> new ShapeReader(entry.fields(ShapeReader.KEYS)).read(true));
        return new Script(
                model,
                stock.workpiece(model),
                StepReader.inOrder(List.of(memory, parameters, steps)),
                views,
                gauges,
                target,
                top.optional("ground").map(GroundReader::read).orElse(Scene.SMITHY));
    }

    /** The view of this name, or for {@code all} every one, if the model can show it. */
    public static List<View> views(String name, Model model) {
        if (name.strip().equalsIgnoreCase("all")) {
            return View.all(model);
        }
        View view = View.named(name);
        if (!view.suits(model)) {
            throw new IllegalArgumentException(
                    "the view \"" + view + "\" shows voxels, and the " + model + " model has none");
        }
        return List.of(view);
    }

    /** The YAML or JSON in a file, if there is any. */
    static Optional<Node> parse(Path file) {
        // Text pasted from a web page often has no-break spaces.
        String text = Text.decode(UserFiles.read(file, MOST_BYTES)).replace('\u00A0', ' ');
        if (text.stripLeading().startsWith("{")) {
            // JSON is YAML, except that it may be indented with tabs.
            text = text.replace('\t', ' ');
        }
        LoadSettings settings = LoadSettings.builder()
                .setCodePointLimit(MOST_BYTES)
                .setMaxAliasesForCollections(MOST_ALIASES)
                .build();
        try {
            return new Compose(settings).composeString(text);
        } catch (MarkedYamlEngineException e) {
            String line = e.getProblemMark()
                    .map(mark -> "line " + (mark.getLine() + 1) + ", column " + (mark.getColumn() + 1) + ": ")
                    .orElse("");
            throw new InputException(file + ": " + line + "not valid YAML or JSON: " + e.getProblem());
        } catch (YamlEngineException e) {
            throw new InputException(file + ": not valid YAML or JSON: " + e.getMessage());
        } catch (StackOverflowError e) {
            throw new InputException(file + ": it is nested too deeply");
        }
    }
}
