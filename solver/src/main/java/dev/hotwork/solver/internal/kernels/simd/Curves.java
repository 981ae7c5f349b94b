package dev.hotwork.solver.internal.kernels.simd;

import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.LANES;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.blended;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.limited;

import dev.hotwork.solver.internal.kernels.GridSlots;
import jdk.incubator.vector.FloatVector;

/** Reads one of the heat table's curves for a range of cells. */
final class Curves {
    /** Adding this rounds a float to a whole number, held in its low bits. JDK 17 has no fast cast to ints. */
    private static final float WHOLE = 0x1p23f;

    private static final int BLOCK = 256;

    /** SSE and NEON, whose vectors are narrower, have no gather, and HotSpot would run one a hundred times as slowly. */
    private static final boolean GATHERS = LANES.vectorBitSize() >= 256;

    private static final ThreadLocal<int[]> POINTS = ThreadLocal.withInitial(() -> new int[BLOCK]);

    private Curves() {}

    /** Writes the curve's value at each enthalpy, and 0 in the air. Returns the first cell that it left undone. */
    static int lookUp(int[] range, float[] table, int curve, float[] fill, float[] enthalpy, float[] out) {
        int end = range[0] + LANES.loopBound(range[1]);
        int[] points = POINTS.get();
        for (int from = range[0]; from < end; from += BLOCK) {
            int count = Math.min(BLOCK, end - from);
            locate(from, count, table[0], enthalpy, points, out);
            blend(from, count, table, curve, fill, points, out);
        }
        return end;
    }

    /** Writes the table point below each cell, and how far the cell is from there to the next. */
    private static void locate(int from, int count, float density, float[] enthalpy, int[] points, float[] along) {
        FloatVector lastBelow = FloatVector.broadcast(LANES, GridSlots.TABLE_POINTS - 2f);
        for (int n = 0; n < count; n += LANES.length()) {
            FloatVector position =
                    FloatVector.fromArray(LANES, enthalpy, from + n).mul(density);
            FloatVector inside = limited(position, GridSlots.TABLE_POINTS - 1f);
            FloatVector nearest = inside.add(WHOLE).sub(WHOLE);
            FloatVector floor = nearest.blend(nearest.sub(1f), inside.lt(nearest));
            FloatVector below = lastBelow.blend(floor, floor.lt(lastBelow));
            below.add(WHOLE).reinterpretAsInts().and(0xffff).intoArray(points, n);
            inside.sub(below).intoArray(along, from + n);
        }
    }

    private static void blend(int from, int count, float[] table, int curve, float[] fill, int[] points, float[] out) {
        if (!GATHERS) {
            for (int n = 0; n < count; n++) {
                float low = table[curve + points[n]];
                out[from + n] = fill[from + n] > 0 ? low + (table[curve + 1 + points[n]] - low) * out[from + n] : 0;
            }
            return;
        }
        FloatVector zero = FloatVector.zero(LANES);
        for (int n = 0; n < count; n += LANES.length()) {
            FloatVector low = FloatVector.fromArray(LANES, table, curve, points, n);
            FloatVector high = FloatVector.fromArray(LANES, table, curve + 1, points, n);
            FloatVector value = blended(low, high, FloatVector.fromArray(LANES, out, from + n));
            zero.blend(value, zero.lt(FloatVector.fromArray(LANES, fill, from + n)))
                    .intoArray(out, from + n);
        }
    }
}
