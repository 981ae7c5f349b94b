package dev.hotwork.forge.internal.forming.pressure;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.forge.internal.tool.FaceShape;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class DiePositionsTest {
    private static final List<FaceShape> FACES = List.of(
            new FaceShape(0, 0, 17.5, 0, 0),
            new FaceShape(40, 12, 0, 0, 0.4),
            new FaceShape(30, 0, 0, 5, 1.1),
            new FaceShape(0, 0, 0, 10, 0),
            FaceShape.crowned(30, 60).withEdgeRadius(3));

    @Test
    void theQuickLookForAPointInTheHammerAgreesWithItsDepth() {
        Random random = new Random(21);
        int inside = 0;
        for (int trial = 0; trial < 200; trial++) {
            FaceShape face = FACES.get(trial % FACES.size()).sloped(random.nextDouble(-1, 1), random.nextDouble(-1, 1));
            FaceHeightField die = new FaceHeightField(face, random.nextDouble(7), random.nextDouble(0.3, 3), 0.5);
            DiePositions dies = new DiePositions(random.nextBoolean() ? die : die.matched(0), 40, 0);
            for (int point = 0; point < 1000; point++) {
                double x = random.nextDouble(-30, 30);
                double y = random.nextDouble(-30, 30);
                double z = random.nextDouble(-50, 50);
                double depth = random.nextDouble(-1, 1);
                boolean expected = dies.intoHammer(x, y, z) > depth;
                assertThat(dies.isInHammer(x, y, z, depth)).isEqualTo(expected);
                inside += expected && Math.abs(z) < dies.tip() - 1 ? 1 : 0;
            }
        }
        assertThat(inside)
                .as("points that only a tilted face's low side reaches")
                .isGreaterThan(1000);
    }
}
