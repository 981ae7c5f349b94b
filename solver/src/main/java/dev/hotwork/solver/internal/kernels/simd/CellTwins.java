package dev.hotwork.solver.internal.kernels.simd;

import static dev.hotwork.solver.internal.kernels.CellKernels.SHEAR;
import static dev.hotwork.solver.internal.kernels.CellKernels.THIRD;
import static dev.hotwork.solver.internal.kernels.CellKernels.following;
import static dev.hotwork.solver.internal.kernels.CellSlots.AXES;
import static dev.hotwork.solver.internal.kernels.CellSlots.CHANGE;
import static dev.hotwork.solver.internal.kernels.CellSlots.FORCE;
import static dev.hotwork.solver.internal.kernels.CellSlots.HALF_STRIDE;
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
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.LANES;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.at;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.tail;

import dev.hotwork.solver.internal.kernels.CellKernels;
import dev.hotwork.solver.internal.kernels.CellSlots;
import jdk.incubator.vector.FloatVector;

/**
 * The twin of {@link CellKernels}. Each of its stages loops over a few tiles, so that the JIT compiles it alone and keeps its
 * vectors in registers, while those tiles stay in the nearest cache.
 */
public final class CellTwins {
    private static final int BATCH = 2 * TILE;

    private interface Stage {
        void run(int from, int to, float[] cells);
    }

    /** Called directly, they could be inlined into one method. The JIT would run out of room there, and put vectors on the heap. */
    private static final Stage[] STAGES = {
        (from, to, cells) -> combine(from, to, cells, SHAPE, TILE, 8, VELOCITY, MODES, 8 * TILE, MODE_COUNT),
        CellTwins::takeLogarithm,
        CellTwins::normalRates,
        CellTwins::shearRates,
        CellTwins::projectModes,
        CellTwins::plateRates,
        CellTwins::tryStress,
        CellTwins::returnToYield,
        CellTwins::keepStress,
        CellTwins::press,
        CellTwins::deviatorLoads,
        CellTwins::plateStresses,
        CellTwins::plateLoads,
        (from, to, cells) -> combine(from, to, cells, RATES, TILE, 3, AXES, LOADS + 6 * VECTOR, 0, 1),
        (from, to, cells) -> combine(from, to, cells, SHAPE, 8 * TILE, MODE_COUNT, LOADS, FORCE, TILE, 8)
    };

    private CellTwins() {}

    public static void stressCells(int[] range, float[] cells) {
        int last = range[0] + range[1];
        int first = Math.min(last, (range[0] + TILE - 1) / TILE * TILE);
        int end = first + (LANES.length() > TILE ? 0 : LANES.loopBound(last - first));
        if (first > range[0]) {
            CellKernels.stressCells(new int[] {range[0], first - range[0]}, cells);
        }
        for (int from = first; from < end; from += BATCH) {
            stressBatch(from, Math.min(end, from + BATCH), cells);
        }
        if (end < last) {
            CellKernels.stressCells(tail(range, end), cells);
        }
    }

    private static void stressBatch(int from, int to, float[] cells) {
        for (Stage stage : STAGES) {
            stage.run(from, to, cells);
        }
    }

    /** Writes several weighted sums of the same vectors. Each one's weights start a shift after the last one's. */
    private static void combine(
            int from,
            int to,
            float[] cells,
            int weights,
            int stride,
            int terms,
            int vectors,
            int sums,
            int shift,
            int count) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            for (int sum = 0; sum < count; sum++) {
                FloatVector x = FloatVector.zero(LANES);
                FloatVector y = x;
                FloatVector z = x;
                for (int term = 0; term < terms; term++) {
                    FloatVector weight = at(cells, at + weights + shift * sum + stride * term);
                    int vector = at + vectors + VECTOR * term;
                    x = x.add(weight.mul(at(cells, vector)));
                    y = y.add(weight.mul(at(cells, vector + TILE)));
                    z = z.add(weight.mul(at(cells, vector + 2 * TILE)));
                }
                x.intoArray(cells, at + sums + VECTOR * sum);
                y.intoArray(cells, at + sums + VECTOR * sum + TILE);
                z.intoArray(cells, at + sums + VECTOR * sum + 2 * TILE);
            }
        }
    }

    private static void takeLogarithm(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            for (int entry = 0; entry < 9; entry++) {
                int column = at + MODES + VECTOR * (entry / 3);
                int row = at + MODES + TILE * (entry % 3);
                FloatVector square = at(cells, row)
                        .mul(at(cells, column))
                        .add(at(cells, row + VECTOR).mul(at(cells, column + TILE)))
                        .add(at(cells, row + 2 * VECTOR).mul(at(cells, column + 2 * TILE)));
                at(cells, at + MODES + TILE * entry)
                        .sub(square.mul(at(cells, at + HALF_STRIDE)))
                        .intoArray(cells, at + LOADS + TILE * entry);
            }
        }
    }

    private static void normalRates(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int gradient = CellSlots.of(cell) + LOADS;
            int rates = CellSlots.of(cell) + RATES;
            FloatVector xx = at(cells, gradient);
            FloatVector yy = at(cells, gradient + 4 * TILE);
            FloatVector zz = at(cells, gradient + 8 * TILE);
            xx.sub(yy).mul(SHEAR).intoArray(cells, rates);
            zz.add(zz).sub(xx).sub(yy).mul(THIRD).intoArray(cells, rates + TILE);
            xx.add(yy).add(zz).intoArray(cells, rates + PARTS * TILE);
        }
    }

    private static void shearRates(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int gradient = CellSlots.of(cell) + LOADS;
            int rates = CellSlots.of(cell) + RATES;
            at(cells, gradient + TILE)
                    .add(at(cells, gradient + 3 * TILE))
                    .mul(SHEAR)
                    .intoArray(cells, rates + 2 * TILE);
            at(cells, gradient + 5 * TILE)
                    .add(at(cells, gradient + 7 * TILE))
                    .mul(SHEAR)
                    .intoArray(cells, rates + 3 * TILE);
            at(cells, gradient + 2 * TILE)
                    .add(at(cells, gradient + 6 * TILE))
                    .mul(SHEAR)
                    .intoArray(cells, rates + 4 * TILE);
        }
    }

    /** Leaves in the loads, for now, the parts of the four hourglass modes along the cell's own axes. */
    private static void projectModes(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            for (int entry = 0; entry < 12; entry++) {
                int unit = at + AXES + VECTOR * (entry % 3);
                int mode = at + MODES + VECTOR * (3 + entry / 3);
                at(cells, unit)
                        .mul(at(cells, mode))
                        .add(at(cells, unit + TILE).mul(at(cells, mode + TILE)))
                        .add(at(cells, unit + 2 * TILE).mul(at(cells, mode + 2 * TILE)))
                        .intoArray(cells, at + LOADS + 3 * VECTOR + TILE * entry);
            }
        }
    }

    private static void plateRates(int from, int to, float[] cells) {
        FloatVector shear = FloatVector.broadcast(LANES, SHEAR);
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            for (int axis = 0; axis < 3; axis++) {
                int first = following(axis);
                int second = following(first);
                int withoutFirst = at + LOADS + VECTOR * (3 + first);
                int withoutSecond = at + LOADS + VECTOR * (3 + second);
                int plate = at + RATES + TILE * (5 + 3 * axis);
                FloatVector firstLever = at(cells, at + LEVERS + VECTOR * axis);
                FloatVector secondLever = at(cells, at + LEVERS + VECTOR * axis + TILE);
                FloatVector alongFirst = firstLever.mul(at(cells, withoutSecond + TILE * first));
                FloatVector alongSecond = secondLever.mul(at(cells, withoutFirst + TILE * second));
                alongFirst.add(alongSecond).intoArray(cells, plate);
                alongFirst.sub(alongSecond).mul(shear).intoArray(cells, plate + TILE);
                secondLever
                        .mul(at(cells, withoutFirst + TILE * first))
                        .add(firstLever.mul(at(cells, withoutSecond + TILE * second)))
                        .mul(shear)
                        .intoArray(cells, plate + 2 * TILE);
                at(cells, at + LEVERS + VECTOR * axis + 2 * TILE)
                        .mul(at(cells, at + LOADS + 6 * VECTOR + TILE * axis))
                        .intoArray(cells, at + RATES + TILE * (14 + axis));
            }
        }
    }

    /** Leaves the trial stress in the rates, and its size in the power. */
    private static void tryStress(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            FloatVector penalty = at(cells, at + PENALTY);
            FloatVector squared = FloatVector.zero(LANES);
            for (int part = 0; part < PARTS; part++) {
                FloatVector trial =
                        at(cells, at + STRESS + TILE * part).add(penalty.mul(at(cells, at + RATES + TILE * part)));
                trial.intoArray(cells, at + RATES + TILE * part);
                squared = squared.add(trial.mul(trial));
            }
            squared.sqrt().add(1e-12f).intoArray(cells, at + POWER);
        }
    }

    /** Finds the share of the trial stress that is kept, and leaves it in the change for {@link #keepStress}. */
    private static void returnToYield(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            FloatVector size = at(cells, at + POWER);
            FloatVector over = size.sub(at(cells, at + YIELD));
            FloatVector beyond = over.add(over.abs()).mul(0.5f);
            FloatVector relaxed = beyond.sub(beyond.mul(at(cells, at + VISCOUS)));
            FloatVector left = size.sub(relaxed);
            FloatVector rate = relaxed.div(at(cells, at + PENALTY));
            rate.intoArray(cells, at + RATE);
            at(cells, at + VOLUME).mul(left).mul(rate).intoArray(cells, at + POWER);
            left.div(size).intoArray(cells, at + CHANGE);
        }
    }

    private static void keepStress(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            FloatVector kept = at(cells, at + CHANGE);
            FloatVector change = FloatVector.zero(LANES);
            for (int part = 0; part < PARTS; part++) {
                FloatVector stress = at(cells, at + RATES + TILE * part).mul(kept);
                FloatVector moved = stress.sub(at(cells, at + STRESS + TILE * part));
                stress.intoArray(cells, at + STRESS + TILE * part);
                change = change.add(moved.mul(moved));
            }
            change.intoArray(cells, at + CHANGE);
        }
    }

    private static void press(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            FloatVector penalty = at(cells, at + PENALTY);
            FloatVector swelling = at(cells, at + RATES + TILE * PARTS).add(at(cells, at + SINK));
            FloatVector pressing = swelling.mul(penalty).mul(CellKernels.BULK);
            at(cells, at + STRESS + TILE * PARTS).add(pressing).intoArray(cells, at + STRESS + TILE * PARTS);
            at(cells, at + VOLUME)
                    .mul(at(cells, at + CHANGE).div(penalty).add(pressing.mul(swelling)))
                    .intoArray(cells, at + CHANGE);
        }
    }

    private static void deviatorLoads(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            FloatVector volume = at(cells, at + VOLUME);
            FloatVector shear = volume.mul(SHEAR);
            FloatVector mean = volume.mul(at(cells, at + STRESS + TILE * PARTS));
            FloatVector split = shear.mul(at(cells, at + STRESS));
            FloatVector upright = volume.mul(THIRD).mul(at(cells, at + STRESS + TILE));
            mean.sub(upright).add(split).intoArray(cells, at + LOADS);
            mean.sub(upright).sub(split).intoArray(cells, at + LOADS + 4 * TILE);
            mean.add(upright).add(upright).intoArray(cells, at + LOADS + 8 * TILE);
            for (int axis = 0; axis < 3; axis++) {
                FloatVector load = shear.mul(at(cells, at + STRESS + TILE * (2 + axis)));
                load.intoArray(cells, at + LOADS + VECTOR * axis + TILE * following(axis));
                load.intoArray(cells, at + LOADS + VECTOR * following(axis) + TILE * axis);
            }
        }
    }

    /** Leaves in the rates the loads of the mode xyz along the cell's axes, and after them those of the other three. */
    private static void plateStresses(int from, int to, float[] cells) {
        FloatVector shear = FloatVector.broadcast(LANES, SHEAR);
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            FloatVector volume = at(cells, at + VOLUME);
            for (int axis = 0; axis < 3; axis++) {
                int firstPlate = at + STRESS + TILE * (5 + 3 * following(axis));
                int secondPlate = at + STRESS + TILE * (5 + 3 * following(following(axis)));
                int loads = at + RATES + VECTOR * (1 + axis);
                FloatVector firstLever = volume.mul(at(cells, at + LEVERS + VECTOR * following(axis)));
                FloatVector secondLever =
                        volume.mul(at(cells, at + LEVERS + VECTOR * following(following(axis)) + TILE));
                firstLever
                        .mul(at(cells, firstPlate + 2 * TILE))
                        .add(secondLever.mul(at(cells, secondPlate + 2 * TILE)))
                        .mul(shear)
                        .intoArray(cells, loads);
                secondLever
                        .mul(at(cells, secondPlate)
                                .sub(at(cells, secondPlate + TILE).mul(shear)))
                        .intoArray(cells, loads + TILE);
                firstLever
                        .mul(at(cells, firstPlate)
                                .add(at(cells, firstPlate + TILE).mul(shear)))
                        .intoArray(cells, loads + 2 * TILE);
                volume.mul(at(cells, at + LEVERS + VECTOR * axis + 2 * TILE))
                        .mul(at(cells, at + STRESS + TILE * (14 + axis)))
                        .intoArray(cells, at + RATES + TILE * axis);
            }
        }
    }

    private static void plateLoads(int from, int to, float[] cells) {
        for (int cell = from; cell < to; cell += LANES.length()) {
            int at = CellSlots.of(cell);
            for (int entry = 0; entry < 9; entry++) {
                int axis = entry / 3;
                int loads = at + RATES + VECTOR * (1 + axis);
                int units = at + AXES + TILE * (entry % 3);
                at(cells, loads)
                        .mul(at(cells, units + VECTOR * axis))
                        .add(at(cells, loads + TILE).mul(at(cells, units + VECTOR * following(axis))))
                        .add(at(cells, loads + 2 * TILE).mul(at(cells, units + VECTOR * following(following(axis)))))
                        .intoArray(cells, at + LOADS + 3 * VECTOR + TILE * entry);
            }
        }
    }
}
