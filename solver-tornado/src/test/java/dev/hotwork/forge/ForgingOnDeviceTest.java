package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.StrikeResult.Outcome;
import dev.hotwork.tornado.internal.AsAGpu;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ForgingOnDeviceTest {
    private static final Blow BALL = Blow.depth(Face.ball(15), 2).at(-20, 2);
    private static final Blow PEEN = Blow.energy(Face.peen(5, 40, 75), 90).at(18, 0);

    private final Forge device = Forge.open(Device.NAME);
    private final Forge jvm = Forge.open("jvm");

    @AfterEach
    void close() {
        device.close();
        jvm.close();
    }

    private static Workpiece bar(Forge forge) {
        return bar(forge, Model.VOXEL);
    }

    private static Workpiece bar(Forge forge, Model model) {
        return forge.workpiece(Shapes.box(80, 20, 20))
                .model(model)
                .voxelSize(2)
                .edgeLength(1)
                .build();
    }

    private static double top(Workpiece piece, double x, double y) {
        return piece.pick(new Vector3d(x, y, 99), new Vector3d(0, 0, -1))
                .orElseThrow()
                .point()
                .z();
    }

    private static void assertAlike(Workpiece piece, Workpiece expected) {
        for (int x = -35; x <= 35; x++) {
            for (int y = -9; y <= 9; y++) {
                assertThat(top(piece, x, y)).as("at %d, %d", x, y).isCloseTo(top(expected, x, y), within(0.02));
            }
        }
        assertThat(piece.size().distance(expected.size())).isLessThan(0.02);
        assertThat(piece.temperature().mean()).isCloseTo(expected.temperature().mean(), within(0.05));
        assertThat(piece.strain().mean()).isCloseTo(expected.strain().mean(), withinPercentage(1));
    }

    @Test
    void twoBlowsThroughOnePlanGiveTheirTwoDentsAndCompileNothing() {
        System.out.println("Device: " + device.backend());
        Workpiece piece = bar(device);
        Workpiece expected = bar(jvm);
        long compiled = Device.emittedBytes();
        for (Workpiece each : List.of(piece, expected)) {
            each.strike(BALL);
            each.advance(Duration.ofMillis(1500));
            each.strike(PEEN);
        }
        assertThat(top(piece, -20, 2)).isCloseTo(18, within(0.1));
        assertThat(top(piece, 18, 0)).isLessThan(19.5);
        assertAlike(piece, expected);
        assertThat(Device.emittedBytes()).isEqualTo(compiled).isPositive();
    }

    @Test
    void aLongWaitAndAQuenchHardenAsOnTheJvm() {
        List<Workpiece> pieces = List.of(bar(device), bar(jvm));
        for (Workpiece each : pieces) {
            each.advance(Duration.ofSeconds(20));
            each.quench(Quenchant.OIL, Zone.ALL.x(0, 50), Duration.ofSeconds(90));
            each.temper(250, Duration.ofMinutes(10));
            each.grind(Grinder.plane(new Vector3d(0, 0, 1), 10));
        }
        Statistics found = pieces.get(0).surface().statistics(Layer.HARDNESS);
        Statistics expected = pieces.get(1).surface().statistics(Layer.HARDNESS);
        assertThat(found.max()).isGreaterThan(2).isCloseTo(expected.max(), withinPercentage(2));
        assertThat(found.mean()).isCloseTo(expected.mean(), withinPercentage(2));
    }

    @Test
    void viscoplasticBlowsMatchTheJvmAndOnlyTheFirstCompiles() {
        List<Workpiece> pieces = List.of(bar(device, Model.VISCOPLASTIC), bar(jvm, Model.VISCOPLASTIC));
        List<Double> forces = pieces.stream()
                .map(piece ->
                        piece.strike(Blow.depth(Face.flat(20, 60), 1).at(18, 0)).force())
                .toList();
        long compiled = Device.emittedBytes();
        pieces.forEach(piece -> piece.strike(Blow.depth(Face.ball(12), 0.8).at(-20, 2)));
        assertThat(forces.get(0)).isCloseTo(forces.get(1), withinPercentage(1)).isPositive();
        assertAlike(pieces.get(0), pieces.get(1));
        assertThat(Device.emittedBytes()).isEqualTo(compiled);
    }

    /** Its sums are made in two levels, and its chain is solved by the inverse. */
    @Test
    void aFineStrokeAsOnAGpuMatchesTheJvm() {
        try (Forge gpu = new Forge(new AsAGpu(device.backend))) {
            List<Workpiece> pieces = List.of(bar(gpu, Model.VISCOPLASTIC), bar(jvm, Model.VISCOPLASTIC));
            pieces.forEach(piece -> piece.set("flowResolution", 15));
            List<Double> forces = pieces.stream()
                    .map(piece ->
                            piece.strike(Blow.depth(Face.flat(20, 40), 0.5)).force())
                    .toList();
            assertThat(forces.get(0))
                    .isCloseTo(forces.get(1), withinPercentage(1))
                    .isPositive();
            assertAlike(pieces.get(0), pieces.get(1));
        }
    }

    @Test
    void twoPiecesSideBySideGiveTheSameBits() {
        List<Workpiece> pieces = List.of(bar(device), bar(device));
        pieces.forEach(piece -> piece.heat(950, 0, 50));
        pieces.forEach(piece -> piece.strike(Blow.toHeight(Face.flat(15, 50), 9)));
        pieces.forEach(piece -> piece.advance(Duration.ofSeconds(1)));
        pieces.forEach(piece -> piece.strike(PEEN));
        List<FloatBuffer> results = new ArrayList<>();
        for (Workpiece piece : pieces) {
            FloatBuffer buffer = FloatBuffer.allocate(4 * piece.surface().vertexCount());
            piece.surface().copyPositions(buffer);
            piece.surface().copyTemperatures(buffer);
            results.add(buffer);
        }
        assertThat(results.get(0).array()).isEqualTo(results.get(1).array());
    }

    /** Remeshing turns rounding into slightly different meshes, so hundreds of blows agree only in the large. */
    @Test
    void theBladeIsForgedThroughOnePlanForEachSolver() {
        Recipe recipe = Recipe.read(Path.of("../examples/blade.yaml"));
        List<Long> compiled = new ArrayList<>();
        List<Solver> solvers = new ArrayList<>();
        Workpiece blade = recipe.run(device, (place, result) -> {
            assertThat(result.outcome()).as(place).isNotEqualTo(Outcome.FAILED);
            compiled.add(Device.emittedBytes());
            solvers.add(result.solver());
        });
        Workpiece expected = recipe.run(jvm, (place, result) -> {});
        for (int blow = 1; blow < compiled.size(); blow++) {
            if (blow != solvers.indexOf(Solver.LATTICE)) {
                assertThat(compiled.get(blow)).as("after blow %d", blow).isEqualTo(compiled.get(blow - 1));
            }
        }
        assertThat(blade.volume()).isCloseTo(60_000, withinPercentage(0.1));
        assertThat(blade.size().x()).isCloseTo(expected.size().x(), withinPercentage(1));
        assertThat(blade.size().y()).isCloseTo(expected.size().y(), withinPercentage(3));
    }

    @Test
    void theHookComesOutAsOnTheJvm() {
        Recipe recipe = Recipe.read(Path.of("../examples/hook.yaml"));
        Workpiece hook = recipe.run(
                device,
                (place, result) -> assertThat(result.outcome()).as(place).isEqualTo(Outcome.FORGED));
        Workpiece expected = recipe.run(jvm, (place, result) -> {});
        assertThat(hook.volume()).isCloseTo(expected.volume(), withinPercentage(0.1));
        assertThat(hook.size().distance(expected.size()))
                .isLessThan(0.02 * expected.size().length());
    }

    /** A deep bite makes a fine grid much longer and wider, and no lower. */
    @Test
    void aGridThatOutgrowsItsPlanKeepsItsFields() {
        List<Workpiece> pieces = new ArrayList<>();
        long[] compiled = new long[2];
        for (Forge forge : List.of(device, jvm)) {
            Workpiece piece = forge.workpiece(Shapes.box(20, 20, 20))
                    .voxelSize(0.38)
                    .edgeLength(1)
                    .build();
            compiled[pieces.size()] = Device.emittedBytes();
            piece.heat(1200, 0, 20);
            assertThat(piece.strike(Blow.toHeight(Face.flat(8, 60), 8)).outcome())
                    .isEqualTo(Outcome.FORGED);
            pieces.add(piece);
        }
        assertThat(compiled[1]).as("a second plan was compiled").isGreaterThan(compiled[0]);
        assertThat(pieces.get(0).size().distance(pieces.get(1).size())).isLessThan(0.2);
        assertThat(pieces.get(0).temperature().mean())
                .isCloseTo(pieces.get(1).temperature().mean(), within(0.5));
        // The work warms the shoulder beside the face. The end beyond it only slides, and keeps its heat.
        Vector3d shoulder = new Vector3d(9, 0, 10);
        assertThat(pieces.get(0).temperatureAt(shoulder).orElseThrow())
                .isCloseTo(pieces.get(1).temperatureAt(shoulder).orElseThrow(), within(2.0));
        assertThat(pieces.get(0).temperatureAt(new Vector3d(11, 0, 10)).orElseThrow())
                .isCloseTo(1200, within(10.0));
    }
}
