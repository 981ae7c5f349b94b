package dev.hotwork.solver.internal.vector;

import static dev.hotwork.solver.internal.vector.Twins.LANES;
import static dev.hotwork.solver.internal.vector.Twins.tail;

import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.StressKernels;
import jdk.incubator.vector.FloatVector;

/** Twins of {@link StressKernels}. */
public final class StressTwins {
    private StressTwins() {}

    public static void diffuseStress(
            int[] range, int[] dims, float[] args, float[] share, float[] plasticity, float[] in, float[] out) {
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector one = zero.broadcast(1f);
        FloatVector diffusion = zero.broadcast(args[GridSlots.DIFFUSION]);
        FloatVector softening = zero.broadcast(args[GridSlots.SOFTENING]);
        FloatVector unreleased = zero.broadcast(1f - args[GridSlots.RELEASE]);
        FloatVector twice = diffusion.add(diffusion);
        FloatVector yieldStress = zero.broadcast(args[GridSlots.YIELD]);
        FloatVector relaxesAbove = zero.broadcast(StressKernels.RELAXES_ABOVE);
        FloatVector surfaceShare = zero.broadcast(StressKernels.SURFACE_SHARE);
        FloatVector negligible = zero.broadcast(StressKernels.NEGLIGIBLE);
        // Plasticity is at most 1, so the usual rate never meets its cap.
        boolean capped = 3 * args[GridSlots.DIFFUSION] > 0.99f;
        int end = range[0] + LANES.loopBound(range[1]);
        for (int i = range[0]; i < end; i += LANES.length()) {
            FloatVector s = FloatVector.fromArray(LANES, in, i);
            FloatVector p = FloatVector.fromArray(LANES, plasticity, i);
            FloatVector part = FloatVector.fromArray(LANES, share, i);
            FloatVector sum = FloatVector.fromArray(LANES, in, i - 1)
                    .add(FloatVector.fromArray(LANES, in, i + 1))
                    .add(FloatVector.fromArray(LANES, in, i - row).add(FloatVector.fromArray(LANES, in, i + row)))
                    .add(FloatVector.fromArray(LANES, in, i - plane).add(FloatVector.fromArray(LANES, in, i + plane)));
            FloatVector rate = p.mul(twice).add(diffusion);

            if (capped) {
                rate = rate.blend(one, one.lt(rate));
            }
            FloatVector relaxed = zero.blend(
                    s.sub(yieldStress).mul(p.mul(softening)), yieldStress.lt(s).and(relaxesAbove.lt(p)));
            FloatVector kept = one.blend(unreleased, surfaceShare.lt(part));
            FloatVector next = s.mul(kept.sub(rate)).sub(relaxed).add(sum.mul(part.mul(rate)));
            zero.blend(next, negligible.lt(next)).intoArray(out, i);
        }
        if (end < range[0] + range[1]) {
            StressKernels.diffuseStress(tail(range, end), dims, args, share, plasticity, in, out);
        }
    }
}
