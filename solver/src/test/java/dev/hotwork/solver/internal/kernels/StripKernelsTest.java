package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.BY_STRIPS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.COUNTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.PART_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_NODE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.STRIP;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Sums in two levels against sums in one. The numbers are small and whole, so their order cannot matter. */
class StripKernelsTest {
    private static final int SLICES = 30;

    private static float[] whole(Random random, int length) {
        float[] values = new float[length];
        for (int n = 0; n < length; n++) {
            values[n] = (float) random.nextInt(-3, 4);
        }
        return values;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void stripsGiveTheSameChainAndLoads(int seed) {
        Random random = new Random(seed);
        int[] slices = new int[SLICE_LINKS * (SLICES + 1)];
        int[] firstCouplings = new int[SLICES + 1];
        int items = 0;
        for (int slice = 0; slice <= SLICES; slice++) {
            items += slice == 0 ? 0 : random.nextInt(random.nextBoolean() ? STRIP : 6 * STRIP);
            slices[SLICE_LINKS * slice + SLICE_FIRST_NODE] = items;
            slices[SLICE_LINKS * slice + LatticeSlots.SLICE_FIRST_BLOCK] = slice;
            firstCouplings[slice] = items;
        }
        float[] nodes = whole(random, NODE * CellSlots.tiled(items));
        float[] couplings = whole(random, BLOCK * items);
        float[] cells = new float[CellSlots.SIZE * CellSlots.TILE];
        cells[CellSlots.VOLUME] = 2;
        cells[CellSlots.PENALTY] = 3;
        int[] pairs = new int[2 * items];
        int[] sides = new int[SIDE_LINKS];
        int[] strips = {0, items / STRIP};
        float[] couplingStrips = new float[BLOCK * strips[1]];
        float[] springStrips = new float[BLOCK * strips[1]];
        float[] loadStrips = new float[RIGID * strips[1]];
        float[][] blocks = new float[2][BLOCK * SLICES];
        float[][] loads = new float[2][RIGID * SLICES];
        int[] all = {0, SLICES};
        int[] counts = new int[COUNTS];
        for (int byStrips = 0; byStrips < 2; byStrips++) {
            counts[BY_STRIPS] = byStrips;
            SliceKernels.assembleChain(
                    new int[] {0, RIGID * SLICES},
                    counts,
                    firstCouplings,
                    pairs,
                    sides,
                    cells,
                    couplings,
                    couplingStrips,
                    blocks[byStrips]);
            SliceKernels.stiffenSlices(all, counts, slices, nodes, springStrips, blocks[byStrips]);
            SliceKernels.loadSlices(all, counts, slices, nodes, loadStrips, loads[byStrips]);
            StripKernels.sumCouplings(new int[] {0, RIGID * strips[1]}, pairs, sides, cells, couplings, couplingStrips);
            StripKernels.sumSprings(strips, nodes, springStrips);
            StripKernels.sumLoads(strips, nodes, loadStrips);
        }
        assertThat(blocks[1]).isEqualTo(blocks[0]).isNotEqualTo(new float[BLOCK * SLICES]);
        assertThat(loads[1]).isEqualTo(loads[0]).isNotEqualTo(new float[RIGID * SLICES]);
    }

    @Test
    void foldingKeepsEverySumAndEveryPeak() {
        int[] counts = new int[COUNTS];
        counts[PART_COUNT] = 5 * ControlSlots.SUM_PARTS;
        float[] sums = whole(new Random(3), ControlSlots.SUMS * counts[PART_COUNT]);
        sums[sums.length - 1] = 9;
        float[] expected = totals(sums, counts[PART_COUNT]);
        TallyKernels.foldSums(new int[] {0, ControlSlots.SUMS * ControlSlots.SUM_PARTS}, counts, sums);
        assertThat(totals(sums, ControlSlots.SUM_PARTS)).isEqualTo(expected);
    }

    private static float[] totals(float[] sums, int parts) {
        float[] totals = new float[ControlSlots.SUMS];
        for (int at = 0; at < ControlSlots.SUMS * parts; at++) {
            int slot = at % ControlSlots.SUMS;
            totals[slot] = slot < ControlSlots.PEAK_RATE ? totals[slot] + sums[at] : Math.max(totals[slot], sums[at]);
        }
        return totals;
    }
}
