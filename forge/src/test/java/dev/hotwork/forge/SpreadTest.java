package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Spread over a pass, against Tomlinson and Stringer's fit to forging trials. */
class SpreadTest extends OnAForge {
    @ParameterizedTest
    @CsvSource({"20, 20, 0.15", "20, 5, 0.15", "30, 10, 0.25", "12, 12, 0.1"})
    void followsTheBiteRatio(double width, double height, double reduction) {
        List<Double> spreads = new ArrayList<>();
        for (double ratio : new double[] {0.5, 1, 1.5}) {
            double spread = spread(width, height, reduction, ratio * width);
            assertThat(spread).as("b/w %s", ratio).isCloseTo(0.14 + 0.36 * ratio - 0.054 * ratio * ratio, within(0.15));
            spreads.add(spread);
        }
        assertThat(spreads).isSorted();
        assertThat(spreads.get(2) - spreads.get(0)).isGreaterThan(0.15);
    }

    /** From the mean width and height over the middle three bites of five. */
    private double spread(double width, double height, double reduction, double bite) {
        Workpiece bar = box(5 * bite + 2 * width, width, height);
        Blow blow = Blow.toHeight(Face.flat(bite, 3 * width), height * (1 - reduction));
        bar.pass(
                IntStream.rangeClosed(-2, 2).mapToObj(n -> blow.at(n * bite, 0)).toList(), result -> {});
        double middle = bar.min().x() + bar.size().x() / 2;
        double meanWidth = 0;
        double meanHeight = 0;
        for (int n = 0; n < 60; n++) {
            double x = middle + 3 * bite * ((n + 0.5) / 60 - 0.5);
            double top = Gauge.top(bar, x, 0);
            meanHeight += top / 60;
            for (int level = 0; level < 10; level++) {
                meanWidth += Gauge.width(bar, x, top * (level + 0.5) / 10) / 600;
            }
        }
        double spread = Math.log(meanWidth / width) / Math.log(height / meanHeight);
        System.out.printf(
                Locale.ROOT, "spread on %.0f x %.0f at b/w %.1f: %.2f%n", width, height, bite / width, spread);
        return spread;
    }
}
