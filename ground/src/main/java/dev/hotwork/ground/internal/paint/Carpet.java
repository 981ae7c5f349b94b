package dev.hotwork.ground.internal.paint;

import dev.hotwork.ground.internal.Noise;
import java.util.Random;

/** Staggered rows of tufts, each of its own height and dye, lying a little differently from place to place. */
final class Carpet implements Texel.TexelShader {
    private static final int TUFTS = 86;

    private final int dye;
    private final ScannedNoise leanU;
    private final ScannedNoise leanV;
    private final ScannedNoise fibres;
    private final ScannedNoise nap;

    Carpet(Random random) {
        dye = random.nextInt();
        leanU = new ScannedNoise(random, 60, 60, 1);
        leanV = new ScannedNoise(random, 60, 60, 1);
        fibres = new ScannedNoise(random, 230, 230, 1);
        nap = new ScannedNoise(random, 6, 6, 4);
    }

    @Override
    public void shade(double u, double v, Texel out) {
        double y = v * TUFTS + 0.5 + 0.35 * leanV.at(u, v);
        int row = (int) Math.floor(y);
        double x = u * TUFTS + 0.25 + 0.5 * (row & 1) + 0.35 * leanU.at(u, v);
        int column = (int) Math.floor(x);
        double tuft = 1 - Noise.smooth(Drawing.length(x - column - 0.5, y - row - 0.5) / 0.75);
        double own = Noise.hash(Math.floorMod(column, TUFTS), Math.floorMod(row, TUFTS), dye);
        double fibre = fibres.at(u, v);

        double pile = tuft * (0.55 + 0.9 * own);
        out.colour(118, 42, 46, 0.83 + 0.38 * pile + 0.16 * fibre + 0.05 * nap.at(u, v));
        out.roughness(0.88, 0.98, 0.85 - 0.7 * pile);
        out.height = 0.06 * pile + 0.015 * fibre;
    }
}
