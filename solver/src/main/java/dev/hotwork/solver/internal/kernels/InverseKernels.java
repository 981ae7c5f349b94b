package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.INVERSE_PARTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * The chain's solve for a GPU, on which {@link ChainKernels#solveChain} would leave all threads but one idle at every step.
 * Once a round the chain's factor L is inverted, a column to each thread. Each step then multiplies the loads by that inverse
 * and by its transpose. That is far more arithmetic, but all of it is parallel.
 *
 * <p>The two products are kept apart since the inverse of L L' itself would lose twice as many digits on a slender piece. The
 * inverse is stored whole, column by column. Each sum of a product is made in {@link LatticeSlots#INVERSE_PARTS} parts.
 */
public final class InverseKernels {
    private InverseKernels() {}

    /** An iteration is a column, which is the forward substitution of a unit load. It is zero before that load's slice. */
    public static void invertChain(int[] range, int[] counts, int[] slices, float[] blocks, float[] inverse) {
        int from = range[0];
        int count = range[1];
        int sliceCount = counts[SLICE_COUNT];
        for (@Parallel int n = 0; n < count; n++) {
            int column = RIGID * sliceCount * (from + n);
            for (int slice = 0; slice < sliceCount; slice++) {
                int at = column + RIGID * slice;
                int diagonal = ChainKernels.diagonalOf(slices, slice);
                for (int row = 0; row < RIGID; row++) {
                    inverse[at + row] = RIGID * slice + row == from + n ? 1f : 0f;
                }
                for (int block = slices[SLICE_LINKS * slice + SLICE_FIRST_BLOCK]; block < diagonal; block++) {
                    ChainKernels.subtractTimes(blocks, BLOCK * block, inverse, at + RIGID * (block - diagonal), at);
                }
                ChainKernels.substitute(blocks, BLOCK * diagonal, inverse, at);
            }
        }
    }

    /** The parts of the inverse times some values. Neighbouring iterations take neighbouring rows. */
    public static void timesInverse(int[] range, int[] counts, float[] inverse, float[] values, float[] parts) {
        int from = range[0];
        int count = range[1];
        int size = RIGID * counts[SLICE_COUNT];
        for (@Parallel int n = 0; n < count; n++) {
            int part = (from + n) / size;
            int row = from + n - size * part;
            float sum = 0f;
            for (int column = part; column <= row; column += INVERSE_PARTS) {
                sum += inverse[size * column + row] * values[column];
            }
            parts[from + n] = sum;
        }
    }

    /** The same for its transpose. Neighbouring iterations take the parts of one column. */
    public static void timesTranspose(int[] range, int[] counts, float[] inverse, float[] values, float[] parts) {
        int from = range[0];
        int count = range[1];
        int size = RIGID * counts[SLICE_COUNT];
        for (@Parallel int n = 0; n < count; n++) {
            int column = (from + n) / INVERSE_PARTS;
            int part = (from + n) % INVERSE_PARTS;
            float sum = 0f;
            for (int row = column + part; row < size; row += INVERSE_PARTS) {
                sum += inverse[size * column + row] * values[row];
            }
            parts[size * part + column] = sum;
        }
    }

    /** Replaces the values by the product whose parts one of the two above has made. */
    public static void foldProduct(int[] range, int[] counts, float[] parts, float[] values) {
        int from = range[0];
        int count = range[1];
        int size = RIGID * counts[SLICE_COUNT];
        for (@Parallel int n = 0; n < count; n++) {
            float sum = 0f;
            for (int part = 0; part < INVERSE_PARTS; part++) {
                sum += parts[size * part + from + n];
            }
            values[from + n] = sum;
        }
    }
}
