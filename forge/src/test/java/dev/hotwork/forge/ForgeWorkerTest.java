package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(300)
class ForgeWorkerTest extends OnAForge {
    private final ForgeWorker worker = forge.worker(4);
    private final Workpiece bar = worker.call(this::stock).join();

    private Workpiece stock() {
        return piece(Model.VOXEL, Shapes.box(80, 16, 16), 2);
    }

    private static byte[] state(Workpiece piece) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        piece.export(out, ExportFormat.HWK);
        return out.toByteArray();
    }

    /** Holds the worker up, with an empty queue, until the result is completed. */
    private CompletableFuture<Boolean> blocked() {
        CompletableFuture<Boolean> started = new CompletableFuture<>();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        assertThat(worker.call(() -> started.complete(true) && gate.join())).isNotNull();
        started.join();
        return gate;
    }

    @Test
    void aWarmUpMovesItsOrdersProgressAndIsCancelledWithIt() {
        CompletableFuture<Boolean> halfway = new CompletableFuture<>();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        AtomicBoolean wentOn = new AtomicBoolean();
        Order<Void> order = worker.run(() -> {
            forge.warmUp(share -> share < 0.4 || (halfway.complete(true) && gate.join()));
            wentOn.set(true);
        });

        halfway.join();
        double progress = order.progress();
        boolean cancelled = order.cancel(false);
        gate.complete(true);
        worker.run(() -> {}).join();

        assertThat(progress).isBetween(0.4, 0.41);
        assertThat(cancelled).isTrue();
        assertThat(wentOn).isFalse();
        assertThat(forge.pieces).containsExactly(bar);
    }

    private static int hash(Snapshot snapshot) {
        FloatBuffer floats = FloatBuffer.allocate(4 * snapshot.vertexCount());
        IntBuffer indices = IntBuffer.allocate(3 * snapshot.triangleCount());
        snapshot.copy(Channel.POSITION, floats);
        snapshot.copy(Channel.TEMPERATURE, floats);
        snapshot.copyIndices(indices);
        return 31 * floats.flip().hashCode() + indices.flip().hashCode();
    }

    private Order<Void> runWhenThereIsRoom(Runnable work) throws InterruptedException {
        while (true) {
            try {
                return worker.run(work);
            } catch (RejectedExecutionException full) {
                Thread.sleep(1);
            }
        }
    }

    /** Starts a quench, and cancels it from this thread once it is a third done. */
    private void cancelAQuench(Runnable atEachReport) throws InterruptedException {
        CompletableFuture<Boolean> wellOn = new CompletableFuture<>();
        CompletableFuture<Boolean> cancelled = new CompletableFuture<>();
        Order<Void> quench = runWhenThereIsRoom(() -> {
            boolean[] told = {false};
            bar.onProgress(share -> {
                atEachReport.run();
                if (told[0]) {
                    wellOn.complete(true);
                    cancelled.join();
                }
                told[0] = share > 0.33;
                return true;
            });
            bar.quench(Quenchant.OIL);
        });
        wellOn.join();
        double progress = quench.progress();
        boolean took = quench.cancel(false);
        cancelled.complete(true);
        assertThat(took).isTrue();
        assertThat(progress).isBetween(0.33, 0.99);
        assertThatThrownBy(quench::join).isInstanceOf(CancellationException.class);
    }

    @Test
    void threeSmithsAndACancelledQuenchLoseNoOrderAndTearNoSnapshot() throws Exception {
        SurfaceFeed feed = worker.feed(bar, Space.Y_UP, Channel.TEMPERATURE).join();
        // Every state that the piece is ever in, each seen whole on the worker's own thread.
        Set<Integer> whole = ConcurrentHashMap.newKeySet();
        Runnable note = () -> whole.add(
                hash(bar.surface().feed(Space.Y_UP, Channel.TEMPERATURE).latest()));
        worker.run(note).join();
        List<Blow> struck = new ArrayList<>();
        Map<Integer, List<Blow>> given = new ConcurrentHashMap<>();
        AtomicBoolean over = new AtomicBoolean();
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            Future<Set<Integer>> drawn = threads.submit(() -> {
                Set<Integer> seen = ConcurrentHashMap.newKeySet();
                while (!over.get()) {
                    seen.add(hash(feed.latest()));
                    Thread.sleep(1);
                }
                return seen;
            });
            List<Future<List<Order<Void>>>> smiths = IntStream.range(0, 3)
                    .mapToObj(smith -> threads.submit(() -> {
                        List<Order<Void>> orders = new ArrayList<>();
                        for (int n = 0; n < 12; n++) {
                            Blow blow = Blow.depth(Face.ball(12), 0.3).at(25 * (smith - 1) + n - 6, 0);
                            given.computeIfAbsent(smith, key -> new ArrayList<>())
                                    .add(blow);
                            orders.add(runWhenThereIsRoom(() -> {
                                bar.strike(blow);
                                struck.add(blow);
                                note.run();
                            }));
                        }
                        return orders;
                    }))
                    .toList();
            cancelAQuench(note);
            for (Future<List<Order<Void>>> smith : smiths) {
                smith.get().forEach(Order::join);
            }
            byte[] end = worker.call(() -> state(bar)).join();
            over.set(true);

            assertThat(drawn.get()).hasSizeGreaterThan(5).isSubsetOf(whole);
            assertThat(struck).hasSize(36);
            given.values().forEach(blows -> assertThat(struck).containsSubsequence(blows));
            Workpiece replay = stock();
            struck.forEach(replay::strike);
            assertThat(end).isEqualTo(state(replay));
            assertThat(hash(feed.latest()))
                    .isEqualTo(hash(replay.surface()
                            .feed(Space.Y_UP, Channel.TEMPERATURE)
                            .latest()));
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aFullQueueSaysSoAndACancelledOrderMakesRoom() {
        CompletableFuture<Boolean> gate = blocked();
        List<Integer> ran = new ArrayList<>();
        List<Order<Void>> orders = IntStream.range(0, 4)
                .mapToObj(n -> worker.run(() -> ran.add(n)))
                .toList();
        assertThat(worker.room()).isZero();
        assertThatThrownBy(() -> worker.run(() -> ran.add(9)).join())
                .isInstanceOf(RejectedExecutionException.class)
                .hasMessageContaining("full, with 4");
        assertThat(orders.get(1).cancel(false)).isTrue();
        Order<Void> last = worker.run(() -> ran.add(4));
        gate.complete(true);
        last.join();
        assertThat(ran).containsExactly(0, 2, 3, 4);
        assertThat(last.progress()).isEqualTo(1);
        assertThat(last.cancel(false)).isFalse();
    }

    @Test
    void framesShareOnePlaceInTheQueueAndKeepTheirTurn() throws IOException {
        CompletableFuture<Boolean> gate = blocked();
        Order<Void> first = worker.advance(Duration.ofMillis(20));
        for (int frame = 1; frame < 100; frame++) {
            assertThat(worker.advance(Duration.ofMillis(20))).isSameAs(first);
        }
        Order<StrikeResult> blow = worker.call(() -> bar.strike(BITE));
        Order<Void> after = worker.advance(Duration.ofMillis(500));
        gate.complete(true);
        after.join();

        Workpiece replay = stock();
        replay.advance(Duration.ofSeconds(2));
        assertThat(blow.join().work()).isEqualTo(replay.strike(BITE).work());
        replay.advance(Duration.ofMillis(500));
        assertThat(worker.call(() -> state(bar)).join()).isEqualTo(state(replay));
    }

    @Test
    void severalStepsReportAndStopBetweenTwo() {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        List<Integer> ran = new ArrayList<>();
        Order<Void> order = worker.run(List.<Runnable>of(
                () -> ran.add(0),
                () -> ran.add(reached.complete(true) && gate.join() ? 1 : -1),
                () -> ran.add(2),
                () -> ran.add(3)));
        reached.join();
        assertThat(order.progress()).isEqualTo(0.25);
        assertThat(order.cancel(false)).isTrue();
        gate.complete(true);
        assertThat(worker.call(() -> List.copyOf(ran)).join()).containsExactly(0, 1);
    }

    @Test
    void aCancelThatComesBeforeALongStepStopsIt() {
        CompletableFuture<Boolean> reached = new CompletableFuture<>();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        byte[] before = worker.call(() -> state(bar)).join();
        Order<Void> order = worker.run(() -> {
            reached.complete(true);
            gate.join();
            bar.quench(Quenchant.WATER);
        });
        reached.join();
        assertThat(order.cancel(false)).isFalse();
        gate.complete(true);
        assertThat(worker.call(() -> state(bar)).join()).isEqualTo(before);
        assertThat(order).isCancelled();
    }

    @Test
    void aFailureReachesItsCallerAndTheWorkerGoesOn() {
        assertThatThrownBy(worker.run(() -> bar.heat(9000))::join).hasCauseInstanceOf(IllegalArgumentException.class);
        assertThat(worker.call(() -> bar.strike(BITE)).join().outcome()).isEqualTo(StrikeResult.Outcome.FORGED);
    }

    @Test
    void itsPiecesRefuseOtherThreadsAndItFeedsNoOthers() {
        Workpiece offcut =
                worker.call(() -> bar.cut(20, Keep.LOW).offcut().orElseThrow()).join();
        for (Runnable use : List.<Runnable>of(
                () -> bar.strike(BITE),
                () -> bar.set("friction", 0.2),
                () -> bar.placement().carry(Pose.IDENTITY),
                () -> offcut.advance(Duration.ofMillis(1)),
                bar::close)) {
            assertThatThrownBy(use::run)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("ForgeWorker");
        }
        assertThatThrownBy(worker.feed(stock(), Space.FORGE)::join).hasMessageContaining("not this worker's");
        worker.run(offcut::close).join();
        worker.advance(Duration.ofMillis(16)).join();
    }

    @Test
    void closingTheForgeFinishesTheOrdersAndEndsTheThread() throws InterruptedException {
        Thread thread = worker.call(Thread::currentThread).join();
        Order<StrikeResult> blow = worker.call(() -> bar.strike(BITE));
        Order<Workpiece> another = worker.call(this::stock);
        forge.close();
        assertThat(blow.getNow(null).outcome()).isEqualTo(StrikeResult.Outcome.FORGED);
        assertThatThrownBy(another.getNow(null)::volume).hasMessageContaining("closed");
        assertThatThrownBy(() -> worker.advance(Duration.ZERO).join()).hasMessage("the worker is closed");
        thread.join();
        assertThat(forge.pieces).isEmpty();
    }

    @Test
    void ordersThatCloseTheForgeLoseNoOtherAndDoNotWaitForEachOther() throws InterruptedException {
        byte[] expected = worker.call(() -> state(bar)).join();
        Workpiece loose = stock();
        CompletableFuture<Boolean> gate = blocked();
        Order<Void> closing = worker.run(forge::close);
        Order<byte[]> save = worker.call(() -> state(bar));
        Order<Void> closingToo = forge.worker(1).run(() -> {
            gate.join();
            forge.close();
        });

        gate.complete(true);

        CompletableFuture.allOf(closing, closingToo).join();
        assertThat(save.join()).isEqualTo(expected);
        assertThatThrownBy(() -> worker.run(() -> {}).join()).hasMessage("the worker is closed");
        while (!loose.isClosed()) {
            Thread.sleep(1);
        }
        assertThatThrownBy(this::stock).hasMessage("the forge is closed");
    }

    @Test
    void aDeviceIsUsedOnlyFromTheWorkersThread() {
        StrictDevice device = new StrictDevice(true);
        Set<Thread> callers = ConcurrentHashMap.newKeySet();
        device.runs = step -> callers.add(Thread.currentThread()) || callers.size() == 1;
        try (Forge onDevice = new Forge(device);
                ForgeWorker other = onDevice.worker(4)) {
            Workpiece piece = other.call(() -> onDevice.workpiece(Shapes.box(80, 16, 16))
                            .edgeLength(2)
                            .voxelSize(4)
                            .build())
                    .join();
            other.call(() -> piece.strike(BITE)).join();
            worker.call(() -> bar.strike(BITE)).join();
            assertThat(Arrays.hashCode(other.call(() -> Gauge.positions(piece)).join()))
                    .isEqualTo(Arrays.hashCode(
                            worker.call(() -> Gauge.positions(bar)).join()));
            assertThat(callers)
                    .containsExactly(other.call(Thread::currentThread).join());
        }
    }
}
