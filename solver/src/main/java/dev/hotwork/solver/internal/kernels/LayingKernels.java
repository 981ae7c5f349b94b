package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.kernels.CellSlots.METAL;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_FIRST_CORNER;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_START;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * Lays a new lattice out in its tiles, from the few numbers that the host gives of each cell and node. All else starts at zero,
 * so that no stroke depends on the one before.
 */
public final class LayingKernels {
    private LayingKernels() {}

    /** Its range covers whole tiles. The cells that fill the last one up have no metal, and a penalty to divide by. */
    public static void layCells(int[] range, int[] counts, float[] metal, float[] cells) {
        int from = range[0];
        int count = range[1];
        int cellCount = counts[LatticeSlots.CELL_COUNT];
        for (@Parallel int n = 0; n < count; n++) {
            int at = CellSlots.of(from + n);
            for (int slot = 0; slot < CellSlots.SIZE; slot++) {
                cells[at + TILE * slot] = 0f;
            }
            for (int slot = 0; slot < METAL; slot++) {
                cells[at + CellSlots.FILL + TILE * slot] = metal[METAL * (from + n) + slot];
            }
            cells[at + CellSlots.PENALTY] = from + n < cellCount ? 0f : 1f;
        }
    }

    /**
     * Its range covers the gripped nodes too. The host lists a corner as its cell's number times 8, plus the corner, which is
     * small enough to travel as one float. This changes the list into what {@link NodeKernels} reads.
     */
    public static void layNodes(int[] range, int[] links, float[] starts, int[] corners, float[] nodes, float[] cells) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int node = from + n;
            int at = LatticeSlots.node(node);
            int start = NODE_START * node;
            for (int slot = 0; slot < LatticeSlots.NODE; slot++) {
                nodes[at + TILE * slot] = 0f;
            }
            for (int axis = 0; axis < 3; axis++) {
                nodes[at + LatticeSlots.NODE_VELOCITY + TILE * axis] = starts[start + 3 + axis];
                nodes[at + LatticeSlots.NODE_MEAN_VELOCITY + TILE * axis] = starts[start + 3 + axis];
            }
            int end = links[NODE_LINKS * (node + 1) + NODE_FIRST_CORNER];
            for (int listed = links[NODE_LINKS * node + NODE_FIRST_CORNER]; listed < end; listed++) {
                int corner = 8 * CellSlots.of(corners[listed] >> 3) + (corners[listed] & 7);
                corners[listed] = corner;
                for (int axis = 0; axis < 3; axis++) {
                    cells[NodeKernels.vectorOf(corner) + CellSlots.POSITION + TILE * axis] = starts[start + axis];
                    cells[NodeKernels.vectorOf(corner) + CellSlots.VELOCITY + TILE * axis] = starts[start + 3 + axis];
                }
            }
        }
    }
}
