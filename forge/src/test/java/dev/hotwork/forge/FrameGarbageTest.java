package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.ShortBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drawing a frame allocates nothing, by the JVM's count for this thread. */
@Tag("alone")
class FrameGarbageTest extends OnAForge {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final Duration FRAME = Duration.ofMillis(16);
    private static final int FRAMES = 200;
    private static final int FRAMES_A_BLOW = 50;

    private final FloatBuffer floats = ByteBuffer.allocateDirect(1 << 22).asFloatBuffer();
    private final IntBuffer ints = IntBuffer.allocate(1 << 18);
    private final ShortBuffer shorts = ShortBuffer.allocate(1 << 18);

    private final Spans spans = new Spans(8);

    private Channel[] channels = Channel.values();
    private long seen;

    static long bytes(Runnable work) {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.run();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }

    private void draw(Snapshot snapshot) {
        snapshot.copyIndices(ints.clear());
        for (Channel channel : channels) {
            snapshot.copy(channel, floats.clear());
            int from = snapshot.changedFrom(channel, seen);
            snapshot.copy(channel, from, snapshot.changedTo(channel, seen), floats, 2, 8);
            snapshot.chunk(snapshot.chunkCount() - 1).copy(channel, floats, 0, 8);
            snapshot.changedVertices(channel, seen, spans);
        }
        snapshot.changedVertices(seen, spans);
        snapshot.changedTriangles(seen, spans);
        for (int n = 0; n < spans.count(); n++) {
            snapshot.copyIndices(spans.from(n), spans.to(n), ints);
        }
        snapshot.chunk(0).copyIndices(shorts.clear());
        seen = snapshot.version();
    }

    @ParameterizedTest
    @CsvSource({"VOXEL, false", "SURFACE, false", "VOXEL, true", "SURFACE, true"})
    void publishingAndDrawingACoolingPieceUnderBlows(Model model, boolean split) {
        long[] advancing = new long[FRAMES];
        long[] showing = new long[FRAMES];
        Arrays.fill(advancing, Long.MAX_VALUE);
        Arrays.fill(showing, Long.MAX_VALUE);
        // The JVM's count includes what it allocates once, in any frame, as it compiles a method or specialises a
        // method handle. What the library allocates comes in the same frame each time.
        for (int time = 0; time < 3; time++) {
            play(model, split, advancing, showing);
        }
        assertThat(Arrays.stream(showing).skip(10)).containsOnly(0L);
        // Cooling makes a few small objects, and measures the new surface once after each blow.
        assertThat(Arrays.stream(advancing).filter(count -> count > 256))
                .hasSizeLessThanOrEqualTo(FRAMES / FRAMES_A_BLOW);
    }

    /** Works and draws a new bar, and keeps the least bytes that each frame has yet taken to advance and to show. */
    private void play(Model model, boolean split, long[] advancing, long[] showing) {
        seen = 0;
        Workpiece bar = piece(model, Shapes.box(100, 20, 20), 1.25);
        if (!split) {
            channels = EnumSet.range(Channel.POSITION, Channel.ETCH).toArray(Channel[]::new);
        }
        Space space = Space.Y_UP.clockwise();
        SurfaceFeed feed = split
                ? bar.surface().feed(space, 0.05, channels)
                : bar.surface().feed(space, channels);
        Runnable advance = () -> bar.advance(FRAME);
        Runnable show = () -> {
            feed.publish();
            draw(feed.latest());
        };
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame % FRAMES_A_BLOW == 0) {
                bar.strike(Blow.depth(Face.flat(20, 60), 0.7).at(frame / 5.0 - 20, 0));
            }
            advancing[frame] = Math.min(advancing[frame], bytes(advance));
            showing[frame] = Math.min(showing[frame], bytes(show));
        }
        assertThat(feed.latest().topologyVersion()).isGreaterThan(2);
        assertThat(seen).isGreaterThan(15);
    }
}
