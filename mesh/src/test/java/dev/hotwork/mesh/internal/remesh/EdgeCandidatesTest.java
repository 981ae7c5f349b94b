package dev.hotwork.mesh.internal.remesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Primitives;
import java.util.BitSet;
import java.util.Random;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EdgeCandidatesTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aSweepFindsTheEndsOfTheEdgesThatALookAtEachFinds(int seed) {
        Mesh mesh = Primitives.box(12, 9, 7);
        Remesher.refine(mesh, 1);
        Random random = new Random(seed);
        for (int at = 0; at < 3 * mesh.vertexCount; at++) {
            mesh.positions[at] += 0.15 * random.nextGaussian();
        }
        EdgeCandidates candidates = EdgeCandidates.of(mesh, mesh.vertices(), 0.7, 1.6);
        check(mesh, candidates.crowded, h -> side(mesh, h).length() < 0.7);
        check(mesh, candidates.stretched, h -> side(mesh, h).length() > 1.6);
        check(mesh, candidates.skewed, h -> facing(mesh, h) + facing(mesh, mesh.twins[h]) > Math.PI + 1e-3);
        check(
                mesh,
                EdgeCandidates.bent(mesh, mesh.select(v -> true), 0.5),
                h -> normal(mesh, h).angleCos(normal(mesh, mesh.twins[h])) < 0.5);
    }

    private static void check(Mesh mesh, BitSet found, IntPredicate edges) {
        BitSet expected = new BitSet();
        for (int h = 0; h < 3 * mesh.triangleCount; h++) {
            if (edges.test(h)) {
                expected.set(mesh.from(h));
                expected.set(mesh.to(h));
            }
        }
        assertThat(expected.cardinality()).isBetween(10, mesh.vertexCount - 10);
        assertThat(Mesh.listed(found)).contains(Mesh.listed(expected)).hasSizeLessThan(expected.cardinality() + 10);
    }

    private static Vector3d side(Mesh mesh, int h) {
        return mesh.position(mesh.to(h), new Vector3d()).sub(mesh.position(mesh.from(h), new Vector3d()));
    }

    private static double facing(Mesh mesh, int h) {
        return side(mesh, Mesh.previous(h)).angle(side(mesh, Mesh.next(h)).negate());
    }

    private static Vector3d normal(Mesh mesh, int h) {
        return mesh.areaNormal(h / 3, new Vector3d());
    }
}
