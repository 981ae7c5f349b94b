package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Recipes as people type and save them. */
class TypedRecipeTest extends OnAForge {
    private static final String STOCK = "model: surface\nworkpiece: {box: [30, 12, 8], edgeLength: 3}\n";
    private static final String CLEAN = """
            # Kupfer, gegl\u00FCht bei 800 \u00B0C
            model: surface
            workpiece:
                box: [30, 12, 8]
                material: copper
                edgeLength: 3
            steps:
                - strike:
                        at: [-2.5, 0]
                        face: {ball: 9}
                        depth: 1
            """;

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Workpiece run(String text, String encoding) throws IOException {
        return Recipe.read(Files.write(folder.resolve("r.yaml"), text.getBytes(Charset.forName(encoding))))
                .run(forge, (place, result) -> {}, (place, warning) -> warnings.add(place + ": " + warning));
    }

    private Workpiece run(String text) throws IOException {
        return run(text, "UTF-8");
    }

    @Test
    void ordinaryVariantsForgeTheSamePiece() throws IOException {
        String expected = Gauge.state(run(CLEAN));
        for (String encoding : List.of("UTF-16", "UTF-16LE", "windows-1252")) {
            assertThat(Gauge.state(run(CLEAN.replace("\n", "\r\n"), encoding)))
                    .as(encoding)
                    .isEqualTo(expected);
        }
        for (String text : List.of(
                "\uFEFF---\n" + CLEAN + "\u001A",
                CLEAN.toUpperCase(Locale.ROOT),
                CLEAN.replace("    ", "\t").replace(": ", ":\t").replace("\n", "\t\r"),
                CLEAN.replace("12, 8]", "\n\t\t12, 8]"),
                CLEAN.replace("-2.5", "\u22122.5").replace(" ", "\u00A0").replace("[30,", "[30,\u200B"),
                CLEAN.replace("depth: 1", "<<: {depth: 2, force: 1}\n            depth: 1"),
                """
                // It's "copper"
                {"$schema": "https://example.invalid/recipe.schema.json", /* two
                \tlines */ "model":"surface", # don't
                \t"workpiece": {"box": [30,12,8], "material": "Copper", "edgeLength": 3}, // mm
                \t"steps": [{"strike": {"at": [-2.5, 0], "face": {"Ball": 9}, "depth": 1}},]}
                """)) {
            assertThat(Gauge.state(run(text))).as(text).isEqualTo(expected);
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void doubtsReachTheListenerWithTheirPlaces() throws IOException {
        Files.writeString(
                Files.createDirectory(folder.resolve("parts")).resolve("a.obj"),
                Sample.BLOCK.flipping(t -> true).text("obj"));
        run("""
                model: surface
                workpiece: {file: parts\\a.obj, unit: m, edgeLength: 5000}
                measure: {target: {box: [1,5, 2]}}
                ground: {texture: floor.png}
                """);
        assertThat(warnings)
                .satisfiesExactlyInAnyOrder(
                        warning -> assertThat(warning).contains("line 2, workpiece.file", "a.obj", "inside out"),
                        warning -> assertThat(warning).contains("line 2, workpiece.file", "very large"),
                        warning -> assertThat(warning).contains("line 3", "the 3 numbers 1, 5, 2", "not a comma"),
                        warning -> assertThat(warning).contains("line 4, ground.texture", "textureEnabled"));
    }

    @Test
    void unitAndUpTakeThePlaceOfAGltfsOwn() throws IOException {
        Files.write(folder.resolve("a.glb"), Sample.BLOCK.bytes("glb"));
        String start = "{model: surface, workpiece: {file: a.glb, edgeLength: 4, unit: mm";
        assertThat(run(start + "}}").size().distance(30, 10, 20.5)).isLessThan(1e-6);
        assertThat(run(start + ", up: Z}}").size().distance(30, 20.5, 10)).isLessThan(1e-6);
        assertThatThrownBy(() -> run("workpiece: {file: a.glb, voxelSize: 2}"))
                .hasMessageContainingAll("too many", "give its unit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stesp: []                                                  | Did you mean "steps"?
            steps: [{strike: {face: {ball: 5}, dpeth: 1}}]             | Did you mean "depth"?
            steps: [{strike: {face: {ball: 5}, to_height: 1}}]         | Did you mean "toHeight"?
            steps: [{grind: {wheel: {center: [0, 0, 0]}}}]             | Did you mean "centre"?
            steps: [{quench: watter}]                                  | Did you mean "water"?
            parameters: {anisotropy: 2}                                | Did you mean "anisotropyRatio"?
            ground: {colour: [1, 1, 1]}                                | Did you mean "color"?
            Model: voxel                                               | line 3: "model" is given twice
            steps: [{strike: {at: [1,5, 2], face: {ball: 5}, depth: 1}}] | a list of 3; a decimal takes a point
            steps: [{strike: {face: {ball: 5}, depth: 1,5}}]           | unknown key "5"; a decimal takes a point
            steps: [{strike: {face: {ball:5}, depth: 1}}]              | a colon and a space
            'steps:\n\t- wait: 1\n  - wait: 2'                         | line 4: it is indented with a tab, and line 5
            'steps: [{wait: 1}\nviews: []'                             | brackets from line 3
            'views: [\007]'                                            | line 3: U+0007
            """)
    void aSlipIsNamedWithItsCure(String line, String message) {
        assertThatThrownBy(() -> run(STOCK + line))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aNameLikeNoOtherGetsNoGuess() {
        assertThatThrownBy(() -> run(STOCK + "steps: [{quench: brine}]")).hasMessageEndingWith("water, oil, air");
    }
}
