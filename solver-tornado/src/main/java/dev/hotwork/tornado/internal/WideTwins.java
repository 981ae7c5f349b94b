package dev.hotwork.tornado.internal;

import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.StressKernels;
import uk.ac.manchester.tornado.api.annotations.Parallel;
import uk.ac.manchester.tornado.api.types.vectors.Float16;

/**
 * Twins of the kernels for a device that is a CPU. Its driver cannot vectorise the loop and the addresses that TornadoVM
 * emits, so a twin names its vectors itself. A method with a kernel's name replaces that kernel.
 */
public final class WideTwins {
    /** The cells that one iteration covers. */
    static final int RUN = 256;

    private static final int LANES = 16;

    private WideTwins() {}

    /** The last vector overlaps the one before it, so the range must be empty or hold at least one. */
    public static void diffuseStress(
            int[] range, int[] dims, float[] args, float[] share, float[] plasticity, float[] in, float[] out) {
        int from = range[0];
        int last = from + range[1] - LANES;
        int count = (range[1] + RUN - 1) / RUN;
        int row = dims[GridSlots.NX];
        int plane = row * dims[GridSlots.NY];
        // The driver builds a vector lane by lane if it shares its indices with another. It cannot see through these.
        int zero = Math.min(0, row);
        int west = Math.min(-1, row);
        int east = Math.min(1, row);

        for (@Parallel int n = 0; n < count; n++) {
            for (int lane = from + n * RUN; lane < Math.min(from + (n + 1) * RUN, last + LANES); lane += LANES) {
                int i = Math.min(lane, last);
                Float16 s = at(in, i + zero);
                Float16 p = at(plasticity, i + 2 * zero);
                Float16 part = at(share, i + 3 * zero);
                Float16 sum = Float16.add(
                        Float16.add(
                                Float16.add(at(in, i + west), at(in, i + east)),
                                Float16.add(at(in, i - row), at(in, i + row))),
                        Float16.add(at(in, i - plane), at(in, i + plane)));
                Float16 wanted = Float16.add(
                        Float16.mult(p, all(2f * args[GridSlots.DIFFUSION])), all(args[GridSlots.DIFFUSION]));
                Float16 rate = Float16.sub(wanted, positive(Float16.sub(wanted, all(1f))));
                Float16 relaxed = Float16.mult(
                        positive(Float16.sub(s, all(args[GridSlots.YIELD]))),
                        Float16.mult(
                                Float16.mult(p, isOver(p, StressKernels.RELAXES_ABOVE)),
                                all(args[GridSlots.SOFTENING])));
                Float16 released =
                        Float16.mult(isOver(part, StressKernels.SURFACE_SHARE), all(args[GridSlots.RELEASE]));

                Float16 kept = Float16.mult(s, Float16.sub(Float16.sub(all(1f), released), rate));
                Float16 result = Float16.add(Float16.sub(kept, relaxed), Float16.mult(sum, Float16.mult(part, rate)));
                // Stores go lane by lane, and would stall on memory if a load did not fetch their place ahead of them.
                float negligible = StressKernels.NEGLIGIBLE + 0f * out[Math.min(i + RUN, last)];
                put(Float16.mult(result, isOver(result, negligible)), out, i);
            }
        }
    }

    private static Float16 at(float[] a, int i) {
        return new Float16(
                a[i], a[i + 1], a[i + 2], a[i + 3], a[i + 4], a[i + 5], a[i + 6], a[i + 7], a[i + 8], a[i + 9],
                a[i + 10], a[i + 11], a[i + 12], a[i + 13], a[i + 14], a[i + 15]);
    }

    private static Float16 all(float x) {
        return new Float16(x, x, x, x, x, x, x, x, x, x, x, x, x, x, x, x);
    }

    /** 1 in each lane that is over the limit, and 0 in the others. TornadoVM cannot compile a choice within a vector. */
    private static Float16 isOver(Float16 v, float limit) {
        Float16 excess = positive(Float16.sub(v, all(limit)));
        return Float16.sub(all(1f), positive(Float16.sub(all(1f), Float16.mult(excess, all(1e20f)))));
    }

    private static Float16 positive(Float16 v) {
        Float16 size = new Float16(
                Math.abs(v.getS0()),
                Math.abs(v.getS1()),
                Math.abs(v.getS2()),
                Math.abs(v.getS3()),
                Math.abs(v.getS4()),
                Math.abs(v.getS5()),
                Math.abs(v.getS6()),
                Math.abs(v.getS7()),
                Math.abs(v.getS8()),
                Math.abs(v.getS9()),
                Math.abs(v.getS10()),
                Math.abs(v.getS11()),
                Math.abs(v.getS12()),
                Math.abs(v.getS13()),
                Math.abs(v.getS14()),
                Math.abs(v.getS15()));
        return Float16.mult(Float16.add(v, size), all(0.5f));
    }

    private static void put(Float16 v, float[] a, int i) {
        a[i] = v.getS0();
        a[i + 1] = v.getS1();
        a[i + 2] = v.getS2();
        a[i + 3] = v.getS3();
        a[i + 4] = v.getS4();
        a[i + 5] = v.getS5();
        a[i + 6] = v.getS6();
        a[i + 7] = v.getS7();
        a[i + 8] = v.getS8();
        a[i + 9] = v.getS9();
        a[i + 10] = v.getS10();
        a[i + 11] = v.getS11();
        a[i + 12] = v.getS12();
        a[i + 13] = v.getS13();
        a[i + 14] = v.getS14();
        a[i + 15] = v.getS15();
    }
}
