package dev.hotwork.forge.internal.piece;

import dev.hotwork.forge.internal.tool.AnvilShape;
import dev.hotwork.forge.internal.tool.Grip;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.settings.Checks;
import java.util.OptionalDouble;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;

/**
 * What a smith does with a piece between blows: sliding, turning, gripping and letting go. A loose piece ends up resting
 * on the anvil, and a held one only clear of it. Whatever is refused, with an {@code IllegalArgumentException}, is refused
 * before anything has changed.
 */
public record Handling(PieceState body) {
    /** Millimetres, beyond any piece. */
    private static final double FAR = 1e6;

    /** Slides the piece. With a lift it is not set down afterwards, though a loose one must be over the anvil. */
    public void move(double x, double y, double lift) {
        if (lift < 0 && body.grip().isEmpty()) {
            throw new IllegalArgumentException("only a held piece can be moved down, since a loose one rests on the"
                    + " anvil; hold it first, or leave the third number out");
        }
        Bounds b = body.bvh().bounds();
        Checks.coordinate("the piece's x after the move", (b.minX() + b.maxX()) / 2 + x);
        Checks.coordinate("the piece's y after the move", (b.minY() + b.maxY()) / 2 + y);
        Checks.coordinate("the piece's z after the move", b.minZ() + lift);
        Resting resting = Resting.after(body, body.mesh(), new Matrix4x3d().translation(x, y, lift));
        double rise = rise(resting, "after this move");
        body.carry(new Matrix4x3d().translation(x, y, lift + (lift > 0 ? Math.max(0, rise) : rise)));
    }

    /** Turns the piece by a rigid motion. */
    public void turn(Matrix4x3dc motion) {
        body.turn(setDown(body.mesh(), motion, "after this turn"));
    }

    /** The motion that would set down what is left of the piece after grinding, for {@link PieceState#place}. */
    public Matrix4x3dc afterGrinding(Mesh left) {
        if (body.grip().filter(grip -> !GripContents.hasMetal(grip, left)).isPresent()) {
            throw new IllegalArgumentException(
                    "that would grind away all the metal in the grip; hold the piece somewhere else first");
        }
        return setDown(left, new Matrix4x3d(), "after this grinding");
    }

    /** Grips the metal that is now in a zone, in place of any earlier grip. */
    public void hold(Box zone) {
        for (int axis = 0; axis < 3; axis++) {
            if (zone.low().get(axis) == zone.high().get(axis)) {
                throw new IllegalArgumentException("the grip has no metal in it, since its range of "
                        + "xyz".charAt(axis) + " has no width; give two different values");
            }
        }
        Grip grip = new Grip(zone, new Matrix4x3d().assume(0));
        if (!GripContents.hasMetal(grip, body.mesh())) {
            Bounds b = body.bvh().bounds();
            throw new IllegalArgumentException("the grip has no metal in it; the piece lies within x "
                    + range(b.minX(), b.maxX()) + ", y " + range(b.minY(), b.maxY()) + " and z "
                    + range(b.minZ(), b.maxZ()));
        }
        body.setGrip(grip);
    }

    /** Takes the grip along with a motion of the metal beyond some x, if that is the metal in it. */
    public void carryGripBeyond(double x, Matrix4x3dc motion) {
        body.grip().filter(grip -> isBeyond(grip, x)).ifPresent(grip -> body.setGrip(grip.moved(motion)));
    }

    private static boolean isBeyond(Grip grip, double x) {
        // A grip may be endless, so only a part of it near the place is looked at.
        return grip.middle(new Bounds(x - FAR, -FAR, -FAR, x + FAR, FAR, FAR)).x > x;
    }

    /** Drops a grip that has no metal left in it. */
    public void releaseIfEmpty() {
        if (body.grip()
                .filter(grip -> !GripContents.hasMetal(grip, body.mesh()))
                .isPresent()) {
            body.setGrip(null);
        }
    }

    /** Lets go, so that the piece drops onto what is under it. */
    public void release() {
        requireAnvil(Resting.of(body.anvil(), body).dropped(), "once it is let go", "move it over the anvil first");
        body.setGrip(null);
        body.settle();
    }

    /** Puts another anvil under the piece. */
    public void changeAnvil(AnvilShape anvil) {
        if (body.grip().isEmpty()) {
            requireAnvil(Resting.of(anvil, body).dropped(), "with an anvil of this size", "use a larger face");
        }
        body.setAnvil(anvil);
        body.settle();
    }

    private Matrix4x3dc setDown(Mesh mesh, Matrix4x3dc motion, String when) {
        return new Matrix4x3d()
                .translation(0, 0, rise(Resting.after(body, mesh, motion), when))
                .mul(motion);
    }

    private double rise(Resting resting, String when) {
        return body.grip().isPresent() ? resting.clearing() : requireAnvil(resting.dropped(), when, "hold it first");
    }

    private static double requireAnvil(OptionalDouble rise, String when, String cure) {
        return rise.orElseThrow(() -> new IllegalArgumentException(
                "the piece would have no anvil under it " + when + ", and would fall; " + cure));
    }

    /** To a hundredth of a millimetre. */
    static String range(double from, double to) {
        return "[" + Checks.show(Math.rint(100 * from) / 100) + ", " + Checks.show(Math.rint(100 * to) / 100) + "]";
    }
}
