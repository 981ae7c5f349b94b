package dev.hotwork.tornado.internal;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Plan;
import dev.hotwork.solver.internal.backend.Program;

/** A device with the kernels and the grids that a GPU gets, whatever it is. */
public record AsAGpu(Backend real) implements Backend {
    @Override
    public String name() {
        return real.name();
    }

    @Override
    public String device() {
        return real.device();
    }

    @Override
    public boolean isAccelerator() {
        return true;
    }

    @Override
    public boolean compiles() {
        return true;
    }

    @Override
    public Plan prepare(Program program) {
        return new DevicePlan(program, ((DeviceBackend) real).target(), false);
    }
}
