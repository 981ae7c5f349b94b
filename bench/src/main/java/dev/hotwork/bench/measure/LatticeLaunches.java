package dev.hotwork.bench.measure;

import dev.hotwork.solver.internal.backend.Kernel;
import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.kernels.CellSlots;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import java.util.List;
import java.util.Optional;

/** A lattice's program, seen from outside the solver. Its steps may be among those that stage it for a device. */
record LatticeLaunches(Program program) {
    /** Empty for any other program. */
    static Optional<LatticeLaunches> in(Program program) {
        return Optional.of(new LatticeLaunches(program))
                .filter(found -> found.all().stream().anyMatch(launch -> launch.kernel() == Kernel.STEER_STROKE));
    }

    List<Launch> all() {
        return program.steps().stream()
                .flatMap(step -> step.launches().stream())
                .toList();
    }

    private Launch of(Kernel kernel) {
        return all().stream()
                .filter(launch -> launch.kernel() == kernel)
                .findFirst()
                .orElseThrow();
    }

    int cellCount() {
        return of(Kernel.TUNE_CELLS).range()[1];
    }

    int[] nodeRange() {
        return of(Kernel.GATHER_NODES).range();
    }

    float[] control() {
        return (float[]) of(Kernel.STEER_STROKE).arguments().get(2);
    }

    float[] nodes() {
        return (float[]) of(Kernel.GATHER_NODES).arguments().get(5);
    }

    /** After a stroke: the control, and then how far each node has moved. */
    float[] result() {
        int numbers = 3 * nodeRange()[1];
        float[] result = new float[ControlSlots.SIZE + numbers];
        float[] nodes = nodes();
        System.arraycopy(control(), 0, result, 0, ControlSlots.SIZE);
        for (int at = 0; at < numbers; at++) {
            result[ControlSlots.SIZE + at] =
                    nodes[LatticeSlots.node(at / 3) + LatticeSlots.NODE_MOVED + CellSlots.TILE * (at % 3)];
        }
        return result;
    }
}
