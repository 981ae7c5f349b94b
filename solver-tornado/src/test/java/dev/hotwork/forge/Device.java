package dev.hotwork.forge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The backend under test, which Maven's {@code -Dhotwork.backend} names. */
final class Device {
    static final String NAME = System.getProperty("hotwork.backend", "opencl");

    private Device() {}

    /** The source of every kernel that TornadoVM has compiled so far. */
    static String emitted() {
        Path file = Path.of(System.getProperty("tornado.print.kernel.dir"));
        try {
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** How a kernel asks for its thread's index in this backend's language. */
    static String threadIndex() {
        return switch (NAME) {
            case "ptx" -> "%ctaid.x";
            case "cuda" -> "blockIdx.x";
            case "metal" -> "thread_position_in_grid";
            default -> "get_global_id";
        };
    }
}
