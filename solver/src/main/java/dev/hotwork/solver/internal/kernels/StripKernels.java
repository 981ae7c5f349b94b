package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.max;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.BY_STRIPS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_SPRING;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.STRIP;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * The first level of the chain's sums. A fine lattice has only a few hundred slices, with thousands of nodes and couplings
 * in each, which would leave most of a GPU idle. So those are summed here in short strips. A slice then adds up the strips
 * that lie wholly within it, and the few items left over at either end.
 */
public final class StripKernels {
    private StripKernels() {}

    /** Sums the couplings, each weighted by its cell. An iteration is one row of a strip. */
    public static void sumCouplings(
            int[] range, int[] pairs, int[] sideLinks, float[] cells, float[] couplings, float[] strips) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int first = STRIP * ((from + n) / RIGID);
            int at = RIGID * (from + n);
            clear(strips, at, RIGID);
            SliceKernels.addCouplings(pairs, sideLinks, cells, couplings, first, first + STRIP, at % BLOCK, strips, at);
        }
    }

    /** Sums the stiffness of the nodes' springs. */
    public static void sumSprings(int[] range, float[] nodes, float[] strips) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int at = BLOCK * (from + n);
            clear(strips, at, BLOCK);
            for (int node = STRIP * (from + n); node < STRIP * (from + n + 1); node++) {
                if (nodes[LatticeSlots.node(node) + NODE_SPRING] > 0f) {
                    SliceKernels.addSpring(nodes, LatticeSlots.node(node), strips, at);
                }
            }
        }
    }

    /** Sums the nodes' forces and moments. */
    public static void sumLoads(int[] range, float[] nodes, float[] strips) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            clear(strips, RIGID * (from + n), RIGID);
            SliceKernels.addLoads(nodes, STRIP * (from + n), STRIP * (from + n + 1), strips, RIGID * (from + n));
        }
    }

    static void clear(float[] sums, int at, int width) {
        for (int entry = 0; entry < width; entry++) {
            sums[at + entry] = 0f;
        }
    }

    /** Where the whole strips start, among the items from one up to another; at their end if there are none. */
    static int firstWhole(int[] counts, int first, int end) {
        return min(end, max(end * (1 - counts[BY_STRIPS]), (first + STRIP - 1) / STRIP * STRIP));
    }

    /** Where they end. */
    static int endOfWhole(int firstWhole, int end) {
        return max(firstWhole, end / STRIP * STRIP);
    }

    /** Adds up the strips between those two places. Each has {@code width} numbers, of which it takes six from {@code row} on. */
    static void addWhole(float[] strips, int first, int end, int width, int row, float[] sums, int at) {
        float a = sums[at];
        float b = sums[at + 1];
        float c = sums[at + 2];
        float d = sums[at + 3];
        float e = sums[at + 4];
        float f = sums[at + 5];
        for (int strip = first / STRIP; strip < end / STRIP; strip++) {
            int entries = width * strip + row;
            a += strips[entries];
            b += strips[entries + 1];
            c += strips[entries + 2];
            d += strips[entries + 3];
            e += strips[entries + 4];
            f += strips[entries + 5];
        }
        Lookup.putSix(sums, at, a, b, c, d, e, f);
    }
}
