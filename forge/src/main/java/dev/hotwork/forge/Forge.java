package dev.hotwork.forge;

import dev.hotwork.forge.internal.io.save.Saved;
import dev.hotwork.solver.internal.backend.AutoBackend;
import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.Unavailable;
import dev.hotwork.solver.internal.settings.Checks;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** A backend, and the workpieces made on it. Closing it closes them, and its workers. It may be shared between threads. */
public final class Forge implements AutoCloseable {
    private static final int MOST_THREADS = 1024;
    private static final String STREAM = "the stream";

    final Backend backend;
    final Set<Workpiece> pieces = ConcurrentHashMap.newKeySet();
    final Set<ForgeWorker> workers = ConcurrentHashMap.newKeySet();
    private volatile boolean closed;

    Forge(Backend backend) {
        this.backend = backend;
    }

    /** Opens {@code auto}: a GPU if TornadoVM offers one, and otherwise the fastest JVM backend. */
    public static Forge open() {
        return open("auto");
    }

    /** Opens a backend with a thread for each processor; see {@link #open(String, int)}. */
    public static Forge open(String backend) {
        return open(backend, Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors()));
    }

    /**
     * Opens a backend by name. Only {@code auto} falls back.
     *
     * @param backend {@code auto}, {@code jvm}, {@code vector}, {@code opencl}, {@code ptx}, {@code cuda} or {@code
     *     metal}
     * @param threads for the JVM backends; the results do not depend on it
     * @throws BackendUnavailableException if it cannot run here
     */
    public static Forge open(String backend, int threads) {
        Checks.within("threads", threads, 1, MOST_THREADS, "");
        String name = backend.toLowerCase(Locale.ROOT);
        try {
            return new Forge(
                    name.equals("auto")
                            ? new AutoBackend(candidate -> Backends.open(candidate, threads))
                            : Backends.open(name, threads));
        } catch (Unavailable e) {
            throw new BackendUnavailableException(name, e);
        }
    }

    /** Tries every backend. */
    public static List<BackendInfo> backends() {
        return Backends.NAMES.stream().map(Forge::probe).toList();
    }

    private static BackendInfo probe(String name) {
        try (Backend backend = Backends.open(name, Runtime.getRuntime().availableProcessors())) {
            return new BackendInfo(name, backend.device(), null);
        } catch (Unavailable e) {
            return new BackendInfo(name, null, e.getMessage());
        }
    }

    /** The backend in use. */
    public BackendInfo backend() {
        String reason = backend instanceof AutoBackend auto ? auto.reason() : "";
        return new BackendInfo(backend.name(), backend.device(), reason.isEmpty() ? null : reason);
    }

    /** Starts a workpiece of this shape. */
    public WorkpieceBuilder workpiece(Shape shape) {
        requireOpen();
        return new WorkpieceBuilder(this, shape);
    }

    /**
     * Goes on with a piece that {@link Workpiece#export} saved as {@code .hwk}, on any backend. On the one that saved it,
     * what follows has the same bits as if it had never stopped. There is nothing to undo at first.
     *
     * @throws InputException if the file is truncated, corrupted, from a newer Hotwork, or too large for memory
     * @throws BackendUnavailableException if a named device cannot compile the kernels
     */
    public Workpiece load(Path file) {
        requireOpen();
        Saved saved = Saved.read(file);
        return resume(file.toString(), saved, saved.model());
    }

    /** The same, but in this model. A piece cannot change to or from {@link Model#SURFACE}, which has no voxels. */
    public Workpiece load(Path file, Model model) {
        requireOpen();
        return resume(file.toString(), Saved.read(file), Objects.requireNonNull(model, "model"));
    }

    /**
     * Goes on with the save that comes next in a stream, as {@link #load(Path)} does with a file. It reads no byte beyond the
     * save and leaves the stream open, so a game can keep pieces among its own data.
     *
     * @throws IOException if the stream itself fails
     */
    public Workpiece load(InputStream in) throws IOException {
        requireOpen();
        Saved saved = Saved.read(in, STREAM);
        return resume(STREAM, saved, saved.model());
    }

    /**
     * Starts a thread that owns pieces and takes orders for them.
     *
     * @param capacity the most orders that may wait, from 1 to a million
     */
    public ForgeWorker worker(int capacity) {
        requireOpen();
        ForgeWorker worker = new ForgeWorker(this, (int) Checks.within("capacity", capacity, 1, 1e6, "orders"));
        workers.add(worker);
        if (closed) {
            worker.close();
        }
        requireOpen();
        return worker;
    }

    /**
     * Works a piece of scrap for some seconds, as behind a loading screen, so that the first real blow is quick. In a {@link
     * ForgeWorker} it is a long step, which moves its order's progress and stops if that is cancelled.
     */
    public void warmUp() {
        warmUp(share -> true);
    }

    /** The same, with a listener that may end it early. What has been warmed by then stays warm. */
    public void warmUp(ProgressListener listener) {
        requireOpen();
        new Rehearsal(this).run(share -> {
            reportWarmUp(share);
            return listener.goOn(share);
        });
        // Even if the listener has ended it early.
        reportWarmUp(1);
    }

    /** Tells the order that this thread is carrying out, if there is one. */
    private void reportWarmUp(double share) {
        if (workers.stream().anyMatch(worker -> worker.isCurrentThread() && !worker.goOn(share))) {
            throw new CancellationException("the warm-up was cancelled");
        }
    }

    private Workpiece resume(String source, Saved saved, Model model) {
        try {
            saved.requireSuits(model);
            Metal metal = saved.metal();
            return adopt(() -> new Workpiece(
                    this, metal, model, saved.body(metal.alloy, backend), saved.settings(), saved.impacts()));
        } catch (IllegalArgumentException e) {
            throw new InputException(source + ": " + e.getMessage());
        }
    }

    /** Makes a piece, which closes with the forge even if another thread closes that meanwhile. */
    Workpiece adopt(Supplier<Workpiece> maker) {
        try {
            Workpiece piece = maker.get();
            pieces.add(piece);
            workers.forEach(worker -> worker.claimIfMadeHere(piece));
            if (closed) {
                piece.close();
            }
            requireOpen();
            return piece;
        } catch (Unavailable e) {
            throw new BackendUnavailableException(backend.name(), e);
        }
    }

    void requireOpen() {
        if (closed) {
            throw new IllegalStateException("the forge is closed");
        }
    }

    /**
     * Lets its workers finish their orders, and then closes everything. It waits for that, unless it is called on a worker's
     * own thread, as by a stage that depends on an order.
     */
    @Override
    public void close() {
        if (workers.stream().anyMatch(ForgeWorker::isCurrentThread)) {
            // This thread has to go on with the orders, so another waits for them.
            workers.forEach(ForgeWorker::refuseOrders);
            new Thread(this::close, "hotwork-close").start();
            return;
        }
        // Orders that are waiting still find the forge open.
        workers.forEach(ForgeWorker::close);
        closed = true;
        pieces.forEach(Workpiece::free);
        backend.close();
    }
}
