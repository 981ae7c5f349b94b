package dev.hotwork.cli.internal.viewer;

import java.util.function.LongSupplier;

/** A token bucket: so many a second, and as many again at once. */
final class Allowance {
    private final int aSecond;
    private final LongSupplier clock;
    private double left;
    private long then;

    /** The clock is in nanoseconds. */
    Allowance(int aSecond, LongSupplier clock) {
        this.aSecond = aSecond;
        this.clock = clock;
        left = aSecond;
        then = clock.getAsLong();
    }

    synchronized boolean take() {
        long now = clock.getAsLong();
        left = Math.min(aSecond, left + aSecond * ((now - then) / 1e9));
        then = now;
        if (left < 1) {
            return false;
        }
        left--;
        return true;
    }
}
