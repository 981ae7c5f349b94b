package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_AREA;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_AWAKE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_CHANGE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_FRICTION;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_GAP;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_KIND;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_NORMAL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_OTHER_CELL;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_OTHER_WEIGHTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_PENALTY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_PRESSURE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_RUBBING;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_SHARE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_SLIP;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_SLIP_PENALTY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_STRENGTH;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_TOOL_VELOCITY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.CONTACT_WEIGHTS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.PAIR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.PAIR_COPY;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * The forces at the lattice's contacts. Each is a Lagrange multiplier that grows while its point would end the increment
 * inside what it touches. A kernel that writes to cells takes all the contacts of one cell in an iteration, so that no two
 * write to one place. Those lie together, and {@code firsts} holds each touching cell's first.
 */
public final class ContactKernels {
    /** A contact's penalty against its force. Tuned for the fewest steps, as are the next three. */
    private static final float FIRMNESS = 2f;

    /** The penalty of one that is about to touch, against the force that it is expected to bear. */
    private static final float READINESS = 1.5f;

    /** What a round leaves of a penalty at the least, and what it multiplies one by that has let its point through. */
    private static final float FADING = 0.85f;

    private static final float RISING = 3f;

    /** A contact sleeps while it would end the increment this many strides from touching. */
    private static final float ASLEEP = 1.5f;

    /** Metal inside a tool comes out at up to this share of the tool's speed. */
    private static final float RECOVERY = 0.1f;

    /** The penalty on slipping is at least this share of the other, and takes the speed to be at least the second. */
    private static final float LEAST_SLIP_SHARE = 0.005f;

    private static final float SLOW_SLIP = 0.5f;

    private ContactKernels() {}

    /** Renews each contact's pressure and friction. */
    public static void pressContacts(int[] range, int[] links, float[] control, float[] cells, float[] contacts) {
        int from = range[0];
        int count = range[1];
        float perStride = 1f / control[ControlSlots.STRIDE];
        float friction = control[ControlSlots.FRICTION];
        for (@Parallel int n = 0; n < count; n++) {
            int at = CONTACT * (from + n);
            if (contacts[at + CONTACT_AWAKE] > 0f) {
                int own = CONTACT_LINKS * (from + n);
                slide(
                        contacts,
                        at,
                        links[own + CONTACT_KIND],
                        cells,
                        links[own + CONTACT_CELL],
                        links[own + CONTACT_OTHER_CELL]);
                float closing = press(contacts, at, perStride);
                if (contacts[at + CONTACT_PRESSURE] > 0f) {
                    rub(contacts, at, closing, friction);
                } else {
                    release(contacts, at);
                }
            }
        }
    }

    /** Adds the contacts' forces to those of their cells' corners. */
    public static void pushCorners(int[] range, int[] firsts, int[] links, float[] contacts, float[] cells) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int end = firsts[from + n + 1];
            for (int contact = firsts[from + n]; contact < end; contact++) {
                if (contacts[CONTACT * contact + CONTACT_PRESSURE] > 0f) {
                    int reversed = links[CONTACT_LINKS * contact + CONTACT_KIND] == PAIR_COPY ? 1 : 0;
                    push(contacts, CONTACT * contact, reversed, cells, loadedCell(links, contact));
                }
            }
        }
    }

    /** The cell that a contact's force goes to. For the copy of a pair, that is the other cell. */
    private static int loadedCell(int[] links, int contact) {
        int at = CONTACT_LINKS * contact;
        return links[at + (links[at + CONTACT_KIND] == PAIR_COPY ? CONTACT_OTHER_CELL : CONTACT_CELL)];
    }

    /** Writes the point's velocity against what it touches. */
    private static void slide(float[] contacts, int at, int kind, float[] cells, int cell, int other) {
        if (kind <= PAIR) {
            Lookup.interpolate(
                    contacts,
                    at + CONTACT_OTHER_WEIGHTS,
                    cells,
                    other + CellSlots.VELOCITY,
                    at + CONTACT_TOOL_VELOCITY);
        }
        Lookup.interpolate(contacts, at + CONTACT_WEIGHTS, cells, cell + CellSlots.VELOCITY, at + CONTACT_SLIP);
        contacts[at + CONTACT_SLIP] -= contacts[at + CONTACT_TOOL_VELOCITY];
        contacts[at + CONTACT_SLIP + 1] -= contacts[at + CONTACT_TOOL_VELOCITY + 1];
        contacts[at + CONTACT_SLIP + 2] -= contacts[at + CONTACT_TOOL_VELOCITY + 2];
    }

    /** Renews the normal force, and returns the velocity along the normal. */
    private static float press(float[] contacts, int at, float perStride) {
        float parting = Lookup.inner(contacts, at + CONTACT_SLIP, at + CONTACT_NORMAL);
        float before = contacts[at + CONTACT_PRESSURE];
        float after =
                Lookup.positive(before - contacts[at + CONTACT_PENALTY] * slack(contacts, at, parting, perStride));
        contacts[at + CONTACT_PRESSURE] = after;
        contacts[at + CONTACT_CHANGE] = (after - before) * (after - before) / contacts[at + CONTACT_PENALTY];
        return parting;
    }

    /** The gap at the end of the increment, in strides. */
    private static float slack(float[] contacts, int at, float parting, float perStride) {
        float gap = contacts[at + CONTACT_GAP] * perStride;
        return parting + (gap > 0f ? gap : Lookup.raised(0.5f * gap, -RECOVERY));
    }

    /**
     * Friction is a share of the metal's shear strength where the pressure reaches its flow stress. Under less it falls
     * in step with the pressure, as Coulomb's does.
     */
    private static void rub(float[] contacts, int at, float parting, float friction) {
        float penalty = contacts[at + CONTACT_SLIP_PENALTY];
        float normal = Lookup.inner(contacts, at + CONTACT_FRICTION, at + CONTACT_NORMAL) - penalty * parting;
        float x = contacts[at + CONTACT_FRICTION]
                - penalty * contacts[at + CONTACT_SLIP]
                - normal * contacts[at + CONTACT_NORMAL];
        float y = contacts[at + CONTACT_FRICTION + 1]
                - penalty * contacts[at + CONTACT_SLIP + 1]
                - normal * contacts[at + CONTACT_NORMAL + 1];
        float z = contacts[at + CONTACT_FRICTION + 2]
                - penalty * contacts[at + CONTACT_SLIP + 2]
                - normal * contacts[at + CONTACT_NORMAL + 2];
        float pressed = contacts[at + CONTACT_PRESSURE] * CellKernels.SHEAR;
        float most = friction * (pressed < contacts[at + CONTACT_STRENGTH] ? pressed : contacts[at + CONTACT_STRENGTH]);
        float size = sqrt(x * x + y * y + z * z) + 1e-20f;
        float kept = most < size ? most / size : 1f;
        contacts[at + CONTACT_FRICTION] = kept * x;
        contacts[at + CONTACT_FRICTION + 1] = kept * y;
        contacts[at + CONTACT_FRICTION + 2] = kept * z;
        contacts[at + CONTACT_RUBBING] = most * (size - kept * size) / penalty;
    }

    /** With no pressure there is no friction. */
    private static void release(float[] contacts, int at) {
        contacts[at + CONTACT_FRICTION] = 0f;
        contacts[at + CONTACT_FRICTION + 1] = 0f;
        contacts[at + CONTACT_FRICTION + 2] = 0f;
        contacts[at + CONTACT_RUBBING] = 0f;
    }

    /** The corners' forces are those with which the metal resists, so a force on it counts against them. */
    private static void push(float[] contacts, int at, int reversed, float[] cells, int cell) {
        float pressure = contacts[at + CONTACT_PRESSURE];
        float sign = 2 * reversed - 1;
        float x = sign * (pressure * contacts[at + CONTACT_NORMAL] + contacts[at + CONTACT_FRICTION]);
        float y = sign * (pressure * contacts[at + CONTACT_NORMAL + 1] + contacts[at + CONTACT_FRICTION + 1]);
        float z = sign * (pressure * contacts[at + CONTACT_NORMAL + 2] + contacts[at + CONTACT_FRICTION + 2]);
        for (int corner = 0; corner < 8; corner++) {
            float weight = contacts[at + CONTACT_OTHER_WEIGHTS * reversed + corner];
            int force = cell + CellSlots.FORCE + VECTOR * corner;
            Lookup.addTiled(cells, force, weight * x, weight * y, weight * z);
        }
    }

    /**
     * Suits each contact's penalty to its force, and adds the penalties up at the corners. A high penalty on an open
     * contact would drag on metal that is free, which stalls a long piece that hovers over the anvil.
     */
    public static void tuneContacts(
            int[] range, int[] firsts, int[] links, float[] control, float[] contacts, float[] cells) {
        int from = range[0];
        int count = range[1];
        float perStride = 1f / control[ControlSlots.STRIDE];
        float firmness = control[ControlSlots.FIRMNESS];
        float fading = FADING / control[ControlSlots.AGILITY];
        float scale = firmness * control[ControlSlots.FORCE_SCALE];
        for (@Parallel int n = 0; n < count; n++) {
            int first = firsts[from + n];
            int own = loadedCell(links, first);
            for (int part = 0; part < 24; part++) {
                cells[own + CellSlots.SPRING + TILE * part] = 0f;
            }
            for (int contact = first; contact < firsts[from + n + 1]; contact++) {
                int at = CONTACT * contact;
                int kind = links[CONTACT_LINKS * contact + CONTACT_KIND];
                int cell = links[CONTACT_LINKS * contact + CONTACT_CELL];
                slide(contacts, at, kind, cells, cell, links[CONTACT_LINKS * contact + CONTACT_OTHER_CELL]);
                float parting = Lookup.inner(contacts, at + CONTACT_SLIP, at + CONTACT_NORMAL);
                retune(contacts, at, slack(contacts, at, parting, perStride), scale, firmness, fading);
                float rate = cells[cell + CellSlots.RATE];
                float viscous = cells[cell + CellSlots.VISCOUS];
                contacts[at + CONTACT_STRENGTH] = contacts[at + CONTACT_AREA]
                        * CellKernels.SHEAR
                        * (cells[cell + CellSlots.YIELD]
                                + rate * cells[cell + CellSlots.PENALTY] * viscous / (1f - viscous));
                retuneSlip(contacts, at, parting, control[ControlSlots.FRICTION]);
                if (contacts[at + CONTACT_AWAKE] > 0f) {
                    addSprings(contacts, at, kind, cells, own);
                }
            }
        }
    }

    private static void retune(float[] contacts, int at, float slack, float scale, float firmness, float fading) {
        float pressure = contacts[at + CONTACT_PRESSURE];
        float last = contacts[at + CONTACT_PENALTY];
        float open = 4f * Lookup.positive(slack);
        float ready = READINESS * scale * contacts[at + CONTACT_SHARE] / (1f + open * open * open);
        float through = slack < -0.02f ? min(0.25f * scale, Lookup.raised(RISING * last, -0.03f * slack * scale)) : 0f;
        float wanted = Lookup.raised(
                Lookup.raised(FIRMNESS * firmness * pressure, through), Lookup.raised(ready, 1e-6f * scale));
        float awake = pressure > 0f || slack < ASLEEP ? 1f : 0f;
        contacts[at + CONTACT_PENALTY] = Lookup.raised(wanted, fading * last);
        contacts[at + CONTACT_AWAKE] = awake;
        contacts[at + CONTACT_RUBBING] *= awake;
        contacts[at + CONTACT_CHANGE] *= awake;
    }

    /**
     * Suits the penalty on slipping to the friction and the speed. Thin metal slips many times as fast as the dies close,
     * under far more pressure than drag, and the normal penalty would hold it back for thousands of steps.
     */
    private static void retuneSlip(float[] contacts, int at, float parting, float friction) {
        float bearable = contacts[at + CONTACT_STRENGTH] / (contacts[at + CONTACT_PRESSURE] + 1e-20f);
        float drag = friction * min(CellKernels.SHEAR, bearable);
        float speed =
                sqrt(Lookup.positive(Lookup.inner(contacts, at + CONTACT_SLIP, at + CONTACT_SLIP) - parting * parting));
        contacts[at + CONTACT_SLIP_PENALTY] =
                contacts[at + CONTACT_PENALTY] * (LEAST_SLIP_SHARE + drag / (SLOW_SLIP + speed));
    }

    /** A bound on the contact's stiffness, as springs along the axes at the corners. Between two cells it is twice as stiff. */
    private static void addSprings(float[] contacts, int at, int kind, float[] cells, int cell) {
        int weights = at + (kind == PAIR_COPY ? CONTACT_OTHER_WEIGHTS : CONTACT_WEIGHTS);
        float reach = 0f;
        for (int corner = 0; corner < 8; corner++) {
            reach += abs(contacts[weights + corner]);
        }
        reach *= kind <= PAIR ? 2f : 1f;
        float x = abs(contacts[at + CONTACT_NORMAL]);
        float y = abs(contacts[at + CONTACT_NORMAL + 1]);
        float z = abs(contacts[at + CONTACT_NORMAL + 2]);
        float along = reach * contacts[at + CONTACT_SLIP_PENALTY];
        float across = reach * (x + y + z) * contacts[at + CONTACT_PENALTY];
        for (int corner = 0; corner < 8; corner++) {
            float weight = abs(contacts[weights + corner]);
            int springs = cell + CellSlots.SPRING + VECTOR * corner;
            Lookup.addTiled(
                    cells,
                    springs,
                    weight * (along + across * x),
                    weight * (along + across * y),
                    weight * (along + across * z));
        }
    }
}
