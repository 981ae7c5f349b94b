package dev.hotwork.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The example blade, measured on the exported STL by a reader that shares no code with the product. */
@Tag("long")
class BladeTest {
    @ParameterizedTest
    @CsvSource({"voxel, 0.2", "viscoplastic, 0.08"})
    void isClosedLongThinAndWhole(String model, double rawError, @TempDir Path out) throws IOException {
        JsonNode report = Ran.hotwork("run", "../examples/blade.yaml", "--model", model, "--out", out, "--json")
                .json();
        // The recipe's heights suit the voxel model's shapes. On the lattice a few blows find the metal low enough.
        assertThat(report.at("/warnings"))
                .allMatch(it -> !model.equals("voxel") && it.asText().contains("did not travel"));
        assertThat(report.at("/strikes").asInt()).isBetween(200, 500);
        assertThat(report.at("/rawVolumeError/median").asDouble()).isLessThan(rawError);

        ByteBuffer stl = ByteBuffer.wrap(Files.readAllBytes(out.resolve("workpiece.stl")))
                .order(ByteOrder.LITTLE_ENDIAN);
        List<Vector3d> corners = new ArrayList<>();
        Map<List<Vector3d>, Vector3d> normals = new HashMap<>();
        double volume = 0;
        for (int t = 0; t < stl.getInt(80); t++) {
            Vector3d[] v = new Vector3d[3];
            for (int i = 0; i < 3; i++) {
                int at = 84 + 50 * t + 12 + 12 * i;
                v[i] = new Vector3d(stl.getFloat(at), stl.getFloat(at + 4), stl.getFloat(at + 8));
            }
            Vector3d normal = new Vector3d(v[1]).sub(v[0]).cross(new Vector3d(v[2]).sub(v[0]));
            volume += normal.dot(v[0]) / 6;
            for (int i = 0; i < 3; i++) {
                corners.add(v[i]);
                assertThat(normals.put(List.of(v[i], v[(i + 1) % 3]), normal)).isNull();
            }
        }
        normals.forEach((edge, normal) -> assertThat(normals.get(List.of(edge.get(1), edge.get(0))))
                .isNotNull()
                .matches(other -> other.angle(normal) < Math.toRadians(150)));
        assertThat(volume).isCloseTo(60_000, withinPercentage(0.1));
        assertThat(range(corners, -999, 999, p -> p.z).getMin()).isZero();

        DoubleSummaryStatistics length = range(corners, -999, 999, p -> p.x);
        assertThat(length.getMax() - length.getMin()).isGreaterThan(300);
        DoubleSummaryStatistics middle = range(corners, 0, 10, p -> p.y);
        DoubleSummaryStatistics point = range(corners, length.getMax() - 5, 999, p -> p.y);
        assertThat(point.getMax() - point.getMin()).isLessThan((middle.getMax() - middle.getMin()) / 3);
        double edge =
                range(corners, 0, 10, p -> p.y < middle.getMin() + 2 ? p.z : 0).getMax();
        assertThat(edge).isLessThan(range(corners, 0, 10, p -> p.z).getMax() / 2);
    }

    private static DoubleSummaryStatistics range(
            List<Vector3d> points, double fromX, double toX, ToDoubleFunction<Vector3d> value) {
        return points.stream()
                .filter(p -> p.x >= fromX && p.x <= toX)
                .mapToDouble(value)
                .summaryStatistics();
    }
}
