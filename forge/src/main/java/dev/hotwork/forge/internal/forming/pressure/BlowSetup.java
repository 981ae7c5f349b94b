package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.transfer.DropProfile;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4x3dc;

/**
 * How a piece meets one blow.
 *
 * @param turn of the working frame from the one that the face's angle and slopes are given in, in radians
 * @param datum the height in the working frame that a blow's own height is measured from
 * @param floor the height of the steel that the face would meet if there were no metal
 * @param forLattice whether the lattice is sure to solve it
 * @param hardness of each of the surface's vertices, 1 for soft metal
 */
record BlowSetup(
        Matrix4x3dc workingToWorld,
        double turn,
        Support support,
        double datum,
        double floor,
        boolean forLattice,
        IntToDoubleFunction hardness) {
    /** What bears the blow. */
    enum Support {
        /** The anvil's face, which is the plane z = 0. */
        FLAT_FACE,
        /** Something that holds the metal wherever it is opposite the face, so that it cannot bend away. */
        CRADLE,
        /** Any part of the anvil, or the grip. The plane z = 0 is then far below the metal. */
        ANY
    }

    DropProfile drop(WorkingSurface surface, Footprint print, Sag sag) {
        return support == Support.FLAT_FACE ? AnvilDrop.under(surface, print, sag.drop()) : DropProfile.LEVEL;
    }
}
