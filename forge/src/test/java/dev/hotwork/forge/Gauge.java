package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.grid.Voxels;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.collections.impl.map.mutable.primitive.LongObjectHashMap;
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

    static float[] layer(Workpiece piece, Layer layer) {
        FloatBuffer buffer = FloatBuffer.allocate(piece.surface().vertexCount());
        piece.surface().copyLayer(layer, buffer);
        return buffer.array();
    }

    static float[] triples(Workpiece piece, Consumer<FloatBuffer> copy) {
        FloatBuffer buffer = FloatBuffer.allocate(3 * piece.surface().vertexCount());
        copy.accept(buffer);
        return buffer.array();
    }

    /** The values at the vertices whose places pass a test. */
    static DoubleSummaryStatistics where(Workpiece piece, Layer layer, Predicate<Vector3d> test) {
        float[] p = positions(piece);
        float[] values = layer(piece, layer);
        DoubleSummaryStatistics found = IntStream.range(0, values.length)
                .filter(v -> test.test(vertex(p, v)))
                .mapToDouble(v -> values[v])
                .summaryStatistics();
        assertThat(found.getCount()).isPositive();
        return found;
    }

    /** The top's height at every quarter millimetre along a line out from (x, y), for as long as there is metal. */
    static double[] profile(Workpiece piece, double x, double y, double degrees) {
        Vector3d step = new Vector3d(0.25, 0, 0).rotateZ(Math.toRadians(degrees));
        return IntStream.range(0, 4000)
                .mapToObj(n -> piece.pick(new Vector3d(x, y, 1000).fma(n, step), new Vector3d(0, 0, -1)))
                .takeWhile(Optional::isPresent)
                .mapToDouble(hit -> hit.orElseThrow().point().z())
                .toArray();
    }

    /** Equal for two pieces only if their shape, heat, layers and accounts have the same bits. */
    static String state(Workpiece piece) {
        return Stream.of(Layer.values())
                        .map(layer -> Arrays.hashCode(layer(piece, layer)))
                        .toList() + " " + piece.removedVolume() + " " + Arrays.hashCode(positions(piece)) + " "
                + Arrays.hashCode(indices(piece)) + " " + Arrays.hashCode(temperatures(piece)) + " "
                + piece.temperature() + " " + piece.strain();
    }

    static Mesh mesh(Workpiece piece) {
        float[] p = positions(piece);
        return Connectivity.shell(
                IntStream.range(0, p.length).mapToDouble(at -> p[at]).toArray(), indices(piece));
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
        assertSound(piece, 150);
    }

    /** A ground edge may be as sharp as it likes. */
    static void assertSound(Workpiece piece, double sharpestFold) {
        assertWhole(piece, sharpestFold);
        assertThat(piece.min().z()).isBetween(0.0, 0.2);
    }

    /** The same for a piece that may hang below the anvil's face. */
    static void assertWhole(Workpiece piece, double sharpestFold) {
        float[] p = positions(piece);
        int[] corners = indices(piece);
        LongObjectHashMap<Vector3d> normals = new LongObjectHashMap<>(corners.length);
        for (int t = 0; t < corners.length; t += 3) {
            Vector3d a = vertex(p, corners[t]);
            Vector3d normal = vertex(p, corners[t + 1])
                    .sub(a)
                    .cross(vertex(p, corners[t + 2]).sub(a));
            for (int i = 0; i < 3; i++) {
                normals.put(((long) corners[t + i] << 32) + corners[t + (i + 1) % 3], normal);
            }
        }
        assertThat(normals.size()).as("distinct half-edges").isEqualTo(corners.length);
        double sharpest = 0;
        for (long edge : normals.keySet().toArray()) {
            Vector3d other = normals.get(Long.rotateLeft(edge, 32));
            sharpest = Math.max(sharpest, other == null ? Double.NaN : Math.toDegrees(other.angle(normals.get(edge))));
        }
        assertThat(sharpest).as("sharpest fold, NaN if open").isBetween(0.0, sharpestFold);
        assertVoxelsMatch(piece);
        assertThat(piece.volume() + piece.removedVolume()).isCloseTo(piece.initialVolume(), withinPercentage(0.01));
    }

    /** A blow refills only the cells near it. Between them, all the cells must still hold the mesh's metal. */
    private static void assertVoxelsMatch(Workpiece piece) {
        piece.body().interior().grid().map(Voxels::new).ifPresent(voxels -> {
            double cells = voxels.metal().mapToDouble(voxels::fill).sum();
            assertThat(cells * Math.pow(voxels.size(), 3)).isCloseTo(piece.volume(), withinPercentage(0.02));
        });
        assertThat(piece.volume()).isCloseTo(Measures.volume(piece.body().mesh()), withinPercentage(1e-6));
    }

    static Vector3d vertex(float[] p, int v) {
        return new Vector3d(p[3 * v], p[3 * v + 1], p[3 * v + 2]);
    }
}
