package dev.hotwork.solver.internal.kernels.simd;

import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.LANES;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.at;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.blended;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.limited;
import static java.lang.Math.abs;

import dev.hotwork.solver.internal.kernels.DisplacementKernels;
import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.Lookup;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.Arrays;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * The twin of {@link DisplacementKernels#advectPoints}. There each of a point's samples waits for the one before. Here a batch of
 * points goes through each stage together, so that the processor can overlap them.
 */
public final class AdvectionTwins {
    private static final int BATCH = SimdKernels.inVectors(32);

    /** Where the batch's rows start, each with a number for every point. First its place, and its motion in this frame. */
    private static final int X = 0;

    private static final int Y = BATCH;
    private static final int Z = 2 * BATCH;
    private static final int MOTION = 3 * BATCH;

    /** The size of the first stage's motion, which the second refines unless it is slight. */
    private static final int UNSURE = 6 * BATCH;

    /** Three rows: where it is sampled, in cells from the frame's first node. */
    private static final int IN_FRAME = 7 * BATCH;

    /** The nodes' share in its motion along x, which is 0 if they need not be sampled; and in its motion across. */
    private static final int FLOWING = 10 * BATCH;

    private static final int SIDEWAYS = 11 * BATCH;

    /** Room for one vector. */
    private static final int SAMPLE = 12 * BATCH;

    private AdvectionTwins() {}

    /** {@code nodes} must end in a vector's room to spare, as {@link WindowSlots#NODES} provides. */
    public static void advectPoints(
            int[] range, int[] dims, int[] shape, float[] frames, float[] nodes, float[] points) {
        float[] batch = new float[SAMPLE + LANES.length()];
        int[] sources = new int[BATCH];
        int count = 0;
        for (int n = range[0]; n < range[0] + range[1]; n++) {
            int start = Lookup.lineStart(dims, n);
            for (int i = start; i < start + dims[GridSlots.BLOCK_WIDTH]; i++) {
                sources[count] = 3 * i;
                count += points[3 * i] < WindowSlots.NOWHERE ? 1 : 0;
                if (count == BATCH) {
                    advect(sources, count, shape, frames, nodes, points, batch);
                    count = 0;
                }
            }
        }
        advect(sources, count, shape, frames, nodes, points, batch);
    }

    private static void advect(
            int[] sources, int count, int[] shape, float[] frames, float[] nodes, float[] points, float[] batch) {
        for (int n = 0; n < count; n++) {
            batch[X + n] = points[sources[n]];
            batch[Y + n] = points[sources[n] + 1];
            batch[Z + n] = points[sources[n] + 2];
        }
        int direction = shape[WindowSlots.DIRECTION];
        for (int taken = 0; taken < shape[WindowSlots.FRAME_COUNT]; taken++) {
            int frame = shape[WindowSlots.FRAME] + direction * taken;
            Arrays.fill(batch, MOTION, UNSURE, 0);
            Arrays.fill(batch, UNSURE, UNSURE + BATCH, WindowSlots.NOWHERE);
            for (int stage = 0; stage < 2; stage++) {
                locateAcross(frames, frame * WindowSlots.HEADER, count, batch);
                locateAlong(frames, frame * WindowSlots.HEADER, direction, count, batch);
                sample(frames, frame, direction, count, nodes, batch);
            }
            for (int n = 0; n < MOTION; n++) {
                batch[n] += batch[MOTION + n];
            }
        }
        for (int n = 0; n < count; n++) {
            points[sources[n]] = batch[X + n];
            points[sources[n] + 1] = batch[Y + n];
            points[sources[n] + 2] = batch[Z + n];
        }
    }

    /** Places the samples in y and z, and sets {@link #FLOWING} to 1 within the walls and 0 beyond. */
    private static void locateAcross(float[] frames, int header, int count, float[] batch) {
        FloatVector zero = FloatVector.zero(LANES);
        int walls = header + WindowSlots.WALLS;
        for (int n = 0; n < count; n += LANES.length()) {
            FloatVector y = halfWay(batch, Y + n);
            FloatVector z = halfWay(batch, Z + n);
            held(frames, header + 1, inCells(frames, header + 1, y)).intoArray(batch, IN_FRAME + Y + n);
            held(frames, header + 2, inCells(frames, header + 2, z)).intoArray(batch, IN_FRAME + Z + n);
            VectorMask<Float> within = zero.broadcast(frames[walls])
                    .lt(y)
                    .and(y.lt(frames[walls + 1]))
                    .and(zero.broadcast(frames[walls + 2]).lt(z));
            zero.blend(1f, within).intoArray(batch, FLOWING + n);
        }
    }

    /** Places them in x, and gives each point that is still unsure its share of the rigid end's motion. */
    private static void locateAlong(float[] frames, int header, float direction, int count, float[] batch) {
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector one = zero.broadcast(1f);
        FloatVector slight = zero.broadcast(DisplacementKernels.SLIGHT / frames[header + WindowSlots.DENSITY]);
        float blend = frames[header + WindowSlots.INVERSE_BLEND] / frames[header + WindowSlots.DENSITY];
        float gain = direction * frames[header + WindowSlots.GAIN];
        for (int n = 0; n < count; n += LANES.length()) {
            VectorMask<Float> unsure = slight.lt(at(batch, UNSURE + n));
            FloatVector across = inCells(frames, header, halfWay(batch, X + n));
            FloatVector x = held(frames, header, across);
            VectorMask<Float> high = zero.lt(across);
            FloatVector beyond = across.sub(x).abs().mul(ofEnd(frames, header + WindowSlots.CUT, high));
            FloatVector blending = beyond.mul(blend);
            FloatVector rigid = one.blend(blending, blending.lt(one));
            FloatVector shift = rigid.mul(gain).mul(ofEnd(frames, header + WindowSlots.END_SHIFT, high));
            at(batch, MOTION + X + n).blend(shift, unsure).intoArray(batch, MOTION + X + n);
            at(batch, MOTION + Y + n).blend(zero, unsure).intoArray(batch, MOTION + Y + n);
            at(batch, MOTION + Z + n).blend(zero, unsure).intoArray(batch, MOTION + Z + n);
            zero.intoArray(batch, UNSURE + n);
            x.intoArray(batch, IN_FRAME + X + n);
            zero.blend(one.sub(rigid).mul(at(batch, FLOWING + n)), unsure).intoArray(batch, FLOWING + n);
            FloatVector left = one.sub(beyond);
            left.add(left.abs()).mul(0.5f).intoArray(batch, SIDEWAYS + n);
        }
    }

    private static FloatVector halfWay(float[] batch, int place) {
        return at(batch, place).add(at(batch, MOTION + place).mul(0.5f));
    }

    private static FloatVector inCells(float[] frames, int axis, FloatVector places) {
        return places.sub(frames[axis + WindowSlots.CORNER]).mul(frames[axis + WindowSlots.DENSITY]);
    }

    /** Within the frame. */
    private static FloatVector held(float[] frames, int axis, FloatVector cells) {
        return limited(cells, frames[axis + WindowSlots.COUNT]);
    }

    /** The low end's number, or the high end's that follows it. */
    private static FloatVector ofEnd(float[] frames, int slot, VectorMask<Float> high) {
        return FloatVector.broadcast(LANES, frames[slot]).blend(frames[slot + 1], high);
    }

    /**
     * Adds the nodes' motion. The points lie in scattered cells, so here a vector holds one node's x, y and z, and its other lanes
     * go unused. Narrower vectors would not do: with two sizes in use, the JIT leaves some as objects.
     */
    private static void sample(float[] frames, int frame, float direction, int count, float[] nodes, float[] batch) {
        int header = frame * WindowSlots.HEADER;
        int row = 3 * (int) frames[header + WindowSlots.NODE_ROW];
        int plane = 3 * (int) frames[header + WindowSlots.NODE_PLANE];
        int first = 3 * frame * WindowSlots.CELLS + plane + row + 3;
        float gain = direction * frames[header + WindowSlots.GAIN];
        for (int n = 0; n < count; n++) {
            if (batch[FLOWING + n] > 0f) {
                int a = (int) (batch[IN_FRAME + X + n] * DisplacementKernels.WITHIN);
                int b = (int) (batch[IN_FRAME + Y + n] * DisplacementKernels.WITHIN);
                int c = (int) (batch[IN_FRAME + Z + n] * DisplacementKernels.WITHIN);
                int node = first + c * plane + b * row + 3 * a;
                FloatVector x = FloatVector.broadcast(LANES, batch[IN_FRAME + X + n] - a);
                FloatVector y = FloatVector.broadcast(LANES, batch[IN_FRAME + Y + n] - b);
                FloatVector z = FloatVector.broadcast(LANES, batch[IN_FRAME + Z + n] - c);
                blended(bilinear(nodes, node, row, x, y), bilinear(nodes, node + plane, row, x, y), z)
                        .intoArray(batch, SAMPLE);
                float ux = batch[MOTION + X + n] + gain * batch[FLOWING + n] * batch[SAMPLE];
                float uy = gain * batch[SIDEWAYS + n] * batch[SAMPLE + 1];
                float uz = direction * batch[SIDEWAYS + n] * batch[SAMPLE + 2];
                batch[MOTION + X + n] = ux;
                batch[MOTION + Y + n] = uy;
                batch[MOTION + Z + n] = uz;
                batch[UNSURE + n] = abs(ux) + abs(uy) + abs(uz);
            }
        }
    }

    private static FloatVector bilinear(float[] nodes, int node, int row, FloatVector x, FloatVector y) {
        return blended(
                blended(at(nodes, node), at(nodes, node + 3), x),
                blended(at(nodes, node + row), at(nodes, node + row + 3), x),
                y);
    }
}
