package dev.hotwork.solver.internal.compute;

import dev.hotwork.solver.internal.kernels.BalanceKernels;
import dev.hotwork.solver.internal.kernels.MultigridKernels;
import dev.hotwork.solver.internal.kernels.PlasticSlots;
import dev.hotwork.solver.internal.kernels.ViscousKernels;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.Arrays;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Runs a twin on made-up arrays until the JIT has compiled it. */
final class Drill {
    private static final int ROW = 17;
    private static final int PLANE = ROW * ROW;
    /** The length of each of a viscoplastic cell's 24 channels. */
    private static final int CHANNEL = 3 * WindowSlots.CELLS / 24;

    /** Many short calls get a method compiled whole, where a few long ones would get only its loop compiled. */
    private static final int CALLS = 200;

    private static final int LEAST_ROUNDS = 10;
    /** A twin that still boxes its vectors is several times slower than this. */
    private static final double SLACK = 1.5;

    private static final long PATIENCE_NANOSECONDS = 10_000_000_000L;

    /** On a busy machine that time can pass before the JIT has seen enough calls. */
    private static final int PATIENT_ROUNDS = 200;

    private final Object[] arrays;
    /** The furthest that a range can reach in these arrays. */
    private final int end;

    /** Any array of ints passes for dimensions, and any of floats for a field with metal and air in it. */
    Drill(Kernel kernel) {
        float[] field = new float[(kernel == Kernel.SWEEP_PRESSURE ? WindowSlots.TERMS : 3) * WindowSlots.CELLS];
        // The values lie on both sides of the kernels' thresholds, because a branch never taken is not compiled.
        for (int i = 0; i < field.length; i++) {
            field[i] = i % 150 < 70 ? 0.02f + 0.002f * (i * 7 % 29) * (i * 7 % 29) : 0;
            if (kernel == Kernel.CONDUCT_HEAT && i % PLANE < 7 * ROW) {
                field[i] = 1;
            }
        }
        end = switch (kernel) {
            case DIFFUSE_STRESS, CONDUCT_HEAT -> field.length - PLANE;
            case HEAT_POTENTIAL, SOFTEN_METAL, COOL_SURFACE -> field.length;
            case SWEEP_PRESSURE -> (WindowSlots.CELLS - PLANE - ROW) / 2;
            default -> isPlastic(kernel) ? CHANNEL - 5 * ROW : WindowSlots.CELLS;
        };
        arrays = Stream.of(kernel.method().getParameterTypes())
                .skip(1)
                .map(type -> type == int[].class ? dimensions(kernel) : field.clone())
                .toArray();
    }

    private static boolean isPlastic(Kernel kernel) {
        return Set.of(ViscousKernels.class, BalanceKernels.class, MultigridKernels.class)
                .contains(kernel.owner());
    }

    private static int[] dimensions(Kernel kernel) {
        if (!isPlastic(kernel)) {
            return new int[] {ROW, ROW, ROW};
        }
        int[] level = new int[PlasticSlots.LEVEL];
        for (int header : new int[] {0, PlasticSlots.COARSER}) {
            level[header + PlasticSlots.ROW] = ROW;
            level[header + PlasticSlots.PLANE] = 3 * ROW;
            Arrays.fill(level, header + PlasticSlots.LINES, header + PlasticSlots.LINES + 3, 3 * ROW);
        }
        level[PlasticSlots.STRIDE] = CHANNEL;
        return level;
    }

    /** False if the twin stays slow, as it does on a JVM or a processor that has no code for its vectors. */
    boolean keepsUp(BiConsumer<int[], Object[]> twin, BiConsumer<int[], Object[]> source) {
        long start = System.nanoTime();
        long sourceBest = Long.MAX_VALUE;
        for (int round = 0; round < PATIENT_ROUNDS || System.nanoTime() - start < PATIENCE_NANOSECONDS; round++) {
            sourceBest = Math.min(sourceBest, time(source));
            if (time(twin) < SLACK * sourceBest && round >= LEAST_ROUNDS) {
                return true;
            }
        }
        return false;
    }

    /** Ranges of every length, some up to the arrays' ends, so that the JIT assumes nothing that a real grid undoes. */
    private long time(BiConsumer<int[], Object[]> code) {
        long start = System.nanoTime();
        for (int call = 0; call < CALLS; call++) {
            int count = call % 16 == 1 ? 6 * call : call / 2;
            code.accept(new int[] {end - count - call % 3 * call, count}, arrays);
        }
        return System.nanoTime() - start;
    }
}
