package dev.hotwork.forge;

import dev.hotwork.solver.internal.settings.Checks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A thread that owns pieces, so that no blow holds up a frame. Any thread may give it orders, and it carries them out one at
 * a time, in the order that it accepted them. A piece that an order builds, loads or cuts off is the worker's, and refuses
 * other threads.
 *
 * <p>No method but {@link #close} waits. Each throws {@link RejectedExecutionException} if the queue is full or the worker
 * is closed.
 *
 * @see Forge#worker
 */
public final class ForgeWorker implements AutoCloseable {
    private final Forge forge;
    private final int capacity;
    private final ThreadPoolExecutor executor;
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Object accepting = new Object();
    private volatile @Nullable Thread thread;

    // These two belong to the worker's thread.
    private final List<Custody> owned = new ArrayList<>();
    private @Nullable Order<?> running;

    /** The last order accepted, if that is an {@link #advance}. */
    private @Nullable Tick lastTick;

    /** An order to pass time, which can take more time on until it starts and empties {@code owed}. */
    private record Tick(Order<@Nullable Void> order, AtomicReference<@Nullable Duration> owed) {
        /** The most that a piece passes in one call. */
        private static final Duration LONGEST = Duration.ofDays(1);

        boolean takesOn(Duration time) {
            Duration before = owed.get();
            return before != null
                    && !order.isDone()
                    && before.plus(time).compareTo(LONGEST) <= 0
                    && owed.compareAndSet(before, before.plus(time));
        }
    }

    ForgeWorker(Forge forge, int capacity) {
        this.forge = forge;
        this.capacity = capacity;
        executor =
                new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(capacity), this::newThread);
        executor.prestartCoreThread();
    }

    private Thread newThread(Runnable orders) {
        Runnable life = () -> {
            try {
                orders.run();
                owned.forEach(custody -> custody.piece.free());
            } finally {
                forge.workers.remove(this);
                ended.complete(true);
            }
        };
        Thread started = new Thread(life, "hotwork-worker");
        // It would otherwise take after the thread that made it, and a save that is waiting could be lost at exit.
        started.setDaemon(false);
        thread = started;
        return started;
    }

    /** Orders work that has a result. Whatever it throws comes out of the order, and the worker goes on. */
    public <T extends @Nullable Object> Order<T> call(Callable<T> work) {
        return accept(List.of(work));
    }

    /** Orders work that has none. */
    public Order<@Nullable Void> run(Runnable work) {
        return run(List.of(work));
    }

    /**
     * Orders several steps as one, such as the blows of a pass. The feeds and the order's progress follow each step, and it
     * can be cancelled between any two. A step that throws ends it.
     */
    public Order<@Nullable Void> run(List<? extends Runnable> steps) {
        Stream<? extends Runnable> some = steps.isEmpty() ? Stream.<Runnable>of(() -> {}) : steps.stream();
        return accept(
                some.map(step -> Executors.<@Nullable Void>callable(step, null)).toList());
    }

    /** Orders a {@linkplain Surface#feed feed} of one of its pieces, which it then publishes after every order that uses the piece. */
    public Order<SurfaceFeed> feed(Workpiece piece, Space space, Channel... channels) {
        Channel[] wanted = channels.clone();
        return publishing(piece, () -> piece.surface().feed(space, wanted));
    }

    /** The same, for a feed that the order makes itself. */
    public Order<SurfaceFeed> publishing(Workpiece piece, Callable<SurfaceFeed> maker) {
        return call(() -> {
            Custody custody = piece.custody;
            if (custody == null || !owned.contains(custody)) {
                throw new IllegalArgumentException(
                        "the workpiece is not this worker's; build or load it inside one of its orders");
            }
            SurfaceFeed feed = maker.call();
            custody.feeds.add(feed);
            return feed;
        });
    }

    /**
     * {@linkplain Workpiece#advance Passes time} for all of its pieces. Call it every frame: while such an order is last in the
     * queue, it takes the time on and is returned again, so frames do not fill the queue behind a slow order.
     */
    public Order<@Nullable Void> advance(Duration time) {
        Checks.seconds((double) time.getSeconds() + time.getNano() / 1e9);
        synchronized (accepting) {
            if (lastTick != null && !executor.isShutdown() && lastTick.takesOn(time)) {
                return lastTick.order;
            }
            AtomicReference<@Nullable Duration> owed = new AtomicReference<>(time);
            Order<@Nullable Void> order = run(() -> {
                Duration all = Objects.requireNonNull(owed.getAndSet(null));
                List.copyOf(owned).forEach(custody -> custody.piece.advance(all));
            });
            lastTick = new Tick(order, owed);
            return order;
        }
    }

    /** How many more orders may wait now. */
    public int room() {
        return executor.getQueue().remainingCapacity();
    }

    private <T extends @Nullable Object> Order<T> accept(List<? extends Callable<T>> steps) {
        Order<T> order = new Order<>(steps, this::beforeStep, this::afterStep, executor::remove);
        synchronized (accepting) {
            try {
                executor.execute(order.task);
            } catch (RejectedExecutionException e) {
                throw new RejectedExecutionException(
                        executor.isShutdown()
                                ? "the worker is closed"
                                : "the worker's queue is full, with " + capacity
                                        + " orders waiting; give this one again later, or cancel another");
            }
            lastTick = null;
        }
        return order;
    }

    private void beforeStep(Order<?> order) {
        running = order;
        owned.removeIf(custody -> custody.piece.isClosed());
    }

    private void afterStep() {
        running = null;
        owned.removeIf(custody -> custody.piece.isClosed());
        owned.forEach(Custody::publish);
    }

    /** Tells the running order of a long step's progress, and asks whether it is still wanted. */
    boolean goOn(double share) {
        return running == null || running.goOn(share);
    }

    boolean isCurrentThread() {
        return Thread.currentThread().equals(thread);
    }

    void claimIfMadeHere(Workpiece piece) {
        if (isCurrentThread()) {
            Custody custody = new Custody(this, piece);
            piece.custody = custody;
            owned.add(custody);
        }
    }

    /**
     * Takes no more orders, carries out those that it has accepted, and then closes its pieces. It waits for that, unless an
     * order calls it. Cancel any order that is not worth waiting for.
     */
    @Override
    public void close() {
        refuseOrders();
        if (!isCurrentThread()) {
            ended.join();
        }
    }

    void refuseOrders() {
        executor.shutdown();
    }
}
