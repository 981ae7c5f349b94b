package dev.hotwork.forge.internal.tool;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.joml.Matrix4x3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RigidToolTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void theShortCutAgreesWithTheDistance(int seed) {
        Random random = new Random(seed * 7919L);
        FaceShape face = List.of(
                        FaceShape.crowned(20, 40), new FaceShape(12, 0, 0, 4, 0.5), new FaceShape(10, 6, 3, 1, 2))
                .get(seed % 3);
        Matrix4x3d frame = new Matrix4x3d()
                .translation(3, -2, 1)
                .rotateXYZ(random.nextDouble(6), random.nextDouble(6), random.nextDouble(6));
        RigidTool hammer =
                RigidTool.of(face.sloped(0.1, -0.05).underside(random.nextDouble(), random.nextDouble(2)), 4, 1);
        for (RigidTool tool : List.of(hammer, hammer.mirrored(1), RigidTool.of(new AnvilShape(20, 16, 2, 15, 5)))) {
            RigidTool seen = tool.seenFrom(frame).after(0.5);
            int near = 0;
            for (int trial = 0; trial < 5000; trial++) {
                double[] p = random.doubles(3, -25, 25).toArray();
                double gap = random.nextDouble(-1, 6);
                boolean within = seen.distance(p[0], p[1], p[2]) < gap;
                assertThat(seen.isWithin(p[0], p[1], p[2], gap)).isEqualTo(within);
                near += within ? 1 : 0;
            }
            assertThat(near).isBetween(50, 4950);
        }
    }
}
