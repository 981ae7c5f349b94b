package dev.hotwork.solver.internal.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hotwork.solver.internal.flow.pressure.PressureArrays;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How one column's shortening is shared among its cells. Heights are in layers, and motions in millimetres. */
class SquashTest {
    private static final int LAYERS = 8;
    private static final float LAYER_HEIGHT = 1.1f;
    private static final float AIR = 1e-4f;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void theEndsOfASolidColumnMoveWithTheDies(int seed) {
        Random random = new Random(seed);
        float[] weights = new float[LAYERS];
        for (int k = 0; k < LAYERS; k++) {
            weights[k] = random.nextFloat(20, 300);
        }
        float press = random.nextFloat(0.4f);
        float lift = random.nextFloat(0.1f);
        float[] motions = squash(1, 6, lift, press, weights);
        assertThat(motions[1]).isCloseTo(lift, within(1e-6f));
        assertThat(motions[6]).isCloseTo(-press, within(1e-6f));
    }

    /** Forging on edge leaves such flanks. The column's mean top and bottom lie in the air between the foot and the lip. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4})
    void theLipAndTheFootOfAHollowFlankAreNotSquashedToNothing(int seed) {
        Random random = new Random(seed);
        float[] weights = new float[LAYERS];
        Arrays.fill(weights, AIR);
        weights[1] = random.nextFloat(20, 300);
        weights[4] = random.nextFloat(20, 300);
        float bottom = random.nextFloat(2, 3.5f);
        float[] motions = squash(bottom, bottom + random.nextFloat(0.5f), 0, random.nextFloat(0.05f, 0.3f), weights);
        for (int k = 1; k < LAYERS; k++) {
            assertThat(motions[k - 1] - motions[k]).isBetween(0f, LAYER_HEIGHT);
        }
    }

    /** The upward motion of each cell's low face. */
    private static float[] squash(float bottom, float top, float lift, float press, float[] weights) {
        PressureArrays arrays = new PressureArrays();
        arrays.shape[WindowSlots.ROW] = 1;
        arrays.shape[WindowSlots.ROWS] = 1;
        arrays.shape[WindowSlots.LAYERS] = LAYERS;
        arrays.window[WindowSlots.SPACING + 2] = LAYER_HEIGHT;
        arrays.columns[WindowSlots.BOTTOM] = bottom;
        arrays.columns[WindowSlots.TOP] = top;
        arrays.columns[WindowSlots.LIFT] = lift;
        arrays.columns[WindowSlots.PRESS] = press;
        PressureKernels.predictSquash(
                new int[] {0, 1}, arrays.shape, arrays.window, arrays.columns, weights, arrays.squash);
        return arrays.squash;
    }
}
