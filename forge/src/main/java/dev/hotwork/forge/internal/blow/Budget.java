package dev.hotwork.forge.internal.blow;

import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Travel;

/**
 * Holds a viscoplastic blow to its energy. Its travel is planned from an estimate of the force, so a blow whose solved
 * work turns out otherwise is dropped, and planned again with the energy scaled to match.
 */
final class Budget {
    private static final double TOLERANCE = 0.02;
    private static final int MOST_RETRIES = 3;

    /** The most that one retry scales the energy by, either way. */
    private static final double MOST_SCALED = 5;

    private final double joules;
    private Swing swing;
    private int retries;
    private boolean missed;

    Budget(Swing swing, Settings settings, boolean solved) {
        this.swing = swing;
        joules = swing.joules(settings);
        retries = solved && swing.measure() == Swing.Measure.ENERGY ? MOST_RETRIES : 0;
    }

    /** The swing to plan the next attempt with. */
    Swing nextSwing() {
        missed = false;
        return swing;
    }

    /** Whether it was this that ended the last attempt. */
    boolean wasMissed() {
        return missed;
    }

    /** Takes a travel whose load has been solved. */
    void check(Travel travel) throws Unsound {
        double scale = Math.max(1 / MOST_SCALED, Math.min(MOST_SCALED, joules / travel.joules()));
        if (retries > 0 && Math.abs(scale - 1) > TOLERANCE && !(travel.cutShort() && scale > 1)) {
            retries--;
            missed = true;
            swing = new Swing(
                    swing.tool(),
                    swing.measure(),
                    scale * swing.amount(),
                    swing.force(),
                    swing.speed(),
                    swing.matching());
            throw new Unsound("the work did not match the energy");
        }
    }
}
