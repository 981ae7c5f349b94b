package dev.hotwork.forge.internal.render.preview;

import java.util.function.DoubleUnaryOperator;

/** From linear light to packed 8-bit levels, by a table, since a picture has millions of values to encode. */
final class ToneCurve {
    /** Light is shown as it is, up to 1. */
    static final ToneCurve PLAIN = new ToneCurve(light -> light);

    /** Bright light is compressed, as by a film. */
    static final ToneCurve FILM = new ToneCurve(light -> 1 - Math.exp(-1.5 * light));

    /** Either curve is white from this much light on. */
    private static final float BRIGHTEST = 4;

    /** The table goes by the square root of the light, which spaces its entries at a small part of a level. */
    private static final int STEPS = 8192;

    private final byte[] levels = new byte[STEPS + 1];

    private ToneCurve(DoubleUnaryOperator exposure) {
        for (int step = 0; step <= STEPS; step++) {
            double light = BRIGHTEST * step / STEPS * step / STEPS;
            levels[step] = (byte) Math.round(255 * Math.pow(Math.min(1, exposure.applyAsDouble(light)), 1 / 2.2));
        }
    }

    int encode(float red, float green, float blue) {
        return (level(red) << 16) | (level(green) << 8) | level(blue);
    }

    private int level(float light) {
        return levels[Math.min(STEPS, (int) (STEPS * Math.sqrt(light / BRIGHTEST) + 0.5))] & 0xff;
    }
}
