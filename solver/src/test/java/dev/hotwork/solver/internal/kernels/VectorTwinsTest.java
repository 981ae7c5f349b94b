package dev.hotwork.solver.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.solver.internal.kernels.simd.AdvectionTwins;
import dev.hotwork.solver.internal.kernels.simd.CellTwins;
import dev.hotwork.solver.internal.kernels.simd.DisplacementTwins;
import dev.hotwork.solver.internal.kernels.simd.HeatTwins;
import dev.hotwork.solver.internal.kernels.simd.PressureTwins;
import dev.hotwork.solver.internal.kernels.simd.StressTwins;
import dev.hotwork.solver.internal.material.HeatTable;
import dev.hotwork.solver.internal.material.Steel;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class VectorTwinsTest {
    private static final float[] TABLE = new HeatTable(Steel.C45).toArray();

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
    void stressGoesInAsItsSourcePutsIt(long seed) {
        RandomGrid g = new RandomGrid(seed);
        Random random = new Random(seed * 7919);
        System.arraycopy(noise(random, 12, -0.5f, 0.5f), 0, g.args, GridSlots.FROM_CELLS, 12);
        float[] patch = {1, -1, 0.8f, 0.6f, 1.5f, 0.5f, 0.7f, 2, -2, 300, 100, 5, 250};
        System.arraycopy(patch, 0, g.args, GridSlots.PATCH, patch.length);
        int[] dims = g.dims.clone();
        dims[GridSlots.BLOCK] = 1;
        dims[GridSlots.BLOCK_WIDTH] -= 2;
        assertSameBits(
                seed,
                new int[] {0, dims[1] * dims[2]},
                g.plasticity,
                (range, out) -> StressKernels.injectStress(range, dims, g.args, g.share, g.stress, out),
                (range, out) -> StressTwins.injectStress(range, dims, g.args, g.share, g.stress, out));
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
                (range, out) -> HeatKernels.coolSurface(range, g.args, TABLE, g.fill, area, enthalpy, out),
                (range, out) -> HeatTwins.coolSurface(range, g.args, TABLE, g.fill, area, enthalpy, out));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void latticeCellsAreStressedAsTheirSourceStressesThem(long seed) {
        Random random = new Random(seed * 7919);
        int count = 5 * CellSlots.TILE;
        float[] cells = noise(random, CellSlots.SIZE * count, -1, 1);
        for (int cell = 0; cell < count; cell++) {
            cells[CellSlots.of(cell) + CellSlots.PENALTY] = 0.1f + random.nextFloat();
            cells[CellSlots.of(cell) + CellSlots.YIELD] = 20 * random.nextFloat();
        }
        float[] expected = cells.clone();
        CellKernels.stressCells(new int[] {0, count}, expected);
        int split = random.nextInt(count);
        CellTwins.stressCells(new int[] {split, count - split}, cells);
        CellTwins.stressCells(new int[] {0, split}, cells);
        for (int cell = 0; cell < count; cell++) {
            // The loads and the rates are scratch, which the two use differently.
            for (int slot = 0; slot < CellSlots.SIZE * CellSlots.TILE; slot += CellSlots.TILE) {
                if (slot < CellSlots.LOADS || slot >= CellSlots.STRESS) {
                    assertThat(cells[CellSlots.of(cell) + slot]).isEqualTo(expected[CellSlots.of(cell) + slot]);
                }
            }
        }
    }

    /** The first seed takes the largest window, whose last cells are the arrays' last. */
    @ParameterizedTest
    @MethodSource("seeds")
    void theWindowFlowsAsItsSourcesMakeIt(long seed) {
        Random random = new Random(seed * 7919);
        int[] shape = Arrays.copyOf(
                new int[] {35 - 2 * (int) seed, seed == 1 ? 33 : 7 + 2 * random.nextInt(9), 15 - (int) seed},
                WindowSlots.SHAPE);
        shape[WindowSlots.FRAME] = WindowSlots.FRAMES - 1;
        shape[WindowSlots.CHANNEL] = WindowSlots.CELLS;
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
                    (range, out) -> PressureTwins.sweepPressure(range, colour, shape, window, terms, out));
        }
        assertSameBits(
                seed,
                new int[] {plane, cells - plane},
                new float[3 * WindowSlots.CELLS],
                (range, out) -> DisplacementKernels.displaceFaces(range, shape, window, links, terms, pressure, out),
                (range, out) -> DisplacementTwins.displaceFaces(range, shape, window, links, terms, pressure, out));

        float[] fill = new float[WindowSlots.CELLS];
        for (int i = plane; i < cells - plane; i++) {
            boolean border = i % shape[0] % (shape[0] - 1) == 0 || i % plane / shape[0] % (shape[1] - 1) == 0;
            fill[i] = border || random.nextInt(3) == 0 ? 0 : Math.min(1, 0.01f + 2 * random.nextFloat());
        }
        float[] columns = noise(random, WindowSlots.COLUMN_VALUES, 0, 1);
        float[] mobility = noise(random, WindowSlots.CELLS, 1e-5f, 1);
        assertSameBits(
                seed,
                new int[] {0, plane},
                links,
                (range, out) -> PressureKernels.linkCells(range, shape, window, columns, fill, mobility, out),
                (range, out) -> PressureTwins.linkCells(range, shape, window, columns, fill, mobility, out));
        int[] inner = {plane + shape[0] + 1, cells - plane - shape[0] - 1};
        float[] nodes = new float[3 * WindowSlots.CELLS * WindowSlots.FRAMES];
        assertSameBits(
                seed,
                inner,
                nodes,
                (range, out) -> DisplacementKernels.displaceNodes(range, shape, fill, terms, out, mobility),
                (range, out) -> DisplacementTwins.displaceNodes(range, shape, fill, terms, out, mobility));
        assertSameBits(
                seed,
                inner,
                pressure,
                (range, out) -> DisplacementKernels.displaceNodes(range, shape, fill, terms, nodes, out),
                (range, out) -> DisplacementTwins.displaceNodes(range, shape, fill, terms, nodes, out));
    }

    /** The frames are the largest and the last, so that some samples reach the last node of all. */
    @ParameterizedTest
    @MethodSource("seeds")
    void pointsAreAdvectedAsTheirSourceAdvectsThem(long seed) {
        Random random = new Random(seed * 7919);
        int[] counts = {WindowSlots.MOST_ACROSS, WindowSlots.MOST_ACROSS, WindowSlots.MOST_UP};
        float[] frames = noise(random, WindowSlots.FRAMES * WindowSlots.HEADER, 0.7f, 1.3f);
        for (int header = 0; header < frames.length; header += WindowSlots.HEADER) {
            for (int axis = 0; axis < 3; axis++) {
                frames[header + WindowSlots.COUNT + axis] = counts[axis];
            }
            frames[header + WindowSlots.NODE_ROW] = counts[0] + 2;
            frames[header + WindowSlots.NODE_PLANE] = WindowSlots.COLUMNS;
            frames[header + WindowSlots.INVERSE_BLEND] = 0.3f;
            frames[header + WindowSlots.WALLS + 1] = seed % 3 == 0 ? 30 : Float.POSITIVE_INFINITY;
            frames[header + WindowSlots.CUT] = random.nextInt(2);
            frames[header + WindowSlots.CUT + 1] = random.nextInt(2);
        }
        int[] shape = new int[WindowSlots.SHAPE];
        shape[WindowSlots.FRAME_COUNT] = 3;
        shape[WindowSlots.DIRECTION] = seed % 2 == 0 ? 1 : -1;
        shape[WindowSlots.FRAME] = WindowSlots.FRAMES - 2 - shape[WindowSlots.DIRECTION];
        // The gentler flows leave some motions too slight for a second stage.
        float most = 0.002f * seed * seed * seed;
        float[] nodes = noise(random, WindowSlots.NODES, -most, most);
        RandomGrid g = new RandomGrid(seed);
        int[] dims = g.dims.clone();
        dims[GridSlots.BLOCK] = 1;
        dims[GridSlots.BLOCK_WIDTH] -= 2;
        float[] points = noise(random, 3 * g.cells, -10, 55);
        for (int i = 0; i < g.cells; i++) {
            points[3 * i] = g.fill[i] > 0 ? points[3 * i] : WindowSlots.NOWHERE;
        }
        assertSameBits(
                seed,
                new int[] {0, dims[1] * dims[2]},
                points,
                (range, out) -> DisplacementKernels.advectPoints(range, dims, shape, frames, nodes, out),
                (range, out) -> AdvectionTwins.advectPoints(range, dims, shape, frames, nodes, out));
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
