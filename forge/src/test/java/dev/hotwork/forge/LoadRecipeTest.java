package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LoadRecipeTest extends OnAForge {
    private static final String STOCK = """
            workpiece: {box: [30, 12, 10], material: copper, edgeLength: 2, voxelSize: 4}
            parameters: {emissivity: 0.3}
            """;
    private static final String FIRST = "{strike: {face: {ball: 8}, depth: 1}}, {wait: 0.33}";
    private static final String THEN =
            "{rotate: {axis: x, degrees: 90}}, {wait: 1}, {strike: {face: {flat: 9}, depth: 1}}";

    @TempDir
    Path folder;

    private Recipe recipe(String text) throws IOException {
        return Recipe.read(Files.writeString(folder.resolve("r.yaml"), text));
    }

    private Workpiece run(String text) throws IOException {
        return recipe(text).run(forge, (place, result) -> {});
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void twoRecipesGiveWhatOneDoes(Model model) throws IOException {
        String start = STOCK + "model: " + model + "\nsteps: [" + FIRST;
        run(start + "]").export(folder.resolve("half.hwk"));
        run(start + ", " + THEN + "]").export(folder.resolve("one.hwk"));
        run("workpiece: {load: half.hwk}\nsteps: [" + THEN + "]").export(folder.resolve("two.hwk"));
        assertThat(folder.resolve("two.hwk")).hasSameBinaryContentAs(folder.resolve("one.hwk"));
    }

    @Test
    void keysThatAgreeAreAllowedAndTheRecipesModelAndParametersWin() throws IOException {
        run(STOCK).export(folder.resolve("half.hwk"));
        Workpiece piece = run("""
                workpiece: {load: half.hwk, material: Copper, edgeLength: 2, voxelSize: 4}
                model: viscoplastic
                parameters: {convection: 5}
                """);
        assertThat(piece.model()).isEqualTo(Model.VISCOPLASTIC);
        assertThat(piece.get("convection")).isEqualTo(5);
        assertThat(piece.get("emissivity")).isEqualTo(0.3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {load: half.hwk, box: [1, 1, 1]}  | model: voxel                | cannot go with "load"
            {load: half.hwk, fitLength: 100}  | model: voxel                | cannot go with "load"
            {load: half.hwk, temperature: 90} | model: voxel                | heat: {to:
            {load: half.hwk, material: c45}   | model: voxel                | another metal (copper)
            {load: half.hwk, voxelSize: 2}    | model: voxel                | saved with voxelSize 4
            {load: half.hwk, edgeLength: 1}   | model: voxel                | saved with edgeLength 2
            {load: half.hwk}                  | model: surface              | cannot go on in the surface model
            {load: half.hwk}                  | steps: [{heat: {to: 1100}}] | would melt copper
            {load: none.hwk}                  | model: voxel                | none.hwk: no such file
            {load: half.stl}                  | model: voxel                | not a Hotwork save
            """)
    void nothingBesideLoadIsIgnored(String stock, String rest, String cause) throws IOException {
        Workpiece piece = run(STOCK);
        piece.export(folder.resolve("half.hwk"));
        piece.export(folder.resolve("half.stl"));
        assertThatThrownBy(() -> recipe("workpiece: " + stock + "\n" + rest))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("r.yaml: line ", cause);
    }
}
