package dev.hotwork.solver.internal.kernels.simd;

import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.LANES;
import static dev.hotwork.solver.internal.kernels.simd.SimdKernels.at;

import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.Lookup;
import dev.hotwork.solver.internal.kernels.StressKernels;
import jdk.incubator.vector.FloatVector;

/** Twins of {@link StressKernels}. */
public final class StressTwins {
    private static final float[] LANE_NUMBERS =
            FloatVector.zero(LANES).addIndex(1).toArray();

    private StressTwins() {}

    /** A line's last vector overlaps the one before, so {@code in} and {@code out} must differ. */
    public static void injectStress(int[] range, int[] dims, float[] args, float[] share, float[] in, float[] out) {
        int width = dims[GridSlots.BLOCK_WIDTH];
        if (width < LANES.length()) {
            StressKernels.injectStress(range, dims, args, share, in, out);
            return;
        }
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        float[] scratch = new float[3 * LANES.length()];
        for (int n = range[0]; n < range[0] + range[1]; n++) {
            int start = Lookup.lineStart(dims, n);
            int layer = start / plane;
            int line = (start - layer * plane) / row;
            for (int next = 0; next < width; next += LANES.length()) {
                int i = start + Math.min(next, width - LANES.length());
                locate(args, i - layer * plane - line * row, line, layer, scratch);
                addBells(args, scratch, i, share, in, out);
            }
        }
    }

    /** Writes three vectors for the cells from this one on: the square of their distance from the patch, and their depth from each source. */
    private static void locate(float[] args, int place, int line, int layer, float[] out) {
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector places = at(LANE_NUMBERS, 0).add(place);
        int map = GridSlots.FROM_CELLS;
        int patch = GridSlots.PATCH;
        FloatVector dx = places.mul(args[map])
                .add(args[map + 1] * line)
                .add(args[map + 2] * layer)
                .add(args[map + 3])
                .sub(args[patch]);
        FloatVector dy = places.mul(args[map + 4])
                .add(args[map + 5] * line)
                .add(args[map + 6] * layer)
                .add(args[map + 7])
                .sub(args[patch + 1]);
        FloatVector z = places.mul(args[map + 8])
                .add(args[map + 9] * line)
                .add(args[map + 10] * layer)
                .add(args[map + 11]);
        FloatVector along =
                dx.mul(args[patch + 2]).add(dy.mul(args[patch + 3])).abs().sub(args[patch + 4]);
        FloatVector across =
                dy.mul(args[patch + 2]).sub(dx.mul(args[patch + 3])).abs().sub(args[patch + 5]);
        FloatVector aside = zero.blend(along.mul(along), zero.lt(along))
                .add(zero.blend(across.mul(across), zero.lt(across)))
                .sqrt()
                .sub(args[patch + 6]);
        zero.blend(aside.mul(aside), zero.lt(aside)).intoArray(out, 0);
        zero.broadcast(args[GridSlots.HAMMER_Z]).sub(z).intoArray(out, LANES.length());
        z.sub(args[GridSlots.ANVIL_Z]).intoArray(out, 2 * LANES.length());
    }

    private static void addBells(float[] args, float[] located, int cell, float[] share, float[] in, float[] out) {
        FloatVector zero = FloatVector.zero(LANES);
        float falloff = 1f / (args[GridSlots.RADIUS] * args[GridSlots.RADIUS]);
        FloatVector stress = at(in, cell);
        for (int source = 0; source < 2; source++) {
            FloatVector below = at(located, (source + 1) * LANES.length());
            FloatVector squared = at(located, 0)
                    .add(zero.blend(below.mul(below), zero.lt(below)))
                    .mul(falloff);
            FloatVector t = squared.mul(-0.75f).add(0.375f);
            FloatVector u = t.mul(t);
            FloatVector root = t.add(1f)
                    .add(u.mul(t.mul(1f / 6f).add(0.5f)))
                    .add(u.mul(u).mul(t.mul(1f / 120f).add(1f / 24f).add(u.mul(1f / 720f))));
            FloatVector square = root.mul(root);
            stress = stress.add(zero.blend(
                    square.mul(StressKernels.BELL_MIDDLE).mul(square).mul(args[GridSlots.PEAK + source]),
                    squared.lt(1f)));
        }
        FloatVector most = zero.broadcast(args[GridSlots.MAX_STRESS]);
        zero.blend(most.blend(stress, stress.lt(most)), zero.lt(at(share, cell)))
                .intoArray(out, cell);
    }

    /** The first and the last vector overlap their neighbours, so that all between start on a cache line. */
    public static void diffuseStress(
            int[] range, int[] dims, float[] args, float[] share, float[] plasticity, float[] in, float[] out) {
        int lanes = LANES.length();
        if (range[1] < 2 * lanes) {
            StressKernels.diffuseStress(range, dims, args, share, plasticity, in, out);
            return;
        }
        int end = range[0] + range[1];
        int first = SimdKernels.aligned(range[0]);
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        diffuse(range[0], range[0] + lanes, row, plane, args, share, plasticity, in, out);
        diffuse(first, first + LANES.loopBound(end - first), row, plane, args, share, plasticity, in, out);
        diffuse(end - lanes, end, row, plane, args, share, plasticity, in, out);
    }

    /** Over a whole number of vectors. AVX2 has too few registers for this loop, so each value kept across it costs time. */
    private static void diffuse(
            int from,
            int end,
            int row,
            int plane,
            float[] args,
            float[] share,
            float[] plasticity,
            float[] in,
            float[] out) {
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector one = zero.broadcast(1f);
        FloatVector diffusion = zero.broadcast(args[GridSlots.DIFFUSION]);
        FloatVector softening = zero.broadcast(args[GridSlots.SOFTENING]);
        FloatVector unreleased = zero.broadcast(1f - args[GridSlots.RELEASE]);
        FloatVector yieldStress = zero.broadcast(args[GridSlots.YIELD]);
        FloatVector relaxesAbove = zero.broadcast(StressKernels.RELAXES_ABOVE);
        FloatVector surfaceShare = zero.broadcast(StressKernels.SURFACE_SHARE);
        FloatVector negligible = zero.broadcast(StressKernels.NEGLIGIBLE);
        // Plasticity is at most 1, so the usual rate never meets its cap.
        boolean capped = 3 * args[GridSlots.DIFFUSION] > 0.99f;
        for (int i = from; i < end; i += LANES.length()) {
            FloatVector s = FloatVector.fromArray(LANES, in, i);
            FloatVector p = FloatVector.fromArray(LANES, plasticity, i);
            FloatVector part = FloatVector.fromArray(LANES, share, i);
            FloatVector sum = FloatVector.fromArray(LANES, in, i - 1)
                    .add(FloatVector.fromArray(LANES, in, i + 1))
                    .add(FloatVector.fromArray(LANES, in, i - row).add(FloatVector.fromArray(LANES, in, i + row)))
                    .add(FloatVector.fromArray(LANES, in, i - plane).add(FloatVector.fromArray(LANES, in, i + plane)));
            FloatVector rate = p.add(p).mul(diffusion).add(diffusion);
            if (capped) {
                rate = rate.blend(one, one.lt(rate));
            }
            FloatVector relaxed = zero.blend(
                    s.sub(yieldStress).mul(p.mul(softening)), yieldStress.lt(s).and(relaxesAbove.lt(p)));
            FloatVector kept = one.blend(unreleased, surfaceShare.lt(part));
            FloatVector next = s.mul(kept.sub(rate)).sub(relaxed).add(sum.mul(part.mul(rate)));
            zero.blend(next, negligible.lt(next)).intoArray(out, i);
        }
    }
}
