package dev.hotwork.mesh.internal.remesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Meshes;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RelaxationTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void movesJustTheVerticesThatItSaidItWouldAndKeepsTheVolume(int seed) {
        Mesh mesh = Meshes.random(seed);
        double volume = Measures.volume(mesh);
        Relaxation relaxation = new Relaxation(mesh, 0.02);
        int moved = 0;

        for (int v = 0; v < mesh.vertexCount; v++) {
            Vector3d before = mesh.position(v, new Vector3d());
            boolean foretold = relaxation.wouldMove(v);
            relaxation.relax(v);
            assertThat(mesh.position(v, new Vector3d()).distance(before) > 0).isEqualTo(foretold);
            moved += foretold ? 1 : 0;
        }

        assertThat(moved).isPositive();
        assertThat(Measures.volume(mesh)).isCloseTo(volume, within(1e-10 * volume));
    }
}
