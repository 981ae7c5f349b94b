package dev.hotwork.bench.measure;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;

/** Watches the JIT, which runs a blow slowly and takes a processor from it until it has compiled all of it. */
final class Jit {
    private static final long PERIOD_MILLIS = 1500;

    /** The share of a period under which it counts as done. */
    private static final double IDLE = 0.15;

    private long since = System.nanoTime() / 1_000_000;
    private long spent = millisSpent();
    private boolean busy = true;

    /** Whether it was busy in the last whole period. */
    boolean isBusy() {
        long now = System.nanoTime() / 1_000_000;
        if (now - since >= PERIOD_MILLIS) {
            busy = (double) (millisSpent() - spent) / (double) (now - since) > IDLE;
            since = now;
            spent = millisSpent();
        }
        return busy;
    }

    private static long millisSpent() {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        return compiler != null && compiler.isCompilationTimeMonitoringSupported()
                ? compiler.getTotalCompilationTime()
                : 0;
    }
}
