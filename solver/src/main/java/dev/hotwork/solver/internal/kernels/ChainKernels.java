package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * Solves for the rigid motions of all the slices at once, by Cholesky's method on 6 x 6 blocks within a skyline. That takes
 * a blow's effect to the far end of a bar in one step, where the nodes alone would need thousands.
 *
 * <p>Both kernels are serial: their range is one iteration. A slice's row of blocks ends with its diagonal one.
 */
public final class ChainKernels {
    /**
     * The least pivot, against the entry that it began as. A solid that nothing holds has pivots of zero, and rounding
     * leaves those of a very slender one no more certain than this.
     */
    private static final float LEAST_PIVOT = 2e-6f;

    /** What every diagonal entry is raised by, so that rounding cannot make the chain seem softer than it is. */
    private static final float MARGIN = 4e-7f;

    private ChainKernels() {}

    /**
     * Replaces the blocks by their lower triangular factor, with one over each pivot on its diagonal. {@code floors} is room for
     * the least that each of a slice's six pivots may become.
     */
    public static void factorChain(int[] range, int[] counts, int[] slices, float[] floors, float[] blocks) {
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            for (int slice = 0; slice < counts[SLICE_COUNT]; slice++) {
                int diagonal = diagonalOf(slices, slice);
                int width = diagonal - slices[SLICE_LINKS * slice + SLICE_FIRST_BLOCK];
                // A slice whose nodes lie on a line has no stiffness about it, and borrows some from its other axes.
                float least = 1e-3f * LEAST_PIVOT * largestDiagonal(blocks, BLOCK * diagonal) + 1e-20f;
                for (int row = 0; row < RIGID; row++) {
                    int pivot = BLOCK * diagonal + (RIGID + 1) * row;
                    blocks[pivot] += MARGIN * blocks[pivot];
                    floors[row] = LEAST_PIVOT * blocks[pivot] + least;
                }
                for (int back = width; back >= 0; back--) {
                    int target = BLOCK * (diagonal - back);
                    int other = diagonalOf(slices, slice - back);
                    int otherWidth = other - slices[SLICE_LINKS * (slice - back) + SLICE_FIRST_BLOCK];
                    for (int term = 1; term <= width - back && term <= otherWidth; term++) {
                        for (int row = target; row < target + BLOCK; row += RIGID) {
                            subtractTimes(blocks, BLOCK * (other - term), blocks, row - BLOCK * term, row);
                        }
                    }
                    if (back > 0) {
                        for (int row = 0; row < RIGID; row++) {
                            substitute(blocks, BLOCK * other, blocks, target + RIGID * row);
                        }
                    }
                }
                factorBlock(blocks, BLOCK * diagonal, floors);
            }
        }
    }

    static int diagonalOf(int[] slices, int slice) {
        return slices[SLICE_LINKS * (slice + 1) + SLICE_FIRST_BLOCK] - 1;
    }

    private static float largestDiagonal(float[] blocks, int at) {
        float largest = 0f;
        for (int row = 0; row < RIGID; row++) {
            largest = Lookup.raised(blocks[at + (RIGID + 1) * row], largest);
        }
        return largest;
    }

    /** Takes a block times six of some values from another six of them. */
    static void subtractTimes(float[] blocks, int block, float[] values, int known, int target) {
        Lookup.putSix(
                values,
                target,
                values[target] - product(blocks, block, values, known),
                values[target + 1] - product(blocks, block + RIGID, values, known),
                values[target + 2] - product(blocks, block + 2 * RIGID, values, known),
                values[target + 3] - product(blocks, block + 3 * RIGID, values, known),
                values[target + 4] - product(blocks, block + 4 * RIGID, values, known),
                values[target + 5] - product(blocks, block + 5 * RIGID, values, known));
    }

    private static float product(float[] first, int a, float[] second, int b) {
        return first[a] * second[b]
                + first[a + 1] * second[b + 1]
                + first[a + 2] * second[b + 2]
                + (first[a + 3] * second[b + 3] + first[a + 4] * second[b + 4] + first[a + 5] * second[b + 5]);
    }

    /** Forward substitution of six numbers, with a factored diagonal block. */
    static void substitute(float[] blocks, int factor, float[] values, int at) {
        float a = values[at] * blocks[factor];
        int row = factor + RIGID;
        float b = (values[at + 1] - blocks[row] * a) * blocks[row + 1];
        row += RIGID;
        float c = (values[at + 2] - blocks[row] * a - blocks[row + 1] * b) * blocks[row + 2];
        row += RIGID;
        float d = less(values[at + 3], blocks, row, a, b, c) * blocks[row + 3];
        row += RIGID;
        float e = (less(values[at + 4], blocks, row, a, b, c) - blocks[row + 3] * d) * blocks[row + 4];
        row += RIGID;
        float f = (less(values[at + 5], blocks, row, a, b, c) - blocks[row + 3] * d - blocks[row + 4] * e)
                * blocks[row + 5];
        Lookup.putSix(values, at, a, b, c, d, e, f);
    }

    /** A value, less the first three numbers of a row times three others. */
    private static float less(float value, float[] blocks, int row, float a, float b, float c) {
        return value - blocks[row] * a - blocks[row + 1] * b - blocks[row + 2] * c;
    }

    private static void factorBlock(float[] blocks, int at, float[] floors) {
        for (int row = 0; row < RIGID; row++) {
            int own = at + RIGID * row;
            float pivot = blocks[own + row];
            for (int column = 0; column < row; column++) {
                float sum = blocks[own + column];
                for (int term = 0; term < column; term++) {
                    sum -= blocks[at + RIGID * column + term] * blocks[own + term];
                }
                float entry = sum * blocks[at + (RIGID + 1) * column];
                blocks[own + column] = entry;
                pivot -= entry * entry;
            }
            blocks[own + row] = 1f / sqrt(Lookup.raised(pivot, floors[row]));
        }
    }

    /** Replaces the slices' loads by the motions that would balance them. */
    public static void solveChain(int[] range, int[] counts, int[] slices, float[] blocks, float[] motions) {
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            for (int slice = 0; slice < counts[SLICE_COUNT]; slice++) {
                int diagonal = diagonalOf(slices, slice);
                for (int block = slices[SLICE_LINKS * slice + SLICE_FIRST_BLOCK]; block < diagonal; block++) {
                    subtractTimes(blocks, BLOCK * block, motions, RIGID * (slice + block - diagonal), RIGID * slice);
                }
                substitute(blocks, BLOCK * diagonal, motions, RIGID * slice);
            }
            for (int slice = counts[SLICE_COUNT] - 1; slice >= 0; slice--) {
                int diagonal = diagonalOf(slices, slice);
                substituteBack(blocks, BLOCK * diagonal, motions, RIGID * slice);
                for (int block = slices[SLICE_LINKS * slice + SLICE_FIRST_BLOCK]; block < diagonal; block++) {
                    subtractTransposed(
                            blocks, BLOCK * block, motions, RIGID * slice, RIGID * (slice + block - diagonal));
                }
            }
        }
    }

    private static void substituteBack(float[] blocks, int factor, float[] motions, int at) {
        for (int row = RIGID - 1; row >= 0; row--) {
            float motion = motions[at + row] * blocks[factor + (RIGID + 1) * row];
            motions[at + row] = motion;
            for (int column = 0; column < row; column++) {
                motions[at + column] -= blocks[factor + RIGID * row + column] * motion;
            }
        }
    }

    private static void subtractTransposed(float[] blocks, int block, float[] motions, int known, int target) {
        for (int column = 0; column < RIGID; column++) {
            int at = block + column;
            motions[target + column] -= blocks[at] * motions[known]
                    + blocks[at + RIGID] * motions[known + 1]
                    + blocks[at + 2 * RIGID] * motions[known + 2]
                    + (blocks[at + 3 * RIGID] * motions[known + 3]
                            + blocks[at + 4 * RIGID] * motions[known + 4]
                            + blocks[at + 5 * RIGID] * motions[known + 5]);
        }
    }
}
