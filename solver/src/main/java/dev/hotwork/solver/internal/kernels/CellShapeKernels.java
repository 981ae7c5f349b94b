package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.exp;
import static dev.hotwork.solver.internal.backend.FloatMath.log;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.CellSlots.AXES;
import static dev.hotwork.solver.internal.kernels.CellSlots.CENTROID;
import static dev.hotwork.solver.internal.kernels.CellSlots.DEPTHS;
import static dev.hotwork.solver.internal.kernels.CellSlots.FACES;
import static dev.hotwork.solver.internal.kernels.CellSlots.FILL;
import static dev.hotwork.solver.internal.kernels.CellSlots.FIRST_VOLUME;
import static dev.hotwork.solver.internal.kernels.CellSlots.FLOW_STRESS;
import static dev.hotwork.solver.internal.kernels.CellSlots.HALF_STRIDE;
import static dev.hotwork.solver.internal.kernels.CellSlots.HARDENING;
import static dev.hotwork.solver.internal.kernels.CellSlots.LEVERS;
import static dev.hotwork.solver.internal.kernels.CellSlots.LOADS;
import static dev.hotwork.solver.internal.kernels.CellSlots.MODES;
import static dev.hotwork.solver.internal.kernels.CellSlots.MODE_COUNT;
import static dev.hotwork.solver.internal.kernels.CellSlots.OWN_PENALTY;
import static dev.hotwork.solver.internal.kernels.CellSlots.PENALTY;
import static dev.hotwork.solver.internal.kernels.CellSlots.POSITION;
import static dev.hotwork.solver.internal.kernels.CellSlots.POWER;
import static dev.hotwork.solver.internal.kernels.CellSlots.RATE;
import static dev.hotwork.solver.internal.kernels.CellSlots.RATES;
import static dev.hotwork.solver.internal.kernels.CellSlots.SENSITIVITY;
import static dev.hotwork.solver.internal.kernels.CellSlots.SHAPE;
import static dev.hotwork.solver.internal.kernels.CellSlots.SINK;
import static dev.hotwork.solver.internal.kernels.CellSlots.STIFFNESS;
import static dev.hotwork.solver.internal.kernels.CellSlots.STRAIN;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.CellSlots.VELOCITY;
import static dev.hotwork.solver.internal.kernels.CellSlots.VISCOUS;
import static dev.hotwork.solver.internal.kernels.CellSlots.VOLUME;
import static dev.hotwork.solver.internal.kernels.CellSlots.WORK;
import static dev.hotwork.solver.internal.kernels.CellSlots.YIELD;
import static dev.hotwork.solver.internal.kernels.Lookup.tiledInner;

import dev.hotwork.solver.internal.backend.Parallel;

/** What {@link CellKernels} takes as given during a round: each cell's geometry, its flow law and its penalty. */
public final class CellShapeKernels {
    /** A cell's penalty times its strain rate, against its flow stress. Tuned for the fewest steps, as are the next two. */
    private static final float FIRMNESS = 0.4f;

    /** The rate that a rigid cell's penalty is scaled to, against the stroke's mean. */
    private static final float RIGID_RATE = 0.25f;

    /** The most that a penalty changes by in a round. */
    private static final float MOST_GROWTH = 1.5f;

    /** Below this share of the mean rate the flow law is a straight line. A power law would leave nothing rigid. */
    private static final float CREEP = 0.02f;

    /** A cell that is crushed further than this keeps the gradients of this share of its volume. */
    private static final float LEAST_VOLUME = 0.1f;

    /** The most that the second-order term of a strain rate may be of the first. Beyond that the iteration can run away. */
    private static final float MOST_CORRECTION = 0.2f;

    /**
     * An ideally plastic metal has many flows of equal work, and gathers its strain into single cells. So every metal is at
     * least this sensitive to the rate, about the stroke's mean rate, which leaves its force as it is.
     */
    private static final float LEAST_SENSITIVITY = 0.035f;

    private CellShapeKernels() {}

    /** Moves each cell through an increment that has been solved, and works out its geometry afresh. */
    public static void shapeCells(int[] range, float[] control, float[] cells) {
        int from = range[0];
        int count = range[1];
        float advance = control[ControlSlots.ADVANCE];
        for (@Parallel int n = 0; n < count; n++) {
            int at = CellSlots.of(from + n);
            if (control[ControlSlots.RESHAPE] > 0f) {
                for (int part = 0; part < 24; part++) {
                    cells[at + POSITION + TILE * part] += advance * cells[at + VELOCITY + TILE * part];
                }
                cells[at + STRAIN] += advance * cells[at + RATE];
                cells[at + WORK] += advance * cells[at + POWER] / (cells[at + VOLUME] + 1e-20f);
                for (int corner = 0; corner < 8; corner++) {
                    differentiate(cells, at, corner);
                }
                // The loads hold the modes of the position: the three edges, and how far the cell is from a
                // parallelepiped.
                for (int mode = 0; mode < MODE_COUNT; mode++) {
                    positionMode(cells, at, mode);
                }
                for (int axis = 0; axis < 3; axis++) {
                    crossProduct(cells, at + LOADS, axis, at + RATES + VECTOR * axis);
                }
                invertEdges(cells, at);
                float bound = stiffnessBound(cells, at);
                for (int corner = 0; corner < 8; corner++) {
                    toSpace(cells, at, corner, bound);
                }
                setAxes(cells, at);
                crossProduct(cells, at + AXES, 2, at + AXES + 2 * VECTOR);
                setLevers(cells, at);
            }
        }
    }

    /** Writes the derivatives of a corner's shape function at the centroid, in the cell's own coordinates. */
    private static void differentiate(float[] cells, int at, int corner) {
        float signX = 2 * (corner & 1) - 1;
        float signY = (corner & 2) - 1;
        float signZ = ((corner & 4) >> 1) - 1;
        float x = 0.5f + signX * (cells[at + CENTROID] - 0.5f);
        float y = 0.5f + signY * (cells[at + CENTROID + TILE] - 0.5f);
        float z = 0.5f + signZ * (cells[at + CENTROID + 2 * TILE] - 0.5f);
        int first = at + SHAPE + TILE * corner;
        cells[first] = signX * y * z;
        cells[first + 8 * TILE] = x * signY * z;
        cells[first + 16 * TILE] = x * y * signZ;
        cells[first + 24 * TILE] = x * signY * signZ;
        cells[first + 32 * TILE] = signX * y * signZ;
        cells[first + 40 * TILE] = signX * signY * z;
        cells[first + 48 * TILE] = signX * signY * signZ;
    }

    /** Positions are taken from the first corner, which keeps their digits in a cell far from the origin. */
    private static void positionMode(float[] cells, int at, int mode) {
        float x = 0f;
        float y = 0f;
        float z = 0f;
        for (int corner = 1; corner < 8; corner++) {
            float weight = cells[at + SHAPE + TILE * (8 * mode + corner)];
            int position = at + POSITION + VECTOR * corner;
            x += weight * (cells[position] - cells[at + POSITION]);
            y += weight * (cells[position + TILE] - cells[at + POSITION + TILE]);
            z += weight * (cells[position + 2 * TILE] - cells[at + POSITION + 2 * TILE]);
        }
        cells[at + LOADS + VECTOR * mode] = x;
        cells[at + LOADS + VECTOR * mode + TILE] = y;
        cells[at + LOADS + VECTOR * mode + 2 * TILE] = z;
    }

    /** Of the two that follow one of three vectors. */
    private static void crossProduct(float[] cells, int vectors, int axis, int product) {
        int a = vectors + VECTOR * CellKernels.following(axis);
        int b = vectors + VECTOR * CellKernels.following(CellKernels.following(axis));
        cells[product] = cells[a + TILE] * cells[b + 2 * TILE] - cells[a + 2 * TILE] * cells[b + TILE];
        cells[product + TILE] = cells[a + 2 * TILE] * cells[b] - cells[a] * cells[b + 2 * TILE];
        cells[product + 2 * TILE] = cells[a] * cells[b + TILE] - cells[a + TILE] * cells[b];
    }

    /** Keeps the faces' area vectors, which the rates hold, and turns the rates into the gradients of the own coordinates. */
    private static void invertEdges(float[] cells, int at) {
        float volume = tiledInner(cells, at + LOADS, at + RATES);
        float first = cells[at + FIRST_VOLUME] > 0f ? cells[at + FIRST_VOLUME] : volume;
        float bounded = Lookup.raised(volume, LEAST_VOLUME * first + 1e-20f);
        cells[at + FIRST_VOLUME] = first;
        cells[at + VOLUME] = cells[at + FILL] * bounded;
        for (int part = 0; part < 9; part++) {
            cells[at + FACES + TILE * part] = cells[at + RATES + TILE * part];
            cells[at + RATES + TILE * part] /= bounded;
        }
    }

    /** The cell's greatest stiffness for a unit penalty and volume, if its centroid is at its centre. */
    private static float stiffnessBound(float[] cells, int at) {
        float xx = tiledInner(cells, at + RATES, at + RATES);
        float yy = tiledInner(cells, at + RATES + VECTOR, at + RATES + VECTOR);
        float zz = tiledInner(cells, at + RATES + 2 * VECTOR, at + RATES + 2 * VECTOR);
        float xy = tiledInner(cells, at + RATES, at + RATES + VECTOR);
        float yz = tiledInner(cells, at + RATES + VECTOR, at + RATES + 2 * VECTOR);
        float zx = tiledInner(cells, at + RATES + 2 * VECTOR, at + RATES);
        float mean = (xx + yy + zz) / 3f;
        float uneven = (xx - mean) * (xx - mean) + (yy - mean) * (yy - mean) + (zz - mean) * (zz - mean);
        float greatest = mean + sqrt((uneven + 2f * (xy * xy + yz * yz + zx * zx)) * (2f / 3f));
        // What the square of a corner's gradient would be at the centre.
        cells[at + RATES + 3 * VECTOR] = 3f * mean / 16f;
        return greatest / 3f + 1.5f * Lookup.positive(CellKernels.BULK - 2f / 9f) * mean;
    }

    /** Turns a corner's derivatives into a gradient, and takes from its hourglass weights what a uniform gradient gives. */
    private static void toSpace(float[] cells, int at, int corner, float bound) {
        int first = at + SHAPE + TILE * corner;
        float a = cells[first];
        float b = cells[first + 8 * TILE];
        float c = cells[first + 16 * TILE];
        int duals = at + RATES;
        float x = a * cells[duals] + b * cells[duals + VECTOR] + c * cells[duals + 2 * VECTOR];
        float y = a * cells[duals + TILE] + b * cells[duals + VECTOR + TILE] + c * cells[duals + 2 * VECTOR + TILE];
        float z = a * cells[duals + 2 * TILE] + b * cells[duals + VECTOR + 2 * TILE] + c * cells[duals + 8 * TILE];
        cells[first] = x;
        cells[first + 8 * TILE] = y;
        cells[first + 16 * TILE] = z;
        for (int mode = 3; mode < MODE_COUNT; mode++) {
            int warp = at + LOADS + VECTOR * mode;
            cells[first + 8 * TILE * mode] -= x * cells[warp] + y * cells[warp + TILE] + z * cells[warp + 2 * TILE];
        }
        cells[at + STIFFNESS + TILE * corner] = cells[at + VOLUME]
                * bound
                * Lookup.raised((x * x + y * y + z * z) / (cells[duals + 3 * VECTOR] + 1e-20f), 0.5f);
    }

    /** The first two axes: along the first edge, and across it in the plane of the second. */
    private static void setAxes(float[] cells, int at) {
        float squared = tiledInner(cells, at + LOADS, at + LOADS) + 1e-20f;
        float slant = tiledInner(cells, at + LOADS, at + LOADS + VECTOR);
        float across = tiledInner(cells, at + LOADS + VECTOR, at + LOADS + VECTOR) - slant * slant / squared;
        float perFirst = 1f / sqrt(squared);
        float perSecond = 1f / sqrt(Lookup.raised(across, 1e-12f));
        for (int part = 0; part < 3; part++) {
            float first = cells[at + LOADS + TILE * part];
            cells[at + AXES + TILE * part] = first * perFirst;
            cells[at + AXES + VECTOR + TILE * part] =
                    (cells[at + LOADS + VECTOR + TILE * part] - first * slant / squared) * perSecond;
        }
    }

    private static void setLevers(float[] cells, int at) {
        for (int axis = 0; axis < 3; axis++) {
            int first = CellKernels.following(axis);
            int second = CellKernels.following(first);
            float perLength = tiledInner(cells, at + AXES + VECTOR * axis, at + RATES + VECTOR * axis);
            cells[at + LEVERS + VECTOR * second] = cells[at + DEPTHS + TILE * second] * perLength;
            cells[at + LEVERS + VECTOR * first + TILE] = cells[at + DEPTHS + TILE * first] * perLength;
            cells[at + LEVERS + VECTOR * axis + 2 * TILE] =
                    cells[at + DEPTHS + TILE * first] * cells[at + DEPTHS + TILE * second] * perLength;
        }
    }

    /**
     * Makes each cell's flow law linear about its present rate, and suits its penalty to that rate. The iteration is
     * quickest where a step changes the stress by about the flow stress, so rigid cells get higher penalties.
     */
    public static void tuneCells(int[] range, float[] control, float[] cells) {
        int from = range[0];
        int count = range[1];
        float mean = control[ControlSlots.MEAN_RATE];
        float growth = min(MOST_GROWTH, control[ControlSlots.AGILITY]);
        float firmness = control[ControlSlots.FIRMNESS];
        float halfStride = 0.5f * control[ControlSlots.STRIDE];
        for (@Parallel int n = 0; n < count; n++) {
            int at = CellSlots.of(from + n);
            float last = cells[at + OWN_PENALTY];
            float measured = last > 0f ? cells[at + RATE] : mean;
            float rate = measured + CREEP * mean;
            float sensitivity = cells[at + SENSITIVITY];
            float strain = cells[at + STRAIN] + halfStride * measured;
            float hardened = cells[at + FLOW_STRESS] + cells[at + HARDENING] * Lookup.limited(strain, 0f, 0.5f);
            float lacking = Lookup.positive(LEAST_SENSITIVITY - sensitivity);
            float stress = hardened
                    * exp(sensitivity * log(rate / control[ControlSlots.REFERENCE_RATE]) + lacking * log(rate / mean));
            float viscosity =
                    (sensitivity + lacking) * stress / rate + Lookup.positive(cells[at + HARDENING]) * halfStride;
            float wanted = FIRMNESS * stress / (RIGID_RATE * mean + (1f - RIGID_RATE) * measured);
            float own = last > 0f ? Lookup.limited(wanted, last / growth, last * growth) : wanted;
            float penalty = own * firmness;
            cells[at + OWN_PENALTY] = own;
            cells[at + PENALTY] = penalty;
            cells[at + YIELD] = Lookup.raised(stress - viscosity * measured, 0.2f * stress);
            cells[at + VISCOUS] = viscosity / (viscosity + penalty);
            float squared = 1e-20f;
            for (int part = 0; part < 9; part++) {
                squared += cells[at + MODES + TILE * part] * cells[at + MODES + TILE * part];
            }
            cells[at + HALF_STRIDE] = last > 0f ? min(halfStride, MOST_CORRECTION / sqrt(squared)) : 0f;
            cells[at + SINK] = control[ControlSlots.SINK_SHARE] * measured;
        }
    }
}
