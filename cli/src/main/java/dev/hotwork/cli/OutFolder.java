package dev.hotwork.cli;

import dev.hotwork.forge.InputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** The folder that {@code --out} names. */
final class OutFolder {
    private OutFolder() {}

    /** Finds out before the work, not after it, and creates nothing yet. */
    static void requireWritable(Path folder) {
        Path nearest = Stream.iterate(folder.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(folder);
        if (!Files.isDirectory(nearest) || !Files.isWritable(nearest)) {
            throw new InputException("--out: " + nearest + " is not a folder that can be written to; name another");
        }
    }
}
