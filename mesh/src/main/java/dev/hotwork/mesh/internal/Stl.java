package dev.hotwork.mesh.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Locale;
import java.util.StringTokenizer;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.joml.Vector3d;

/** Reads binary and text STL, and writes binary. */
public final class Stl {
    private static final int HEADER = 80;
    private static final int FIRST_FACET = 84;
    private static final int FACET = 50;

    private Stl() {}

    /** Returns loose triangles, nine coordinates each. */
    public static double[] read(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        long count = bytes.length < FIRST_FACET ? -1 : Integer.toUnsignedLong(buffer.getInt(HEADER));
        // Size decides first: many binary files start with the word "solid" too.
        if (FIRST_FACET + FACET * count == bytes.length) {
            return binary(buffer, (int) count);
        }
        String text = Text.decode(bytes);
        if (text.stripLeading().regionMatches(true, 0, "solid", 0, 5) && text.indexOf('\0') < 0) {
            return text(text);
        }
        if (count > 0
                && bytes.length - (FIRST_FACET + FACET * count) > 0
                && bytes.length < FIRST_FACET + FACET * (count + 1)) {
            // Some exporters pad the end, by less than a facet.
            return binary(buffer, (int) count);
        }
        throw new MeshException(
                count < 0
                        ? "it is too short to be an STL file"
                        : "it is not an STL file, or it is cut short: the " + count + " triangles that its header names"
                                + " take " + (FIRST_FACET + FACET * count) + " bytes, and it has " + bytes.length);
    }

    private static double[] binary(ByteBuffer buffer, int count) {
        double[] soup = new double[9 * count];
        for (int i = 0; i < soup.length; i++) {
            soup[i] = buffer.getFloat(FIRST_FACET + FACET * (i / 9) + Float.BYTES * (3 + i % 9));
            if (!Double.isFinite(soup[i])) {
                throw new MeshException("triangle " + (i / 9 + 1) + " has a coordinate of " + soup[i]);
            }
        }
        return soup;
    }

    private static double[] text(String text) {
        DoubleArrayList soup = new DoubleArrayList();
        int number = 0;
        int facetStart = 0;
        boolean inSolid = false;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            number++;
            StringTokenizer words = new StringTokenizer(lines.next(), " \t\f\u00A0\u001A\uFEFF");
            while (words.hasMoreTokens()) {
                String word = words.nextToken().toLowerCase(Locale.ROOT);
                if (word.equals("solid") || word.equals("endsolid")) {
                    inSolid = word.equals("solid");
                    // The rest of the line is a name, whatever words it holds.
                    break;
                } else if (word.equals("vertex")) {
                    soup.addAll(coordinate(words, number), coordinate(words, number), coordinate(words, number));
                } else if (word.equals("endfacet")) {
                    if (soup.size() - facetStart != 9) {
                        throw new MeshException("line " + number + ": this facet has " + (soup.size() - facetStart) / 3
                                + " vertices, and needs 3");
                    }
                    facetStart = soup.size();
                }
            }
        }
        if (soup.size() != facetStart || (inSolid && soup.isEmpty())) {
            throw new MeshException("line " + number + ": the file is cut short");
        }
        return soup.toArray();
    }

    private static double coordinate(StringTokenizer words, int line) {
        String word = words.hasMoreTokens() ? words.nextToken() : "";
        try {
            double value = Double.parseDouble(word);
            if (Float.isFinite((float) value)) {
                return value;
            }
        } catch (NumberFormatException e) {
            if (word.contains(",")) {
                throw new MeshException("line " + line + ": \"" + word + "\" has a comma; STL takes decimal points");
            }
        }
        throw new MeshException("line " + line + ": a vertex needs three finite numbers, and found \"" + word + "\"");
    }

    public static byte[] write(Mesh mesh) {
        ByteBuffer out =
                ByteBuffer.allocate(FIRST_FACET + FACET * mesh.triangleCount).order(ByteOrder.LITTLE_ENDIAN);
        out.put("Hotwork workpiece, millimetres".getBytes(StandardCharsets.US_ASCII));
        out.position(HEADER).putInt(mesh.triangleCount);
        Vector3d v = new Vector3d();
        for (int t = 0; t < mesh.triangleCount; t++) {
            double length = mesh.areaNormal(t, v).length();
            put(out, length > 0 ? v.div(length) : v);
            for (int i = 0; i < 3; i++) {
                put(out, mesh.position(mesh.corners[3 * t + i], v));
            }
            out.putShort((short) 0);
        }
        return out.array();
    }

    private static void put(ByteBuffer out, Vector3d v) {
        out.putFloat((float) v.x).putFloat((float) v.y).putFloat((float) v.z);
    }
}
