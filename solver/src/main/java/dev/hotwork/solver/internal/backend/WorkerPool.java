package dev.hotwork.solver.internal.backend;

import java.util.BitSet;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The calling thread and its helpers. Each takes the next part that no one has begun, so a helper that wakes late or
 * runs slowly holds nothing up. Work must therefore give the same result however it is shared.
 */
public final class WorkerPool implements AutoCloseable {
    public static final WorkerPool ALONE = new WorkerPool(1);

    /** Rough nanoseconds that each thread adds to a piece of work, as it takes its part and fetches that part's data. */
    private static final double JOINING = 750;

    /** Nanoseconds of work that pay for waking a helper, and for dividing a thread's share further. */
    private static final double LEAST_TO_WAKE = 50_000;

    private static final double LEAST_PART = 15_000;

    /** A helper waits this many nanoseconds for more before it sleeps, since a blow's loops follow one another closely. */
    private static final long LINGER = 1_500_000;

    private static final int PARTS_A_THREAD = 4;

    /** Work on the items from one up to, but not including, another. */
    public interface Share {
        void run(int from, int to);
    }

    /** Work that goes on beside its sender. Closing it waits for its end, helps it there, and throws what it threw. */
    public interface Errand extends AutoCloseable {
        Errand DONE = () -> {};

        @Override
        void close();
    }

    private final int threads;
    private final ThreadPoolExecutor pool;
    private final AtomicInteger awake = new AtomicInteger();
    private final Runnable helping = this::help;
    private final BooleanSupplier takingParts = this::takeParts;

    /** They serve again and again, so that sharing allocates nothing. A caller who finds them all taken works alone. */
    private final SharedWork[] jobs = {new SharedWork(), new SharedWork(), new SharedWork(), new SharedWork()};

    public WorkerPool(int threads) {
        this.threads = threads;
        int helpers = Math.max(1, threads - 1);
        pool = new ThreadPoolExecutor(
                helpers,
                helpers,
                1,
                TimeUnit.MINUTES,
                new ArrayBlockingQueue<>(helpers),
                work -> {
                    Thread thread = new Thread(work, "hotwork-crew");
                    thread.setDaemon(true);
                    return thread;
                },
                (work, refusing) -> awake.decrementAndGet());
        pool.allowCoreThreadTimeOut(true);
    }

    /** How many threads this much work is worth. Its time is least with the square root of the work over each one's cost. */
    public int partsFor(double nanoseconds) {

        double available = Math.min(threads, Math.max(1 + awake.get(), nanoseconds / LEAST_TO_WAKE));
        return (int) Math.max(1, Math.min(available, Math.sqrt(nanoseconds / JOINING)));
    }

    /**
     * Divides some items among as many threads as pay, given the rough nanoseconds that each takes. Even if one part fails,
     * all have ended when this returns.
     */
    public void share(int count, double nanoseconds, Share work) {
        int hands = Math.min(count, partsFor(count * nanoseconds));
        run(
                hands,
                (int) Math.min(
                        Math.min(count, PARTS_A_THREAD * hands), Math.max(hands, count * nanoseconds / LEAST_PART)),
                count,
                work);
    }

    /** The same, one item at a time. */
    public void each(int count, double nanoseconds, IntConsumer work) {
        share(count, nanoseconds, (from, to) -> {
            for (int item = from; item < to; item++) {
                work.accept(item);
            }
        });
    }

    /** The items that pass a test, in order. */
    public int[] select(int count, double nanoseconds, IntPredicate test) {
        long[] passed = new long[(count + Long.SIZE - 1) / Long.SIZE];
        each(passed.length, Long.SIZE * nanoseconds, word -> {
            long bits = 0;
            for (int item = Long.SIZE * word; item < Math.min(count, Long.SIZE * (word + 1)); item++) {
                bits |= test.test(item) ? 1L << item : 0;
            }
            passed[word] = bits;
        });
        return BitSet.valueOf(passed).stream().toArray();
    }

    /** Does some work for each part, with a thread for each. */
    public void run(int parts, IntConsumer work) {
        run(Math.min(parts, threads), parts, parts, (from, to) -> {
            for (int part = from; part < to; part++) {
                work.accept(part);
            }
        });
    }

    /** Hands work of about this many nanoseconds to a helper, or does it now if that would not pay. */
    public Errand send(double nanoseconds, Runnable work) {
        SharedWork job = claim(Math.min(2, partsFor(2 * nanoseconds)));
        if (job == null) {
            work.run();
            return Errand.DONE;
        }
        job.start(1, 1, (from, to) -> work.run());
        AtomicBoolean open = new AtomicBoolean(true);
        return () -> {
            if (open.getAndSet(false)) {
                job.finish(takingParts);
            }
        };
    }

    private void run(int hands, int parts, int count, Share work) {
        SharedWork job = claim(hands);
        if (job == null) {
            work.run(0, count);
        } else {
            job.start(parts, count, work);
            job.finish(takingParts);
        }
    }

    /** A free job with helpers woken for it, unless one thread has to do the work. */
    private @Nullable SharedWork claim(int hands) {
        for (int n = 0; n < jobs.length && hands > 1; n++) {
            if (jobs[n].claim()) {
                for (int missing = hands - 1 - awake.get(); missing > 0; missing--) {
                    awake.incrementAndGet();
                    pool.execute(helping);
                }
                return jobs[n];
            }
        }
        return null;
    }

    private boolean takeParts() {
        boolean any = false;
        for (SharedWork job : jobs) {
            any |= job.takeParts(false);
        }
        return any;
    }

    private void help() {
        for (long idleSince = System.nanoTime(); System.nanoTime() - idleSince < LINGER; SharedWork.pause(idleSince)) {
            if (takeParts()) {
                idleSince = System.nanoTime();
            }
        }
        awake.decrementAndGet();
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
