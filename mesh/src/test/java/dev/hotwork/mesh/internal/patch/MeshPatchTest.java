package dev.hotwork.mesh.internal.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.core.Primitives;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.Workers;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.mesh.internal.spatial.RigidEnds;
import dev.hotwork.mesh.internal.voxelise.Voxeliser;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A grafted patch, and a sorted mesh, must leave what rebuilding everything from the mesh would give. */
@Tag("long")
class MeshPatchTest {
    private static final double FAR = Double.POSITIVE_INFINITY;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void graftsKeepVolumeNormalsPickingAndVoxelsTrue(int seed) {
        Random random = new Random(seed * 7919L);
        Mesh whole = seed % 2 == 0 ? Primitives.box(40, 10, 10) : Primitives.cylinder(40, 10);
        Remesher.refine(whole, 1);
        Layers.start(whole);
        IndexedMesh indexed = new IndexedMesh(whole);
        Matrix4x3d toCells = new Matrix4x3d()
                .translation(16, 16, 16)
                .rotateXYZ(0.3, 0.2, 0.1)
                .scale(0.5);
        for (int round = 0; round < 12; round++) {
            Matrix4x3d frame = new Matrix4x3d()
                    .translation(24 * random.nextDouble() - 12, 1, -7)
                    .rotateZ(0.3 * random.nextDouble());
            // Every third patch is the whole surface.
            double reach = round % 3 == 2 ? FAR : 5;
            MeshPatch patch = new MeshPatch(
                    indexed,
                    frame,
                    new Bounds(-reach, -FAR, -FAR, reach, FAR, FAR),
                    Measures.volume(whole),
                    Workers.ALONE);
            Mesh part = patch.mesh();
            Vector3d high = new Vector3d(0.3 * random.nextDouble(), 0, 0.2 * random.nextGaussian());
            BitSet free = part.select(v -> !part.isPinned(v));
            free.stream()
                    .forEach(v -> part.setPosition(
                            v, part.position(v, new Vector3d()).fma(0.5 + part.positions()[3 * v] / 10, high)));
            patch.follow(new RigidEnds(new Vector3d(1, 0, 0), 0, new Vector3d(), high));
            double edge = round % 2 == 0 ? 0.6 : 1.8;
            Remesher.mend(part, edge, edge, free);
            double volume = Measures.volume(part);
            Bounds bounds = patch.bounds(frame);
            float[] block = new float[32 * 32 * 32];
            Voxeliser voxeliser = new Voxeliser(32, 32, new int[] {9, 14, 13}, new int[] {22, 20, 17}, block);
            patch.voxelise(new Matrix4x3d(toCells).mul(frame), voxeliser);
            voxeliser.finish();
            patch.graft();
            if (round % 4 == 1) {
                try (Scratch scratch = Scratch.open()) {
                    indexed.sort(scratch);
                }
            }

            Mesh rebuilt =
                    Connectivity.solid(whole.positions(), Arrays.copyOf(whole.corners(), 3 * whole.triangleCount()));
            assertThat(rebuilt.vertexCount()).isEqualTo(whole.vertexCount()).isEqualTo(2 + whole.triangleCount() / 2);
            assertThat(Arrays.copyOf(whole.twins, rebuilt.twins.length)).isEqualTo(rebuilt.twins);
            assertThat(Measures.volume(whole)).isCloseTo(volume, within(1e-7));
            assertThat(Bounds.of(whole)).isEqualTo(indexed.bvh().bounds());
            assertThat(bounds.maxX()).isCloseTo(Bounds.of(whole).maxX(), within(1e-9));
            assertThat(Arrays.copyOf(indexed.normals(), 3 * whole.vertexCount()))
                    .containsExactly(Normals.of(whole), within(1e-4f));
            float[] fill = new float[block.length];
            Voxeliser.fill(whole, toCells, 32, 32, 32, fill);
            for (int cell = 0; cell < fill.length; cell++) {
                boolean inside = cell % 32 >= 9
                        && cell % 32 < 22
                        && cell / 32 % 32 >= 14
                        && cell / 32 % 32 < 20
                        && cell / 1024 >= 13
                        && cell / 1024 < 17;
                assertThat(Math.abs(block[cell] - (inside ? fill[cell] : 0))).isLessThan(3e-4f);
            }
            Bvh fresh = new Bvh(whole);
            for (int ray = 0; ray < 100; ray++) {
                Vector3d origin = new Vector3d(20 * random.nextGaussian(), 10 * random.nextGaussian(), 20);
                Vector3d direction = new Vector3d(random.nextGaussian(), -origin.y, -20);
                assertThat(indexed.bvh().pick(origin, direction)).isEqualTo(fresh.pick(origin, direction));
            }
        }
    }
}
