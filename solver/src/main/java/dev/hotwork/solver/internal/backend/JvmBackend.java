package dev.hotwork.solver.internal.backend;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoublePredicate;

/** Runs kernels in place on host arrays, splitting each range over threads and fusing what a {@link Wavefront} can. */
final class JvmBackend implements Backend {
    private final String name;
    private final String device;
    private final WorkerPool workerPool;
    private final Map<Kernel, KernelCode> bodies;

    JvmBackend(String name, String detail, int threads, Map<Kernel, KernelCode> bodies) {
        this.name = name;
        this.device = System.getProperty("os.arch") + " CPU, " + threads + (threads == 1 ? " thread" : " threads")
                + detail + ", Java " + Runtime.version().feature();
        this.workerPool = new WorkerPool(threads);
        this.bodies = bodies;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public String device() {
        return device;
    }

    @Override
    public WorkerPool workerPool() {
        return workerPool;
    }

    @Override
    public boolean warmUp(DoublePredicate goOn) {
        List<KernelCode> twinned =
                bodies.values().stream().filter(KernelCode::hasTwin).toList();
        for (int done = 0; done < twinned.size(); done++) {
            double share = done / (double) twinned.size();
            if (!twinned.get(done).warmUp(() -> goOn.test(share))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public Plan prepare(Program program) {
        IdentityHashMap<Step, Runnable[]> bound = new IdentityHashMap<>();
        program.steps().forEach(step -> bound.put(step, bind(step)));
        return step -> {
            Runnable[] passes = bound.get(step);
            for (Runnable pass : passes == null ? bind(step) : passes) {
                pass.run();
            }
        };
    }

    /** One runnable for each pass through memory. */
    private Runnable[] bind(Step step) {
        List<Task> tasks = step.launches().stream().map(this::bind).toList();
        List<Runnable> passes = new ArrayList<>();
        for (int next = 0; next < tasks.size(); ) {
            Wavefront front = Wavefront.leading(tasks.subList(next, tasks.size()), workerPool);
            passes.add(front == null ? tasks.get(next) : front);
            next += front == null ? 1 : front.length();
        }
        return passes.toArray(new Runnable[0]);
    }

    private Task bind(Launch launch) {
        return new Task(launch, Objects.requireNonNull(bodies.get(launch.kernel())), workerPool);
    }

    @Override
    public void close() {
        workerPool.close();
    }
}
