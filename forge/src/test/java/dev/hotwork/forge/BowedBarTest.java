package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.internal.validation.BentStock;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Blows by energy on a bar that stands clear of the anvil, which the voxel model bends at plastic hinges. */
class BowedBarTest extends OnAForge {
    private static final double YIELD = 150;
    private static final Face HAMMER = Face.flat(35);

    private static Shape arch(double length, double rise, double width, double thickness) {
        double radians = 8 * rise / length;
        return BentStock.arc(length / radians, Math.toDegrees(radians), width, thickness);
    }

    private Workpiece ideal(Shape shape) {
        return forge.workpiece(shape)
                .material(Metal.C45.withFlowStress(YIELD, 0))
                .edgeLength(1.5)
                .build();
    }

    private static double underside(Workpiece piece, double x) {
        return BendingTest.crossings(piece, x, 0).get(1);
    }

    @ParameterizedTest
    @CsvSource({"200, 3, 16, 10", "260, 5, 12, 14", "160, 2, 20, 8"})
    void anArchGoesDownUnderItsCollapseLoadAndIsThenSquashed(
            double length, double rise, double width, double thickness) {
        Workpiece bar = ideal(arch(length, rise, width, thickness));
        StrikeResult result =
                bar.strike(Blow.energy(Face.flat(12, 40), width * thickness / 4).at(0, 0));
        assertThat(result.solver()).isEqualTo(Solver.VOXEL);
        List<Vector2dc> curve = result.forceCurve();
        // One hinge in the middle takes 4 M / L.
        assertThat(curve.get(0).y()).isCloseTo(YIELD * width * thickness * thickness / length, withinPercentage(20));
        assertThat(result.force()).isGreaterThan(YIELD * 12 * width);
        assertThat(curve.get(curve.size() - 1).x()).isCloseTo(result.travel(), within(1e-9));
        assertThat(underside(bar, 0)).isCloseTo(0, within(0.01));
        assertThat(Gauge.top(bar, 0, 0)).isCloseTo(thickness + rise - result.travel(), within(0.05));
        // Each half turns as a whole, and keeps its own hump, which is a quarter of the rise.
        assertThat(underside(bar, length / 4)).isCloseTo(rise / 4, within(0.07 * rise));
        Gauge.assertSound(bar);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void theShapeIsMuchTheLatticesOwn(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double length = random.nextDouble(160, 240);
        double width = random.nextDouble(12, 22);
        double thickness = random.nextDouble(8, 14);
        double rise = random.nextDouble(0.2, 0.6) * thickness;
        Shape shape = arch(length, rise, width, thickness);
        Blow blow = Blow.energy(HAMMER, random.nextDouble(0.25, 0.4) * width * thickness)
                .at(random.nextDouble(-0.15, 0.15) * length, 0);
        Workpiece hinged = piece(Model.VOXEL, shape, 1.5);
        Workpiece solved = piece(Model.VISCOPLASTIC, shape, 1.5);
        StrikeResult result = hinged.strike(blow);
        assertThat(result.solver()).isEqualTo(Solver.VOXEL);
        assertThat(result.travel()).isCloseTo(solved.strike(blow).travel(), withinPercentage(15));
        for (int n = -4; n <= 4; n++) {
            double x = 0.11 * n * length;
            assertThat(underside(hinged, x)).isCloseTo(underside(solved, x), within(0.25 * rise));
        }
        Gauge.assertSound(hinged);
    }

    /** Once it lies on the anvil, a bowed bar is squashed as a straight one is. */
    @ParameterizedTest
    @ValueSource(ints = {11, 12, 13, 14})
    void thePeakForceIsNearlyThatOfTheLatticeOnAStraightBar(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        double length = random.nextDouble(160, 240);
        double width = random.nextDouble(12, 22);
        double thickness = random.nextDouble(8, 14);
        Shape bowed = arch(length, random.nextDouble(0.2, 0.6) * thickness, width, thickness);
        Blow blow = Blow.energy(HAMMER, random.nextDouble(0.25, 0.4) * width * thickness)
                .at(0, 0);

        StrikeResult hinged = piece(Model.VOXEL, bowed, 1.5).strike(blow);
        StrikeResult straight = piece(Model.VISCOPLASTIC, Shapes.box(length, width, thickness), 1.5)
                .strike(blow);

        assertThat(hinged.solver()).isEqualTo(Solver.VOXEL);
        assertThat(hinged.force()).isCloseTo(straight.force(), withinPercentage(15));
    }

    @Test
    void aDeepBlowSagsOnceAndKeepsItsHeat() {
        Workpiece bar = ideal(arch(240, 5, 14, 12));
        bar.set("anvilConductance", 0);
        double before = bar.temperature().mean();
        StrikeResult result = bar.strike(Blow.energy(Face.flat(14, 40), 400).at(0, 0));
        assertThat(result.solver()).isEqualTo(Solver.VOXEL);
        assertThat(result.travel()).as("it takes several strokes").isGreaterThan(5 + 0.4 * 12);
        assertThat(Gauge.top(bar, 0, 0)).isCloseTo(12 + 5 - result.travel(), within(0.05));
        assertThat(underside(bar, 65)).isCloseTo(5 / 4.0, within(0.4));
        // Hot steel takes about 5 mJ/mm3 for a kelvin.
        assertThat(bar.temperature().mean() - before)
                .isCloseTo(0.9 * 1000 * result.work() / 5 / bar.volume(), withinPercentage(15));
        Gauge.assertSound(bar);
    }

    @Test
    void whatIsNoSlightAndEasyBendOfABeamGoesToTheLattice() {
        assertThat(solver(arch(200, 3, 16, 10), 3)).as("the gap stays open").isEqualTo(Solver.LATTICE);
        assertThat(solver(arch(120, 20, 16, 10), 150)).as("a high arch").isEqualTo(Solver.LATTICE);
        assertThat(solver(arch(120, 2, 100, 5), 60)).as("a plate").isEqualTo(Solver.LATTICE);
        assertThat(ideal(arch(200, 12, 16, 10))
                        .strike(Blow.energy(HAMMER, 40).at(60, 0).matchingAnvil())
                        .solver())
                .as("matching dies")
                .isEqualTo(Solver.LATTICE);
        Workpiece held = ideal(arch(200, 3, 16, 10));
        held.hold(Zone.ALL.x(-110, -80));
        assertThat(held.strike(Blow.energy(HAMMER, 40).at(0, 0)).solver()).isEqualTo(Solver.LATTICE);
    }

    /** Some of these blows are spent just as the end comes down, with next to no dent to take their heat. */
    @Test
    void theHeatOfBendingMakesNoHotSpot() {
        for (int joules = 6; joules <= 14; joules++) {
            try (Workpiece bar = forge.workpiece(arch(160, 5, 12, 12))
                    .edgeLength(1.5)
                    .voxelSize(1.5)
                    .temperature(700)
                    .build()) {
                bar.set("anvilConductance", 0);
                bar.rotate(Axis.X, 180);
                StrikeResult result =
                        bar.strike(Blow.energy(HAMMER.tilted(-2, 0), joules).at(40, 0));
                assertThat(bar.temperature().max()).as("%s J", joules).isLessThan(710);
                // Steel takes 5 to 10 mJ/mm3 for a kelvin here, where it is about to transform.
                assertThat(0.9
                                * 1000
                                * result.work()
                                / bar.volume()
                                / (bar.temperature().mean() - 700))
                        .isBetween(5.0, 10.0);
            }
        }
    }

    private Solver solver(Shape shape, double joules) {
        return ideal(shape).strike(Blow.energy(HAMMER, joules).at(0, 0)).solver();
    }
}
