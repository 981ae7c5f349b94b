package dev.hotwork.ground.internal.paint;

import dev.hotwork.ground.internal.Noise;
import java.util.Random;

/** Octaves of gradient noise that repeat with a period of 1 in U and V. Most values lie between -1 and 1. */
final class TileNoise {
    private final int across;
    private final int down;
    /** For each octave, a gradient's two components at each point of its lattice. */
    private final float[][] gradients;

    /** For each octave, how far its lattice is shifted each way, since gradient noise is zero at its own points. */
    private final double[] shifts;

    /** The first octave has this many cells each way. Unequal counts stretch the noise into streaks. */
    TileNoise(Random random, int across, int down, int octaves) {
        this.across = across;
        this.down = down;
        gradients = new float[octaves][];
        shifts = new double[2 * octaves];
        for (int octave = 0; octave < octaves; octave++) {
            shifts[2 * octave] = 0.37 * (octave + 1) % 1;
            shifts[2 * octave + 1] = 0.61 * (octave + 1) % 1;
            gradients[octave] = new float[2 * (across << octave) * (down << octave)];
            for (int at = 0; at < gradients[octave].length; at++) {
                gradients[octave][at] = 4 * random.nextFloat() - 2;
            }
        }
    }

    double at(double u, double v) {
        double alongU = u - Math.floor(u);
        double alongV = v - Math.floor(v);
        double sum = 0;
        double weight = 1;
        for (int octave = 0; octave < gradients.length; octave++) {
            double x = alongU * (across << octave) + shifts[2 * octave];
            double y = alongV * (down << octave) + shifts[2 * octave + 1];
            sum += weight * layer(gradients[octave], across << octave, down << octave, x, y);
            weight *= 0.5;
        }
        return sum;
    }

    /** What {@link #at} gives at the centres of a row of this many pixels, for a V from 0 to 1, in a fraction of the time. */
    double[] row(double v, int pixels) {
        double[] sums = new double[pixels];
        double weight = 1;
        for (int octave = 0; octave < gradients.length; octave++) {
            addOctave(octave, weight, v, sums);
            weight *= 0.5;
        }
        return sums;
    }

    /**
     * At a fixed V, the two gradients on each side of a cell blend into one straight line: a slope along U, and a level. These
     * are found once a cell, and each pixel only blends the lines of the cell's two sides.
     */
    private void addOctave(int octave, double weight, double v, double[] sums) {
        float[] lattice = gradients[octave];
        int columns = across << octave;
        int rows = down << octave;
        double y = v * rows + shifts[2 * octave + 1];
        double dy = y - (int) y;
        double ofLower = Noise.smooth(dy);
        int row = wrapped((int) y, rows);
        int top = 2 * row * columns;
        int bottom = 2 * wrapped(row + 1, rows) * columns;
        double step = (double) columns / sums.length;
        double x = 0.5 * step + shifts[2 * octave];
        double slope = 0;
        double level = 0;
        for (int side = 0, pixel = 0; pixel < sums.length; side++) {
            double leftSlope = slope;
            double leftLevel = level;
            int at = 2 * (side % columns);
            slope = weight * Noise.mix(lattice[top + at], lattice[bottom + at], ofLower);
            level = weight * Noise.mix(lattice[top + at + 1] * dy, lattice[bottom + at + 1] * (dy - 1), ofLower);
            for (; x < side && pixel < sums.length; x += step, pixel++) {
                double dx = x - (side - 1);
                double left = leftSlope * dx + leftLevel;
                sums[pixel] += left + (slope * (dx - 1) + level - left) * dx * dx * (3 - 2 * dx);
            }
        }
    }

    private static double layer(float[] lattice, int columns, int rows, double x, double y) {
        double dx = x - (int) x;
        double dy = y - (int) y;
        int left = wrapped((int) x, columns);
        int right = wrapped(left + 1, columns);
        int row = wrapped((int) y, rows);
        int top = row * columns;
        int bottom = wrapped(row + 1, rows) * columns;
        double upperLeft = lattice[2 * (top + left)] * dx + lattice[2 * (top + left) + 1] * dy;
        double upperRight = lattice[2 * (top + right)] * (dx - 1) + lattice[2 * (top + right) + 1] * dy;
        double lowerLeft = lattice[2 * (bottom + left)] * dx + lattice[2 * (bottom + left) + 1] * (dy - 1);
        double lowerRight = lattice[2 * (bottom + right)] * (dx - 1) + lattice[2 * (bottom + right) + 1] * (dy - 1);
        double alongX = Noise.smooth(dx);
        return Noise.mix(
                Noise.mix(upperLeft, upperRight, alongX), Noise.mix(lowerLeft, lowerRight, alongX), Noise.smooth(dy));
    }

    /** For a number that is under twice the count. */
    private static int wrapped(int number, int count) {
        return number < count ? number : number - count;
    }
}
