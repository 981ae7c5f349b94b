package dev.hotwork.bench.measure;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.backend.Plan;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.Step;
import dev.hotwork.solver.internal.backend.WorkerPool;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A backend that counts its launches and its copies, and times its kernels. */
final class Meter implements Backend {
    int launches;
    int copies;

    /** On the JVM, in kernels that are not serial. A device's profiler gives all of them, but only while it is on. */
    long kernelNanoseconds;

    boolean profiles;

    /** The latest that was prepared. */
    @Nullable
    LatticeLaunches lattice;

    /** Hears of each new lattice, just before its first launch. */
    Consumer<LatticeLaunches> beforeLattice = launches -> {};

    private final Backend backend;

    Meter(Backend backend) {
        this.backend = backend;
    }

    void reset() {
        launches = 0;
        copies = 0;
        kernelNanoseconds = 0;
    }

    @Override
    public String name() {
        return backend.name();
    }

    @Override
    public String device() {
        return backend.device();
    }

    @Override
    public String driver() {
        return backend.driver();
    }

    @Override
    public boolean isAccelerator() {
        return backend.isAccelerator();
    }

    @Override
    public boolean compiles() {
        return backend.compiles();
    }

    @Override
    public WorkerPool workerPool() {
        return backend.workerPool();
    }

    @Override
    public Plan prepare(Program program) {
        LatticeLaunches.in(program).ifPresent(found -> lattice = found);
        return backend.hasOwnMemory() ? onDevice(program) : onHost(program);
    }

    private Plan onDevice(Program program) {
        Plan plan = backend.prepare(program);
        IdentityHashMap<Step, Integer> moved = new IdentityHashMap<>();
        program.steps()
                .forEach(step -> moved.put(
                        step, program.uploads(step).size() + step.downloads().size()));
        return new Plan() {
            @Override
            public void run(Step step) {
                launches += step.launches().size();
                copies += moved.getOrDefault(step, 0);
                if (profiles) {
                    kernelNanoseconds += plan.profile(step).orElse(0);
                } else {
                    plan.run(step);
                }
            }

            @Override
            public void close() {
                plan.close();
            }
        };
    }

    /** Each launch becomes a step of its own, to be timed. */
    private Plan onHost(Program program) {
        IdentityHashMap<Launch, Step> alone = new IdentityHashMap<>();
        new LatticeLaunches(program).all().forEach(launch -> alone.put(launch, new Step("", List.of(launch))));
        Plan plan = backend.prepare(new Program(List.copyOf(alone.values()), program.resident()));
        boolean[] begun = {false};
        return step -> {
            if (!begun[0]) {
                begun[0] = true;
                LatticeLaunches.in(program).ifPresent(beforeLattice);
            }
            for (Launch launch : step.launches()) {
                long start = System.nanoTime();
                plan.run(alone.getOrDefault(launch, step));
                count(launch.kernel().isSerial() ? 0 : System.nanoTime() - start);
            }
        };
    }

    /** A helper thread launches some of the voxels' kernels. */
    private synchronized void count(long nanoseconds) {
        launches++;
        kernelNanoseconds += nanoseconds;
    }

    @Override
    public void close() {
        backend.close();
    }
}
