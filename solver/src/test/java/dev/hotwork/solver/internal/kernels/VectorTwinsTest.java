package dev.hotwork.solver.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotwork.solver.internal.vector.VectorKernels;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VectorTwinsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10})
    void giveTheSameBitsAsTheirSourcesHoweverTheRangeIsSplit(long seed) {
        RandomGrid g = new RandomGrid(seed);
        g.args[GridSlots.DIFFUSION] = 0.05f * seed;
        int split = new Random(seed).nextInt(g.inner[1]);
        float[] stress = new float[g.cells];
        float[] heat = g.stress.clone();
        for (int[] part : new int[][] {{g.inner[0], split}, {g.inner[0] + split, g.inner[1] - split}}) {
            VectorKernels.diffuseStress(part, g.dims, g.args, g.share, g.plasticity, g.stress, stress);
            VectorKernels.conductHeat(part, g.dims, g.args, g.fill, g.stress, heat);
        }
        float[] expectedHeat = g.stress.clone();
        HeatKernels.conductHeat(g.inner, g.dims, g.args, g.fill, g.stress, expectedHeat);
        assertThat(stress).isEqualTo(g.diffused(g.stress));
        assertThat(heat).isEqualTo(expectedHeat).isNotEqualTo(g.stress);
    }
}
