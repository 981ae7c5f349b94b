package dev.hotwork.solver.internal.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CrewTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 5})
    void everyItemIsDoneOnceThoughCallersOverlapAndNest(int threads) {
        try (Crew crew = new Crew(threads)) {
            IntStream.range(0, 3).parallel().forEach(seed -> {
                Random random = new Random(seed);
                for (int round = 0; round < 2000; round++) {
                    int[] done = new int[random.nextInt(40)];
                    crew.share(
                            done.length,
                            1e5 * random.nextDouble(),
                            (from, to) -> crew.run(to - from, part -> done[from + part]++));
                    assertThat(Arrays.stream(done).filter(times -> times != 1)).isEmpty();
                }
            });
        }
    }

    @Test
    void aFailureComesOutOnceEveryOtherPartHasEndedAndTheCrewGoesOn() {
        try (Crew crew = new Crew(3)) {
            AtomicInteger ended = new AtomicInteger();
            assertThatThrownBy(() -> crew.run(9, part -> {
                        assertThat(part).as("broken").isNotEqualTo(4);
                        ended.incrementAndGet();
                    }))
                    .hasMessageContaining("broken");
            assertThat(ended).hasValue(8);
            crew.run(4, part -> ended.incrementAndGet());
            assertThat(ended).hasValue(12);
        }
    }
}
