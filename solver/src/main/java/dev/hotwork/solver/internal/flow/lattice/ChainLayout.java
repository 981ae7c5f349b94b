package dev.hotwork.solver.internal.flow.lattice;

import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_CORNERS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_SLICE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;

import dev.hotwork.solver.internal.backend.WorkerPool;
import java.util.concurrent.atomic.AtomicIntegerArray;

/** The pattern of the chain's matrix: which slices each cell joins, and which blocks its skyline holds. */
final class ChainLayout {
    final int sideCount;
    final int couplingCount;
    final int blockCount;
    private final int sliceCount;

    /** As {@code SIDE_CELL} and the slots after it lay them out. */
    private final int[] sides;

    /** Two sides for each coupling, the one of the later slice first. */
    private final int[] pairs;

    private final int[] firstBlocks;
    private final Buckets byBlock;

    ChainLayout(Lattice lattice, Slicing slicing) {
        sliceCount = slicing.count;
        WorkerPool workers = lattice.workers;
        int[] firstSides = new int[lattice.cellCount + 1];
        workers.share(lattice.cellCount, 30, (from, to) -> {
            int[] found = new int[8 * SIDE_LINKS];
            for (int cell = from; cell < to; cell++) {
                firstSides[cell + 1] = findSides(lattice, slicing, cell, found);
            }
        });
        int[] firstCouplings = new int[lattice.cellCount + 1];
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            int own = firstSides[cell + 1];
            firstSides[cell + 1] += firstSides[cell];
            firstCouplings[cell + 1] = firstCouplings[cell] + own * (own + 1) / 2;
        }
        sideCount = firstSides[lattice.cellCount];
        couplingCount = firstCouplings[lattice.cellCount];
        sides = new int[SIDE_LINKS * sideCount];
        pairs = new int[2 * couplingCount];
        // How many slices back each slice's row of blocks reaches.
        AtomicIntegerArray widths = new AtomicIntegerArray(sliceCount);
        workers.share(lattice.cellCount, 50, (from, to) -> {
            int[] found = new int[8 * SIDE_LINKS];
            for (int cell = from; cell < to; cell++) {
                int count = findSides(lattice, slicing, cell, found);
                System.arraycopy(found, 0, sides, SIDE_LINKS * firstSides[cell], SIDE_LINKS * count);
                pairUp(firstSides[cell], firstSides[cell + 1], 2 * firstCouplings[cell], widths);
            }
        });
        firstBlocks = new int[sliceCount + 1];
        for (int slice = 0; slice < sliceCount; slice++) {
            firstBlocks[slice + 1] = firstBlocks[slice] + widths.get(slice) + 1;
        }
        blockCount = firstBlocks[sliceCount];
        int[] blocks = new int[couplingCount];
        workers.each(couplingCount, 5, n -> {
            int row = sliceOf(pairs[2 * n]);
            blocks[n] = firstBlocks[row + 1] - 1 - row + sliceOf(pairs[2 * n + 1]);
        });
        byBlock = new Buckets(blocks, couplingCount, blockCount, workers);
    }

    /** Writes a cell's sides at the start of an array, and returns how many it has. */
    private static int findSides(Lattice lattice, Slicing slicing, int cell, int[] found) {
        int count = 0;
        for (int corner = 0; corner < 8; corner++) {
            int slice = slicing.slices[lattice.corners[8 * cell + corner]];
            int side = 0;
            while (side < count && found[SIDE_LINKS * side + SIDE_SLICE] != slice) {
                side++;
            }
            if (slice >= 0) {
                found[SIDE_LINKS * side + SIDE_CORNERS] =
                        (side < count ? found[SIDE_LINKS * side + SIDE_CORNERS] : 0) | 1 << corner;
                found[SIDE_LINKS * side + SIDE_CELL] = cell;
                found[SIDE_LINKS * side + SIDE_SLICE] = slice;
                count = Math.max(count, side + 1);
            }
        }
        // A cell that lies within one slice moves with it, and is not strained.
        return count == 1 && found[SIDE_CORNERS] == 0xff ? 0 : count;
    }

    /** Lists the couplings among one cell's sides, and widens the rows that they are in. */
    private void pairUp(int firstSide, int endSide, int first, AtomicIntegerArray widths) {
        for (int a = firstSide, at = first; a < endSide; a++) {
            for (int b = firstSide; b < endSide; b++) {
                int apart = sliceOf(a) - sliceOf(b);
                if (apart >= 0) {
                    pairs[at++] = a;
                    pairs[at++] = b;
                }
                if (apart > widths.get(sliceOf(a))) {
                    widths.accumulateAndGet(sliceOf(a), apart, Math::max);
                }
            }
        }
    }

    private int sliceOf(int side) {
        return sides[SIDE_LINKS * side + SIDE_SLICE];
    }

    void write(LatticeArrays arrays, WorkerPool workers) {
        System.arraycopy(sides, 0, arrays.sideLinks, 0, SIDE_LINKS * sideCount);
        workers.each(couplingCount, 5, place -> {
            arrays.pairs[2 * place] = pairs[2 * byBlock.items[place]];
            arrays.pairs[2 * place + 1] = pairs[2 * byBlock.items[place] + 1];
        });
        for (int block = 0; block <= blockCount; block++) {
            arrays.firstCouplings[block] = byBlock.first(block);
        }
        for (int slice = 0; slice <= sliceCount; slice++) {
            arrays.sliceLinks[SLICE_LINKS * slice + SLICE_FIRST_BLOCK] = firstBlocks[slice];
        }
    }
}
