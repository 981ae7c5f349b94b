package dev.hotwork.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotwork.forge.Forge;
import dev.hotwork.forge.InputException;
import dev.hotwork.forge.Recipe;
import dev.hotwork.forge.Workpiece;
import dev.hotwork.forge.internal.UserFiles;
import dev.hotwork.forge.internal.recipe.RecipeReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Forges a recipe, and writes workpiece.stl, preview.png and report.json.",
        sortOptions = false)
final class RunCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "RECIPE", description = "A YAML or JSON file.")
    Path recipeFile = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write. Default: out.")
    Path folder = Path.of("out");

    @Option(names = "--model", paramLabel = "M", description = "The flow model: voxel.")
    String model = "voxel";

    @Option(
            names = "--backend",
            paramLabel = "B",
            description = "auto (default), jvm, vector, opencl, ptx, cuda or metal. Only auto falls back.")
    String backend = "auto";

    @Option(names = "--threads", paramLabel = "N", description = "For jvm and vector. Default: one a processor.")
    @Nullable
    Integer threads;

    @Option(names = "--json", description = "Print the report, and nothing else, on standard output.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        if (!RecipeReader.MODELS.contains(model.toLowerCase(Locale.ROOT))) {
            throw new InputException(
                    "--model: unknown model \"" + model + "\"; use one of: " + String.join(", ", RecipeReader.MODELS));
        }
        Recipe recipe = Recipe.read(recipeFile);
        requireWritable();
        try (Forge forge = threads == null ? Forge.open(backend) : Forge.open(backend, threads)) {
            RunLog log = new RunLog();
            Workpiece piece;
            try (Progress progress = new Progress(recipe.blowCount())) {
                piece = recipe.run(forge, (place, result) -> {
                    log.add(place, result);
                    progress.step();
                });
            }
            JsonNode report = Report.of(forge.backend(), piece, log);
            write(piece, report);
            print(report);
        }
        return 0;
    }

    /** Finds out before the forging, not after it, and creates nothing yet. */
    private void requireWritable() {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.resolve("..").normalize();
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new InputException("--out: " + existing + " is not a folder that can be written to; name another");
        }
    }

    private void write(Workpiece piece, JsonNode report) throws IOException {
        try {
            Files.createDirectories(folder);
            piece.export(folder.resolve("workpiece.stl"));
            piece.export(folder.resolve("preview.png"));
            UserFiles.write(
                    folder.resolve("report.json"), (report.toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new IOException(
                    "cannot write to " + folder + " (" + e + "); free some space, or use another --out", e);
        }
    }

    private void print(JsonNode report) {
        PrintWriter out = spec.commandLine().getOut();
        report.path("warnings").forEach(warning -> spec.commandLine().getErr().println("warning: " + warning.asText()));
        if (json) {
            out.println(report.toPrettyString());
        } else {
            out.print(Report.summary(report));
            out.println("Wrote workpiece.stl, preview.png and report.json to " + folder);
        }
    }
}
