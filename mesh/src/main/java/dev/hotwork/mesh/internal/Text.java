package dev.hotwork.mesh.internal;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Decodes text files as editors save them. */
public final class Text {
    private Text() {}

    /** UTF-8, or UTF-16 if a byte order mark or a zero byte in the first character says so. The mark is dropped. */
    public static String decode(byte[] bytes) {
        Charset charset = StandardCharsets.UTF_8;
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                charset = StandardCharsets.UTF_16LE;
            } else if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                charset = StandardCharsets.UTF_16BE;
            }
        }
        String text = new String(bytes, charset);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }
}
