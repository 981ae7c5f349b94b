package dev.hotwork.solver.internal.backend;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** The thread that warms twins, one after another, and tells each whether it is in a hurry. */
final class Trainer {
    /** It is, if kernels that wait for their twins keep this share of a processor busy. */
    private static final double BUSY = 0.3;

    /** If this many twins stay slow before any takes over, the JVM has no code for vectors, and the rest are not tried. */
    private static final int HOPELESS = 2;

    private static final long ASKING_MILLISECONDS = 100;

    private final Executor thread =
            new ThreadPoolExecutor(0, 1, 1, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), work -> {
                Thread daemon = new Thread(work, "hotwork-warm-up");
                daemon.setDaemon(true);
                return daemon;
            });

    /** The threads that wait for a twin. */
    private final AtomicInteger waiting = new AtomicInteger();

    /** Rough nanoseconds that such kernels have worked, since the twin in hand was begun. */
    private final DoubleAdder missed = new DoubleAdder();

    /** How many twins have taken over, and how many have stayed slow. */
    private final AtomicInteger successes = new AtomicInteger();

    private final AtomicInteger failures = new AtomicInteger();

    /** The training is told whether it is urgent, and says whether the twin has taken over. */
    CompletableFuture<Void> submit(Predicate<BooleanSupplier> training) {
        return CompletableFuture.runAsync(() -> train(training), thread);
    }

    private void train(Predicate<BooleanSupplier> training) {
        if (successes.get() > 0 || failures.get() < HOPELESS) {
            missed.reset();
            long start = System.nanoTime();
            boolean trained = training.test(
                    () -> waiting.get() > 0 || missed.sum() > BUSY * (double) (System.nanoTime() - start));
            (trained ? successes : failures).incrementAndGet();
        }
    }

    /** Notes work that a kernel's source has done because its twin is not ready. */
    void noteMissed(double nanoseconds) {
        missed.add(nanoseconds);
    }

    /** Asks at once, and then now and again, whether to go on waiting. False if the answer was no. */
    boolean await(CompletableFuture<Void> training, BooleanSupplier goOn) {
        waiting.incrementAndGet();
        try {
            while (goOn.getAsBoolean()) {
                if (training.thenApply(done -> true)
                        .completeOnTimeout(false, ASKING_MILLISECONDS, TimeUnit.MILLISECONDS)
                        .join()) {
                    return true;
                }
            }
            return false;
        } finally {
            waiting.decrementAndGet();
        }
    }
}
