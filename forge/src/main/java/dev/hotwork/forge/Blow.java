package dev.hotwork.forge;

import dev.hotwork.solver.internal.Checks;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Swing.Measure;

/** An immutable blow, straight down. It is aimed at x = y = 0 until {@link #at} says otherwise. */
public final class Blow {
    /** A hand hammer, mm/s. */
    private static final double USUAL_SPEED = 5000;

    final Swing swing;
    final double x;
    final double y;

    private Blow(Swing swing, double x, double y) {
        this.swing = swing;
        this.x = x;
        this.y = y;
    }

    /** Goes as far as its energy takes it against the metal's flow stress. A hand hammer carries 12 to 75 J. */
    public static Blow energy(Face face, double joules) {
        return of(face, Measure.ENERGY, Checks.within("energy", joules, 0, 1e9, "J"));
    }

    /** Travels this far after first contact, times the plasticity there. */
    public static Blow depth(Face face, double millimetres) {
        return of(face, Measure.DEPTH, Checks.within("depth", millimetres, 0, 1e5, "mm"));
    }

    /** Presses until the face's centre is this far above the anvil. */
    public static Blow toHeight(Face face, double millimetres) {
        return of(face, Measure.HEIGHT, Checks.length("toHeight", millimetres));
    }

    private static Blow of(Face face, Measure measure, double amount) {
        return new Blow(new Swing(face.tool, measure, amount, 1, USUAL_SPEED), 0, 0);
    }

    /** Aims the face's centre. */
    public Blow at(double x, double y) {
        return new Blow(swing, Checks.coordinate("x", x), Checks.coordinate("y", y));
    }

    /** Aims the face's centre over a picked point. */
    public Blow at(Hit hit) {
        return at(hit.point().x(), hit.point().y());
    }

    /** Uses this share, from 0 to 1, of the energy, the depth or the way to the height. */
    public Blow force(double share) {
        return with(Checks.within("force", share, 0, 1, ""), swing.speed());
    }

    /** Sets the face's speed in mm/s, and so the strain rate that a blow by energy meets. The default is 5000. */
    public Blow speed(double millimetresASecond) {
        return with(swing.force(), Checks.within("speed", millimetresASecond, 1e-3, 1e6, "mm/s"));
    }

    private Blow with(double force, double speed) {
        return new Blow(new Swing(swing.tool(), swing.measure(), swing.amount(), force, speed), x, y);
    }
}
