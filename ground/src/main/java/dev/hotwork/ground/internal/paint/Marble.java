package dev.hotwork.ground.internal.paint;

import dev.hotwork.ground.internal.Noise;
import java.util.Random;

/** Pale stone, crossed by two families of slanting veins that turbulence bends and that swell and die out. */
final class Marble implements Texel.TexelShader {
    private final ScannedNoise bend;
    private final ScannedNoise crackle;
    private final ScannedNoise swell;
    private final TileNoise cloud;

    Marble(Random random) {
        bend = new ScannedNoise(random, 2, 2, 7);
        crackle = new ScannedNoise(random, 3, 3, 6);
        swell = new ScannedNoise(random, 4, 4, 3);
        cloud = new TileNoise(random, 6, 6, 5);
    }

    @Override
    public void shade(double u, double v, Texel out) {
        double bent = bend.at(u, v);
        double crackled = crackle.at(u, v);
        double swollen = swell.at(u, v);
        double mist = cloud.at(u + 0.1 * bent, v + 0.1 * crackled);
        // Whole numbers of veins each way, so that they meet at the tile's edges.
        double toMain = toNearestWhole(3 * u + 2 * v + 0.5 * bent);
        double toFine = toNearestWhole(3 * u + 5 * v + 0.7 * crackled + 0.5 * bent);
        double toCross = toNearestWhole(4 * u - 2 * v + 0.6 * crackled - 0.5 * bent);

        double weight = Noise.smooth(0.6 + 0.8 * swollen);
        double main = (0.35 + 0.65 * weight) * fall(toMain / (0.02 + 0.05 * weight));
        double bleed = (0.1 + 0.25 * weight) * (1 + mist) * fall(toMain / 0.3);
        double fine = 0.5 * Noise.smooth(0.55 - swollen) * fall(toFine / 0.04);
        double cross = 0.3 * Noise.smooth(0.4 + bent) * fall(toCross / 0.035);
        double vein = 1 - (1 - main) * (1 - bleed) * (1 - fine) * (1 - cross);

        double grey = Noise.mix(230 + 8 * mist, 95, vein);
        out.colour(grey, grey - 1 + 2 * vein, grey - 3 + 8 * vein, 1);
        out.roughness(0.16, 0.3, vein + 0.15 + 0.1 * mist);
        out.height = -0.04 * vein;
    }

    private static double toNearestWhole(double value) {
        return Math.abs(value - Math.rint(value));
    }

    private static double fall(double distance) {
        double left = Math.max(0, 1 - distance);
        return left * left;
    }
}
