package dev.hotwork.solver.internal.compute;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Function;

/** Runs kernels in place on host arrays, splitting each range over threads. */
final class JvmBackend implements Backend {
    /** Nanoseconds of work below which waking a thread costs more than it saves. */
    private static final long LEAST_SHARE = 100_000;

    private final String name;
    private final String device;
    private final int threads;
    private final ForkJoinPool pool;
    private final Map<Kernel, MethodHandle> handles = new EnumMap<>(Kernel.class);

    JvmBackend(String name, String detail, int threads, Function<Kernel, Method> methods) {
        this.name = name;
        this.device = System.getProperty("os.arch") + " CPU, " + threads + (threads == 1 ? " thread" : " threads")
                + detail + ", Java " + Runtime.version().feature();
        this.threads = threads;
        this.pool = new ForkJoinPool(Math.max(1, threads - 1));
        for (Kernel kernel : Kernel.values()) {
            Method method = methods.apply(kernel);
            try {
                handles.put(
                        kernel,
                        MethodHandles.lookup()
                                .unreflect(method)
                                .asSpreader(Object[].class, method.getParameterCount()));
            } catch (IllegalAccessException e) {
                throw new IllegalStateException("kernel " + kernel + " is not public", e);
            }
        }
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
    public Plan prepare(Program program) {
        return step -> step.launches().forEach(this::launch);
    }

    private void launch(Launch launch) {
        int from = launch.range()[0];
        long count = launch.range()[1];
        int parts = (int) Math.max(1, Math.min(threads, count * launch.kernel().cost() / LEAST_SHARE));
        List<ForkJoinTask<?>> others = new ArrayList<>(parts - 1);
        for (int part = 1; part < parts; part++) {
            int start = from + (int) (count * part / parts);
            int end = from + (int) (count * (part + 1) / parts);
            others.add(pool.submit(() -> call(launch, start, end - start)));
        }
        try {
            call(launch, from, (int) (count / parts));
        } finally {
            others.forEach(ForkJoinTask::quietlyJoin);
        }
        others.forEach(ForkJoinTask::join);
    }

    private void call(Launch launch, int from, int count) {
        Object[] arguments = launch.arguments().toArray();
        arguments[0] = new int[] {from, count};
        try {
            Objects.requireNonNull(handles.get(launch.kernel())).invokeExact(arguments);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("kernel " + launch.kernel() + " failed", e);
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }
}
