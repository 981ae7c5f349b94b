package dev.hotwork.solver.internal.backend;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;

/** Runs a twin on made-up arrays until the JIT has compiled it. */
final class JitWarmUp {
    /** Many short calls get a method compiled whole, where a few long ones would get only its loop compiled. */
    private static final int CALLS = 200;

    private static final int LEAST_ROUNDS = 10;

    /** These make a few times the 5,000 calls after which the JIT gives a short method its best code. */
    private static final int FINISHING_ROUNDS = 80;

    /** A twin that still boxes its vectors is several times slower than this. */
    private static final double SLACK = 1.5;

    private static final long PATIENCE_NANOSECONDS = 10_000_000_000L;

    /** On a busy machine that time can pass before the JIT has seen enough calls. */
    private static final int PATIENT_ROUNDS = 200;

    /** But without the JIT's second tier, those rounds would take minutes. This bounds the time spent in the twin itself. */
    private static final long MOST_NANOSECONDS = 15_000_000_000L;

    /** The calls in the background come in bursts, with rests too short for the JIT to drop a method that it has queued. */
    private static final long BURST_NANOSECONDS = 1_000_000;

    private static final long REST_NANOSECONDS = 10_000_000;

    private final WarmUpInputs inputs;

    private final BooleanSupplier urgent;

    /** While the twin is not urgently needed, most of the processor's time is left to the program and to the JIT. */
    JitWarmUp(Kernel kernel, BooleanSupplier urgent) {
        this.urgent = urgent;
        inputs = WarmUpInputs.of(kernel);
    }

    /** False if the twin stays slow, as it does on a JVM or a processor that has no code for its vectors. */
    boolean keepsUp(BiConsumer<int[], Object[]> twin, BiConsumer<int[], Object[]> source) {
        long start = System.nanoTime();
        long sourceBest = Long.MAX_VALUE;
        long spent = 0;
        for (int round = 0;
                spent < MOST_NANOSECONDS
                        && (round < PATIENT_ROUNDS || System.nanoTime() - start < PATIENCE_NANOSECONDS);
                round++) {
            sourceBest = Math.min(sourceBest, time(source));
            long taken = time(twin);
            if (taken < SLACK * sourceBest && round >= LEAST_ROUNDS) {
                return true;
            }
            spent += taken;
        }
        return false;
    }

    /**
     * Goes on with a twin that keeps up. Its lightest methods may still box their vectors, and a program that seldom uses the
     * kernel would never call them often enough to end that.
     */
    void finish(BiConsumer<int[], Object[]> twin) {
        for (int round = 0; round < FINISHING_ROUNDS; round++) {
            time(twin);
        }
    }

    /** Ranges of every length, some up to the arrays' ends, so that the JIT assumes nothing that a real grid undoes. */
    private long time(BiConsumer<int[], Object[]> code) {
        long total = 0;
        long rested = 0;
        for (int call = 0; call < CALLS; call++) {
            int count = Math.min(inputs.end() - inputs.first(), call % 16 == 1 ? 6 * call : call / 2);
            int from = Math.max(inputs.first(), inputs.end() - count - call % 3 * call);
            long start = System.nanoTime();
            code.accept(new int[] {from, count}, inputs.arrays());
            total += System.nanoTime() - start;
            if (total - rested > BURST_NANOSECONDS && !urgent.getAsBoolean()) {
                LockSupport.parkNanos(REST_NANOSECONDS);
                rested = total;
            }
        }
        return total;
    }
}
