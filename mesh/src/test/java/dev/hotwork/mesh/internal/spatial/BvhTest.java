package dev.hotwork.mesh.internal.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Meshes;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.core.Primitives;
import dev.hotwork.mesh.internal.remesh.Remesher;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BvhTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void findsWhatTestingEveryTriangleFinds(long seed) {
        Mesh mesh = Meshes.random(seed);
        Bvh bvh = new Bvh(mesh);
        Random random = new Random(seed);
        int hits = 0;
        for (int n = 0; n < 300; n++) {
            Vector3d origin = gaussian(random).mul(8);
            Vector3d direction = gaussian(random).mul(3).sub(origin).normalize();
            double expected = IntStream.range(0, mesh.triangleCount)
                    .mapToDouble(t -> Intersectiond.intersectRayTriangle(
                            origin,
                            direction,
                            Meshes.corner(mesh, t, 0),
                            Meshes.corner(mesh, t, 1),
                            Meshes.corner(mesh, t, 2),
                            1e-14))
                    .filter(distance -> distance >= 0)
                    .min()
                    .orElse(-1);
            assertThat(bvh.pick(origin, direction).map(Bvh.Crossing::distance).orElse(-1.0))
                    .isCloseTo(expected, within(1e-9));
            hits += expected >= 0 ? 1 : 0;
        }
        assertThat(hits).isBetween(50, 290);
    }

    private static Vector3d gaussian(Random random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    }

    @Test
    void noRaySlipsThroughAVertex() {
        Mesh box = Primitives.box(10, 10, 4);
        Remesher.refine(box, 1);
        Bvh bvh = new Bvh(box);
        float[] normals = Normals.of(box);
        for (int v = 0; v < box.vertexCount; v++) {
            Vector3d p = box.position(v, new Vector3d());
            assertThat(bvh.pick(new Vector3d(p.x, p.y, 10), new Vector3d(0, 0, -1))
                            .orElseThrow()
                            .distance())
                    .isCloseTo(8, within(1e-6));
            assertThat(p.dot(normals[3 * v], normals[3 * v + 1], normals[3 * v + 2]))
                    .isPositive();
        }
    }

    /** Each cube is half as large and half as far out as the last, so the tree is deep, and ends in many triangles at one place. */
    @Test
    void findsEveryPartOfAVeryUnevenMesh() {
        int cubes = 16;
        Mesh cube = Primitives.box(0.2, 0.2, 0.2);
        double[] positions = IntStream.range(0, cubes)
                .mapToObj(n ->
                        cube.mapped(new Matrix4x3d().scale(Math.scalb(1.0, -n)).translate(1, 0.7, 0.4)))
                .flatMapToDouble(DoubleStream::of)
                .toArray();
        int[] corners = IntStream.range(0, cubes)
                .flatMap(n -> IntStream.of(cube.corners).map(vertex -> vertex + n * cube.vertexCount))
                .toArray();
        Bvh tree = new Bvh(Connectivity.solid(positions, corners));
        for (int n = 0; n < cubes; n++) {
            Vector3d above = new Vector3d(1.03, 0.71, 0.55).mul(Math.scalb(1.0, -n));
            Bvh.Crossing hit = tree.pick(above, new Vector3d(0, 0, -1)).orElseThrow();
            assertThat(hit.triangle() / cube.triangleCount).isEqualTo(n);
            assertThat(Math.scalb(hit.distance(), n)).isCloseTo(0.05, within(1e-9));
            assertThat(tree.nearest(above).triangle()).isEqualTo(hit.triangle());
        }
    }

    @Test
    void enclosesJustThePointsInsideASharpSolid() {
        // A thin tetrahedron, with its corners on the axes.
        Bvh tree = new Bvh(Connectivity.solid(
                new double[] {0, 0, 0, 10, 0, 0, 0, 10, 0, 0, 0, 1}, new int[] {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}));
        Random random = new Random(1);
        int inside = 0;
        for (int trial = 0; trial < 3000; trial++) {
            Vector3d p = new Vector3d(random.nextDouble(-3, 13), random.nextDouble(-3, 13), random.nextDouble(-2, 3));
            boolean expected = p.x > 0 && p.y > 0 && p.z > 0 && p.x / 10 + p.y / 10 + p.z < 1;
            assertThat(tree.encloses(p)).isEqualTo(expected);
            inside += expected ? 1 : 0;
        }
        assertThat(inside).isPositive();
    }
}
