package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stroke leaves out the end of a bar that lies deep in the grip. That must make no difference to the rest. */
class GrippedEndTest extends OnAForge {
    private static final Face HAMMER = Face.crowned(35, 100);

    /** From {@code x = 240 - length} to 240, or its mirror image, and held to within 15 mm of the anvil's edge. */
    private Workpiece held(boolean round, double length, int way) {
        Workpiece bar = forge.workpiece(round ? Shapes.cylinder(length, 10) : Shapes.box(length, 12, 8))
                .material(Metal.C45.withFlowStress(150, 0))
                .edgeLength(1.5)
                .voxelSize(1.5)
                .build();
        bar.changeAnvil(Anvil.of(300, 110).edgeRadius(3));
        bar.move(way * (240 - length / 2), 0);
        bar.hold(way > 0 ? Zone.ALL.x(-500, 135) : Zone.ALL.x(-135, 500));
        return bar;
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, -1", "true, 1", "true, -1"})
    void aBarBendsAlikeHoweverMuchOfItIsHeld(boolean round, int way) {
        // Too little of this one is held for any to be left out.
        Workpiece stub = held(round, 125, way);
        Workpiece bar = held(round, 360, way);
        List<Vector3d> before = gripped(bar, way);
        double celsius = Gauge.temperature(bar, 0, 0, 4);
        Blow blow = Blow.energy(HAMMER, 8).at(way * 200, 0);

        StrikeResult expected = stub.strike(blow);
        StrikeResult result = bar.strike(blow);

        assertThat(result.solver()).isEqualTo(Solver.LATTICE);
        assertThat(result.travel()).isCloseTo(expected.travel(), withinPercentage(3));
        assertThat(bar.min().z()).isLessThan(-5).isCloseTo(stub.min().z(), withinPercentage(3));
        assertThat(new HashSet<>(gripped(bar, way))).isEqualTo(new HashSet<>(before));
        assertThat(Gauge.temperature(bar, 0, 0, 4)).isCloseTo(celsius, within(0.05));
        Gauge.assertWhole(bar, 150);
    }

    @Test
    void aHeldUClosesOnItsOwnTailAndNotThroughIt() {
        Workpiece u = forge.workpiece(Shapes.box(240, 10, 5))
                .edgeLength(1.5)
                .temperature(1000)
                .build();
        u.bend(50, 4, 180);
        u.hold(Zone.ALL.x(-500, -20));

        StrikeResult result = u.strike(Blow.toHeight(Face.flat(20), 10).at(20, 0));

        assertThat(result.outcome()).isEqualTo(StrikeResult.Outcome.FORGED);
        List<Double> heights = BendingTest.crossings(u, 20, 0);
        assertThat(heights).hasSize(4);
        assertThat(heights.get(1) - heights.get(2)).isBetween(0.0, 0.5);
        assertThat(u.min().x()).isCloseTo(-120, within(1e-6));
        Gauge.assertSound(u);
    }

    private static List<Vector3d> gripped(Workpiece bar, int way) {
        float[] p = Gauge.positions(bar);
        return IntStream.range(0, p.length / 3)
                .mapToObj(v -> Gauge.vertex(p, v))
                .filter(it -> way * it.x < 115)
                .toList();
    }
}
