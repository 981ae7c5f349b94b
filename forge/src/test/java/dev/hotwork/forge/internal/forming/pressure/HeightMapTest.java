package dev.hotwork.forge.internal.forming.pressure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Primitives;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.backend.WorkerPool;
import java.util.Optional;
import java.util.Random;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeightMapTest {
    private static WorkingSurface surface(Mesh mesh) {
        PieceExtent whole = new PieceExtent(
                mesh.positions(), mesh.vertexCount(), new Matrix4x3d(), Box.ALL, WorkerPool.ALONE, Scratch.NONE);
        return new WorkingSurface(
                mesh.positions(), mesh.vertexCount(), mesh.corners(), mesh.triangleCount(), 1, Box.ALL, whole);
    }

    /** The rays cover only some of the bar, and are closer together than its vertices one way and further apart the other. */
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void findsWhatPickingEachRayFinds(long seed) {
        Random random = new Random(seed * 7919);
        Mesh bar = Primitives.box(30, 8, 6);
        Remesher.subdivide(bar, 1);
        bar.transform(new Matrix4x3d()
                .rotateXYZ(random.nextDouble(0.3, 1.2), random.nextDouble(0.1, 0.4), random.nextDouble(-0.5, 0.5)));
        HeightMap map = new HeightMap(
                surface(bar), new Span(-10, 20), 5 + random.nextInt(10), new Span(-9, 2), 20 + random.nextInt(28));
        Bvh tree = new Bvh(bar);
        int hits = 0;
        for (int ray = 0; ray < map.rays(); ray++) {
            Optional<Bvh.Crossing> down = tree.pick(new Vector3d(map.x(ray), map.y(ray), 50), new Vector3d(0, 0, -1));
            Optional<Bvh.Crossing> up = tree.pick(new Vector3d(map.x(ray), map.y(ray), -50), new Vector3d(0, 0, 1));
            assertThat(map.hits(ray)).isEqualTo(down.isPresent());
            if (down.isPresent()) {
                assertThat(map.top[ray]).isCloseTo(50 - down.get().distance(), within(1e-3));
                assertThat(map.bottom[ray]).isCloseTo(up.orElseThrow().distance() - 50, within(1e-3));
                hits++;
            }
        }
        assertThat(hits).isStrictlyBetween(map.rays() / 10, map.rays());
    }

    @Test
    void noRaySlipsThroughAVertexOrAnEdge() {
        Mesh plate = Primitives.box(8, 8, 2);
        Remesher.subdivide(plate, 1);
        Span across = new Span(-4.25, 4.25);
        HeightMap map = new HeightMap(surface(plate), across, 17, across, 17);
        assertThat(map.top).hasSize(17 * 17).containsOnly(1);
        assertThat(map.bottom).containsOnly(-1);
    }
}
