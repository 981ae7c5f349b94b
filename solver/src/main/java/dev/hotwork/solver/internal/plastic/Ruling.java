package dev.hotwork.solver.internal.plastic;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** The lines that divide one axis of a grid into cells. */
public final class Ruling {
    /** The points at which a stretch's cell size is sampled. */
    private static final int SAMPLES = 128;

    private final double[] lines;

    private Ruling(double[] lines) {
        this.lines = lines;
    }

    /**
     * Lines whose spacing follows a function.
     *
     * @param fixed ascending places that get a line, the two ends among them
     */
    public static Ruling graded(DoubleUnaryOperator size, double... fixed) {
        double[] lines = {fixed[0]};
        double[] cells = new double[SAMPLES + 1];
        for (int stretch = 1; stretch < fixed.length; stretch++) {
            double low = fixed[stretch - 1];
            double step = (fixed[stretch] - low) / SAMPLES;
            for (int n = 0; n < SAMPLES; n++) {
                cells[n + 1] = cells[n] + step / size.applyAsDouble(low + (n + 0.5) * step);
            }
            int count = (int) Math.max(1, Math.ceil(cells[SAMPLES] - 0.3));
            int first = lines.length - 1;
            lines = Arrays.copyOf(lines, lines.length + count);
            for (int line = 1, n = 0; line < count; line++) {
                double wanted = cells[SAMPLES] * line / count;
                while (cells[n + 1] < wanted) {
                    n++;
                }
                lines[first + line] = low + step * (n + (wanted - cells[n]) / (cells[n + 1] - cells[n]));
            }
            lines[first + count] = fixed[stretch];
        }
        return new Ruling(lines);
    }

    public int cells() {
        return lines.length - 1;
    }

    public double line(int index) {
        return lines[index];
    }

    public double low() {
        return lines[0];
    }

    public double high() {
        return lines[cells()];
    }

    public double size(int cell) {
        return lines[cell + 1] - lines[cell];
    }

    public double middle(int cell) {
        return (lines[cell] + lines[cell + 1]) / 2;
    }

    /** The cell that holds a place, or the nearest. */
    public int cellAt(double place) {
        int low = 0;
        for (int count = cells(); count > 1; count -= count >> 1) {
            low += lines[low + (count >> 1)] <= place ? count >> 1 : 0;
        }
        return low;
    }

    /** How far across a cell a place is, held between 0 and 1. */
    public double along(int cell, double place) {
        double along = (place - lines[cell]) / size(cell);
        return along < 0 ? 0 : along > 1 ? 1 : along;
    }

    /** A place in cells from the first line, which goes on beyond the ends at the rate of the outer cells. */
    public double inCells(double place) {
        int cell = cellAt(place);
        return cell + (place - lines[cell]) / size(cell);
    }

    /** The inverse of {@link #inCells}, between the ends. */
    public double at(double inCells) {
        return lines[(int) inCells] + (inCells - (int) inCells) * size((int) inCells);
    }

    double finest() {
        return IntStream.range(0, cells()).mapToDouble(this::size).min().orElseThrow();
    }

    /** With neighbouring cells merged wherever the pair is no longer than a limit. It works from both ends alike. */
    Ruling merged(double longest) {
        boolean[] dropped = new boolean[lines.length];
        int low = 0;
        int high = cells();
        while (high - low >= 2) {
            boolean room = high - low != 3;
            dropped[low + 1] = room && lines[low + 2] - lines[low] <= longest;
            dropped[high - 1] = room && lines[high] - lines[high - 2] <= longest;
            if (!room && low == 0) {
                // Three cells cannot be paired evenly.
                dropped[1] = lines[2] - lines[0] <= longest;
            }
            low += dropped[low + 1] ? 2 : 1;
            high -= dropped[high - 1] ? 2 : 1;
        }
        return new Ruling(IntStream.range(0, lines.length)
                .filter(n -> !dropped[n])
                .mapToDouble(n -> lines[n])
                .toArray());
    }
}
