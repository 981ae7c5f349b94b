package dev.hotwork.forge.internal.preview;

import org.joml.Vector3f;

/** The light that hot metal gives off, as a smith sees it: dull red, cherry, orange, yellow, white. */
final class Glow {
    /** Rows of degrees Celsius and linear red, green and blue. */
    private static final float[][] RAMP = {
        {480, 0, 0, 0},
        {600, 0.06f, 0.002f, 0},
        {720, 0.26f, 0.008f, 0.002f},
        {850, 0.72f, 0.035f, 0.004f},
        {950, 1.1f, 0.11f, 0.006f},
        {1050, 1.4f, 0.29f, 0.012f},
        {1200, 1.7f, 0.85f, 0.1f},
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
