package dev.hotwork.ground.internal.paint;

import java.util.Random;

/** Steel, brushed along U: long hairlines, short scuffs and broad bands of sheen. */
final class BrushedMetal implements Texel.TexelShader {
    private final ScannedNoise hairlines;
    private final ScannedNoise scuffs;
    private final ScannedNoise bands;

    BrushedMetal(Random random) {
        hairlines = new ScannedNoise(random, 3, 190, 2);
        scuffs = new ScannedNoise(random, 22, 430, 1);
        bands = new ScannedNoise(random, 1, 9, 3);
    }

    @Override
    public void shade(double u, double v, Texel out) {
        double scratch = 0.65 * hairlines.at(u, v) + 0.45 * scuffs.at(u, v);
        double band = bands.at(u, v);
        out.colour(156, 158, 162, 1 + 0.13 * scratch + 0.035 * band);
        out.roughness(0.24, 0.44, 0.5 - 0.5 * scratch + 0.15 * band);
        out.height = 0.025 * scratch;
    }
}
