package dev.hotwork.ground.internal.paint;

import dev.hotwork.ground.internal.Noise;
import java.util.Random;

/** Mottled cement, with sand, flecks of stone and air holes. */
final class Concrete implements Texel.TexelShader {
    private final ScannedNoise mottle;
    private final ScannedNoise patches;
    private final ScannedNoise sand;
    private final ScannedNoise stones;
    private final ScannedNoise holes;

    Concrete(Random random) {
        mottle = new ScannedNoise(random, 4, 4, 6);
        patches = new ScannedNoise(random, 7, 7, 5);
        sand = new ScannedNoise(random, 150, 150, 2);
        stones = new ScannedNoise(random, 90, 90, 2);
        holes = new ScannedNoise(random, 56, 56, 2);
    }

    @Override
    public void shade(double u, double v, Texel out) {
        double mottled = mottle.at(u, v);
        double patch = patches.at(u, v);
        double grain = sand.at(u, v);
        double stone = Noise.smooth((stones.at(u, v) - 0.62) / 0.25);
        double hole = Noise.smooth((holes.at(u, v) + 0.2 * patch - 0.9) / 0.16);
        double trowelled = Noise.smooth(0.5 + 3 * patch) - 0.5;

        out.colour(
                129,
                128,
                125,
                (1 + 0.1 * mottled + 0.045 * trowelled + 0.07 * grain + 0.13 * stone) * (1 - 0.45 * hole));
        out.roughness(0.72, 0.9, 0.5 + 0.3 * grain - 0.3 * trowelled + hole);
        out.height = 0.05 * mottled + 0.016 * grain + 0.01 * stone - 0.09 * hole;
    }
}
