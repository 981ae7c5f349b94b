package dev.hotwork.forge;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a backend runs on, or why it cannot run. */
public final class BackendInfo {
    private final String name;
    private final @Nullable String device;
    private final @Nullable String reason;

    BackendInfo(String name, @Nullable String device, @Nullable String reason) {
        this.name = name;
        this.device = device;
        this.reason = reason;
    }

    /** Such as {@code vector} or {@code opencl}; never {@code auto}. */
    public String name() {
        return name;
    }

    /** The hardware that it runs on; empty if it is unavailable. */
    public Optional<String> device() {
        return Optional.ofNullable(device);
    }

    /** Why it is unavailable, or why {@code auto} fell back to it. */
    public Optional<String> reason() {
        return Optional.ofNullable(reason);
    }

    @Override
    public String toString() {
        return name + (device == null ? " (unavailable)" : " (" + device + ")");
    }
}
