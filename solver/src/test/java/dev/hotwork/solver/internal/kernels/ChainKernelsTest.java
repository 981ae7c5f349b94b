package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChainKernelsTest {
    private static final int SLICES = 12;
    private static final int ROWS = RIGID * SLICES;

    /** The skyline is ragged, and the answer is checked by multiplying it with the full matrix. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void solvesAnyPositiveSystemWithinASkyline(int seed) {
        Random random = new Random(seed * 7919L);
        int[] slices = new int[SLICE_LINKS * (SLICES + 1)];
        double[][] full = new double[ROWS][ROWS];
        float[] blocks = new float[BLOCK * SLICES * SLICES];
        int block = 0;
        for (int slice = 0; slice < SLICES; slice++) {
            for (int other = slice - random.nextInt(Math.min(slice, 4) + 1); other <= slice; other++, block++) {
                for (int entry = 0; entry < BLOCK; entry++) {
                    int row = RIGID * slice + entry / RIGID;
                    int column = RIGID * other + entry % RIGID;
                    if (column <= row) {
                        blocks[BLOCK * block + entry] = row == column ? 20 : 2 * random.nextFloat() - 1;
                        full[row][column] = blocks[BLOCK * block + entry];
                        full[column][row] = full[row][column];
                    }
                }
            }
            slices[SLICE_LINKS * (slice + 1) + SLICE_FIRST_BLOCK] = block;
        }
        float[] loads = new float[ROWS];
        for (int row = 0; row < ROWS; row++) {
            loads[row] = 2 * random.nextFloat() - 1;
        }
        int[] counts = new int[LatticeSlots.COUNTS];
        counts[LatticeSlots.SLICE_COUNT] = SLICES;
        float[] substituted = loads.clone();
        float[] multiplied = loads.clone();
        // What was there before must not matter.
        float[] inverse = new float[ROWS * ROWS];
        Arrays.fill(inverse, Float.NaN);
        float[] parts = new float[LatticeSlots.INVERSE_PARTS * ROWS];
        int[] rows = {0, ROWS};

        ChainKernels.factorChain(new int[] {0, 1}, counts, slices, new float[RIGID], blocks);
        ChainKernels.solveChain(new int[] {0, 1}, counts, slices, blocks, substituted);
        InverseKernels.invertChain(rows, counts, slices, blocks, inverse);
        InverseKernels.timesInverse(new int[] {0, parts.length}, counts, inverse, multiplied, parts);
        InverseKernels.foldProduct(rows, counts, parts, multiplied);
        InverseKernels.timesTranspose(new int[] {0, parts.length}, counts, inverse, multiplied, parts);
        InverseKernels.foldProduct(rows, counts, parts, multiplied);

        for (float[] motions : List.of(substituted, multiplied)) {
            for (int row = 0; row < ROWS; row++) {
                double load = 0;
                for (int column = 0; column < ROWS; column++) {
                    load += full[row][column] * motions[column];
                }
                assertThat(load).isCloseTo(loads[row], within(1e-5));
            }
        }
    }
}
