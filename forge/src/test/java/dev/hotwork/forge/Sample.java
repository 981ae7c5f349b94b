package dev.hotwork.forge;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A small mesh, which writes itself in each format without the product's help. */
final class Sample {
    static final double VOLUME = 30 * 20.5 * 10;
    static final Sample BLOCK = box(0, 0, 0, 30, 20.5f, 10);

    final float[] positions;
    final int[] triangles;

    Sample(float[] positions, int[] triangles) {
        this.positions = positions;
        this.triangles = triangles;
    }

    static Sample box(float x, float y, float z, float sizeX, float sizeY, float sizeZ) {
        float[] positions = new float[24];
        for (int v = 0; v < 8; v++) {
            positions[3 * v] = x + sizeX * (v & 1);
            positions[3 * v + 1] = y + sizeY * ((v >> 1) & 1);
            positions[3 * v + 2] = z + sizeZ * (v >> 2);
        }
        return new Sample(positions, new int[] {
            0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
        });
    }

    /** Of radii 40 and 10, with twice n by n triangles. */
    static Sample torus(int n) {
        float[] positions = new float[3 * n * n];
        int[] triangles = new int[6 * n * n];
        for (int v = 0; v < n * n; v++) {
            int ring = v / n;
            double around = 2 * Math.PI * ring / n;
            double across = 2 * Math.PI * (v % n) / n;
            positions[3 * v] = (float) ((40 + 10 * Math.cos(across)) * Math.cos(around));
            positions[3 * v + 1] = (float) ((40 + 10 * Math.cos(across)) * Math.sin(around));
            positions[3 * v + 2] = (float) (10 * Math.sin(across));
            int beside = ring * n + (v + 1) % n;
            int[] quad = {v, (v + n) % (n * n), (beside + n) % (n * n), v, (beside + n) % (n * n), beside};
            System.arraycopy(quad, 0, triangles, 6 * v, 6);
        }
        return new Sample(positions, triangles);
    }

    Sample and(Sample other) {
        float[] all = Arrays.copyOf(positions, positions.length + other.positions.length);
        System.arraycopy(other.positions, 0, all, positions.length, other.positions.length);
        return new Sample(
                all,
                IntStream.concat(
                                IntStream.of(triangles),
                                IntStream.of(other.triangles).map(v -> v + vertices()))
                        .toArray());
    }

    Sample flipping(IntPredicate chosen) {
        return new Sample(
                positions,
                IntStream.range(0, triangles.length)
                        .map(h -> triangles[chosen.test(h / 3) ? h / 3 * 3 + 2 - h % 3 : h])
                        .toArray());
    }

    Sample without(IntPredicate chosen) {
        return new Sample(
                positions,
                IntStream.range(0, triangles.length)
                        .filter(h -> !chosen.test(h / 3))
                        .map(h -> triangles[h])
                        .toArray());
    }

    Shape shape() {
        return Shapes.of(positions, triangles);
    }

    private int vertices() {
        return positions.length / 3;
    }

    private String vertex(int v) {
        return positions[3 * v] + " " + positions[3 * v + 1] + " " + positions[3 * v + 2] + "\n";
    }

    private String triangle(int at, int first) {
        return (triangles[at] + first) + " " + (triangles[at + 1] + first) + " " + (triangles[at + 2] + first) + "\n";
    }

    /** By the name of a text format. */
    String text(String format) {
        StringBuilder text = new StringBuilder();
        switch (format) {
            case "stl" -> {
                text.append("solid Bl\u00F6ck\n");
                for (int h = 0; h < triangles.length; h++) {
                    text.append(h % 3 == 0 ? "facet normal 0 0 0\nouter loop\n" : "")
                            .append("vertex " + vertex(triangles[h]))
                            .append(h % 3 == 2 ? "endloop\nendfacet\n" : "");
                }
                text.append("endsolid\n");
            }
            case "obj" -> {
                text.append("mtllib absent\no Bl\u00F6ck\n");
                IntStream.range(0, vertices()).forEach(v -> text.append("v " + vertex(v)));
                IntStream.range(0, triangles.length / 3).forEach(t -> text.append("f " + triangle(3 * t, 1)));
            }
            case "ply" -> {
                text.append(plyHeader("ascii", "", "uchar"));
                IntStream.range(0, vertices()).forEach(v -> text.append(vertex(v)));
                IntStream.range(0, triangles.length / 3).forEach(t -> text.append("3 " + triangle(3 * t, 0)));
            }
            default ->
                text.append(gltf(
                        "{'mesh': 0}",
                        "'uri': 'data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(buffer()) + "',"));
        }
        return text.toString();
    }

    /** By the name of any format. */
    byte[] bytes(String format) {
        return switch (format) {
            case "binary.stl" -> binaryStl("solid block");
            case "binary.ply" -> binaryPly(ByteOrder.LITTLE_ENDIAN, "\n");
            case "glb" -> glb(true);
            default -> text(format).getBytes(StandardCharsets.UTF_8);
        };
    }

    byte[] binaryStl(String header) {
        ByteBuffer out = ByteBuffer.allocate(84 + 50 * triangles.length / 3).order(ByteOrder.LITTLE_ENDIAN);
        out.put(header.getBytes(StandardCharsets.UTF_8)).putInt(80, triangles.length / 3);
        for (int i = 0; i < 3 * triangles.length; i++) {
            out.putFloat(96 + 50 * (i / 9) + 4 * (i % 9), positions[3 * triangles[i / 3] + i % 3]);
        }
        return out.array();
    }

    private String plyHeader(String format, String extra, String listLength) {
        return "ply\nformat " + format + " 1.0\ncomment Bl\u00F6ck\nelement vertex " + vertices() + "\n" + extra
                + "property float x\nproperty float y\nproperty float z\nelement face " + triangles.length / 3
                + "\nproperty list " + listLength + " int vertex_indices\nend_header\n";
    }

    /** Its lists have 16-bit lengths, and each vertex starts with a line feed and a list that mean nothing. */
    byte[] binaryPly(ByteOrder order, String lineEnd) {
        String format = "binary_" + order.toString().toLowerCase(Locale.ROOT);
        byte[] header = plyHeader(format, "property uchar red\nproperty list char double uv\n", "ushort")
                .replace("\n", lineEnd)
                .getBytes(StandardCharsets.UTF_8);
        ByteBuffer out = ByteBuffer.allocate(header.length + 22 * vertices() + 14 * triangles.length / 3);
        out.order(order).put(header);
        for (int at = 0; at < positions.length; at += 3) {
            out.put((byte) '\n').put((byte) 1).putDouble(Double.NaN);
            out.putFloat(positions[at]).putFloat(positions[at + 1]).putFloat(positions[at + 2]);
        }
        for (int at = 0; at < triangles.length; at += 3) {
            out.putShort((short) 3)
                    .putInt(triangles[at])
                    .putInt(triangles[at + 1])
                    .putInt(triangles[at + 2]);
        }
        return out.array();
    }

    /** The indices, and then the positions at a stride of 16 bytes. */
    byte[] buffer() {
        ByteBuffer out =
                ByteBuffer.allocate(4 * triangles.length + 16 * vertices()).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(triangles).forEach(out::putInt);
        for (int at = 0; at < positions.length; at += 3) {
            out.putFloat(Float.NaN)
                    .putFloat(positions[at])
                    .putFloat(positions[at + 1])
                    .putFloat(positions[at + 2]);
        }
        return out.array();
    }

    /** The scene is the first of the nodes. The mesh is two primitives. Single quotes stand for double ones. */
    String gltf(String nodes, String uri) {
        return String.format(
                        Locale.ROOT,
                        """
                {'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0]}], 'nodes': [%s],
                 'meshes': [{'primitives': [{'attributes': {'POSITION': 0}, 'indices': 1},
                                            {'attributes': {'POSITION': 0}, 'indices': 2, 'mode': 4}]}],
                 'accessors': [{'bufferView': 1, 'byteOffset': 4, 'componentType': 5126, 'count': %d, 'type': 'VEC3'},
                               {'bufferView': 0, 'componentType': 5125, 'count': 6, 'type': 'SCALAR'},
                               {'bufferView': 0, 'byteOffset': 24, 'componentType': 5125, 'count': %d, 'type': 'SCALAR'}],
                 'bufferViews': [{'buffer': 0, 'byteLength': %d},
                                 {'buffer': 0, 'byteOffset': %4$d, 'byteLength': %5$d, 'byteStride': 16}],
                 'buffers': [{%6$s 'byteLength': %7$d}]}
                """,
                        nodes,
                        vertices(),
                        triangles.length - 6,
                        4 * triangles.length,
                        16 * vertices(),
                        uri,
                        4 * triangles.length + 16 * vertices())
                .replace('\'', '"');
    }

    byte[] glb(boolean padded) {
        String json = gltf("{'mesh': 0}", "");
        byte[] text = (json + " ".repeat(((padded ? 0 : 1) - json.length()) & 3)).getBytes(StandardCharsets.UTF_8);
        byte[] buffer = buffer();
        ByteBuffer out = ByteBuffer.allocate(28 + text.length + buffer.length).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(0x46546C67).putInt(2).putInt(out.capacity());
        out.putInt(text.length).putInt(0x4E4F534A).put(text);
        return out.putInt(buffer.length).putInt(0x004E4942).put(buffer).array();
    }
}
