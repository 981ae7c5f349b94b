package dev.hotwork.solver.internal.flow.lattice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.solver.internal.backend.WorkerPool;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sorts and unions that lay a lattice out, on several threads, against obvious versions on one. */
class SharedSortingTest {
    /** Keys stray from their items' places by up to {@code spread}, and some are negative. */
    @ParameterizedTest
    @CsvSource({"0, 0, 1, 1", "1, 900, 7, 7", "2, 300000, 40000, 50", "3, 300000, 40000, 40000", "4, 300000, 3, 2"})
    void bucketsAreAStableSort(int seed, int count, int keyCount, int spread) {
        Random random = new Random(seed);
        int[] keys = new int[count + 5];
        Arrays.setAll(
                keys,
                item -> random.nextInt(9) == 0
                        ? -1
                        : (int) (((long) item * keyCount / keys.length + random.nextInt(spread)) % keyCount));
        int[] expected = IntStream.range(0, count)
                .filter(item -> keys[item] >= 0)
                .boxed()
                .sorted(Comparator.comparingInt(item -> keys[item]))
                .mapToInt(Integer::intValue)
                .toArray();
        try (WorkerPool workers = new WorkerPool(5)) {
            Buckets buckets = new Buckets(keys, count, keyCount, workers);
            assertThat(Arrays.mismatch(buckets.items, expected)).isEqualTo(-1);
            assertThat(buckets.end(keyCount - 1)).isEqualTo(expected.length);
            assertThat(IntStream.range(0, keyCount))
                    .allMatch(key -> IntStream.range(buckets.first(key), buckets.end(key))
                            .allMatch(listed -> keys[buckets.items[listed]] == key));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 10, 4", "1, 100000, 40000", "2, 100000, 60000", "3, 100000, 300000"})
    void racingUnionsGiveTheSameSets(int seed, int count, int unions) {
        int[] ends = new Random(seed).ints(2L * unions, 0, count).toArray();
        // Each member takes the least of its neighbours' labels, until none changes.
        int[] labels = IntStream.range(0, count).toArray();
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int end = 0; end < ends.length; end++) {
                changed |= labels[ends[end ^ 1]] < labels[ends[end]];
                labels[ends[end]] = Math.min(labels[ends[end]], labels[ends[end ^ 1]]);
            }
        }
        int[] least = IntStream.of(labels).distinct().sorted().toArray();
        int[] expected = IntStream.of(labels)
                .map(label -> Arrays.binarySearch(least, label))
                .toArray();
        try (WorkerPool workers = new WorkerPool(5)) {
            DisjointSets sets = new DisjointSets(count);
            workers.each(unions, 100, n -> sets.unite(ends[2 * n], ends[2 * n + 1]));
            assertThat(Arrays.mismatch(sets.numbered(workers), expected)).isEqualTo(-1);
        }
    }
}
