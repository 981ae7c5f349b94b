package dev.hotwork.cli.internal.viewer;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A file for the browser to save. */
final class Download {
    /** One of the library's export methods. */
    interface Export {
        void to(Path file) throws IOException;
    }

    final String name;
    final byte[] bytes;

    private Download(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    static Download of(String name, Export export, Folder folder) throws IOException {
        Path file = folder.scratch(name);
        try {
            export.to(file);
            return new Download(name, Files.readAllBytes(file));
        } finally {
            Files.deleteIfExists(file);
        }
    }

    /** The recipe alone, or in a zip with the uploads among the files that it names. */
    static Download recipe(String text, List<Path> files, Folder folder) throws IOException {
        byte[] yaml = text.getBytes(StandardCharsets.UTF_8);
        List<Path> uploads = files.stream().filter(folder::has).toList();
        if (uploads.isEmpty()) {
            return new Download("recipe.yaml", yaml);
        }
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.putNextEntry(new ZipEntry("recipe.yaml"));
            zip.write(yaml);
            for (Path upload : uploads) {
                zip.putNextEntry(new ZipEntry(String.valueOf(upload.getFileName())));
                Files.copy(upload, zip);
            }
        }
        return new Download("recipe.zip", out.toByteArray());
    }
}
