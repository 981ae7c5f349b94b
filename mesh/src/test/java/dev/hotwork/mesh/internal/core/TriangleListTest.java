package dev.hotwork.mesh.internal.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TriangleListTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aroundAFewVerticesListsJustTheTrianglesThatHaveOne(int seed) {
        Mesh mesh = Meshes.random(seed);
        BitSet few = new BitSet();
        new Random(seed).ints(mesh.vertexCount / 10, 0, mesh.vertexCount).forEach(few::set);

        try (TriangleList around = TriangleList.around(mesh, few)) {
            assertThat(IntStream.range(0, around.count).map(around::halfEdge).toArray())
                    .isEqualTo(IntStream.range(0, 3 * mesh.triangleCount)
                            .filter(h -> few.get(mesh.corners[h]))
                            .map(h -> h - h % 3)
                            .distinct()
                            .toArray());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void inflatingAFewVerticesGivesTheVolumeOfTheWhole(int seed) {
        Mesh mesh = Meshes.random(seed);
        BitSet few = new BitSet();
        new Random(seed).ints(mesh.vertexCount / 10, 0, mesh.vertexCount).forEach(few::set);
        Mesh before = mesh.copy();
        double wanted = 1.002 * Measures.volume(mesh);

        double reached = VolumeCorrection.inflate(mesh, few, wanted);

        assertThat(Measures.volume(mesh)).isCloseTo(reached, within(1e-9)).isCloseTo(wanted, within(1e-6 * wanted));
        assertThat(IntStream.range(0, 3 * mesh.vertexCount))
                .allMatch(at -> few.get(at / 3) || mesh.positions[at] == before.positions[at]);
    }
}
