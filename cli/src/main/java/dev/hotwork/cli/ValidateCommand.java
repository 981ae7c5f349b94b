package dev.hotwork.cli;

import dev.hotwork.cli.internal.chart.Fonts;
import dev.hotwork.cli.internal.chart.JominyChart;
import dev.hotwork.cli.internal.chart.ValidationChart;
import dev.hotwork.forge.Forge;
import dev.hotwork.forge.InputException;
import dev.hotwork.forge.Model;
import dev.hotwork.forge.internal.io.UserFiles;
import dev.hotwork.forge.internal.render.look.Png;
import dev.hotwork.forge.internal.validation.EndQuench;
import dev.hotwork.forge.internal.validation.Finding;
import dev.hotwork.forge.internal.validation.Interval;
import dev.hotwork.forge.internal.validation.Trial;
import dev.hotwork.forge.internal.validation.Trials;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "validate",
        description =
                "Checks both flow models, and hardening, against outside results, and draws each beside its reference.",
        sortOptions = false)
final class ValidateCommand implements Callable<Integer> {
    /** The picture has a colour and a key for this many. */
    private static final int MOST_RESOLUTIONS = 4;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Option(
            names = "--case",
            paramLabel = "C",
            split = ",",
            description =
                    "Only the cases whose names hold one of these words, such as cube, bite, punch, slip, pass, blow, ring, twist or jominy. Default: all.")
    List<String> words = new ArrayList<>();

    @Option(
            names = "--resolution",
            paramLabel = "N",
            split = ",",
            description = "The viscoplastic model's flowResolution; up to four, to see it converge. Default: 8.")
    List<Integer> resolutions = new ArrayList<>();

    @Option(names = "--backend", paramLabel = "B", description = "As for run. Default: auto.")
    String backend = "auto";

    @Option(names = "--threads", paramLabel = "N", description = "For jvm and vector. Default: one a processor.")
    @Nullable
    Integer threads;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where to write the pictures and validation.json. Default: out/validation.")
    Path folder = Path.of("out", "validation");

    @Option(names = "--json", description = "Print the rows, and nothing else, on standard output.")
    boolean json;

    @Override
    public Integer call() throws IOException {
        requireKnownWords();
        List<Trial> trials =
                Trials.all().stream().filter(trial -> isChosen(trial.name())).toList();
        List<Integer> grids = chosenResolutions();
        OutFolder.requireWritable(folder);
        PrintWriter err = spec.commandLine().getErr();
        List<List<Finding>> quantities = new ArrayList<>();
        Map<String, BufferedImage> pictures = new LinkedHashMap<>();
        boolean drawing = Fonts.areInstalled();
        if (!drawing) {
            err.println("warning: there will be no charts, because " + Fonts.MISSING);
        }
        try (Forge forge = threads == null ? Forge.open(backend) : Forge.open(backend, threads)) {
            for (Trial trial : trials) {
                err.println("Forging " + trial + " (" + (trials.indexOf(trial) + 1) + " of " + trials.size() + ")");
                err.flush();
                List<List<Finding>> models = new ArrayList<>();
                models.add(trial.run(forge, Model.VOXEL, Trials.USUAL_RESOLUTION));
                grids.forEach(grid -> models.add(trial.run(forge, Model.VISCOPLASTIC, grid)));
                IntStream.range(0, trial.quantities().size())
                        .forEach(n -> quantities.add(
                                models.stream().map(found -> found.get(n)).toList()));
            }
            if (drawing && !trials.isEmpty()) {
                pictures.put("validation.png", ValidationChart.of(quantities));
            }
            if (isChosen(EndQuench.NAME)) {
                err.println("Quenching " + EndQuench.NAME);
                err.flush();
                EndQuench quench = EndQuench.run(forge);
                quench.findings().forEach(finding -> quantities.add(List.of(finding)));
                if (drawing) {
                    pictures.put("jominy.png", JominyChart.of(quench));
                }
            }
        }
        List<Finding> all = quantities.stream().flatMap(List::stream).toList();
        String rows = ValidationReport.rows(all).toPrettyString() + "\n";
        spec.commandLine().getOut().print(json ? rows : ValidationReport.table(quantities));
        spec.commandLine().getOut().flush();
        write(rows, pictures);
        err.println("Wrote " + (drawing ? String.join(", ", pictures.keySet()) + " and " : "") + "validation.json to "
                + folder);
        List<Finding> missed = all.stream().filter(finding -> !finding.passes()).toList();
        missed.forEach(finding -> err.println("hotwork: " + finding.contender() + " misses " + finding.trial() + ", "
                + finding.quantity() + ": " + Interval.show(finding.value())
                + finding.limit().map(limit -> " is outside " + limit).orElse("")));
        return missed.isEmpty() ? 0 : 1;
    }

    private void requireKnownWords() {
        List<String> cases = Stream.concat(Trials.all().stream().map(Trial::name), Stream.of(EndQuench.NAME))
                .toList();
        for (String word : words) {
            if (cases.stream().noneMatch(name -> holds(name, word))) {
                throw new InputException(
                        "--case: no case has '" + word + "' in its name; they are: " + String.join("; ", cases));
            }
        }
    }

    private boolean isChosen(String name) {
        return words.isEmpty() || words.stream().anyMatch(word -> holds(name, word));
    }

    private static boolean holds(String name, String word) {
        return name.toLowerCase(Locale.ROOT).contains(word.strip().toLowerCase(Locale.ROOT));
    }

    private List<Integer> chosenResolutions() {
        List<Integer> grids = resolutions.stream().distinct().sorted().toList();
        if (grids.size() > MOST_RESOLUTIONS) {
            throw new InputException("--resolution: " + grids.size() + " are given; give at most " + MOST_RESOLUTIONS);
        }
        try {
            grids.forEach(Trials::checkResolution);
        } catch (IllegalArgumentException e) {
            throw new InputException("--resolution: " + e.getMessage());
        }
        return grids.isEmpty() ? List.of(Trials.USUAL_RESOLUTION) : grids;
    }

    private void write(String rows, Map<String, BufferedImage> pictures) throws IOException {
        try {
            Files.createDirectories(folder);
            UserFiles.write(folder.resolve("validation.json"), rows.getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, BufferedImage> picture : pictures.entrySet()) {
                UserFiles.write(folder.resolve(picture.getKey()), Png.of(picture.getValue()));
            }
        } catch (IOException e) {
            throw new IOException(
                    "cannot write to " + folder + " (" + e + "); free some space, or use another --out", e);
        }
    }
}
