package dev.hotwork.tornado.internal;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.BackendProvider;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.Unavailable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import uk.ac.manchester.tornado.api.TornadoRuntime;
import uk.ac.manchester.tornado.api.common.TornadoDevice;
import uk.ac.manchester.tornado.api.runtime.TornadoRuntimeProvider;

/** Finds a TornadoVM device by its backend's name. */
public final class TornadoProvider implements BackendProvider {
    private static final String BAILOUT = "tornado.recover.bailout";
    /** Chooses among one backend's devices, from 0. Without it, the first GPU is taken. */
    private static final String DEVICE = "hotwork.device";

    /** Only the first attempt to start the runtime tells why it failed. */
    private static @Nullable String startFailure;

    /** For {@link java.util.ServiceLoader}. */
    public TornadoProvider() {}

    @Override
    public Backend open(String name, int threads) {
        // Recovery reruns a graph in Java on the host's arrays, which are stale while the fields are on the device.
        if (!"false".equalsIgnoreCase(System.getProperty(BAILOUT))) {
            throw new Unavailable(BAILOUT + " is not false; start Java with @tornado-configs/" + name + ".args");
        }
        List<TornadoDevice> devices = devices(name);
        if (devices.isEmpty()) {
            throw new Unavailable("TornadoVM has no such backend or device here; install an SDK that has it, and the"
                    + " device's driver (see docs/backends.md)");
        }
        Integer chosen = Integer.getInteger(DEVICE);
        if (chosen == null) {
            TornadoDevice first = devices.stream()
                    .min(Comparator.comparing(DeviceBackend::isCpu))
                    .orElseThrow();
            return new DeviceBackend(name, first, threads);
        }
        if (chosen < 0 || chosen >= devices.size()) {
            throw new Unavailable(
                    "there is no device " + chosen + "; set " + DEVICE + " from 0 to " + (devices.size() - 1));
        }
        return new DeviceBackend(name, devices.get(chosen), threads);
    }

    private static synchronized List<TornadoDevice> devices(String name) {
        if (startFailure != null) {
            throw new Unavailable(startFailure);
        }
        List<TornadoDevice> devices = new ArrayList<>();
        try {
            RuntimeFlags.set();
            TornadoRuntime runtime = TornadoRuntimeProvider.getTornadoRuntime();
            for (int i = 0; i < runtime.getNumBackends(); i++) {
                if (runtime.getBackendType(i).name().equalsIgnoreCase(name)) {
                    devices.addAll(runtime.getBackend(i).getAllDevices());
                }
            }
        } catch (RuntimeException | LinkageError | AssertionError e) {
            Unavailable failure = Backends.didNotStart(e);
            startFailure = failure.getMessage();
            throw failure;
        }
        return devices;
    }
}
