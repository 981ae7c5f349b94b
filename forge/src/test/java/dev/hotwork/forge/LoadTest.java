package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A blow's force, work and strain, and the matching anvil. */
class LoadTest extends OnAForge {
    @ParameterizedTest
    @EnumSource(Model.class)
    void theWorkIsTheEnergyAndTheAreaUnderTheCurve(Model model) {
        StrikeResult result = piece(model, Shapes.box(60, 20, 16), 1.5).strike(Blow.energy(Face.ball(12), 60));
        List<Vector2dc> curve = result.forceCurve();
        double millijoules = 0;
        for (int n = 1; n < curve.size(); n++) {
            assertThat(curve.get(n).x()).isGreaterThanOrEqualTo(curve.get(n - 1).x());
            millijoules += (curve.get(n).x() - curve.get(n - 1).x())
                    * (curve.get(n).y() + curve.get(n - 1).y())
                    / 2;
        }
        assertThat(result.work()).isCloseTo(0.85 * 60, withinPercentage(3)).isCloseTo(millijoules / 1000, within(1e-6));
        assertThat(curve.get(0).x()).isZero();
        assertThat(curve.get(curve.size() - 1).x()).isCloseTo(result.travel(), within(1e-9));
        assertThat(result.force())
                .as("a ball's load grows")
                .isGreaterThan(2 * curve.get(0).y());
        assertThat(result.strain().mean())
                .isBetween(0.03, 0.5)
                .isBetween(result.strain().min(), result.strain().max());
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void aMissHasNone(Model model) {
        StrikeResult miss = piece(model, Shapes.box(20, 20, 20), 4)
                .strike(BITE.matchingAnvil().at(200, 0));
        assertThat(miss.outcome()).isEqualTo(StrikeResult.Outcome.MISSED);
        assertThat(miss.forceCurve()).isEmpty();
        assertThat(List.of(miss.force(), miss.work(), miss.strain().max())).containsOnly(0.0);
    }

    @ParameterizedTest
    @EnumSource(names = {"VOXEL", "VISCOPLASTIC"})
    void matchingDiesNeckABarEvenlyAndLeaveItOnTheAnvil(Model model) {
        Workpiece bar = piece(model, Shapes.box(70, 16, 20), 1.2);
        StrikeResult result =
                bar.strike(Blow.toHeight(Face.flat(14, 50), 15).matchingAnvil().at(5, 0));
        assertThat(result.travel()).isCloseTo(5, within(1e-6));
        assertThat(Gauge.top(bar, 5, 0) - bottom(bar, 5)).isCloseTo(15, within(0.02));
        assertThat(bottom(bar, 5) - bottom(bar, -30)).isCloseTo(2.5, within(0.05));
        assertThat(Gauge.width(bar, 5, 6))
                .isCloseTo(Gauge.width(bar, 5, 14), within(0.1))
                .isGreaterThan(17);
        assertThat(bar.size().x()).isGreaterThan(72);
        Gauge.assertSound(bar);
    }

    @ParameterizedTest
    @EnumSource(names = {"VOXEL", "VISCOPLASTIC"})
    void matchingBallsDentBothSidesAndStopAtTheLeastThickness(Model model) {
        Workpiece plate = piece(model, Shapes.box(50, 50, 6), 1);
        plate.set("minThickness", 3);
        StrikeResult result = plate.strike(Blow.depth(Face.ball(15), 5).matchingAnvil());
        assertThat(result.warning().orElseThrow()).contains("minThickness");
        assertThat(Gauge.top(plate, 0, 0) - bottom(plate, 0)).isCloseTo(3, within(0.1));
        assertThat(bottom(plate, 0) - bottom(plate, 23)).isCloseTo(1.5, within(0.15));
        Gauge.assertSound(plate);
    }

    @Test
    void theSurfaceModelSaysThatItHasNoMatchingAnvil() {
        StrikeResult result = piece(Model.SURFACE, Shapes.box(40, 40, 20), 2)
                .strike(Blow.depth(Face.ball(10), 1).matchingAnvil());
        assertThat(result.warning().orElseThrow()).contains("no matching anvil");
    }

    private static double bottom(Workpiece piece, double x) {
        return piece.pick(new Vector3d(x, 0, -1), UP).orElseThrow().point().z();
    }
}
