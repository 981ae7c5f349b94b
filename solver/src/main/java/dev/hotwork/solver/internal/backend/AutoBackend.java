package dev.hotwork.solver.internal.backend;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoublePredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A GPU for the work on which it beats the JVM and gets the same result, and otherwise the fastest JVM backend, with the
 * reason. Without a GPU it measures nothing. Its name and device are those of its latest choice.
 */
public final class AutoBackend implements Backend {
    /** How far a device's result may be from the JVM's, as a share of the largest value. Rounding is far less. */
    private static final double TOLERANCE = 0.01;

    private final List<String> deviceReasons = new ArrayList<>();
    private final List<String> hostReasons = new ArrayList<>();
    private final Map<String, Boolean> verdicts = new HashMap<>();
    private final Backend host;
    private final @Nullable Backend opened;

    /** The same GPU, until it is given up. */
    private @Nullable OnGpu gpu;

    /** The race that the GPU lost in the latest choice; empty if it won. */
    private String lost = "";

    public AutoBackend(Function<String, Backend> opener) {
        opened = firstGpu(opener);
        gpu = opened == null ? null : new OnGpu(opened);
        host = onTheJvm(opener);
    }

    private @Nullable Backend firstGpu(Function<String, Backend> opener) {
        Map<String, List<String>> refused = new LinkedHashMap<>();
        for (String name : Backends.DEVICES) {
            String why;
            try {
                Backend device = opener.apply(name);
                if (device.isAccelerator()) {
                    return device;
                }
                why = "its device is a CPU (" + device.device() + "), where the JVM is faster";
                device.close();
            } catch (Unavailable e) {
                why = String.valueOf(e.getMessage());
            }
            refused.computeIfAbsent(why, key -> new ArrayList<>()).add(name);
        }
        refused.forEach((why, names) -> deviceReasons.add(String.join(", ", names) + ": " + why));
        return null;
    }

    private Backend onTheJvm(Function<String, Backend> opener) {
        try {
            return opener.apply("vector");
        } catch (Unavailable e) {
            hostReasons.add("vector: " + e.getMessage());
            return opener.apply("jvm");
        }
    }

    /** Why the other backends were passed over; empty on a GPU. */
    public synchronized String reason() {
        if (gpu != null && lost.isEmpty()) {
            return "";
        }
        Stream<String> devices = gpu == null
                ? deviceReasons.stream()
                : Stream.of(gpu.name() + ": it was slower than " + host.name() + " on " + lost);
        return Stream.concat(devices, hostReasons.stream())
                .map(reason -> "Not " + reason + ".")
                .collect(Collectors.joining(" "));
    }

    /** Races the GPU, once for each kind and size of work. */
    @Override
    public synchronized Backend chosenFor(Race race) {
        OnGpu device = gpu;
        if (device == null || !race.isWorthRunning()) {
            return host;
        }
        try {
            lost = verdicts.computeIfAbsent(race.name(), name -> wins(device, race)) ? "" : race.name();
        } catch (RuntimeException e) {
            giveUp(e instanceof Unavailable ? String.valueOf(e.getMessage()) : Backends.rootCause(e));
        }
        return latest();
    }

    private boolean wins(Backend device, Race race) {
        host.warmUp();
        Race.Showing expected = race.run(host);
        Race.Showing found = race.run(device);
        if (!(Discrepancy.of(found.values(), expected.values()) <= TOLERANCE)) {
            throw new Unavailable(
                    "its result on " + race.name() + " differs from the JVM's; run hotwork devices --check");
        }
        return found.nanoseconds() < expected.nanoseconds();
    }

    private synchronized Backend latest() {
        return gpu == null || !lost.isEmpty() ? host : gpu;
    }

    /** Pieces that are on the GPU stay there, until it fails them too. */
    private synchronized void giveUp(String why) {
        OnGpu device = gpu;
        gpu = null;
        if (device != null) {
            deviceReasons.add(device.name() + ": " + why);
        }
    }

    @Override
    public String name() {
        return latest().name();
    }

    @Override
    public String device() {
        return latest().device();
    }

    @Override
    public boolean warmUp(DoublePredicate goOn) {
        return host.warmUp(goOn);
    }

    /** Work that has not been raced runs on the JVM. */
    @Override
    public Plan prepare(Program program) {
        return host.prepare(program);
    }

    @Override
    public synchronized void close() {
        host.close();
        if (opened != null) {
            opened.close();
        }
    }

    /** The GPU, with the JVM to go on with if it fails. */
    private final class OnGpu implements Backend {
        private final Backend target;

        OnGpu(Backend target) {
            this.target = target;
        }

        @Override
        public String name() {
            return target.name();
        }

        @Override
        public String device() {
            return target.device();
        }

        @Override
        public boolean isAccelerator() {
            return true;
        }

        @Override
        public boolean compiles() {
            return target.compiles();
        }

        @Override
        public boolean hasOwnMemory() {
            return target.hasOwnMemory();
        }

        @Override
        public WorkerPool workerPool() {
            return host.workerPool();
        }

        @Override
        public boolean fallsBack() {
            return true;
        }

        @Override
        public Backend afterFailure(Unavailable why) {
            giveUp(String.valueOf(why.getMessage()));
            return host;
        }

        @Override
        public Plan prepare(Program program) {
            return target.prepare(program);
        }
    }
}
