package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.DoubleSummaryStatistics;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a blow does to the metal near it, tongs leave the rest of a long piece lying as it was. */
class TongsTest extends OnAForge {
    @ParameterizedTest
    @ValueSource(doubles = {0, 5, 15})
    void aBladeStaysOnEdgeWhenItsTangIsStruck(double tilt) {
        double[] outline = {-100, 0, 100, 0, 100, 28, -40, 28, -50, 7, -100, 7};
        // It stands on a narrow back, and the top of its tang has spread.
        Shape shape = Prisms.of(1, (x, z) -> z == 0 ? 3 : x < -45 ? 14 : 7, -40, 3, outline);
        Workpiece blade = piece(Model.VISCOPLASTIC, shape, 1.5);
        strike(blade, Blow.depth(Face.flat(24, 60).tilted(0, tilt), 4).at(-85, 0));
        assertThat(span(blade, 50, 200, p -> p.y)).isCloseTo(7, within(0.5));
        assertThat(blade.size().z()).isCloseTo(28, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 3})
    void aBlowOnARaisedTipDoesNotLeverTheOtherEndUp(double depth) {
        double[] outline = {-150, 0, 130, 0, 150, 4, 150, 8, -150, 8};
        Workpiece bar = piece(Model.VISCOPLASTIC, Prisms.of(1, (x, z) -> 20, 0, 4, outline), 1.5);
        strike(bar, Blow.depth(Face.flat(24, 60), depth).at(137, 0));
        assertThat(span(bar, -200, -100, p -> p.z)).isCloseTo(8, within(0.2));
        assertThat(Gauge.top(bar, -140, 0)).isCloseTo(8, within(0.5));
    }

    @ParameterizedTest
    @CsvSource({"-40, 6, 0.5", "30, 6, 0.5", "25, 6, 1.4", "30, 6, 1.4", "10, 5, 1", "35, 7, 1"})
    void aBarWithARibBesideTheBlowNeitherSwingsNorIsCrushedAtItsEnds(double x, double hubY, double hubZ) {
        double[] section = {-16, 0, 16, 0, 16, 6, 12, 6, 6, 1.5, 0, 6, -16, 6};
        // The hub changes only how the same solid is meshed.
        Shape shape = Prisms.of(0, (y, z) -> 240, hubY, hubZ, section);
        Blow bevel = Blow.depth(Face.flat(24, 16).tilted(0, 10), 2);
        Workpiece bar = piece(Model.VISCOPLASTIC, shape, 1.5);
        double force = strike(bar, bevel.at(x, -10));
        // The bar is the same all along, so the force must not depend on where it is struck.
        assertThat(force)
                .isCloseTo(strike(piece(Model.VISCOPLASTIC, shape, 1.5), bevel.at(-15, -10)), withinPercentage(5));
        assertThat(span(bar, -200, -80, p -> p.y)).isCloseTo(32, within(0.2));
        assertThat(span(bar, 80, 200, p -> p.y)).isCloseTo(32, within(0.2));
    }

    /** Returns the force. */
    private static double strike(Workpiece piece, Blow blow) {
        StrikeResult result = piece.strike(blow);
        assertThat(result.outcome()).isEqualTo(StrikeResult.Outcome.FORGED);
        Gauge.assertSound(piece);
        return result.force();
    }

    /** The range of a coordinate over a length of the piece. */
    private static double span(Workpiece piece, double fromX, double toX, ToDoubleFunction<Vector3d> coordinate) {
        float[] positions = Gauge.positions(piece);
        DoubleSummaryStatistics range = IntStream.range(0, positions.length / 3)
                .mapToObj(v -> Gauge.vertex(positions, v))
                .filter(p -> p.x > fromX && p.x < toX)
                .mapToDouble(coordinate)
                .summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
