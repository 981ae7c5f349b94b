package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.kernels.CellSlots.MODE_COUNT;
import static dev.hotwork.solver.internal.kernels.CellSlots.PARTS;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.BLOCK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_ARM;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_FORCE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_SPRING;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_CORNERS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_MODES;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_MOMENTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SIDE_SLICE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_FIRST_NODE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.SLICE_LINKS;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * Sets up the chain: the lattice's stiffness if each slice of its nodes could move only as a rigid body. A slice turns about
 * an origin of its own, so that single precision serves however long the piece is.
 */
public final class SliceKernels {
    /** In a side, from the strain rates of one rigid motion to those of the next. */
    private static final int RATES = (PARTS + 1) * TILE;

    private SliceKernels() {}

    /** Puts each slice's origin at the mean of its nodes, whose arms hold their positions until {@link #measureArms}. */
    public static void centreSlices(int[] range, int[] slices, float[] control, float[] nodes, float[] origins) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            if (control[ControlSlots.RESHAPE] > 0f) {
                int first = slices[SLICE_LINKS * (from + n) + SLICE_FIRST_NODE];
                int end = slices[SLICE_LINKS * (from + n + 1) + SLICE_FIRST_NODE];
                float x = 0f;
                float y = 0f;
                float z = 0f;
                for (int node = first; node < end; node++) {
                    int position = LatticeSlots.node(node) + NODE_ARM;
                    x += nodes[position];
                    y += nodes[position + TILE];
                    z += nodes[position + 2 * TILE];
                }
                origins[3 * (from + n)] = x / (end - first);
                origins[3 * (from + n) + 1] = y / (end - first);
                origins[3 * (from + n) + 2] = z / (end - first);
            }
        }
    }

    /** Turns each node's position into its arm. */
    public static void measureArms(int[] range, int[] links, float[] control, float[] origins, float[] nodes) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            if (control[ControlSlots.RESHAPE] > 0f) {
                int arm = LatticeSlots.node(from + n) + NODE_ARM;
                int origin = 3 * links[NODE_LINKS * (from + n) + LatticeSlots.NODE_SLICE];
                for (int axis = 0; axis < 3; axis++) {
                    nodes[arm + TILE * axis] -= origins[origin + axis];
                }
            }
        }
    }

    /** Finds the strain rates in a cell when one of its sides makes each of its slice's six rigid motions. */
    public static void strainSides(
            int[] range, int[] links, float[] control, float[] cells, float[] origins, float[] sides) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int at = LatticeSlots.side(from + n);
            int cell = CellSlots.of(links[SIDE_LINKS * (from + n) + SIDE_CELL]);
            int origin = 3 * links[SIDE_LINKS * (from + n) + SIDE_SLICE];
            int corners = links[SIDE_LINKS * (from + n) + SIDE_CORNERS];
            if (control[ControlSlots.REMEASURE] > 0f) {
                for (int mode = 0; mode < MODE_COUNT; mode++) {
                    takeMoments(
                            cells, cell, corners, mode, origins, origin, sides, at + SIDE_MOMENTS + 4 * TILE * mode);
                }
                for (int motion = 0; motion < RIGID; motion++) {
                    setModes(sides, at, motion);
                    CellKernels.deviatorRates(sides, at + SIDE_MODES, at + RATES * motion, TILE);
                    for (int axis = 0; axis < 3; axis++) {
                        CellKernels.plateRates(cells, cell, axis, sides, at + SIDE_MODES, at + RATES * motion, TILE);
                    }
                }
            }
        }
    }

    /** The first moments of a mode's weights over a side's corners, about the slice's origin, and then their sum. */
    private static void takeMoments(
            float[] cells, int cell, int corners, int mode, float[] origins, int origin, float[] sides, int moments) {
        float x = 0f;
        float y = 0f;
        float z = 0f;
        float sum = 0f;
        for (int corner = 0; corner < 8; corner++) {
            if (((corners >> corner) & 1) != 0) {
                float weight = cells[cell + CellSlots.SHAPE + TILE * (8 * mode + corner)];
                int position = cell + CellSlots.POSITION + VECTOR * corner;
                x += weight * (cells[position] - origins[origin]);
                y += weight * (cells[position + TILE] - origins[origin + 1]);
                z += weight * (cells[position + 2 * TILE] - origins[origin + 2]);
                sum += weight;
            }
        }
        sides[moments] = x;
        sides[moments + TILE] = y;
        sides[moments + 2 * TILE] = z;
        sides[moments + 3 * TILE] = sum;
    }

    /** For a unit velocity along an axis, or a unit spin about one. */
    private static void setModes(float[] sides, int at, int motion) {
        int axis = motion < 3 ? motion : motion - 3;
        int first = CellKernels.following(axis);
        int second = CellKernels.following(first);
        float spin = motion < 3 ? 0f : 1f;
        for (int mode = 0; mode < MODE_COUNT; mode++) {
            int moments = at + SIDE_MOMENTS + 4 * TILE * mode;
            int vector = at + SIDE_MODES + VECTOR * mode;
            sides[vector + TILE * axis] = (1f - spin) * sides[moments + 3 * TILE];
            sides[vector + TILE * first] = -spin * sides[moments + TILE * second];
            sides[vector + TILE * second] = spin * sides[moments + TILE * first];
        }
    }

    /** Finds a cell's stiffness between two of its sides, for a unit penalty and volume. {@code pairs} lists the two. */
    public static void coupleSides(int[] range, int[] pairs, float[] control, float[] sides, float[] couplings) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int rows = LatticeSlots.side(pairs[2 * (from + n)]);
            int columns = LatticeSlots.side(pairs[2 * (from + n) + 1]);
            for (int row = 0; row < RIGID && control[ControlSlots.REMEASURE] > 0f; row++) {
                couple(sides, rows + RATES * row, columns, couplings, BLOCK * (from + n) + RIGID * row);
            }
        }
    }

    /** One row, with its six sums side by side, since a processor can work on those at once. */
    private static void couple(float[] sides, int row, int columns, float[] couplings, int at) {
        float a = 0f;
        float b = 0f;
        float c = 0f;
        float d = 0f;
        float e = 0f;
        float f = 0f;
        for (int part = 0; part < RATES; part += TILE) {
            float stress = sides[row + part] * (part == PARTS * TILE ? CellKernels.BULK : 1f);
            a += stress * sides[columns + part];
            b += stress * sides[columns + RATES + part];
            c += stress * sides[columns + 2 * RATES + part];
            d += stress * sides[columns + 3 * RATES + part];
            e += stress * sides[columns + 4 * RATES + part];
            f += stress * sides[columns + 5 * RATES + part];
        }
        Lookup.putSix(couplings, at, a, b, c, d, e, f);
    }

    /** Adds the couplings up into the chain's blocks. An iteration is one row of a block. */
    public static void assembleChain(
            int[] range,
            int[] counts,
            int[] firstCouplings,
            int[] pairs,
            int[] sideLinks,
            float[] cells,
            float[] couplings,
            float[] strips,
            float[] blocks) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int block = (from + n) / RIGID;
            int at = RIGID * (from + n);
            int row = at - BLOCK * block;
            int first = firstCouplings[block];
            int end = firstCouplings[block + 1];
            int low = StripKernels.firstWhole(counts, first, end);
            int high = StripKernels.endOfWhole(low, end);
            StripKernels.clear(blocks, at, RIGID);
            addCouplings(pairs, sideLinks, cells, couplings, first, low, row, blocks, at);
            addCouplings(pairs, sideLinks, cells, couplings, high, end, row, blocks, at);
            StripKernels.addWhole(strips, low, high, BLOCK, row, blocks, at);
        }
    }

    /** Adds the springs of each slice's nodes to its diagonal block. */
    public static void stiffenSlices(
            int[] range, int[] counts, int[] slices, float[] nodes, float[] strips, float[] blocks) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int at = BLOCK * ChainKernels.diagonalOf(slices, from + n);
            int first = slices[SLICE_LINKS * (from + n) + SLICE_FIRST_NODE];
            int end = slices[SLICE_LINKS * (from + n + 1) + SLICE_FIRST_NODE];
            int low = StripKernels.firstWhole(counts, first, end);
            int high = StripKernels.endOfWhole(low, end);
            for (int item = first; item < end - high + low; item++) {
                int node = LatticeSlots.node(item < low ? item : item + high - low);
                if (nodes[node + NODE_SPRING] > 0f) {
                    addSpring(nodes, node, blocks, at);
                }
            }
            for (int row = 0; row < BLOCK; row += RIGID) {
                StripKernels.addWhole(strips, low, high, BLOCK, row, blocks, at + row);
            }
        }
    }

    /** Adds up one row of some couplings, each weighted by its cell. {@code row} is where that starts in a coupling. */
    static void addCouplings(
            int[] pairs,
            int[] sideLinks,
            float[] cells,
            float[] couplings,
            int first,
            int end,
            int row,
            float[] sums,
            int at) {
        float a = sums[at];
        float b = sums[at + 1];
        float c = sums[at + 2];
        float d = sums[at + 3];
        float e = sums[at + 4];
        float f = sums[at + 5];
        for (int coupling = first; coupling < end; coupling++) {
            int cell = CellSlots.of(sideLinks[SIDE_LINKS * pairs[2 * coupling] + SIDE_CELL]);
            float weight = cells[cell + CellSlots.VOLUME] * cells[cell + CellSlots.PENALTY];
            int entries = BLOCK * coupling + row;
            a += weight * couplings[entries];
            b += weight * couplings[entries + 1];
            c += weight * couplings[entries + 2];
            d += weight * couplings[entries + 3];
            e += weight * couplings[entries + 4];
            f += weight * couplings[entries + 5];
        }
        Lookup.putSix(sums, at, a, b, c, d, e, f);
    }

    /** To the lower triangle of a diagonal block, which is all that is read of it. */
    static void addSpring(float[] nodes, int node, float[] blocks, int at) {
        for (int axis = 0; axis < 3; axis++) {
            float spring = nodes[node + NODE_SPRING + TILE * axis];
            int first = CellKernels.following(axis);
            int second = CellKernels.following(first);
            float a = nodes[node + NODE_ARM + TILE * first];
            float b = nodes[node + NODE_ARM + TILE * second];
            // The node moves along this axis by the spin about the first times b, less that about the second times a.
            int aboutFirst = at + RIGID * (3 + first);
            int aboutSecond = at + RIGID * (3 + second);
            blocks[at + (RIGID + 1) * axis] += spring;
            blocks[aboutFirst + axis] += spring * b;
            blocks[aboutSecond + axis] -= spring * a;
            blocks[aboutFirst + 3 + first] += spring * b * b;
            blocks[aboutSecond + 3 + second] += spring * a * a;
            blocks[aboutFirst + 3 + second] -= spring * a * b;
            blocks[aboutSecond + 3 + first] -= spring * a * b;
        }
    }

    /** Adds up the force on each slice, and its moment about the slice's origin. */
    public static void loadSlices(
            int[] range, int[] counts, int[] slices, float[] nodes, float[] strips, float[] motions) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int at = RIGID * (from + n);
            int first = slices[SLICE_LINKS * (from + n) + SLICE_FIRST_NODE];
            int end = slices[SLICE_LINKS * (from + n + 1) + SLICE_FIRST_NODE];
            int low = StripKernels.firstWhole(counts, first, end);
            int high = StripKernels.endOfWhole(low, end);
            StripKernels.clear(motions, at, RIGID);
            addLoads(nodes, first, low, motions, at);
            StripKernels.addWhole(strips, low, high, RIGID, 0, motions, at);
            addLoads(nodes, high, end, motions, at);
        }
    }

    static void addLoads(float[] nodes, int first, int end, float[] loads, int at) {
        float x = 0f;
        float y = 0f;
        float z = 0f;
        float aboutX = 0f;
        float aboutY = 0f;
        float aboutZ = 0f;
        for (int node = first; node < end; node++) {
            int force = LatticeSlots.node(node) + NODE_FORCE;
            int arm = LatticeSlots.node(node) + NODE_ARM;
            x += nodes[force];
            y += nodes[force + TILE];
            z += nodes[force + 2 * TILE];
            aboutX += nodes[arm + TILE] * nodes[force + 2 * TILE] - nodes[arm + 2 * TILE] * nodes[force + TILE];
            aboutY += nodes[arm + 2 * TILE] * nodes[force] - nodes[arm] * nodes[force + 2 * TILE];
            aboutZ += nodes[arm] * nodes[force + TILE] - nodes[arm + TILE] * nodes[force];
        }
        loads[at] += x;
        loads[at + 1] += y;
        loads[at + 2] += z;
        loads[at + 3] += aboutX;
        loads[at + 4] += aboutY;
        loads[at + 5] += aboutZ;
    }
}
