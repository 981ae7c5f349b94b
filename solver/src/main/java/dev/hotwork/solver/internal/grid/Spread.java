package dev.hotwork.solver.internal.grid;

import java.util.function.IntToDoubleFunction;

/** The least, the mean by volume and the greatest value of a field. */
public record Spread(double min, double mean, double max) {
    static Spread of(float[] fill, int cells, IntToDoubleFunction field) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        double sum = 0;
        double metal = 0;
        for (int i = 0; i < cells; i++) {
            if (fill[i] > 0) {
                double value = field.applyAsDouble(i);
                min = Math.min(min, value);
                max = Math.max(max, value);
                sum += fill[i] * value;
                metal += fill[i];
            }
        }
        return new Spread(min, Math.max(min, Math.min(max, sum / metal)), max);
    }
}
