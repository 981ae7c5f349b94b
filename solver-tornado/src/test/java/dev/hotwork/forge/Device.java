package dev.hotwork.forge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The backend under test, which Maven's {@code -Dhotwork.backend} names. */
final class Device {
    static final String NAME = System.getProperty("hotwork.backend", "opencl");

    private static final Path EMITTED = Path.of(System.getProperty("tornado.print.kernel.dir"));

    private Device() {}

    /** Grows whenever TornadoVM compiles a kernel. */
    static long emittedBytes() {
        return EMITTED.toFile().length();
    }

    /** The source of every kernel that TornadoVM has compiled so far. */
    static String emitted() {
        try {
            return Files.exists(EMITTED) ? Files.readString(EMITTED) : "";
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
