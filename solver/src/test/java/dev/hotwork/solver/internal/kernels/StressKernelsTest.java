package dev.hotwork.solver.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StressKernelsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void diffusionFollowsTheFormulaWrittenOutPlainly(long seed) {
        RandomGrid g = new RandomGrid(seed);
        float[] out = g.diffused(g.stress);
        int row = g.dims[0];
        int plane = row * g.dims[1];
        for (int i = 0; i < g.cells; i++) {
            double expected = 0;
            if (g.fill[i] > 0) {
                double[] metal = IntStream.of(i - 1, i + 1, i - row, i + row, i - plane, i + plane)
                        .filter(n -> g.fill[n] > 0)
                        .mapToDouble(n -> g.stress[n])
                        .toArray();
                double s = g.stress[i];
                double p = g.plasticity[i];
                double relax = s > 50 && p > 0.1 ? (s - 50) * p * 0.1 : 0;
                double release = metal.length < 6 ? 0.02 * s : 0;
                double mean = Arrays.stream(metal).average().orElse(0);
                expected = Math.max(0, s + 0.3 * (1 + 2 * p) * (mean - s) - relax - release);
            }
            assertThat((double) out[i]).isCloseTo(expected, within(1e-3));
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.36f, 1, 100})
    void noRateMakesItUnstable(float rate) {
        RandomGrid g = new RandomGrid(1);
        g.args[GridSlots.DIFFUSION] = rate;
        float[] stress = g.stress;
        for (int step = 0; step < 200; step++) {
            stress = g.diffused(stress);
        }
        for (float value : stress) {
            assertThat(value).isBetween(0f, 200f);
        }
    }

    @Test
    void injectionIsAGaussianOfTheDistanceUpToTheCap() {
        RandomGrid g = new RandomGrid(2);
        for (int axis = 0; axis < 3; axis++) {
            g.args[GridSlots.FROM_CELLS + 5 * axis] = 1;
        }
        System.arraycopy(new float[] {4, 3, 1, 0, 0, 0, 0}, 0, g.args, GridSlots.PATCH, 7);
        float top = g.dims[2] - 2;
        g.args[GridSlots.HAMMER_Z] = top;
        g.args[GridSlots.PEAK] = 500;
        g.args[GridSlots.RADIUS] = 3.5f;
        g.args[GridSlots.MAX_STRESS] = 400;
        float[] out = new float[g.cells];
        StressKernels.injectStress(new int[] {0, g.dims[1] * g.dims[2]}, g.dims, g.args, g.share, g.stress, out);
        for (int k = 1; k <= top; k++) {
            for (int i = 0; i < g.dims[0]; i++) {
                int at = g.index(i, 2, k);
                double d = Vector3d.distance(i, 2, k, 4, 3, top) / 3.5;
                double expected = Math.min(400, g.stress[at] + (d < 1 ? 500 * Math.exp(-3 * d * d) : 0));
                assertThat((double) out[at]).isCloseTo(g.fill[at] > 0 ? expected : 0, within(1e-3));
            }
        }
    }
}
