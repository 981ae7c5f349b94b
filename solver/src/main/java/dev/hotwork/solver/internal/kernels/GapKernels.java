package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_AREA;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_FACET;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_GAP;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_KIND;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_LEVEL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_NORMAL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_OTHER_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_OTHER_WEIGHTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_PATH;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_PLANE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_SLIP;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_TOOL_VELOCITY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_WEIGHTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.STOP;

import dev.hotwork.solver.internal.backend.Parallel;

/** Finds, as each increment begins, where the lattice's contacts lie, and their gaps and normals. */
public final class GapKernels {
    /** The places that are tried along a contact's path. */
    private static final int PLACES = 5;

    /** Millimetres between the points whose distances give a tool's normal. */
    private static final float PROBE = 0.01f;

    /** Millimetres. A smaller gap is rounding, and counts as none, so that metal at rest stays exactly there. */
    private static final float TOUCHING = 5e-5f;

    /**
     * The least cosine between a surface and the way to a tool at which they can meet. Metal beside a sharp rim is nearest
     * to the hammer's side, but passes under the rim, and must not catch on it.
     */
    private static final float FACING = 0.3f;

    /** The gap of a contact that cannot close. */
    private static final float FAR = 1e6f;

    private GapKernels() {}

    public static void findGaps(
            int[] range, int[] links, float[] control, float[] tools, float[] cells, float[] contacts) {
        int from = range[0];
        int count = range[1];
        float travel = control[ControlSlots.TRAVEL];
        for (@Parallel int n = 0; n < count; n++) {
            if (control[ControlSlots.REMEASURE] > 0f) {
                int at = CONTACT * (from + n);
                int kind = links[CONTACT_LINKS * (from + n) + CONTACT_KIND];
                int cell = links[CONTACT_LINKS * (from + n) + CONTACT_CELL];
                int tool = ToolDistance.SIZE * (kind < 0 ? 0 : kind);
                // Until the gap is found, the normal points out of the metal, and the slip holds a position.
                float area = faceOut(contacts, at, cells, cell);
                float probe = 0.25f * sqrt(area) + PROBE;
                float nearest = FAR;
                float gap = 0f;
                float slopeX = 0f;
                float slopeY = 0f;
                float slopeZ = 0f;
                int best = 0;
                // One loop, so that a device inlines the tools' distances once: the places, then the best with its
                // probes.
                for (int trial = kind < 0 ? PLACES : 0; trial < PLACES + (kind < 0 ? 1 : 4); trial++) {
                    if (trial <= PLACES) {
                        place(contacts, at, trial < PLACES ? trial : best);
                        Lookup.interpolate(
                                contacts, at + CONTACT_WEIGHTS, cells, cell + CellSlots.POSITION, at + CONTACT_SLIP);
                    }
                    float out = trial < PLACES ? probe : 0f;
                    float x = probed(contacts, at, tools, tool, 0, out, travel) + (trial == PLACES + 1 ? PROBE : 0f);
                    float y = probed(contacts, at, tools, tool, 1, out, travel) + (trial == PLACES + 2 ? PROBE : 0f);
                    float z = probed(contacts, at, tools, tool, 2, out, travel) + (trial == PLACES + 3 ? PROBE : 0f);
                    float a = Lookup.mapped(tools, tool + ToolDistance.FRAME, x, y, z);
                    float b = Lookup.mapped(tools, tool + ToolDistance.FRAME + 4, x, y, z);
                    float c = Lookup.mapped(tools, tool + ToolDistance.FRAME + 8, x, y, z);
                    float away = tools[tool + ToolDistance.IS_ANVIL] > 0f
                            ? min(ToolDistance.toBlock(tools, tool, a, b, c), ToolDistance.toHorn(tools, tool, a, b, c))
                            : ToolDistance.toFace(tools, tool, a, b, c);
                    // A later place has to be clearly nearer, so that under a flat face the point stays by its node.
                    if (trial < PLACES && away < nearest - 0.05f * probe) {
                        nearest = away;
                        best = trial;
                    }
                    gap = trial == PLACES ? away : gap;
                    slopeX = trial == PLACES + 1 ? away - gap : slopeX;
                    slopeY = trial == PLACES + 2 ? away - gap : slopeY;
                    slopeZ = trial == PLACES + 3 ? away - gap : slopeZ;
                }
                if (kind >= 0) {
                    meetTool(contacts, at, tools, tool, gap, slopeX, slopeY, slopeZ);
                } else if (kind == STOP) {
                    meetStop(contacts, at);
                } else {
                    meetMetal(contacts, at, cells, links[CONTACT_LINKS * (from + n) + CONTACT_OTHER_CELL]);
                }
            }
        }
    }

    /** Writes the surface's outward normal, and writes and returns its area. */
    private static float faceOut(float[] contacts, int at, float[] cells, int cell) {
        for (int part = 0; part < 3; part++) {
            int faces = cell + CellSlots.FACES + TILE * part;
            contacts[at + CONTACT_NORMAL + part] = contacts[at + CONTACT_FACET] * cells[faces]
                    + contacts[at + CONTACT_FACET + 1] * cells[faces + VECTOR]
                    + contacts[at + CONTACT_FACET + 2] * cells[faces + 2 * VECTOR];
        }
        float area = sqrt(Lookup.inner(contacts, at + CONTACT_NORMAL, at + CONTACT_NORMAL)) + 1e-20f;
        for (int part = 0; part < 3; part++) {
            contacts[at + CONTACT_NORMAL + part] /= area;
        }
        contacts[at + CONTACT_AREA] = area;
        return area;
    }

    /** Writes the weights of a place along the path: its three points, and the two half way between them. */
    private static void place(float[] contacts, int at, int place) {
        int before = at + CONTACT_PATH + 3 * (place >> 1);
        int after = at + CONTACT_PATH + 3 * ((place + 1) >> 1);
        float x = 0.5f * (contacts[before] + contacts[after]);
        float y = 0.5f * (contacts[before + 1] + contacts[after + 1]);
        float z = 0.5f * (contacts[before + 2] + contacts[after + 2]);
        for (int corner = 0; corner < 8; corner++) {
            contacts[at + CONTACT_WEIGHTS + corner] = Lookup.cornerWeight(corner, x, y, z);
        }
    }

    /** One coordinate of a point some way out from the surface, as the tool would see it where it began the stroke. */
    private static float probed(float[] contacts, int at, float[] tools, int tool, int axis, float out, float travel) {
        return contacts[at + CONTACT_SLIP + axis]
                + out * contacts[at + CONTACT_NORMAL + axis]
                - travel * tools[tool + ToolDistance.MOTION + axis];
    }

    private static void meetTool(
            float[] contacts, int at, float[] tools, int tool, float gap, float x, float y, float z) {
        float perSize = 1f / (sqrt(x * x + y * y + z * z) + 1e-20f);
        float facing = -perSize
                * (x * contacts[at + CONTACT_NORMAL]
                        + y * contacts[at + CONTACT_NORMAL + 1]
                        + z * contacts[at + CONTACT_NORMAL + 2]);
        // A sloping face is a sheared one, whose distances are too long by the size of their gradient.
        contacts[at + CONTACT_GAP] = facing < FACING ? FAR : settled(gap * Lookup.limited(PROBE * perSize, 0.5f, 1f));
        contacts[at + CONTACT_NORMAL] = x * perSize;
        contacts[at + CONTACT_NORMAL + 1] = y * perSize;
        contacts[at + CONTACT_NORMAL + 2] = z * perSize;
        for (int axis = 0; axis < 3; axis++) {
            contacts[at + CONTACT_TOOL_VELOCITY + axis] = tools[tool + ToolDistance.MOTION + axis];
        }
    }

    private static void meetStop(float[] contacts, int at) {
        for (int axis = 0; axis < 3; axis++) {
            contacts[at + CONTACT_NORMAL + axis] = contacts[at + CONTACT_PLANE + axis];
        }
        contacts[at + CONTACT_GAP] =
                settled(Lookup.inner(contacts, at + CONTACT_SLIP, at + CONTACT_NORMAL) - contacts[at + CONTACT_LEVEL]);
    }

    private static void meetMetal(float[] contacts, int at, float[] cells, int other) {
        Lookup.interpolate(
                contacts, at + CONTACT_OTHER_WEIGHTS, cells, other + CellSlots.POSITION, at + CONTACT_TOOL_VELOCITY);
        for (int axis = 0; axis < 3; axis++) {
            contacts[at + CONTACT_NORMAL + axis] = -contacts[at + CONTACT_NORMAL + axis];
            contacts[at + CONTACT_SLIP + axis] -= contacts[at + CONTACT_TOOL_VELOCITY + axis];
        }
        contacts[at + CONTACT_GAP] =
                settled(Lookup.inner(contacts, at + CONTACT_SLIP, at + CONTACT_NORMAL) - contacts[at + CONTACT_LEVEL]);
    }

    private static float settled(float gap) {
        return abs(gap) < TOUCHING ? 0f : gap;
    }
}
