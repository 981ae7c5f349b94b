package dev.hotwork.mesh.internal.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Meshes;
import dev.hotwork.mesh.internal.core.Workers;
import java.util.Arrays;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GraftTest {
    @ParameterizedTest
    @ValueSource(doubles = {3, Double.POSITIVE_INFINITY})
    void whatAnEditLeftAloneKeepsItsNumberAndItsExactPlace(double reach) {
        Mesh whole = Meshes.random(2);
        Layers.start(whole);
        Mesh before = whole.copy();
        MeshPatch patch = new MeshPatch(
                new IndexedMesh(whole),
                new Matrix4x3d().translation(0.1, 0.2, 0.3).rotateXYZ(1, 2, 3),
                new Bounds(-reach, -9, -9, reach, 9, 9),
                Measures.volume(whole),
                Workers.ALONE);
        Mesh part = patch.mesh();
        int moved = part.select(v -> !part.isPinned(v)).nextSetBit(0);
        part.setPosition(moved, part.position(moved, new Vector3d()).add(0, 0, 0.01));

        patch.graft();

        assertThat(whole.select(v -> whole.position(v, new Vector3d()).distance(before.position(v, new Vector3d())) > 0)
                        .cardinality())
                .isOne();
        assertThat(Arrays.copyOf(whole.corners, 3 * whole.triangleCount))
                .isEqualTo(Arrays.copyOf(before.corners, 3 * before.triangleCount));
    }
}
