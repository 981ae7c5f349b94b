package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hotwork.forge.StrikeResult.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files from other projects, which are kept beside the repository. */
class PublicMeshesTest extends OnAForge {
    private static Path file(String name) {
        Path file = Path.of("../../shared/meshes", name);
        assumeTrue(Files.exists(file), "the public meshes are not in ../shared");
        return file;
    }

    @ParameterizedTest
    @CsvSource({
        "cylinder.stl, 25.09239, 8, 100",
        "angle_block.STL, 1.145523, 1.351984, 60",
        "angle_block.STL, 1.145523, 1.351984, 150",
        "7_8ths_cube.stl, 56000, 40.00002, 50"
    })
    void areForgedAsTheyComeAndKeepTheirVolume(String name, double volume, double longest, double length) {
        Workpiece piece =
                forge.workpiece(Shapes.read(file(name)).fitLength(length)).build();
        assertThat(piece.volume()).isCloseTo(volume * Math.pow(length / longest, 3), withinPercentage(0.01));
        for (Blow blow : List.of(
                Blow.depth(Face.flat(30), 2), Blow.energy(Face.ball(20), 100), Blow.depth(Face.flat(20, 200), 3))) {
            StrikeResult result = piece.strike(blow);
            assertThat(result.outcome()).isEqualTo(Outcome.FORGED);
            assertThat(result.displacedVolume()).isGreaterThan(20);
            Gauge.assertSound(piece);
            piece.rotate(Axis.Y, 90);
        }
    }

    @ParameterizedTest
    @CsvSource({"sphereWithHole.stl, 9 edges border a hole", "shared.STL, more than two triangles"})
    void thoseThatBoundNoSolidAreRefused(String name, String cause) {
        Path file = file(name);
        assertThatThrownBy(() -> Shapes.read(file))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(name, cause);
    }
}
