package dev.hotwork.solver.internal.compute;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A GPU if there is one that compiles the kernels, and otherwise the fastest JVM backend, with the reason. */
public final class AutoBackend implements Backend {
    private final Function<String, Backend> opener;
    private final List<String> reasons = new ArrayList<>();
    private Backend current;

    public AutoBackend(Function<String, Backend> opener) {
        this.opener = opener;
        Map<String, List<String>> refused = new LinkedHashMap<>();
        for (String name : Backends.DEVICES) {
            String why;
            try {
                Backend device = opener.apply(name);
                if (device.isAccelerator()) {
                    current = device;
                    return;
                }
                why = "its device is a CPU (" + device.device() + "), where the JVM is faster";
                device.close();
            } catch (Unavailable e) {
                why = String.valueOf(e.getMessage());
            }
            refused.computeIfAbsent(why, key -> new ArrayList<>()).add(name);
        }
        refused.forEach((why, names) -> reasons.add(String.join(", ", names) + ": " + why));
        current = onTheJvm();
    }

    private Backend onTheJvm() {
        try {
            return opener.apply("vector");
        } catch (Unavailable e) {
            reasons.add("vector: " + e.getMessage());
            return opener.apply("jvm");
        }
    }

    /** Why the faster backends were passed over; empty on a GPU. */
    public synchronized String reason() {
        return reasons.stream().map(reason -> "Not " + reason + ".").collect(Collectors.joining(" "));
    }

    @Override
    public synchronized String name() {
        return current.name();
    }

    @Override
    public synchronized String device() {
        return current.device();
    }

    @Override
    public synchronized boolean compiles() {
        return current.compiles();
    }

    @Override
    public synchronized Plan prepare(Program program) {
        try {
            return current.prepare(program);
        } catch (Unavailable e) {
            reasons.add(current.name() + ": " + e.getMessage());
            current.close();
            current = onTheJvm();
            return current.prepare(program);
        }
    }

    @Override
    public synchronized void close() {
        current.close();
    }
}
