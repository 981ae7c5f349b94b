package dev.hotwork.bench.measure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Plan;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("long")
class CasesTest {
    @TempDir
    static Path folder;

    private static Peers peers;

    @BeforeAll
    static void compile() throws IOException {
        System.setProperty("jmh.ignoreLock", "true");
        peers = Peers.compile("cc", folder);
    }

    @ParameterizedTest
    @CsvSource({
        "STRESS, 21",
        "DISPLACEMENT, 21",
        "HEAT, 21",
        "INJECT, 21",
        "ADVECT, 9",
        "CARRY, 9",
        "PRESSURE, 31",
        "SAMPLE, 1000",
        "NORMALS, 1000"
    })
    void everyVersionOfAKernelCaseIsVerifiedAndSampled(Case what, int size) throws IOException {
        List<String> backends = Stream.of("sequential", "jvm", "vector", "ceiling", "c")
                .filter(name -> what.runsOn(name) && peers.problem(name).isEmpty())
                .toList();
        List<Row> rows = Fork.here(new Request(what, List.of(size), backends, List.of(2), 0.01, peers));
        assertThat(rows).extracting(row -> row.label().backend()).isEqualTo(backends);
        assertThat(rows).allMatch(row -> row.verified() && row.samples().size() >= 5 && row.median() > 0);
    }

    @ParameterizedTest
    @CsvSource({"BAR, 100", "SURFACE, 20000", "VISCOPLASTIC, 4", "HAND, 20"})
    void blowsAreVerifiedAndSetAgainstTheYardstick(Case what, int size) throws IOException {
        List<Row> rows = Fork.here(new Request(what, List.of(size), List.of("vector"), List.of(2), 0.01, peers));
        assertThat(rows)
                .singleElement()
                .matches(row -> row.verified() && row.samples().size() >= 5);
        assertThat(rows.get(0).facts().containsKey(Row.YARDSTICK))
                .isEqualTo(peers.problem("c").isEmpty());
        assertThat(rows.get(0).facts().get(Row.ALLOCATED)).isPositive();
    }

    @Test
    void theBytesOfEveryThreadAreCounted() throws InterruptedException, ExecutionException {
        ExecutorService helper = Executors.newSingleThreadExecutor();
        try {
            helper.submit(() -> {}).get();
            Allocation allocation = new Allocation();
            allocation.start();
            assertThat(helper.submit(() -> new byte[8_000_000]).get().length).isPositive();
            allocation.stop();
            assertThat(allocation.facts().get(Row.ALLOCATED)).isBetween(8e6, 16e6);
        } finally {
            helper.shutdown();
        }
    }

    @ParameterizedTest
    @CsvSource({"UNION, 3000, jvm", "STOCK, 4, sequential", "STOCK, 6, sequential"})
    void whatIsMadeHasTheRightVolumeAndIsSampled(Case what, int size, String backend) throws IOException {
        assertThat(Fork.here(new Request(what, List.of(size), List.of(backend), List.of(1), 0.01, peers)))
                .singleElement()
                .matches(row -> row.verified()
                        && row.samples().size() >= 5
                        && row.facts().containsKey(Row.VERTICES));
    }

    @ParameterizedTest
    @CsvSource({"TWIST", "PUNCH", "FOLD"})
    void anOperationDoesTheSameWorkOnEveryBackend(Case what) {
        try (Crafting vector = new Crafting(what, 100, "vector", 2, Crafting.reference(what, 100))) {
            assertThat(vector.verify()).isTrue();
        }
    }

    @Test
    void aLatticeStrokeIsTheSameInEveryVersionAndTellsOfItself() throws IOException {
        List<String> backends = Stream.of("sequential", "jvm", "vector", "c")
                .filter(name -> peers.problem(name).isEmpty())
                .toList();
        List<Row> rows = Fork.here(new Request(Case.PRESS, List.of(600), backends, List.of(2), 0.01, peers));
        assertThat(rows).extracting(row -> row.label().backend()).isEqualTo(backends);
        assertThat(rows).allMatch(row -> row.verified() && row.median() > 0);
        Map<String, Double> facts = rows.get(0).facts();
        assertThat(facts.get(Row.CELLS)).isBetween(300.0, 1200.0);
        assertThat(facts.get(Row.LAUNCHES)).isGreaterThan(7 * facts.get(Row.STEPS));
        assertThat(facts.get(Row.KERNEL_SHARE)).isStrictlyBetween(0.0, 1.0);
    }

    @Test
    void aStrokeThatMovesTheMetalElsewhereOrFailsIsNotVerified() {
        float[] right = new float[ControlSlots.SIZE + 3];
        Arrays.fill(right, 1);
        float[] near = right.clone();
        near[ControlSlots.SIZE] = 1.001f;
        float[] far = right.clone();
        far[ControlSlots.SIZE] = 1.1f;
        PressCase.Pressed expected = new PressCase.Pressed(1, right);
        assertThat(Stream.of(right, near, far, new float[0]).map(result -> new PressCase.Pressed(1, result)))
                .extracting(found -> List.of(found.matches(expected, true), found.matches(expected, false)))
                .containsExactly(
                        List.of(true, true), List.of(false, true), List.of(false, false), List.of(false, false));
    }

    @Test
    void aBackendThatDoesNothingGetsNoTimingThoughTheRightResultWasThereBefore() {
        record Idle(String name, String device) implements Backend {
            @Override
            public Plan prepare(Program program) {
                return step -> {};
            }
        }
        Workload work = GridWorkloads.stress(8);
        List<Lane> lanes = Stream.of(
                        new Sequential(work),
                        new OnBackend(work, new Idle("jvm", ""), 1),
                        new OnBackend(work, new Idle("cuda", ""), 1))
                .map(Lane::new)
                .toList();
        Rotation.sample(lanes, 0, 0, 0, 0);
        assertThat(lanes)
                .extracting(lane -> lane.row(Case.STRESS, Map.of()).verified())
                .containsExactly(true, false, false);
        assertThat(lanes).extracting(lane -> lane.samples.size()).containsExactly(5, 0, 0);
    }

    @Test
    void aDifferentShapeIsNotVerified() {
        try (Hammering other = new Hammering(Case.BAR, 101, "jvm", 1, Hammering.reference(Case.BAR, 100))) {
            assertThat(other.verify()).isFalse();
        }
    }

    @Test
    void nothingIsNearNaN() {
        assertThat(Workload.nearly(new float[] {100, 1e-4f}, new float[] {100, 0}))
                .isTrue();
        assertThat(Workload.nearly(new float[] {100, 1e-2f}, new float[] {100, 0}))
                .isFalse();
        assertThat(Workload.nearly(new float[] {100, Float.NaN}, new float[] {100, 0}))
                .isFalse();
    }

    @Test
    void withoutACompilerThePeersSayWhyAndThereIsNoYardstick(@TempDir Path empty) throws IOException {
        Peers none = Peers.compile(empty.resolve("absent").toString(), empty);
        assertThat(none.problem("c").orElseThrow()).contains("does not run", "CC");
        assertThat(Peer.yardstick(none)).isEmpty();
    }
}
