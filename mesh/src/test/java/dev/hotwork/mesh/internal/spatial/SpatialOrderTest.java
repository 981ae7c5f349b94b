package dev.hotwork.mesh.internal.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Meshes;
import dev.hotwork.mesh.internal.core.Primitives;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.remesh.EdgeOperations;
import dev.hotwork.mesh.internal.remesh.Remesher;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpatialOrderTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void keepsEveryTriangleAndEachVertexsLayers(int seed) {
        Mesh mesh = Meshes.random(seed);
        Layers.start(mesh);
        List<String> before = triangles(mesh);

        SpatialOrder.sort(mesh, Scratch.NONE);

        Meshes.assertSound(mesh);
        assertThat(triangles(mesh)).isEqualTo(before);
        assertThat(IntStream.range(0, 3 * mesh.vertexCount))
                .allMatch(at -> mesh.layer(at / 3, Layers.ORIGIN + at % 3) == (float) mesh.positions[at]);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aVertexOnARimStillStartsItsFanThere(int seed) {
        Mesh solid = Meshes.random(seed);
        Mesh shell = Connectivity.shell(
                solid.positions,
                IntStream.range(0, 3 * solid.triangleCount)
                        .filter(h -> Meshes.corner(solid, h / 3, 0).x > 0)
                        .map(h -> solid.corners[h])
                        .toArray());

        SpatialOrder.sort(shell, Scratch.NONE);

        assertThat(IntStream.range(0, 3 * shell.triangleCount).filter(shell::isRim))
                .isNotEmpty()
                .allMatch(h -> shell.outgoing[shell.from(h)] == h);
    }

    @Test
    void theOrderIsLostByMuchRemeshingAndRegainedBySorting() {
        Mesh mesh = Primitives.box(100, 20, 20);
        Remesher.refine(mesh, 2);
        SpatialOrder.sort(mesh, Scratch.NONE);
        assertThat(SpatialOrder.isLost(mesh, 2)).isFalse();

        Random random = new Random(1);
        for (int splits = 2 * mesh.vertexCount; splits > 0; splits--) {
            EdgeOperations.split(mesh, random.nextInt(3 * mesh.triangleCount), 0.5);
        }
        assertThat(SpatialOrder.isLost(mesh, 2)).isTrue();

        SpatialOrder.sort(mesh, Scratch.NONE);
        assertThat(SpatialOrder.isLost(mesh, 2)).isFalse();
    }

    private static List<String> triangles(Mesh mesh) {
        double[] soup = Meshes.soup(mesh);
        return IntStream.range(0, mesh.triangleCount)
                .mapToObj(t -> Arrays.toString(Arrays.copyOfRange(soup, 9 * t, 9 * t + 9)))
                .sorted()
                .toList();
    }
}
