package dev.hotwork.solver.internal.flow;

import dev.hotwork.solver.internal.grid.Profile;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4x3dc;

/**
 * How a piece meets one blow.
 *
 * @param turn of the working frame from the one that the face's angle and slopes are given in, in radians
 * @param cradled whether the piece is held wherever it is opposite the face, and so cannot bend down onto the anvil
 * @param hardness of each of the skin's vertices, 1 for soft metal
 * @param plastic whether the flow is the viscoplastic model's
 */
public record Setup(
        Matrix4x3dc workingToWorld, double turn, boolean cradled, IntToDoubleFunction hardness, boolean plastic) {
    Reach reach(Skin skin, Footprint print) {
        return plastic ? Reach.plastic(skin, print) : Reach.of(new Window(skin, print, 0, null));
    }

    Profile drop(Skin skin, Footprint print) {
        return cradled ? Profile.LEVEL : Bend.under(skin, print);
    }
}
