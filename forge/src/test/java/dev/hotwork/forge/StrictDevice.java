package dev.hotwork.forge;

import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.backend.Plan;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.SimulatedDevice;
import dev.hotwork.solver.internal.backend.Step;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.Predicate;

/** Runs a program as awkwardly as a device may: in buffers of its own, and last iteration first. It counts its copies. */
final class StrictDevice extends SimulatedDevice {
    /** Hears the name of each step before it runs. It may throw, or have the step skipped without a word. */
    Predicate<String> runs = name -> true;

    boolean accelerator;
    int prepared;
    int copies;
    long bytes;
    private final boolean compiles;

    StrictDevice(boolean compiles) {
        this.compiles = compiles;
    }

    @Override
    public String name() {
        return "strict";
    }

    @Override
    public String device() {
        return "the test's device";
    }

    @Override
    public boolean compiles() {
        return compiles;
    }

    @Override
    public boolean isAccelerator() {
        return accelerator;
    }

    @Override
    public Plan prepare(Program program) {
        prepared++;
        return super.prepare(program);
    }

    @Override
    protected void copied(Object array) {
        copies++;
        bytes += 4L * Array.getLength(array);
    }

    @Override
    protected void run(Step step) {
        if (runs.test(step.name())) {
            step.launches().forEach(StrictDevice::launch);
        }
    }

    private static void launch(Launch launch) {
        Method kernel = launch.kernel().method();
        Object[] arguments = launch.arguments().toArray();
        int[] range = launch.range().clone();
        try {
            for (int n = range[1] - 1; n >= 0; n--) {
                arguments[0] = new int[] {range[0] + n, 1};
                kernel.invoke(null, arguments);
            }
        } catch (InvocationTargetException e) {
            // As a driver reports a kernel that strays out of its buffers.
            throw new IllegalStateException("the kernel failed", e);
        } catch (IllegalAccessException e) {
            throw new LinkageError("a kernel must be public", e);
        }
    }
}
