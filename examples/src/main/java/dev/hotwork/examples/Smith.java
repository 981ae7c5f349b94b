package dev.hotwork.examples;

import dev.hotwork.forge.Axis;
import dev.hotwork.forge.Blow;
import dev.hotwork.forge.Forge;
import dev.hotwork.forge.Shapes;
import dev.hotwork.forge.Space;
import dev.hotwork.forge.StrikeResult;
import dev.hotwork.forge.SurfaceFeed;
import dev.hotwork.forge.Workpiece;
import dev.hotwork.forge.Zone;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.joml.Vector3d;

/** Owns the workpiece on a thread of its own, so that no blow holds up a frame. Its methods only queue work. */
final class Smith implements AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(50);

    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor();
    private final Forge forge = Forge.open();
    private final Workpiece bar =
            CompletableFuture.supplyAsync(this::stock, thread).join();
    private final SurfaceFeed feed =
            CompletableFuture.supplyAsync(() -> HotMetal.feed(bar), thread).join();

    /** Starts the clock. On a busy machine it runs slow; at a fixed rate its backlog would hold up the blows. */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the thread is shut down, and work() reports failures.
    Smith() {
        long millis = TICK.toMillis();
        thread.scheduleWithFixedDelay(() -> work(piece -> piece.advance(TICK)), millis, millis, TimeUnit.MILLISECONDS);
    }

    private Workpiece stock() {
        Workpiece piece = forge.workpiece(Shapes.box(150, 36, 18))
                .temperature(400)
                .edgeLength(1)
                .voxelSize(2)
                .build();
        fire(piece);
        return piece;
    }

    /** One end stays out of the fire, as it would in the tongs. */
    private static void fire(Workpiece piece) {
        piece.heat(1210, Zone.ALL.x(-38, 1000));
        piece.advance(Duration.ofSeconds(12));
    }

    SurfaceFeed feed() {
        return feed;
    }

    /** Strikes what a ray meets. The ray is in the engine's space. */
    void strike(Vector3d origin, Vector3d direction) {
        Space.Y_UP.toForge().transformPosition(origin);
        Space.Y_UP.toForge().transformDirection(direction);
        queue(piece -> piece.pick(origin, direction).ifPresent(hit -> {
            StrikeResult blow = piece.strike(Blow.dent(hit.point(), hit.normal(), 11, 5, 1));
            System.out.println(blow.warning().orElse(blow.outcome().toString()));
        }));
    }

    void turn() {
        queue(piece -> piece.rotate(Axis.X, 90));
    }

    void heat() {
        queue(Smith::fire);
    }

    private void queue(Consumer<Workpiece> job) {
        thread.execute(() -> work(job));
    }

    private void work(Consumer<Workpiece> job) {
        try {
            job.accept(bar);
            feed.publish();
        } catch (RuntimeException e) {
            System.err.println("smithy: " + e);
        }
    }

    @Override
    public void close() {
        thread.execute(forge::close);
        thread.shutdown();
    }
}
