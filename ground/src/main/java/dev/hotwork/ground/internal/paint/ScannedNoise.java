package dev.hotwork.ground.internal.paint;

import static dev.hotwork.ground.internal.paint.MaterialMaps.SIDE;

import java.util.Random;

/** A {@link TileNoise} that is read only at the centres of a map's pixels, row after row, and so keeps one row of them. */
final class ScannedNoise {
    private final TileNoise noise;
    private double[] row = {};
    private double rowV = Double.NaN;

    ScannedNoise(Random random, int across, int down, int octaves) {
        noise = new TileNoise(random, across, down, octaves);
    }

    double at(double u, double v) {
        if (v != rowV) {
            row = noise.row(v, SIDE);
            rowV = v;
        }
        return row[(int) (u * SIDE)];
    }
}
