package dev.hotwork.solver.internal.compute;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AutoBackendTest {
    /** A device that opens, and then cannot compile. */
    private record Broken(String name, String device, boolean isAccelerator) implements Backend {
        @Override
        public Plan prepare(Program program) {
            throw new Unavailable("no compiler");
        }
    }

    private static AutoBackend with(Backend... devices) {
        return new AutoBackend(name -> Backends.DEVICES.contains(name)
                ? Stream.of(devices)
                        .filter(device -> device.name().equals(name))
                        .findFirst()
                        .orElseThrow(() -> new Unavailable("absent"))
                : Backends.open(name, 1));
    }

    @Test
    void passesOverADeviceThatIsOnlyACpu() {
        try (AutoBackend auto = with(new Broken("opencl", "some CPU", false))) {
            assertThat(auto.name()).isEqualTo("vector");
            assertThat(auto.reason()).contains("cuda, ptx, metal: absent", "opencl: its device is a CPU (some CPU)");
        }
    }

    @Test
    void takesAGpuAndFallsBackIfItCannotCompile() {
        try (AutoBackend auto = with(new Broken("opencl", "some GPU", true))) {
            assertThat(auto.name()).isEqualTo("opencl");
            assertThat(auto.reason()).isEmpty();
            auto.prepare(new Program(List.of(), List.of())).close();
            assertThat(auto.name()).isEqualTo("vector");
            assertThat(auto.reason()).contains("opencl: no compiler");
        }
    }
}
