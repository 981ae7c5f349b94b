package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** Measures a workpiece through the public API. */
final class Gauge {
    private Gauge() {}

    static float[] positions(Workpiece piece) {
        FloatBuffer buffer = FloatBuffer.allocate(3 * piece.surface().vertexCount());
        piece.surface().copyPositions(buffer);
        return buffer.array();
    }

    static int[] indices(Workpiece piece) {
        IntBuffer buffer = IntBuffer.allocate(3 * piece.surface().triangleCount());
        piece.surface().copyIndices(buffer);
        return buffer.array();
    }

    static float[] temperatures(Workpiece piece) {
        FloatBuffer buffer = FloatBuffer.allocate(piece.surface().vertexCount());
        piece.surface().copyTemperatures(buffer);
        return buffer.array();
    }

    /** Equal for two pieces only if their shape, heat and strain have the same bits. */
    static String state(Workpiece piece) {
        return Arrays.hashCode(positions(piece)) + " " + Arrays.hashCode(indices(piece)) + " "
                + Arrays.hashCode(temperatures(piece)) + " " + piece.temperature() + " " + piece.strain();
    }

    static double top(Workpiece piece, double x, double y) {
        return piece.pick(new Vector3d(x, y, 1000), new Vector3d(0, 0, -1))
                .orElseThrow()
                .point()
                .z();
    }

    static double width(Workpiece piece, double x, double z) {
        return Stream.of(-1, 1)
                .flatMap(side -> piece
                        .pick(new Vector3d(x, 1000 * side, z), new Vector3d(0, -side, 0))
                        .map(hit -> side * hit.point().y())
                        .stream())
                .mapToDouble(y -> y)
                .sum();
    }

    static double temperature(Workpiece piece, double x, double y, double z) {
        return piece.temperatureAt(new Vector3d(x, y, z)).orElseThrow();
    }

    /** The one promise: closed, finite, unfolded, resting on the anvil, and with its volume accounted for. */
    static void assertSound(Workpiece piece) {
        float[] p = positions(piece);
        int[] corners = indices(piece);
        Map<List<Integer>, Vector3d> normals = new HashMap<>();
        for (int t = 0; t < corners.length; t += 3) {
            Vector3d a = vertex(p, corners[t]);
            Vector3d normal = vertex(p, corners[t + 1])
                    .sub(a)
                    .cross(vertex(p, corners[t + 2]).sub(a));
            for (int i = 0; i < 3; i++) {
                normals.put(List.of(corners[t + i], corners[t + (i + 1) % 3]), normal);
            }
        }
        assertThat(normals.size()).as("distinct half-edges").isEqualTo(corners.length);
        double sharpest = 0;
        for (Map.Entry<List<Integer>, Vector3d> edge : normals.entrySet()) {
            Vector3d other =
                    normals.get(List.of(edge.getKey().get(1), edge.getKey().get(0)));
            sharpest = Math.max(sharpest, other == null ? Double.NaN : Math.toDegrees(other.angle(edge.getValue())));
        }
        assertThat(sharpest).as("sharpest fold, NaN if open").isBetween(0.0, 150.0);
        assertThat(piece.min().z()).isBetween(0.0, 0.2);
        assertThat(piece.volume() + piece.removedVolume()).isCloseTo(piece.initialVolume(), withinPercentage(0.01));
    }

    private static Vector3d vertex(float[] p, int v) {
        return new Vector3d(p[3 * v], p[3 * v + 1], p[3 * v + 2]);
    }
}
