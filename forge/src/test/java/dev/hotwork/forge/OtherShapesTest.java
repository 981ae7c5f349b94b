package dev.hotwork.forge;

import static dev.hotwork.forge.BendingTest.crossings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.StrikeResult.Outcome;
import dev.hotwork.forge.internal.validation.BentStock;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Primitives;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tubes, arches, separate solids and tilted bars, in both flow models: air carries no force, and loose metal is seated. */
@Tag("long")
class OtherShapesTest extends OnAForge {
    static List<Model> models() {
        return List.of(Model.VOXEL, Model.VISCOPLASTIC);
    }

    static Shape twoBoxes(Vector3dc size, Vector3dc apart) {
        Mesh box = Primitives.box(size.x(), size.y(), size.z());
        int numbers = 3 * box.vertexCount();
        float[] positions = new float[2 * numbers];
        for (int at = 0; at < positions.length; at++) {
            positions[at] = (float) (box.positions()[at % numbers] + (at < numbers ? 0 : apart.get(at % 3)));
        }
        int corners = 3 * box.triangleCount();
        return Shapes.of(
                positions,
                IntStream.range(0, 2 * corners)
                        .map(h -> box.corners()[h % corners] + h / corners * box.vertexCount())
                        .toArray());
    }

    /** The volume that the triangles that began on one side of y = 0 enclose. */
    private static double volumeOnSide(Workpiece piece, int side) {
        float[] p = Gauge.positions(piece);
        float[] start = Gauge.triples(piece, piece.surface()::copyInitialPositions);
        int[] corners = Gauge.indices(piece);
        return IntStream.range(0, corners.length / 3)
                .filter(t -> side * start[3 * corners[3 * t] + 1] > 0)
                .mapToDouble(t -> Gauge.vertex(p, corners[3 * t])
                                .cross(Gauge.vertex(p, corners[3 * t + 1]))
                                .dot(Gauge.vertex(p, corners[3 * t + 2]))
                        / 6)
                .sum();
    }

    /** Its end faces stand along the rays, so their vertices find their cells round the bore, up a stair of cells. */
    @Test
    void aThinTubesEndsStayFlatAsItOvalises() {
        Workpiece tube = piece(Model.VOXEL, BentStock.ring(11, 60, 2.5), 1);
        assertThat(tube.strike(Blow.depth(Face.flat(80, 80), 6)).warning()).isEmpty();
        assertThat(tube.size().y()).isCloseTo(60, within(1.0));
        assertThat(tube.min().y()).isCloseTo(-tube.size().y() / 2, within(0.1));
        Gauge.assertSound(tube, 110);
    }

    @ParameterizedTest
    @MethodSource("models")
    void aTubeFlattensAndItsWallsStay(Model model) {
        Workpiece tube = piece(model, BentStock.ring(13, 40, 4), 1.5);
        StrikeResult result = tube.strike(Blow.toHeight(Face.flat(80, 80), 16));
        List<Double> heights = crossings(tube, 0, 0);
        assertThat(heights.get(0) - heights.get(1)).isCloseTo(4, within(0.3));
        assertThat(heights.get(2) - heights.get(3)).isCloseTo(4, within(0.3));
        assertThat(tube.size().y()).isCloseTo(40, withinPercentage(5));
        assertThat(result.force()).isLessThan(30_000);
        assertThat(tube.temperature().max()).isLessThan(1130);
        Gauge.assertSound(tube);
    }

    @ParameterizedTest
    @MethodSource("models")
    void anArchGoesDownUnderALightBlowAndDoesNotThin(Model model) {
        Workpiece arch = piece(model, BentStock.arc(250, 30, 12, 9), 1.5);
        double before = Gauge.top(arch, 0, 0);
        arch.strike(Blow.energy(Face.flat(30), 5));
        List<Double> heights = crossings(arch, 0, 0);
        assertThat(before - heights.get(0)).isBetween(2.5, 7.0);
        assertThat(heights.get(0) - heights.get(1)).isCloseTo(9, within(0.15));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aDistantSolidStaysExactlyWhereItIs(Model model) {
        Workpiece pair = piece(model, twoBoxes(new Vector3d(40, 16, 16), new Vector3d(55, 0, 0)), 1.5);
        double end = pair.min().x() + pair.size().x();
        pair.strike(Blow.toHeight(Face.flat(16, 40), 13).at(-27, 0));
        assertThat(pair.min().x() + pair.size().x()).isCloseTo(end, within(1e-9));
        assertThat(Gauge.top(pair, -27, 0)).isCloseTo(13, within(0.1));
        assertThat(Gauge.top(pair, 27, 0)).isCloseTo(16, within(0.01));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aNeighbourKeepsItsOwnVolume(Model model) {
        Workpiece pair = piece(model, twoBoxes(new Vector3d(50, 12, 12), new Vector3d(0, 13, 0)), 1.5);
        pair.strike(Blow.toHeight(Face.flat(16, 12), 9).at(0, -7));
        assertThat(List.of(volumeOnSide(pair, -1), volumeOnSide(pair, 1)))
                .allMatch(it -> Math.abs(it / 7200 - 1) < 1e-3);
        Gauge.assertSound(pair);
    }

    @ParameterizedTest
    @MethodSource("models")
    void airBetweenTwoSlabsCarriesNoForce(Model model) {
        Workpiece stack = piece(model, twoBoxes(new Vector3d(40, 20, 8), new Vector3d(0, 0, 12)), 1.5);
        assertThat(stack.strike(Blow.toHeight(Face.flat(60, 40), 17)).force()).isLessThan(100);
        List<Double> heights = crossings(stack, 0, 0);
        assertThat(heights.get(1) - heights.get(2)).isLessThan(1.02);
        assertThat(heights.get(0) - heights.get(1)).isCloseTo(8, within(0.02));
        assertThat(heights.get(2) - heights.get(3)).isCloseTo(8, within(0.02));
    }

    /** A web that is driven through its hole leaves a ragged fringe, whose scraps hang on by slivers alone. */
    @ParameterizedTest
    @CsvSource({"20, 9, 50", "-15, 7, 40"})
    void aTornWebCanBeStruckAgain(double x, double diameter, double joules) {
        Workpiece plate = forge.workpiece(Shapes.box(70, 22, 6))
                .material(Metal.C20)
                .temperature(1200)
                .build();
        Blow blow = Blow.energy(Face.flat(diameter), joules).at(x, 0);
        IntStream.range(0, 6).forEach(n -> plate.strike(blow));
        plate.rotate(Axis.X, 180);
        for (int n = 0; n < 3; n++) {
            assertThat(plate.strike(blow).outcome()).isNotEqualTo(Outcome.FAILED);
        }
        assertThat(plate.volume()).isCloseTo(70 * 22 * 6, withinPercentage(0.1));
    }

    @ParameterizedTest
    @MethodSource("models")
    void aTiltedBarIsSeatedFirstWhetherItIsAimedAtByAPointOrARay(Model model) {
        Blow blow = Blow.energy(Face.flat(30), 50);
        double level =
                piece(model, Shapes.box(120, 18, 9), 1.5).strike(blow.at(40, 0)).travel();
        for (Axis axis : List.of(Axis.X, Axis.Y)) {
            for (Blow aimed : List.of(blow.at(40, 0), blow.along(new Vector3d(40, 0, 200), new Vector3d(0, 0, -1)))) {
                Workpiece bar = piece(model, Shapes.box(120, 18, 9), 1.5);
                bar.rotate(axis, -4);
                assertThat(bar.strike(aimed).travel()).isCloseTo(level, withinPercentage(5));
                assertThat(bar.size().z()).isLessThan(9.3);
                assertThat(bar.temperature().max()).isLessThan(1110);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45, 70, 110})
    void aBlowAnywhereOnARingThatLiesFlatIsLeftToTheLattice(double degrees) {
        Workpiece ring = piece(Model.VOXEL, BentStock.ring(20, 8, 7).rotated(Axis.X, 90), 1.2);
        Vector3d at = new Vector3d(20, 0, 0).rotateZ(Math.toRadians(degrees));
        assertThat(ring.strike(Blow.depth(Face.flat(12), 0.5).at(at.x, at.y)).solver())
                .isEqualTo(Solver.LATTICE);
    }

    /** The voxels would push both ends of the ring apart as if they were the ends of a bar. */
    @ParameterizedTest
    @ValueSource(doubles = {359, 358, 356})
    void theJointOfAnOpenRingIsLeftToTheLattice(double degrees) {
        Workpiece ring = piece(Model.VOXEL, BentStock.arc(20, degrees, 8, 7).rotated(Axis.X, -90), 1.2);
        assertThat(ring.strike(Blow.depth(Face.flat(16, 20), 0.5).at(0, -20)).solver())
                .isEqualTo(Solver.LATTICE);
    }
}
