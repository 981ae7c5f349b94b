package dev.hotwork.forge.internal.preview;

import org.joml.Vector3f;

/** The light that hot metal gives off, as a smith sees it: dull red, cherry, orange, yellow, white. */
final class Glow {
    /** Rows of degrees Celsius and linear red, green and blue. */
    private static final float[][] RAMP = {
        {480, 0, 0, 0},
        {600, 0.06f, 0.002f, 0},
        {720, 0.26f, 0.008f, 0.002f},
        {850, 0.62f, 0.025f, 0.003f},
        {950, 1, 0.07f, 0.004f},
        {1050, 1.35f, 0.17f, 0.008f},
        {1130, 1.55f, 0.33f, 0.02f},
        {1220, 1.7f, 0.8f, 0.09f},
        {1350, 1.9f, 1.6f, 0.8f},
        {1460, 2, 1.9f, 1.6f}
    };

    private Glow() {}

    static Vector3f at(float celsius, Vector3f out) {
        int above = 1;
        while (above < RAMP.length - 1 && RAMP[above][0] < celsius) {
            above++;
        }
        float[] low = RAMP[above - 1];
        float[] high = RAMP[above];
        float along = Math.max(0, Math.min(1, (celsius - low[0]) / (high[0] - low[0])));
        return out.set(low[1], low[2], low[3]).mul(1 - along).add(along * high[1], along * high[2], along * high[3]);
    }
}
