package dev.hotwork.solver.internal.vector;

import static dev.hotwork.solver.internal.vector.Twins.LANES;
import static dev.hotwork.solver.internal.vector.Twins.at;
import static dev.hotwork.solver.internal.vector.Twins.tail;

import dev.hotwork.solver.internal.kernels.DisplacementKernels;
import dev.hotwork.solver.internal.kernels.PressureKernels;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorShuffle;

/** Twins of {@link PressureKernels} and {@link DisplacementKernels}. */
public final class FlowTwins {

    /** The axis of each of the numbers in three vectors of x, y and z side by side. */
    private static final float[] AXES = axes();

    private static final VectorShuffle<Float> SPREAD_X = spread(0);
    private static final VectorShuffle<Float> SPREAD_Y = spread(1);
    private static final VectorShuffle<Float> SPREAD_Z = spread(2);

    private FlowTwins() {}

    private static float[] axes() {
        float[] values = new float[3 * LANES.length()];
        for (int i = 0; i < values.length; i++) {
            values[i] = i % 3;
        }
        return values;
    }

    /** Sends lane n to lane 3n + axis, wrapped. No two collide, because the number of lanes is a power of two. */
    private static VectorShuffle<Float> spread(int axis) {
        int[] sources = new int[LANES.length()];
        IntStream.range(0, sources.length).forEach(n -> sources[(3 * n + axis) % sources.length] = n);
        return VectorShuffle.fromArray(LANES, sources, 0);
    }

    public static void sweepPressure(
            int[] range, int[] colour, int[] shape, float[] window, float[] terms, float[] packed) {
        int parity = colour[0] & 1;
        int own = parity * WindowSlots.PAIRS;
        int east = WindowSlots.PAIRS - own + parity;
        int row = shape[WindowSlots.ROW] >> 1;
        int plane = (shape[WindowSlots.ROW] * shape[WindowSlots.ROWS]) >> 1;
        float kept = 1f - window[WindowSlots.OVER_RELAXATION];
        int end = range[0] + LANES.loopBound(range[1]);
        for (int pair = range[0]; pair < end; pair += LANES.length()) {
            int i = own + pair;
            int next = east + pair;
            at(packed, i)
                    .mul(kept)
                    .add(at(terms, i))
                    .add(at(terms, WindowSlots.CELLS + i).mul(at(packed, next - 1)))
                    .add(at(terms, 2 * WindowSlots.CELLS + i).mul(at(packed, next)))
                    .add(at(terms, 3 * WindowSlots.CELLS + i).mul(at(packed, next - 1 - row)))
                    .add(at(terms, 4 * WindowSlots.CELLS + i).mul(at(packed, next + row)))
                    .add(at(terms, 5 * WindowSlots.CELLS + i).mul(at(packed, next - 1 - plane)))
                    .add(at(terms, 6 * WindowSlots.CELLS + i).mul(at(packed, next + plane)))
                    .intoArray(packed, i);
        }
        PressureKernels.sweepPressure(tail(range, end), colour, shape, window, terms, packed);
    }

    public static void displaceFaces(
            int[] range, int[] shape, float[] window, float[] links, float[] squash, float[] pressure, float[] faces) {
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        float hx = window[WindowSlots.SPACING];
        float hy = window[WindowSlots.SPACING + 1];
        float hz = window[WindowSlots.SPACING + 2];
        int end = range[0] + LANES.loopBound(range[1]);
        for (int i = range[0]; i < end; i += LANES.length()) {
            FloatVector p = at(pressure, i);
            FloatVector x = at(links, i).mul(at(pressure, i - 1).sub(p)).mul(hx).rearrange(SPREAD_X);
            FloatVector y = at(links, WindowSlots.CELLS + i)
                    .mul(at(pressure, i - row).sub(p))
                    .mul(hy)
                    .rearrange(SPREAD_Y);
            FloatVector z = at(squash, i)
                    .add(at(links, 2 * WindowSlots.CELLS + i)
                            .mul(at(pressure, i - plane).sub(p))
                            .mul(hz))
                    .rearrange(SPREAD_Z);
            for (int lane = 0; lane < 3 * LANES.length(); lane += LANES.length()) {
                FloatVector axis = at(AXES, lane);
                z.blend(y, axis.lt(2f)).blend(x, axis.lt(1f)).intoArray(faces, 3 * i + lane);
            }
        }
        DisplacementKernels.displaceFaces(tail(range, end), shape, window, links, squash, pressure, faces);
    }
}
