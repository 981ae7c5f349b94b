package dev.hotwork.forge.internal.validation;

import java.util.Locale;

/** The values from one to another, which may be the same. */
public record Interval(double low, double high) {
    static Interval of(double value) {
        return new Interval(value, value);
    }

    /** Widened at both ends by a share of their values. */
    Interval within(double share) {
        return new Interval(low * (1 - share), high * (1 + share));
    }

    Interval withinFactor(double factor) {
        return new Interval(low / factor, high * factor);
    }

    public boolean contains(double value) {
        return value >= low && value <= high;
    }

    /** With as many decimals as the references have. */
    public static String show(double value) {
        return String.format(Locale.ROOT, Math.abs(value) < 10 ? "%.2f" : "%.1f", value);
    }

    @Override
    public String toString() {
        return low == high ? show(low) : show(low) + "-" + show(high);
    }
}
