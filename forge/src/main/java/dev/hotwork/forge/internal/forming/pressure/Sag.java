package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.transfer.DropProfile;

/**
 * How a {@link BowedBar} bends down at its hinges, before the face can squash it.
 *
 * @param joules the work of the hinges
 * @param skew the most that the drop, which is a shear, leaves any metal from where turning would take it, in mm
 */
record Sag(DropProfile drop, double joules, double skew) {
    static final Sag NONE = new Sag(DropProfile.LEVEL, 0, 0);

    /** How much of the way to a footprint the face goes by this alone, before it has to dent the metal. */
    double travel(Footprint print) {
        if (drop.isZero()) {
            return 0;
        }
        double dent = 0;
        for (int ray = 0; ray < print.map.rays(); ray++) {
            if (print.pressed[ray] > dent) {
                dent = Math.max(dent, print.pressed[ray] - Math.max(0, drop.at(print.map.x(ray))));
            }
        }
        return print.deepest - dent;
    }
}
