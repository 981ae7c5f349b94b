package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;
import static dev.hotwork.solver.internal.kernels.CellSlots.AXES;
import static dev.hotwork.solver.internal.kernels.CellSlots.CHANGE;
import static dev.hotwork.solver.internal.kernels.CellSlots.FORCE;
import static dev.hotwork.solver.internal.kernels.CellSlots.LEVERS;
import static dev.hotwork.solver.internal.kernels.CellSlots.LOADS;
import static dev.hotwork.solver.internal.kernels.CellSlots.MODES;
import static dev.hotwork.solver.internal.kernels.CellSlots.MODE_COUNT;
import static dev.hotwork.solver.internal.kernels.CellSlots.PARTS;
import static dev.hotwork.solver.internal.kernels.CellSlots.PENALTY;
import static dev.hotwork.solver.internal.kernels.CellSlots.POWER;
import static dev.hotwork.solver.internal.kernels.CellSlots.RATE;
import static dev.hotwork.solver.internal.kernels.CellSlots.RATES;
import static dev.hotwork.solver.internal.kernels.CellSlots.SHAPE;
import static dev.hotwork.solver.internal.kernels.CellSlots.SINK;
import static dev.hotwork.solver.internal.kernels.CellSlots.STRESS;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.CellSlots.VELOCITY;
import static dev.hotwork.solver.internal.kernels.CellSlots.VISCOUS;
import static dev.hotwork.solver.internal.kernels.CellSlots.VOLUME;
import static dev.hotwork.solver.internal.kernels.CellSlots.YIELD;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * The lattice's element: a trilinear brick with one stress point, at the centroid of its metal. Its hourglass modes yield
 * as plates in plane stress do, so a single cell through a bar has the bar's true hinge moment.
 *
 * <p>The metal is rigid and viscoplastic. Each step adds the strain rate, times a penalty, to the stress, and brings that
 * back to the yield surface. This is the dual half of a primal-dual iteration (Chambolle and Pock, 2011), and the penalty
 * has no effect on the answer.
 */
public final class CellKernels {
    /** The penalty on swelling, against that on shear. */
    public static final float BULK = 0.4f;

    /** One over the square root of 3. */
    public static final float SHEAR = 0.57735026f;

    public static final float THIRD = 1f / 3f;

    private CellKernels() {}

    /** From the velocities of each cell's corners to the forces with which it resists them. */
    public static void stressCells(int[] range, float[] cells) {
        int from = range[0];
        int count = range[1];

        for (@Parallel int n = 0; n < count; n++) {
            int at = CellSlots.of(from + n);
            for (int mode = 0; mode < MODE_COUNT; mode++) {
                combine(cells, at + SHAPE + 8 * TILE * mode, TILE, 8, at + VELOCITY, at + MODES + VECTOR * mode);
            }
            // The loads are free until the stress is known, and hold the corrected gradient meanwhile.
            for (int axis = 0; axis < 3; axis++) {
                takeLogarithm(cells, at, axis, cells[at + CellSlots.HALF_STRIDE]);
            }
            deviatorRates(cells, at + LOADS, at + RATES, TILE);
            for (int axis = 0; axis < 3; axis++) {
                plateRates(cells, at, axis, cells, at + MODES, at + RATES, TILE);
            }
            returnToYield(cells, at);
            deviatorLoads(cells, at);
            for (int axis = 0; axis < 3; axis++) {
                plateLoads(cells, at, axis);
            }
            twistLoads(cells, at);
            for (int corner = 0; corner < 8; corner++) {
                combine(
                        cells,
                        at + SHAPE + TILE * corner,
                        8 * TILE,
                        MODE_COUNT,
                        at + LOADS,
                        at + FORCE + VECTOR * corner);
            }
        }
    }

    /** Writes a weighted sum of vectors. The weights lie a stride apart. */
    private static void combine(float[] cells, int weights, int stride, int terms, int vectors, int sum) {
        float x = 0f;
        float y = 0f;
        float z = 0f;
        for (int term = 0; term < terms; term++) {
            float weight = cells[weights + stride * term];
            x += weight * cells[vectors + VECTOR * term];
            y += weight * cells[vectors + VECTOR * term + TILE];
            z += weight * cells[vectors + VECTOR * term + 2 * TILE];
        }
        cells[sum] = x;
        cells[sum + TILE] = y;
        cells[sum + 2 * TILE] = z;
    }

    /**
     * One column of L - (stride / 2) L L, for the velocity gradient L. That is the rate of true strain over the whole
     * increment, to second order, so that a finite turn strains nothing and a finite squash keeps its volume.
     */
    private static void takeLogarithm(float[] cells, int at, int axis, float halfStride) {
        int column = at + MODES + VECTOR * axis;
        for (int part = 0; part < 3; part++) {
            int row = at + MODES + TILE * part;
            float square = cells[row] * cells[column]
                    + cells[row + VECTOR] * cells[column + TILE]
                    + cells[row + 2 * VECTOR] * cells[column + 2 * TILE];
            cells[at + LOADS + VECTOR * axis + TILE * part] = cells[column + TILE * part] - square * halfStride;
        }
    }

    /** From a velocity gradient to the deviator's five parts and the swelling. The numbers lie a stride apart. */
    static void deviatorRates(float[] work, int gradient, int rates, int stride) {
        float xx = work[gradient];
        float yy = work[gradient + 4 * stride];
        float zz = work[gradient + 8 * stride];
        work[rates] = (xx - yy) * SHEAR;
        work[rates + stride] = (zz + zz - xx - yy) * THIRD;
        work[rates + 2 * stride] = (work[gradient + stride] + work[gradient + 3 * stride]) * SHEAR;
        work[rates + 3 * stride] = (work[gradient + 5 * stride] + work[gradient + 7 * stride]) * SHEAR;
        work[rates + 4 * stride] = (work[gradient + 2 * stride] + work[gradient + 6 * stride]) * SHEAR;
        work[rates + PARTS * stride] = xx + yy + zz;
    }

    /** From the hourglass modes to the three parts of the plate across an axis, and that axis's part of the mode xyz. */
    static void plateRates(float[] cells, int at, int axis, float[] work, int modes, int rates, int stride) {
        int first = following(axis);
        int second = following(first);
        int withoutFirst = modes + 3 * stride * (3 + first);
        int withoutSecond = modes + 3 * stride * (3 + second);
        float firstLever = cells[at + LEVERS + VECTOR * axis];
        float secondLever = cells[at + LEVERS + VECTOR * axis + TILE];
        float alongFirst = firstLever * along(cells, at, first, work, withoutSecond, stride);
        float alongSecond = secondLever * along(cells, at, second, work, withoutFirst, stride);
        float twist = secondLever * along(cells, at, first, work, withoutFirst, stride)
                + firstLever * along(cells, at, second, work, withoutSecond, stride);
        work[rates + stride * (5 + 3 * axis)] = alongFirst + alongSecond;
        work[rates + stride * (6 + 3 * axis)] = (alongFirst - alongSecond) * SHEAR;
        work[rates + stride * (7 + 3 * axis)] = twist * SHEAR;
        work[rates + stride * (14 + axis)] = cells[at + LEVERS + VECTOR * axis + 2 * TILE]
                * along(cells, at, axis, work, modes + 18 * stride, stride);
    }

    /** The part of a vector along one of the cell's axes. */
    private static float along(float[] cells, int at, int axis, float[] work, int vector, int stride) {
        int unit = at + AXES + VECTOR * axis;
        return cells[unit] * work[vector]
                + cells[unit + TILE] * work[vector + stride]
                + cells[unit + 2 * TILE] * work[vector + 2 * stride];
    }

    /** The next axis, from z round to x. */
    public static int following(int axis) {
        return axis + 1 - 3 * (axis >> 1);
    }

    /** The first loop writes nothing, so that a GPU fetches all the old stresses at once. */
    private static void returnToYield(float[] cells, int at) {
        float penalty = cells[at + PENALTY];
        float squared = 0f;
        for (int part = 0; part < PARTS; part++) {
            float trial = cells[at + STRESS + TILE * part] + penalty * cells[at + RATES + TILE * part];
            squared += trial * trial;
        }
        float size = sqrt(squared) + 1e-12f;
        float beyond = Lookup.positive(size - cells[at + YIELD]);
        float relaxed = beyond - beyond * cells[at + VISCOUS];
        float kept = (size - relaxed) / size;
        float change = 0f;
        for (int part = 0; part < PARTS; part++) {
            float before = cells[at + STRESS + TILE * part];
            float stress = (before + penalty * cells[at + RATES + TILE * part]) * kept;
            float moved = stress - before;
            cells[at + STRESS + TILE * part] = stress;
            change += moved * moved;
        }
        float swelling = cells[at + RATES + TILE * PARTS] + cells[at + SINK];
        float pressing = swelling * penalty * BULK;
        cells[at + STRESS + TILE * PARTS] += pressing;
        float rate = relaxed / penalty;
        cells[at + RATE] = rate;
        cells[at + POWER] = cells[at + VOLUME] * (size - relaxed) * rate;
        cells[at + CHANGE] = cells[at + VOLUME] * (change / penalty + pressing * swelling);
    }

    /** The transpose of {@link #deviatorRates}, times the volume. Likewise the two below, of {@link #plateRates}. */
    private static void deviatorLoads(float[] cells, int at) {
        float volume = cells[at + VOLUME];
        float shear = volume * SHEAR;
        float mean = volume * cells[at + STRESS + TILE * PARTS];
        float split = shear * cells[at + STRESS];
        float upright = volume * THIRD * cells[at + STRESS + TILE];
        float xy = shear * cells[at + STRESS + 2 * TILE];
        float yz = shear * cells[at + STRESS + 3 * TILE];
        float zx = shear * cells[at + STRESS + 4 * TILE];
        cells[at + LOADS] = mean - upright + split;
        cells[at + LOADS + TILE] = xy;
        cells[at + LOADS + 2 * TILE] = zx;
        cells[at + LOADS + 3 * TILE] = xy;
        cells[at + LOADS + 4 * TILE] = mean - upright - split;
        cells[at + LOADS + 5 * TILE] = yz;
        cells[at + LOADS + 6 * TILE] = zx;
        cells[at + LOADS + 7 * TILE] = yz;
        cells[at + LOADS + 8 * TILE] = mean + upright + upright;
    }

    /** For the hourglass mode that leaves out an axis. It bends the plates across the other two. */
    private static void plateLoads(float[] cells, int at, int axis) {
        int first = following(axis);
        int second = following(first);
        int firstPlate = at + STRESS + TILE * (5 + 3 * first);
        int secondPlate = at + STRESS + TILE * (5 + 3 * second);
        float firstLever = cells[at + VOLUME] * cells[at + LEVERS + VECTOR * first];
        float secondLever = cells[at + VOLUME] * cells[at + LEVERS + VECTOR * second + TILE];
        float onSecond = firstLever * (cells[firstPlate] + cells[firstPlate + TILE] * SHEAR);
        float onFirst = secondLever * (cells[secondPlate] - cells[secondPlate + TILE] * SHEAR);
        float onOwn = (firstLever * cells[firstPlate + 2 * TILE] + secondLever * cells[secondPlate + 2 * TILE]) * SHEAR;
        for (int part = 0; part < 3; part++) {
            int units = at + AXES + TILE * part;
            cells[at + LOADS + VECTOR * (3 + axis) + TILE * part] = onOwn * cells[units + VECTOR * axis]
                    + onFirst * cells[units + VECTOR * first]
                    + onSecond * cells[units + VECTOR * second];
        }
    }

    private static void twistLoads(float[] cells, int at) {
        for (int axis = 0; axis < 3; axis++) {
            cells[at + RATES + TILE * axis] = cells[at + VOLUME]
                    * cells[at + LEVERS + VECTOR * axis + 2 * TILE]
                    * cells[at + STRESS + TILE * (14 + axis)];
        }
        combine(cells, at + RATES, TILE, 3, at + AXES, at + LOADS + 6 * VECTOR);
    }
}
