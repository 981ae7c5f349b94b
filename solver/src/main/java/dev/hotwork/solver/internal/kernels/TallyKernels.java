package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.PEAK_RATE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.PEAK_SPIN;
import static dev.hotwork.solver.internal.kernels.ControlSlots.PEAK_WEAR;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUMS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_CHANGE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_FLOW;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_FORCE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_MISFIT;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_NODE_CHANGE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_PARTS;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_POWER;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_POWER_RATE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_PRESSED_AREA;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_PRESSURE;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_RUBBING;
import static dev.hotwork.solver.internal.kernels.ControlSlots.SUM_UNBALANCED;

import dev.hotwork.solver.internal.backend.Parallel;

/** The sums and the peaks that {@link ControlKernels} steers a lattice stroke by. */
public final class TallyKernels {
    /** A lattice is worn once any one cell has this strain, or has changed its volume by this share. */
    static final float WORN_STRAIN = 1.2f;

    private static final float WORN_VOLUME = 0.4f;

    private TallyKernels() {}

    /** Sums what the last step found, in parts. */
    public static void tallyLattice(
            int[] range, int[] counts, int[] links, float[] cells, float[] nodes, float[] contacts, float[] sums) {
        int from = range[0];
        int count = range[1];
        int parts = counts[LatticeSlots.PART_COUNT];
        for (@Parallel int n = 0; n < count; n++) {
            int part = from + n;
            int at = SUMS * part;
            for (int slot = 0; slot < SUMS; slot++) {
                sums[at + slot] = 0f;
            }
            int cellCount = counts[LatticeSlots.CELL_COUNT];
            for (int cell = border(cellCount, part, parts); cell < border(cellCount, part + 1, parts); cell++) {
                tallyPower(cells, CellSlots.of(cell), sums, at);
                tallyPeaks(cells, CellSlots.of(cell), sums, at);
            }
            int nodeCount = counts[LatticeSlots.NODE_COUNT];
            for (int node = border(nodeCount, part, parts); node < border(nodeCount, part + 1, parts); node++) {
                int own = LatticeSlots.node(node);
                sums[at + SUM_NODE_CHANGE] += nodes[own + LatticeSlots.NODE_CHANGE];
                sums[at + SUM_UNBALANCED] +=
                        Lookup.tiledInner(nodes, own + LatticeSlots.NODE_LAST_FORCE, own + LatticeSlots.NODE_VELOCITY);
            }
            int contactCount = counts[LatticeSlots.CONTACT_COUNT];
            for (int contact = border(contactCount, part, parts);
                    contact < border(contactCount, part + 1, parts);
                    contact++) {
                int kind = links[LatticeSlots.CONTACT_LINKS * contact + LatticeSlots.CONTACT_KIND];
                if (kind != LatticeSlots.PAIR_COPY
                        && contacts[LatticeSlots.CONTACT * contact + LatticeSlots.CONTACT_AWAKE] > 0f) {
                    tallyContact(contacts, LatticeSlots.CONTACT * contact, kind >= 0 ? 1f : 0f, sums, at);
                }
            }
        }
    }

    /** A sliver may be crushed further than a full cell, since it has little metal to misplace. */
    private static float weightOf(float[] cells, int cell) {
        return min(1f, 3f * cells[cell + CellSlots.FILL]);
    }

    /** A fine lattice has more parts than the control adds up. This folds them into the first few, one slot at a time. */
    public static void foldSums(int[] range, int[] counts, float[] sums) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int own = from + n;
            float sum = sums[own];
            float peak = sum;
            for (int at = own + SUMS * SUM_PARTS; at < SUMS * counts[LatticeSlots.PART_COUNT]; at += SUMS * SUM_PARTS) {
                sum += sums[at];
                peak = Lookup.raised(peak, sums[at]);
            }
            sums[own] = own % SUMS < PEAK_RATE ? sum : peak;
        }
    }

    /** Where a part starts. It is {@code items * part / parts}, whose product could overflow. */
    private static int border(int items, int part, int parts) {
        return items / parts * part + items % parts * part / parts;
    }

    private static void tallyPower(float[] cells, int cell, float[] sums, int at) {
        sums[at + SUM_POWER] += cells[cell + CellSlots.POWER];
        sums[at + SUM_POWER_RATE] +=
                cells[cell + CellSlots.POWER] * cells[cell + CellSlots.RATE] * weightOf(cells, cell);
        sums[at + SUM_FLOW] += cells[cell + CellSlots.VOLUME] * cells[cell + CellSlots.RATE];
        sums[at + SUM_CHANGE] += cells[cell + CellSlots.CHANGE];
    }

    private static void tallyPeaks(float[] cells, int cell, float[] sums, int at) {
        int gradient = cell + CellSlots.MODES;
        float x = cells[gradient + 5 * TILE] - cells[gradient + 7 * TILE];
        float y = cells[gradient + 6 * TILE] - cells[gradient + 2 * TILE];
        float z = cells[gradient + TILE] - cells[gradient + 3 * TILE];
        float rate = cells[cell + CellSlots.RATE];
        float weight = weightOf(cells, cell);
        // Simple shear spins a cell by 0.87 of its strain, and that is no turn of the piece.
        float spin = 0.5f * sqrt(x * x + y * y + z * z) - 0.87f * rate;
        float swollen =
                cells[cell + CellSlots.VOLUME] / (cells[cell + CellSlots.FILL] * cells[cell + CellSlots.FIRST_VOLUME]);
        float wear = Lookup.raised(cells[cell + CellSlots.STRAIN] / WORN_STRAIN, abs(swollen - 1f) / WORN_VOLUME);
        sums[at + PEAK_RATE] = Lookup.raised(weight * rate, sums[at + PEAK_RATE]);
        sums[at + PEAK_SPIN] = Lookup.raised(weight * spin, sums[at + PEAK_SPIN]);
        sums[at + PEAK_WEAR] = Lookup.raised(weight * wear, sums[at + PEAK_WEAR]);
    }

    private static void tallyContact(float[] contacts, int contact, float onTool, float[] sums, int at) {
        int velocity = contact + LatticeSlots.CONTACT_TOOL_VELOCITY;
        float pressure = contacts[contact + LatticeSlots.CONTACT_PRESSURE];
        float closing = onTool * Lookup.inner(contacts, velocity, contact + LatticeSlots.CONTACT_NORMAL);
        sums[at + SUM_FORCE] +=
                pressure * closing + onTool * Lookup.inner(contacts, velocity, contact + LatticeSlots.CONTACT_FRICTION);
        sums[at + SUM_PRESSED_AREA] += pressure > 0f ? closing * contacts[contact + LatticeSlots.CONTACT_AREA] : 0f;
        sums[at + SUM_PRESSURE] += pressure;
        sums[at + SUM_MISFIT] += pressure
                * sqrt(contacts[contact + LatticeSlots.CONTACT_CHANGE]
                        / contacts[contact + LatticeSlots.CONTACT_PENALTY]);
        sums[at + SUM_RUBBING] += contacts[contact + LatticeSlots.CONTACT_RUBBING];
        sums[at + SUM_CHANGE] += contacts[contact + LatticeSlots.CONTACT_CHANGE];
    }
}
