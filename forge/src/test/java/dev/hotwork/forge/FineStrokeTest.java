package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.Kernel;
import dev.hotwork.solver.internal.backend.Plan;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.SimulatedDevice;
import dev.hotwork.solver.internal.backend.Step;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lattices that are fine enough for the threads to share their laying, and for a GPU to invert their chain. */
@Tag("long")
class FineStrokeTest {
    /** Is given a GPU's launches, and notes the kernels that had any work. */
    private static final class Gpu extends SimulatedDevice {
        final Set<Kernel> used = EnumSet.noneOf(Kernel.class);
        private final Plan plan;

        Gpu(Backend runner) {
            plan = runner.prepare(new Program(List.of(), List.of()));
        }

        @Override
        public String name() {
            return "gpu";
        }

        @Override
        public String device() {
            return "the test's GPU";
        }

        @Override
        public boolean isAccelerator() {
            return true;
        }

        @Override
        protected void run(Step step) {
            step.launches().stream().filter(launch -> launch.range()[1] > 0).forEach(it -> used.add(it.kernel()));
            plan.run(step);
        }
    }

    private static Workpiece bar(Forge forge, double length, double side, int resolution) {
        Workpiece bar = forge.workpiece(Shapes.box(length, side, side))
                .model(Model.VISCOPLASTIC)
                .edgeLength(side / 8)
                .build();
        bar.set("flowResolution", resolution);
        return bar;
    }

    /** The second bar is a hundred times as long as it is thick, so its chain is as ill conditioned as any. */
    @ParameterizedTest
    @CsvSource({"60, 20, 15", "600, 6, 15"})
    void theChainsInverseGivesWhatSubstitutionDoes(double length, double side, int resolution) {
        Blow blow = Blow.depth(Face.flat(side, 2 * side), side / 40);
        try (Backend runner = Backends.open("vector", 2);
                Forge jvm = Forge.open("vector")) {
            Gpu gpu = new Gpu(runner);
            try (Forge device = new Forge(gpu)) {
                Workpiece found = bar(device, length, side, resolution);
                Workpiece expected = bar(jvm, length, side, resolution);
                assertThat(found.strike(blow).force())
                        .isCloseTo(expected.strike(blow).force(), withinPercentage(0.5))
                        .isPositive();
                assertThat(found.size().distance(expected.size())).isLessThan(0.01);
                assertThat(gpu.used).contains(Kernel.INVERT_CHAIN).doesNotContain(Kernel.SOLVE_CHAIN);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 7})
    void anyNumberOfThreadsGivesTheSameBits(int threads) {
        List<String> states = List.of(1, threads).stream()
                .map(count -> {
                    try (Forge forge = Forge.open("vector", count)) {
                        Workpiece bar = bar(forge, 60, 20, 14);
                        bar.rotate(Axis.Z, 25);
                        assertThat(bar.strike(Blow.depth(Face.flat(20, 40), 0.3))
                                        .force())
                                .isPositive();
                        return Gauge.state(bar);
                    }
                })
                .toList();
        assertThat(states.get(1)).isEqualTo(states.get(0));
    }
}
