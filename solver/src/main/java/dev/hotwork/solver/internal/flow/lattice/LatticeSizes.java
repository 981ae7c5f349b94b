package dev.hotwork.solver.internal.flow.lattice;

import dev.hotwork.solver.internal.kernels.CellSlots;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import dev.hotwork.solver.internal.kernels.InverseKernels;
import dev.hotwork.solver.internal.kernels.LatticeSlots;

/** How many of each thing a lattice has, or its arrays have room for. */
record LatticeSizes(int cells, int nodes, int contacts, int slices, int sides, int couplings, int blocks) {
    static final LatticeSizes NONE = new LatticeSizes(0, 0, 0, 0, 0, 0, 0);

    /** Room for nearly any blow at the usual resolution. */
    static final LatticeSizes ROOMY = new LatticeSizes(3072, 5000, 6000, 400, 9000, 20_000, 4000);

    /** From this many cells on, sums are made in two levels, so that a GPU has threads enough. */
    private static final int FINE = 8192;

    /** A fine lattice has this many cells in each part of the control's sums, up to the most parts. */
    private static final int CELLS_A_PART = 16;

    private static final int MOST_PARTS = 16_384;

    /** A chain of more slices is not inverted, since its inverse grows as their square. This one's takes 38 MB. */
    private static final int MOST_INVERTED = 512;

    /** The rows of the largest {@linkplain InverseKernels inverse of the chain} that there is room for. */
    int invertedRows() {
        return isFine() ? LatticeSlots.RIGID * Math.min(slices, MOST_INVERTED) : 0;
    }

    boolean isFine() {
        return cells >= FINE;
    }

    /** The parts that the control's sums are first made in. */
    int sumParts() {
        return ControlSlots.SUM_PARTS
                * (isFine() ? Math.min(MOST_PARTS, cells / CELLS_A_PART) / ControlSlots.SUM_PARTS : 1);
    }

    boolean holds(LatticeSizes other) {
        return atLeast(other, 0).equals(this);
    }

    /** With room for the other too, and a share to spare. */
    LatticeSizes atLeast(LatticeSizes other, double spare) {
        double scale = 1 + spare;
        return new LatticeSizes(
                Math.max(cells, (int) (scale * other.cells)),
                Math.max(nodes, (int) (scale * other.nodes)),
                Math.max(contacts, (int) (scale * other.contacts)),
                Math.max(slices, (int) (scale * other.slices)),
                Math.max(sides, (int) (scale * other.sides)),
                Math.max(couplings, (int) (scale * other.couplings)),
                Math.max(blocks, (int) (scale * other.blocks)));
    }

    /** The cells, in whole tiles. */
    int tiledCells() {
        return CellSlots.tiled(cells);
    }

    /** Those of {@link LatticeArrays}, but for the sums and the chain's inverse. */
    double bytes() {
        return Float.BYTES
                * ((CellSlots.SIZE + CellSlots.METAL + 8.0) * tiledCells()
                        + (double) (LatticeSlots.NODE + LatticeSlots.NODE_START + LatticeSlots.NODE_LINKS) * nodes
                        + (LatticeSlots.CONTACT + LatticeSlots.CONTACT_LINKS + 1.0) * contacts
                        + (LatticeSlots.RIGID + LatticeSlots.SLICE_LINKS + 3.0) * slices
                        + (double) (LatticeSlots.SIDE + LatticeSlots.SIDE_LINKS) * sides
                        + (LatticeSlots.BLOCK + 2.0) * couplings
                        + (LatticeSlots.BLOCK + 1.0) * blocks);
    }
}
