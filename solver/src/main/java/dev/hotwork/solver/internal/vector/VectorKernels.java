package dev.hotwork.solver.internal.vector;

import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.HeatKernels;
import dev.hotwork.solver.internal.kernels.StressKernels;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Twins of the kernels of the same names.
 *
 * <p>Each does its source's arithmetic in its source's order, with no fused multiply-add, and hands it the last few
 * cells. So the bits are the same wherever threads divide the range. Comparisons stand in for {@code min} and {@code
 * max}, whose care for NaN costs several instructions a call.
 */
public final class VectorKernels {
    private static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

    private VectorKernels() {}

    public static int bits() {
        return LANES.vectorBitSize();
    }

    public static void diffuseStress(
            int[] range, int[] dims, float[] args, float[] share, float[] plasticity, float[] in, float[] out) {
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector one = zero.broadcast(1f);
        FloatVector diffusion = zero.broadcast(args[GridSlots.DIFFUSION]);
        FloatVector softening = zero.broadcast(args[GridSlots.SOFTENING]);
        FloatVector release = zero.broadcast(args[GridSlots.RELEASE]);
        FloatVector yieldStress = zero.broadcast(args[GridSlots.YIELD]);
        FloatVector relaxesAbove = zero.broadcast(StressKernels.RELAXES_ABOVE);
        FloatVector surfaceShare = zero.broadcast(StressKernels.SURFACE_SHARE);
        FloatVector negligible = zero.broadcast(StressKernels.NEGLIGIBLE);
        int end = range[0] + LANES.loopBound(range[1]);
        for (int i = range[0]; i < end; i += LANES.length()) {
            FloatVector s = FloatVector.fromArray(LANES, in, i);
            FloatVector p = FloatVector.fromArray(LANES, plasticity, i);
            FloatVector part = FloatVector.fromArray(LANES, share, i);
            FloatVector mean = FloatVector.fromArray(LANES, in, i - 1)
                    .add(FloatVector.fromArray(LANES, in, i + 1))
                    .add(FloatVector.fromArray(LANES, in, i - row))
                    .add(FloatVector.fromArray(LANES, in, i + row))
                    .add(FloatVector.fromArray(LANES, in, i - plane))
                    .add(FloatVector.fromArray(LANES, in, i + plane))
                    .mul(part);
            FloatVector rate = p.add(p).add(one).mul(diffusion);
            rate = rate.blend(one, one.lt(rate));
            FloatVector relaxed = zero.blend(
                    s.sub(yieldStress).mul(p.mul(softening)), yieldStress.lt(s).and(relaxesAbove.lt(p)));
            FloatVector released = zero.blend(s.mul(release), surfaceShare.lt(part));
            FloatVector next = s.add(mean.sub(s).mul(rate)).sub(relaxed).sub(released);
            zero.blend(next, negligible.lt(next).and(zero.lt(part))).intoArray(out, i);
        }
        StressKernels.diffuseStress(tail(range, end), dims, args, share, plasticity, in, out);
    }

    public static void conductHeat(
            int[] range, int[] dims, float[] args, float[] fill, float[] potential, float[] enthalpy) {
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        int[] offsets = {-1, 1, -row, row, -plane, plane};
        FloatVector zero = FloatVector.zero(LANES);
        float step = args[GridSlots.HEAT_STEP];
        int end = range[0] + LANES.loopBound(range[1]);
        for (int i = range[0]; i < end; i += LANES.length()) {
            FloatVector own = FloatVector.fromArray(LANES, fill, i);
            if (!zero.lt(own).anyTrue()) {
                continue;
            }
            FloatVector here = FloatVector.fromArray(LANES, potential, i);
            FloatVector inflow = FloatVector.zero(LANES);
            for (int side = 0; side < 6; side++) {
                FloatVector other = FloatVector.fromArray(LANES, fill, i + offsets[side]);
                FloatVector mean = own.add(other).mul(0.5f);
                FloatVector most = own.blend(other, other.lt(own)).mul(3f);
                FloatVector there = FloatVector.fromArray(LANES, potential, i + offsets[side]);
                inflow = inflow.add(mean.blend(most, most.lt(mean)).mul(there.sub(here)));
            }
            FloatVector before = FloatVector.fromArray(LANES, enthalpy, i);
            before.blend(before.add(inflow.mul(step).div(own)), zero.lt(own)).intoArray(enthalpy, i);
        }
        HeatKernels.conductHeat(tail(range, end), dims, args, fill, potential, enthalpy);
    }

    private static int[] tail(int[] range, int end) {
        return new int[] {end, range[0] + range[1] - end};
    }
}
