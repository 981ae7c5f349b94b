package dev.hotwork.forge.internal;

import dev.hotwork.forge.InputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Reads users' files with clear errors, and writes them without ever leaving half of one. */
public final class UserFiles {
    private UserFiles() {}

    public static byte[] read(Path file, long mostBytes) {
        int limit = (int) Math.min(Integer.MAX_VALUE - 16, mostBytes);
        if (Files.isDirectory(file)) {
            throw new InputException(file + ": it is a folder; name a file");
        }
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(limit + 1);
            if (bytes.length > limit) {
                throw new InputException(file + ": it is too large; the limit is " + (limit >> 20) + " MB");
            }
            return bytes;
        } catch (NoSuchFileException e) {
            throw new InputException(file + ": no such file; check the name and the folder");
        } catch (AccessDeniedException e) {
            throw new InputException(file + ": permission to read it is denied");
        } catch (IOException e) {
            throw new InputException(file + ": cannot read it: " + e.getMessage());
        }
    }

    public static void write(Path file, byte[] bytes) throws IOException {
        Path partial = file.resolveSibling("." + UUID.randomUUID() + ".partial");
        try {
            Files.write(partial, bytes, StandardOpenOption.CREATE_NEW);
            Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
