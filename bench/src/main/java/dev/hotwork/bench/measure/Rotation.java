package dev.hotwork.bench.measure;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * The JMH benchmark behind the cases. Its iterations go round the contenders in turn, so that a machine whose speed
 * drifts slows them all alike and their ratios hold.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH calls the setup.
public class Rotation {
    private static final int LEAST_ROUNDS = 5;
    private static final int MOST_ROUNDS = 101;

    /** JMH makes the instance itself, so the lanes reach it through these. */
    private static volatile List<Lane> running = List.of();

    private static final List<OptionalDouble> OWN_CLOCKS = new ArrayList<>();

    private Lane lane;

    /** For JMH. */
    public Rotation() {}

    /**
     * Warms up the lanes whose results were right, and then fills in their samples. Until its most time is up, the warm-up goes on
     * while the JIT is busy, and until there have been {@code leastRounds}.
     */
    static synchronized void sample(
            List<Lane> all, double warmSeconds, double mostWarmSeconds, int leastRounds, double seconds) {
        List<Lane> lanes = all.stream().filter(each -> each.verified).toList();
        if (lanes.isEmpty()) {
            return;
        }
        long start = System.nanoTime();
        double round = warm(lanes);
        // Another process has no JIT to warm.
        List<Lane> inJava = lanes.stream()
                .filter(lane -> lane.contender.ownClock().isEmpty())
                .toList();
        Jit jit = new Jit();
        for (int done = 1;
                System.nanoTime() - start < (jit.isBusy() || done < leastRounds ? mostWarmSeconds : warmSeconds) * 1e9;
                done++) {
            round = warm(done < leastRounds ? inJava : lanes);
        }
        int rounds = (int) Math.max(LEAST_ROUNDS, Math.min(MOST_ROUNDS, seconds / round));
        running = lanes;
        OWN_CLOCKS.clear();
        int turn = 0;
        for (IterationResult shot : shoot(rounds * lanes.size())) {
            Lane timed = lanes.get(turn % lanes.size());
            timed.samples.add(
                    OWN_CLOCKS.get(turn++).orElse(shot.getPrimaryResult().getScore()) / timed.repeats);
        }
        running = List.of();
    }

    /** Returns the seconds that it took. */
    private static double warm(List<Lane> lanes) {
        long start = System.nanoTime();
        lanes.forEach(Lane::warm);
        return (System.nanoTime() - start) / 1e9;
    }

    private static Collection<IterationResult> shoot(int iterations) {
        try {
            // The case already has a JVM of its own.
            return new Runner(new OptionsBuilder()
                            .include(Rotation.class.getName())
                            .forks(0)
                            .warmupIterations(0)
                            .measurementIterations(iterations)
                            .shouldFailOnError(true)
                            .verbosity(VerboseMode.SILENT)
                            .build())
                    .runSingle()
                    .getBenchmarkResults()
                    .iterator()
                    .next()
                    .getIterationResults();
        } catch (RunnerException e) {
            // JMH hangs what the benchmark threw on its own exception.
            Throwable[] thrown =
                    e.getCause() == null ? new Throwable[0] : e.getCause().getSuppressed();
            throw new IllegalStateException(thrown.length > 0 ? thrown[0] : e);
        }
    }

    @Setup(Level.Iteration)
    public void next() {
        if (running.isEmpty()) {
            throw new IllegalStateException("run this benchmark with hotwork bench");
        }
        lane = running.get(OWN_CLOCKS.size() % running.size());
        lane.contender.prepare();
    }

    @Benchmark
    public void shot() {
        lane.contender.run(lane.repeats);
    }

    @TearDown(Level.Iteration)
    public void readClock() {
        lane.contender.finish();
        OWN_CLOCKS.add(lane.contender.ownClock());
    }
}
