package dev.hotwork.solver.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.hotwork.solver.internal.kernels.simd.SimdKernels;
import java.lang.management.ManagementFactory;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A twin that grows too large for the JIT to inline still gives the right bits, but puts its vectors on the heap. */
class TwinGarbageTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final long PATIENCE_NANOSECONDS = 60_000_000_000L;

    /** One boxed vector in a loop would make several times this many bytes in a call. Scratch arrays make fewer. */
    private static final long MOST_BYTES = 2000;

    static Stream<Kernel> twinned() {
        return Stream.of(Kernel.values())
                .filter(kernel -> SimdKernels.classes().stream()
                        .anyMatch(type -> kernel.in(type).isPresent()));
    }

    @ParameterizedTest
    @MethodSource("twinned")
    void aCompiledTwinKeepsItsVectorsOffTheHeap(Kernel kernel) {
        KernelCode body = Backends.WithTwins.BODIES.get(kernel);
        body.warmUp(() -> true);
        assertThat(body.runsTwin()).isTrue();
        WarmUpInputs inputs = WarmUpInputs.of(kernel);
        int[] range = {inputs.first(), Math.min(2048, inputs.end() - inputs.first())};
        long bytes = Long.MAX_VALUE;
        for (long start = System.nanoTime(); bytes > MOST_BYTES && System.nanoTime() - start < PATIENCE_NANOSECONDS; ) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            body.call(range, range[1], inputs.arrays());
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(bytes).isLessThanOrEqualTo(MOST_BYTES);
    }
}
