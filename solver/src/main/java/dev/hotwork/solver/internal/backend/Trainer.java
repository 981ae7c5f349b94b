package dev.hotwork.solver.internal.backend;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** The thread that warms twins, one after another, and tells each whether it is in a hurry. */
final class Trainer {
    /** It is, if kernels that wait for their twins keep this share of a processor busy. */
    private static final double BUSY = 0.3;

    private static final Executor THREAD =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread thread = new Thread(work, "hotwork-warm-up");
                thread.setDaemon(true);
                return thread;
            });

    /** The threads that wait for a twin. */
    private static final AtomicInteger WAITING = new AtomicInteger();

    /** Rough nanoseconds that such kernels have worked, since the twin in hand was begun. */
    private static final DoubleAdder MISSED = new DoubleAdder();

    private Trainer() {}

    static CompletableFuture<Void> submit(Consumer<BooleanSupplier> training) {
        return CompletableFuture.runAsync(
                () -> {
                    MISSED.reset();
                    long start = System.nanoTime();
                    training.accept(
                            () -> WAITING.get() > 0 || MISSED.sum() > BUSY * (double) (System.nanoTime() - start));
                },
                THREAD);
    }

    /** Notes work that a kernel's source has done because its twin is not ready. */
    static void noteMissed(double nanoseconds) {
        MISSED.add(nanoseconds);
    }

    static void await(CompletableFuture<Void> training) {
        WAITING.incrementAndGet();
        try {
            training.join();
        } finally {
            WAITING.decrementAndGet();
        }
    }
}
