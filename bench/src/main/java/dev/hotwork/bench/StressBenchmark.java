package dev.hotwork.bench;

import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.compute.Backend;
import dev.hotwork.solver.internal.compute.Backends;
import dev.hotwork.solver.internal.compute.Kernel;
import dev.hotwork.solver.internal.compute.Launch;
import dev.hotwork.solver.internal.compute.Plan;
import dev.hotwork.solver.internal.compute.Program;
import dev.hotwork.solver.internal.compute.Step;
import dev.hotwork.solver.internal.kernels.GridKernels;
import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.StressKernels;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The three diffusion steps of one blow, over a whole solid grid. A wrong result fails the run. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 2, jvmArgsAppend = "--add-modules=jdk.incubator.vector")
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the setup.
public class StressBenchmark {
    @Param({"jvm", "vector"})
    public String backend;

    @Param("100")
    public int size;

    @Param("1")
    public int threads;

    private Backend opened;
    private Plan plan;
    private Step steps;
    private float[] result;
    private float[] expected;

    @Setup
    public void setUp() {
        int row = size + 2;
        int cells = row * row * row;
        int[] dims = {row, row, row};
        int[] inner = {row * row, cells - 2 * row * row};
        float[] fill = new float[cells];
        float[] plasticity = new float[cells];
        float[] start = new float[cells];
        Random random = new Random(1);
        for (int n = 0; n < size * size * size; n++) {
            int i = ((n / size / size + 1) * row + n / size % size + 1) * row + n % size + 1;
            fill[i] = 1;
            plasticity[i] = random.nextFloat();
            start[i] = 200 * random.nextFloat();
        }
        float[] share = new float[cells];
        GridKernels.countNeighbours(inner, dims, fill, share);
        float[] args = new float[GridSlots.ARGS];
        args[GridSlots.DIFFUSION] = (float) Parameter.STRESS_DIFFUSION_RATE.byDefault();
        args[GridSlots.SOFTENING] = (float) Parameter.STRAIN_SOFTENING.byDefault();
        args[GridSlots.RELEASE] = (float) Parameter.SURFACE_RELEASE.byDefault();
        args[GridSlots.YIELD] = (float) Parameter.YIELD_STRESS.byDefault();

        float[] spare = new float[cells];
        expected = new float[cells];
        StressKernels.diffuseStress(inner, dims, args, share, plasticity, start, expected);
        StressKernels.diffuseStress(inner, dims, args, share, plasticity, expected, spare);
        StressKernels.diffuseStress(inner, dims, args, share, plasticity, spare, expected);

        // Every call starts from the same stress, so that the work never decays.
        result = new float[cells];
        int[] range = new int[2];
        steps = new Step(
                "stress",
                List.of(
                        Launch.of(Kernel.DIFFUSE_STRESS, range, dims, args, share, plasticity, start, result),
                        Launch.of(Kernel.DIFFUSE_STRESS, range, dims, args, share, plasticity, result, spare),
                        Launch.of(Kernel.DIFFUSE_STRESS, range, dims, args, share, plasticity, spare, result)),
                List.of());
        opened = Backends.open(backend, threads);
        plan = opened.prepare(new Program(List.of(steps), List.of(share, plasticity, start, spare, result)));
        System.arraycopy(inner, 0, range, 0, 2);
    }

    @Benchmark
    public void stress() {
        plan.run(steps);
    }

    @TearDown
    public void verify() {
        plan.pull(result);
        plan.close();
        opened.close();
        if (!Arrays.equals(result, expected)) {
            throw new IllegalStateException(backend + " disagrees with the sequential kernel");
        }
    }
}
