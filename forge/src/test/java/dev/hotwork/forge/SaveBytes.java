package dev.hotwork.forge;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.CRC32;

/** Takes a save apart and puts it together again, by the layout in docs/saving.md alone. */
final class SaveBytes {
    static final int HEADER = 20;

    /** Each section's type letter, count and elements. */
    final Map<String, byte[]> sections = new LinkedHashMap<>();

    private final byte[] header = new byte[HEADER];

    SaveBytes(byte[] file) {
        ByteBuffer in = view(file).get(header);
        while (in.remaining() > 4) {
            byte[] name = new byte[in.get()];
            in.get(name);
            byte[] body = new byte[5 + width(in.get(in.position())) * in.getInt(in.position() + 1)];
            in.get(body);
            sections.put(new String(name, StandardCharsets.US_ASCII), body);
        }
    }

    static int width(byte letter) {
        return letter == 's' ? 1 : letter == 'i' || letter == 'f' ? 4 : 8;
    }

    static ByteBuffer view(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    SaveBytes with(String name, double value) {
        byte[] body = new byte[13];
        view(body).put((byte) 'd').putInt(1).putDouble(value);
        sections.put(name, body);
        return this;
    }

    SaveBytes with(String name, String text) {
        byte[] body = new byte[5 + text.length()];
        view(body).put((byte) 's').putInt(text.length()).put(text.getBytes(StandardCharsets.US_ASCII));
        sections.put(name, body);
        return this;
    }

    byte[] bytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header);
        sections.forEach((name, body) -> {
            out.write(name.length());
            out.writeBytes(name.getBytes(StandardCharsets.US_ASCII));
            out.writeBytes(body);
        });
        out.writeBytes(new byte[4]);
        return sealed(out.toByteArray());
    }

    /** Mends the length and the checksum. */
    static byte[] sealed(byte[] file) {
        view(file).putLong(12, file.length);
        CRC32 crc = new CRC32();
        crc.update(file, 0, file.length - 4);
        view(file).putInt(file.length - 4, (int) crc.getValue());
        return file;
    }
}
