package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.StrikeResult.Outcome;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BlowTest extends OnAForge {
    @Test
    void aBiteIsAsDeepAsAskedAndTheNextPickLandsInIt() {
        Workpiece bar = box(80, 20, 20);
        StrikeResult result = bar.strike(
                BITE.at(bar.pick(new Vector3d(5, 0, 50), new Vector3d(0, 0, -2)).orElseThrow()));
        assertThat(result.outcome()).isEqualTo(Outcome.FORGED);
        assertThat(result.warning()).isEmpty();
        assertThat(result.travel()).isCloseTo(3, within(1e-6));
        assertThat(result.contact().orElseThrow().distance(5, 0, 20)).isLessThan(0.3);
        assertThat(result.displacedVolume()).isBetween(1200.0, 1500.0);
        assertThat(Gauge.top(bar, 5, 0)).isCloseTo(17, within(0.01));
        assertThat(Gauge.top(bar, -30, 0)).isCloseTo(20, within(1e-6));
        Gauge.assertSound(bar);
    }

    /** Opposed dies on 80 x 20 x 20 mm are a flat anvil under half that height. CalculiX gives 2.16 and 2.38 mm. */
    @Test
    void aBiteAgreesWithFiniteElements() {
        Workpiece bar = box(80, 20, 10);
        bar.strike(Blow.depth(Face.flat(20, 60), 1.5));
        assertThat(bar.size().x() - 80).isCloseTo(2.16, withinPercentage(15));
        assertThat(bar.size().y() - 20).isCloseTo(2.38, withinPercentage(25));
    }

    @ParameterizedTest
    @CsvSource({"20, 20, 20, 3", "20, 20, 8, 1", "30, 4, 20, 1", "10, 30, 15, 6"})
    void theFlowKeepsVolumeWithNoCorrection(double width, double height, double bite, double depth) {
        Workpiece bar = box(80, width, height);
        bar.set("volumeCorrection", false);
        StrikeResult result = bar.strike(Blow.depth(Face.flat(bite, 60), depth));
        double lost = Math.abs(bar.volume() - bar.initialVolume());
        assertThat(lost).isPositive().isLessThan(0.2 * width * bite * depth);
        assertThat(result.rawVolumeError()).isCloseTo(lost / result.displacedVolume(), within(0.03));
    }

    @Test
    void aTiltedFaceLeavesItsSlopeAndStillKeepsVolume() {
        Workpiece bar = box(80, 30, 6);
        StrikeResult result = bar.strike(Blow.toHeight(Face.flat(24, 80).tilted(0, 8), 5.5));
        assertThat(Gauge.top(bar, 0, -10)).isCloseTo(5.5 - 10 * Math.tan(Math.toRadians(8)), within(0.06));
        assertThat(result.rawVolumeError()).isLessThan(0.2);
        Gauge.assertSound(bar);
    }

    @Test
    void volumeThatIsNotReturnedIsAccountedFor() {
        Workpiece bar = box(80, 20, 20);
        bar.set("volumeConservation", 0.5);
        StrikeResult result = bar.strike(BITE);
        assertThat(bar.removedVolume())
                .isCloseTo(result.displacedVolume() / 2, within(1e-6))
                .isGreaterThan(600);
        Gauge.assertSound(bar);
    }

    @Test
    void aNarrowStressSourceWidensTheTopMoreThanAWideOne() {
        assertThat(widening("stressRadius", 0.3, 17)).isGreaterThan(1.3 * widening("stressRadius", 10, 17));
        assertThat(widening("stressRadius", 0.3, 10)).isLessThan(widening("stressRadius", 10, 10));
    }

    @Test
    void diffusionTakesTheBlowDeeper() {
        assertThat(widening("stressIterations", 0, 17)).isGreaterThan(1.1 * widening("stressIterations", 40, 17));
    }

    private double widening(String parameter, double value, double z) {
        Workpiece bar = box(80, 20, 20);
        bar.set(parameter, value);
        bar.strike(Blow.depth(Face.peen(5, 40, 90), 2));
        return Gauge.width(bar, 0, z) - 20;
    }

    @Test
    void aPeenAcrossTheBarLengthensItMoreThanOneAlongIt() {
        Workpiece across = box(100, 20, 10);
        Workpiece along = box(100, 20, 10);
        across.strike(Blow.depth(Face.peen(5, 40, 90), 2));
        along.strike(Blow.depth(Face.peen(5, 40, 0), 2));
        assertThat(across.size().x() - 100).isGreaterThan(1.3 * (along.size().x() - 100));
        assertThat(along.size().y()).isGreaterThan(across.size().y());
    }

    @ParameterizedTest
    @ValueSource(doubles = {30, 45, 90, -110})
    void aBarAtAnAngleBehavesLikeOneAlongX(double degrees) {
        Workpiece straight = struckAt(0);
        Workpiece turned = struckAt(degrees);
        assertThat(turned.size().x() - 100).isCloseTo(straight.size().x() - 100, withinPercentage(2));
        assertThat(turned.size().y() - 20).isCloseTo(straight.size().y() - 20, withinPercentage(3));
    }

    private Workpiece struckAt(double degrees) {
        Workpiece bar = box(100, 20, 20);
        bar.rotate(Axis.Z, degrees);
        double radians = Math.toRadians(degrees);
        bar.strike(Blow.depth(Face.flat(30), 3).at(20 * Math.cos(radians), 20 * Math.sin(radians)));
        bar.strike(Blow.depth(Face.peen(6, 50, 90 + degrees), 2).at(-20 * Math.cos(radians), -20 * Math.sin(radians)));
        bar.rotate(Axis.Z, -degrees);
        return bar;
    }

    @Test
    void aBallOnABlockRaisesARimAndLeavesTheSidesAlone() {
        Workpiece block = forge.workpiece(Shapes.box(200, 200, 200)).build();
        block.strike(Blow.depth(Face.ball(50), 3));
        assertThat(Gauge.top(block, 0, 0)).isCloseTo(197, within(0.2));
        assertThat(block.size().z()).isBetween(200.2, 202.0);
        assertThat(block.size().x()).isCloseTo(200, within(0.01));
        Gauge.assertSound(block);
    }

    @Test
    void theAnvilFlattensARoundBarFromBelow() {
        Workpiece bar = forge.workpiece(Shapes.cylinder(80, 20)).build();
        bar.strike(Blow.toHeight(Face.flat(20, 60), 15));
        assertThat(Gauge.width(bar, 0, 0.1))
                .isCloseTo(Gauge.width(bar, 0, 14.9), withinPercentage(30))
                .isGreaterThan(8);
        Gauge.assertSound(bar);
    }

    @Test
    void aHeldEndThatStandsClearIsBentDownNotThinned() {
        Workpiece bar = box(100, 20, 6);
        bar.rotate(Axis.Y, -4);
        bar.hold(Zone.ALL.x(-60, -40));
        StrikeResult result = bar.strike(Blow.depth(Face.flat(20, 60), 2).at(30, 0));
        assertThat(result.displacedVolume()).isLessThan(80);
        assertThat(Gauge.top(bar, 39, 0)).isCloseTo(89 * Math.sin(Math.toRadians(4)) + 6 - 2, within(0.3));
    }

    /** A smith measured about 0.5 mm a hand blow on this bar, good to a factor of two. */
    @Test
    void energyGoesFurtherInSofterMetalAndMatchesASmith() {
        assertThat(travel(Metal.C20, 1150, 50)).isBetween(0.25, 1.0);
        assertThat(travel(Metal.C20, 1150, 100)).isGreaterThan(1.5 * travel(Metal.C20, 1150, 50));
        assertThat(travel(Metal.C20, 850, 50)).isLessThan(0.7 * travel(Metal.C20, 1150, 50));
        assertThat(travel(Metal.C45.withFlowStress(100, 0), 1100, 50))
                .isCloseTo(2 * travel(Metal.C45.withFlowStress(200, 0), 1100, 50), withinPercentage(5));
    }

    private double travel(Metal metal, double celsius, double joules) {
        Workpiece bar = forge.workpiece(Shapes.box(51, 25.4, 25.4))
                .material(metal)
                .temperature(celsius)
                .edgeLength(1)
                .build();
        return bar.strike(Blow.energy(Face.flat(30), joules)).travel();
    }

    @Test
    void depthIsScaledByForceAndPlasticity() {
        Workpiece bar = box(80, 20, 20);
        bar.heat(800);
        assertThat(bar.strike(BITE.force(0.5)).travel()).isCloseTo(3 * 0.5 * 0.5, within(1e-3));
    }

    @Test
    void aBlowThatDoesNothingSaysWhy() {
        Workpiece bar = box(80, 20, 20);
        assertIdle(bar, BITE.at(70, 0), Outcome.MISSED, "missed");
        assertIdle(bar, BITE.force(0), Outcome.NO_TRAVEL, "no strength");
        assertIdle(bar, Blow.toHeight(Face.flat(20), 25), Outcome.NO_TRAVEL, "already that low");
        assertIdle(box(20, 20, 0.4), BITE, Outcome.TOO_THIN, "too thin");
        bar.heat(20);
        for (Blow blow : List.of(BITE, Blow.energy(Face.ball(10), 500), Blow.toHeight(Face.flat(30), 10))) {
            assertIdle(bar, blow, Outcome.TOO_COLD, "too cold to forge (20 C");
        }
        bar.heat(1100, 0, 40);
        assertIdle(bar, BITE.at(-25, 0), Outcome.TOO_COLD, "too cold");
        assertThat(bar.strike(BITE.at(25, 0)).travel()).isCloseTo(3, within(1e-3));
    }

    private static void assertIdle(Workpiece piece, Blow blow, Outcome outcome, String reason) {
        String before = Gauge.state(piece);
        StrikeResult result = piece.strike(blow);
        assertThat(result.outcome()).isEqualTo(outcome);
        assertThat(result.warning().orElseThrow()).contains(reason);
        assertThat(result.travel()).isZero();
        assertThat(Gauge.state(piece)).isEqualTo(before);
    }

    @Test
    void aBlowDeeperThanThePieceStopsAtTheLeastThickness() {
        Workpiece bar = box(40, 10, 4);
        bar.set("minThickness", 1);
        assertThat(bar.strike(Blow.depth(Face.flat(10, 60), 100)).warning().orElseThrow())
                .contains("stopped short");
        assertThat(Gauge.top(bar, 0, 0)).isCloseTo(1, within(0.02));
        Gauge.assertSound(bar);
    }

    @Test
    void aPassRidesWithTheMetal() {
        Workpiece bar = box(100, 20, 10);
        List<Double> xs = new ArrayList<>();
        bar.pass(
                List.of(BITE.at(-20, 0), BITE.at(30, 0)),
                result -> xs.add(result.contact().orElseThrow().x()));
        Workpiece once = box(100, 20, 10);
        once.strike(BITE.at(-20, 0));
        double endMoved = once.min().x() + once.size().x() - 50;
        assertThat(endMoved).isGreaterThan(1);
        assertThat(xs.get(1)).isCloseTo(30 + endMoved, within(0.1));
    }

    @Test
    void matchingDiesCloseToTheirHeightOnATaperThatIsMostlyThinnerThanTheirTravel() {
        Workpiece bar = forge.workpiece(Shapes.box(40, 10, 10)).edgeLength(1.5).build();
        bar.grind(Grinder.plane(new Vector3d(-20, 0, 10), new Vector3d(7, 0, 40)));
        StrikeResult result =
                bar.strike(Blow.toHeight(Face.flat(70, 50), 3.5).matchingAnvil().at(0, 0));
        assertThat(result.warning()).isEmpty();
        assertThat(bar.size().z()).isCloseTo(3.5, within(0.3));
    }
}
