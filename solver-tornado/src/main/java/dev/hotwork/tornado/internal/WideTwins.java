package dev.hotwork.tornado.internal;

import static dev.hotwork.solver.internal.kernels.StressKernels.diffused;

import dev.hotwork.solver.internal.kernels.GridSlots;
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
        float rate = args[GridSlots.DIFFUSION];
        float soft = args[GridSlots.SOFTENING];
        float release = args[GridSlots.RELEASE];
        float limit = args[GridSlots.YIELD];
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
                // The driver joins these again. TornadoVM inlines no method this long, and compiles no choice among
                // a constructor's arguments.
                float v0 = diffused(s.getS0(), sum.getS0(), part.getS0(), p.getS0(), rate, soft, release, limit);
                float v1 = diffused(s.getS1(), sum.getS1(), part.getS1(), p.getS1(), rate, soft, release, limit);
                float v2 = diffused(s.getS2(), sum.getS2(), part.getS2(), p.getS2(), rate, soft, release, limit);
                float v3 = diffused(s.getS3(), sum.getS3(), part.getS3(), p.getS3(), rate, soft, release, limit);
                float v4 = diffused(s.getS4(), sum.getS4(), part.getS4(), p.getS4(), rate, soft, release, limit);
                float v5 = diffused(s.getS5(), sum.getS5(), part.getS5(), p.getS5(), rate, soft, release, limit);
                float v6 = diffused(s.getS6(), sum.getS6(), part.getS6(), p.getS6(), rate, soft, release, limit);
                float v7 = diffused(s.getS7(), sum.getS7(), part.getS7(), p.getS7(), rate, soft, release, limit);
                float v8 = diffused(s.getS8(), sum.getS8(), part.getS8(), p.getS8(), rate, soft, release, limit);
                float v9 = diffused(s.getS9(), sum.getS9(), part.getS9(), p.getS9(), rate, soft, release, limit);
                float v10 = diffused(s.getS10(), sum.getS10(), part.getS10(), p.getS10(), rate, soft, release, limit);
                float v11 = diffused(s.getS11(), sum.getS11(), part.getS11(), p.getS11(), rate, soft, release, limit);
                float v12 = diffused(s.getS12(), sum.getS12(), part.getS12(), p.getS12(), rate, soft, release, limit);
                float v13 = diffused(s.getS13(), sum.getS13(), part.getS13(), p.getS13(), rate, soft, release, limit);
                float v14 = diffused(s.getS14(), sum.getS14(), part.getS14(), p.getS14(), rate, soft, release, limit);
                float v15 = diffused(s.getS15(), sum.getS15(), part.getS15(), p.getS15(), rate, soft, release, limit);
                Float16 next = new Float16(v0, v1, v2, v3, v4, v5, v6, v7, v8, v9, v10, v11, v12, v13, v14, v15);
                // Stores would stall on memory if a load did not fetch their place ahead of them. And without some
                // arithmetic on the vector, TornadoVM would store its lanes with no vector for the driver to see.
                float one = 1f + 0f * out[Math.min(i + RUN, last)];
                put(Float16.mult(next, all(one)), out, i);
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
