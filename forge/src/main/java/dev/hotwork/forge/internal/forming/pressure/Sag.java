package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.solver.internal.transfer.DropProfile;

/**
 * How a {@link BowedBar} bends down at its hinges, before the face can squash it.
 *
 * @param travel how far the face goes by this alone, before it has to dent the metal
 * @param joules the work of the hinges
 * @param skew the most that the drop, which is a shear, leaves any metal from where turning would take it, in mm
 */
record Sag(DropProfile drop, double travel, double joules, double skew) {
    static final Sag NONE = new Sag(DropProfile.LEVEL, 0, 0, 0);

    /** The most of a blow's work that hinges may take. Beyond it they dent the metal too, which only the lattice follows. */
    private static final double MOST_WORK = 0.75;

    /** In thicknesses. */
    private static final double MOST_SKEW = 0.1;

    /** Whether it is a slight and easy bend, as part of a blow on a bar of some thickness. */
    boolean isSlight(BlowPlan blow, double thickness) {
        return travel < blow.distance() && joules < MOST_WORK * blow.joules() && skew < MOST_SKEW * thickness;
    }
}
