package dev.hotwork.ground.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TileNoiseTest {
    @Test
    void aRowIsItsPixelsTakenOneByOne() {
        Random random = new Random(1);
        for (int trial = 0; trial < 100; trial++) {
            // The cells range from many pixels wide to a small part of one.
            TileNoise noise = new TileNoise(random, random.nextInt(1, 30), random.nextInt(1, 30), random.nextInt(1, 5));
            int pixels = random.nextInt(1, 200);
            double v = random.nextDouble();

            assertThat(noise.row(v, pixels))
                    .containsExactly(
                            IntStream.range(0, pixels)
                                    .mapToDouble(x -> noise.at((x + 0.5) / pixels, v))
                                    .toArray(),
                            within(1e-9));
        }
    }
}
