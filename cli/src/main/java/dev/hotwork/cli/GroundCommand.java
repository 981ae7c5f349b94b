package dev.hotwork.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hotwork.forge.GroundFiles;
import dev.hotwork.forge.InputException;
import dev.hotwork.forge.internal.recipe.GroundReader;
import dev.hotwork.ground.Ground;
import dev.hotwork.ground.GroundMaterialSpec;
import dev.hotwork.ground.GroundState;
import java.io.IOException;
import java.io.PrintWriter;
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

@Command(name = "ground", description = "Describes a ground, and writes it as a GLB file.", sortOptions = false)
final class GroundCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "STATE", description = "A YAML or JSON file of the ground's fields.")
    Path stateFile = Path.of("");

    @Option(
            names = "--from",
            paramLabel = "OLD_STATE",
            description = "Start from this state, and say whether the change needs a rebuild.")
    @Nullable
    Path oldFile;

    @Option(names = "--out", paramLabel = "FILE.glb", description = "Where to write the ground. Default: nowhere.")
    @Nullable
    Path glb;

    @Option(names = "--json", description = "Print the description, and nothing else, on standard output.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        GroundState state = GroundReader.read(
                stateFile,
                (place, warning) -> spec.commandLine().getErr().println("warning: " + place + ": " + warning));
        GroundState old = oldFile == null ? state : GroundFiles.read(oldFile);
        if (glb != null) {
            requireWritable(glb);
            try (Ground ground = Ground.of(old)) {
                ground.update(state);
                write(ground, glb);
            }
        }
        GroundMaterialSpec derived = GroundMaterialSpec.of(state);
        ObjectNode report = JsonNodeFactory.instance
                .objectNode()
                .put("key", derived.key())
                .put("geometry", derived.geometry().name())
                .put("source", derived.source().name());
        if (oldFile != null) {
            report.put("rebuild", GroundMaterialSpec.needsRebuild(GroundMaterialSpec.of(old), derived));
        }
        print(report);
        return 0;
    }

    private static void requireWritable(Path file) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".glb") || Files.isDirectory(file)) {
            throw new InputException("--out: cannot write " + file + "; name a file that ends in .glb");
        }
    }

    private static void write(Ground ground, Path file) throws IOException {
        Path folder = file.toAbsolutePath().resolveSibling("");
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw new InputException("--out: " + folder + " is not a folder that can be written to; name another");
        }
        try {
            GroundFiles.export(ground, file);
        } catch (IOException e) {
            throw new IOException("cannot write " + file + " (" + e + "); free some space, or use another --out", e);
        }
    }

    private void print(ObjectNode report) {
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(report.toPrettyString());
            return;
        }
        report.properties()
                .forEach(field ->
                        out.printf("%-10s%s%n", field.getKey(), field.getValue().asText()));
        if (glb != null) {
            out.println("Wrote " + glb);
        }
    }
}
