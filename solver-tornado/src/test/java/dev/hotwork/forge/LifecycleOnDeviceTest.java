package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LifecycleOnDeviceTest {
    private final Forge device = Forge.open(Device.NAME);

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        device.close();
    }

    private Workpiece bar(Metal metal, double length) {
        return device.workpiece(Shapes.box(length, 12, 12))
                .material(metal)
                .voxelSize(4)
                .edgeLength(3)
                .build();
    }

    private static void work(Workpiece piece) {
        piece.strike(Blow.depth(Face.flat(14, 40), 2).at(4, 0));
        piece.advance(Duration.ofMillis(1030));
        piece.rotate(Axis.X, 90);
    }

    private byte[] saved(Workpiece piece, String name) throws IOException {
        piece.export(folder.resolve(name));
        return Files.readAllBytes(folder.resolve(name));
    }

    private byte[] forged(Metal metal) throws IOException {
        try (Workpiece piece = bar(metal, 40)) {
            work(piece);
            work(piece);
            return saved(piece, metal + ".hwk");
        }
    }

    @Test
    void aSaveGoesOnWithTheSameBitsInAPlanThatOtherPiecesHaveUsed() throws IOException {
        byte[] direct = forged(Metal.C45);
        long compiled = Device.emittedBytes();
        try (Workpiece piece = bar(Metal.C45, 40)) {
            work(piece);
            piece.export(folder.resolve("half.hwk"));
        }
        try (Workpiece other = bar(Metal.COPPER, 70)) {
            work(other);
        }
        try (Forge jvm = Forge.open("jvm")) {
            Workpiece here = device.load(folder.resolve("half.hwk"));
            Workpiece there = jvm.load(folder.resolve("half.hwk"));
            assertThat(saved(there, "there.hwk")).isEqualTo(saved(here, "here.hwk"));
            work(here);
            work(there);
            assertThat(saved(here, "here.hwk")).isEqualTo(direct);
            assertThat(here.size().distance(there.size())).isLessThan(0.02);
            assertThat(here.temperature().mean()).isCloseTo(there.temperature().mean(), within(0.05));
        }
        assertThat(Device.emittedBytes()).isEqualTo(compiled);
    }

    @Test
    void twoPiecesOnTwoThreadsDoNotAffectEachOther() throws IOException, InterruptedException, ExecutionException {
        byte[] steel = forged(Metal.C45);
        byte[] copper = forged(Metal.COPPER);
        FutureTask<Void> other = new FutureTask<>(() -> {
            for (int n = 0; n < 3; n++) {
                assertThat(forged(Metal.COPPER)).isEqualTo(copper);
            }
            return null;
        });
        new Thread(other).start();
        do {
            assertThat(forged(Metal.C45)).isEqualTo(steel);
        } while (!other.isDone());
        other.get();
    }

    @Test
    void aThousandPiecesCompileOnceAndLeaveMemoryFlat() {
        cycles(20);
        long compiled = Device.emittedBytes();
        long heap = liveHeap();
        int threads = Thread.activeCount();
        cycles(1000);
        assertThat(liveHeap() - heap).isLessThan(4_000_000);
        assertThat(Thread.activeCount()).isLessThanOrEqualTo(threads);
        assertThat(Device.emittedBytes()).isEqualTo(compiled);
    }

    private void cycles(int count) {
        for (int n = 0; n < count; n++) {
            try (Workpiece piece = bar(Metal.C45, 16 + n % 7)) {
                piece.advance(Duration.ofMillis(100));
                assertThat(piece.temperature().mean()).isBetween(1090.0, 1099.9);
            }
        }
    }

    /** As the collection left it. The present usage counts this thread's next allocation buffer, of tens of MB. */
    private static long liveHeap() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool -> pool.getType() == MemoryType.HEAP)
                .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                .sum();
    }
}
