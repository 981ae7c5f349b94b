package dev.hotwork.solver.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.solver.internal.material.Alloy;
import dev.hotwork.solver.internal.material.HeatTable;
import dev.hotwork.solver.internal.vector.FlowTwins;
import dev.hotwork.solver.internal.vector.HeatTwins;
import dev.hotwork.solver.internal.vector.StressTwins;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VectorTwinsTest {
    private static final float[] TABLE = new HeatTable(Alloy.C45).toArray();

    private interface Code {
        void run(int[] range, float[] written);
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, 10);
    }

    /** The twin takes the range in two parts, split anywhere. */
    private static void assertSameBits(long seed, int[] range, float[] before, Code source, Code twin) {
        float[] expected = before.clone();
        source.run(range, expected);
        float[] found = before.clone();
        int split = new Random(seed * 7919).nextInt(range[1]);
        twin.run(new int[] {range[0] + split, range[1] - split}, found);
        twin.run(new int[] {range[0], split}, found);
        assertThat(found).isEqualTo(expected).isNotEqualTo(before);
    }

    private static float[] noise(Random random, int length, float least, float most) {
        float[] values = new float[length];
        for (int i = 0; i < length; i++) {
            values[i] = least + (most - least) * random.nextFloat();
        }
        return values;
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void stressDiffusesAsItsSourceDoes(long seed) {
        RandomGrid g = new RandomGrid(seed);
        g.args[GridSlots.DIFFUSION] = 0.05f * seed;
        assertSameBits(
                seed,
                g.inner,
                new float[g.cells],
                (range, out) ->
                        StressKernels.diffuseStress(range, g.dims, g.args, g.share, g.plasticity, g.stress, out),
                (range, out) -> StressTwins.diffuseStress(range, g.dims, g.args, g.share, g.plasticity, g.stress, out));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void heatMovesAsItsSourcesMoveIt(long seed) {
        RandomGrid g = new RandomGrid(seed);
        Random random = new Random(seed);
        // Beyond both ends of the table, and exactly on one of its points.
        float[] enthalpy = noise(random, g.cells, -1e5f, 2e6f);
        enthalpy[g.index(2, 2, 2)] = 1024 / TABLE[0];
        float[] area = noise(random, g.cells, (float) (-seed * seed), 1);
        for (int i = 0; i < g.cells; i++) {
            area[i] = g.fill[i] > 0 && (area[i] > 0 || i / 40 % 5 == 3) ? 0.5f + random.nextFloat() : 0;
        }
        g.args[GridSlots.CELL_SIZE] = 2;
        g.args[GridSlots.AMBIENT] = 20;
        g.args[GridSlots.AMBIENT_ENTHALPY] = 1e5f;
        g.args[GridSlots.RADIATION] = 4e-8f;
        g.args[GridSlots.CONVECTION] = 10;
        g.args[GridSlots.BOILING] = 100f * (seed % 2);
        g.args[GridSlots.BOILS_AT] = 400;
        g.args[GridSlots.INVERSE_BOILING_WIDTH] = 0.01f;
        int[] all = {0, g.cells};
        assertSameBits(
                seed,
                all,
                g.stress,
                (range, out) -> HeatKernels.heatPotential(range, TABLE, g.fill, enthalpy, out),
                (range, out) -> HeatTwins.heatPotential(range, TABLE, g.fill, enthalpy, out));
        assertSameBits(
                seed,
                all,
                g.stress,
                (range, out) -> HeatKernels.softenMetal(range, TABLE, g.fill, enthalpy, out),
                (range, out) -> HeatTwins.softenMetal(range, TABLE, g.fill, enthalpy, out));
        assertSameBits(
                seed,
                g.inner,
                g.stress,
                (range, out) -> HeatKernels.conductHeat(range, g.dims, g.args, g.fill, g.stress, out),
                (range, out) -> HeatTwins.conductHeat(range, g.dims, g.args, g.fill, g.stress, out));
        assertSameBits(
                seed,
                g.inner,
                enthalpy,
                (range, out) -> HeatKernels.coolSurface(range, g.args, TABLE, g.fill, area, out),
                (range, out) -> HeatTwins.coolSurface(range, g.args, TABLE, g.fill, area, out));
    }

    /** The first seed takes the largest window, whose last cells are the arrays' last. */
    @ParameterizedTest
    @MethodSource("seeds")
    void theWindowFlowsAsItsSourcesMakeIt(long seed) {
        Random random = new Random(seed * 7919);
        int[] shape = {35 - 2 * (int) seed, seed == 1 ? 33 : 7 + 2 * random.nextInt(9), 15 - (int) seed};
        int plane = shape[0] * shape[1];
        int cells = plane * shape[2];
        float[] window = noise(random, WindowSlots.WINDOW, 1, 2);
        float[] links = noise(random, 3 * WindowSlots.CELLS, 0, 1);
        float[] terms = noise(random, WindowSlots.TERMS * WindowSlots.CELLS, -1, 1);
        float[] pressure = noise(random, WindowSlots.CELLS, -1, 1);
        for (int[] colour : new int[][] {{0}, {1}}) {
            assertSameBits(
                    seed,
                    new int[] {(plane + 1) / 2, (cells - 2 * plane) / 2 - 1},
                    pressure,
                    (range, out) -> PressureKernels.sweepPressure(range, colour, shape, window, terms, out),
                    (range, out) -> FlowTwins.sweepPressure(range, colour, shape, window, terms, out));
        }
        assertSameBits(
                seed,
                new int[] {plane, cells - plane},
                new float[3 * WindowSlots.CELLS],
                (range, out) -> DisplacementKernels.displaceFaces(range, shape, window, links, terms, pressure, out),
                (range, out) -> FlowTwins.displaceFaces(range, shape, window, links, terms, pressure, out));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void heatIsConductedThroughFullCellsAsItsSourceConductsIt(long seed) {
        RandomGrid g = new RandomGrid(seed);
        Random random = new Random(seed * 7919);
        for (int i = 0; i < g.cells; i++) {
            g.fill[i] = random.nextInt(100) > 1 ? 1 : i % 2 == 0 ? Math.nextDown(1f) : g.fill[i];
        }
        assertSameBits(
                seed,
                g.inner,
                g.plasticity,
                (range, out) -> HeatKernels.conductHeat(range, g.dims, g.args, g.fill, g.stress, out),
                (range, out) -> HeatTwins.conductHeat(range, g.dims, g.args, g.fill, g.stress, out));
    }
}
