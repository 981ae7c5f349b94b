package dev.hotwork.forge.internal.forming.pressure;

/**
 * Where the hammer and the anvil stand at one moment.
 *
 * @param anvil below 0 while a piece that was bent into the anvil is still being flattened on it
 */
record DiePositions(FaceHeightField die, double tip, double anvil) {
    /** How far a point is inside the hammer, or inside a matching die; negative outside. */
    double intoHammer(double x, double y, double z) {
        return die.folded(z) - die.height(x, y, tip);
    }

    /** The same, but no less than some depth, which may be negative. Most points are too low to need the face's shape. */
    double intoHammer(double x, double y, double z, double least) {
        double into = die.folded(z) - die.lowest(tip) > least ? intoHammer(x, y, z) : least;
        return into > least ? into : least;
    }

    /** Whether a point is in by more than such a depth. */
    boolean isInHammer(double x, double y, double z, double depth) {
        return intoHammer(x, y, z, depth) > depth;
    }

    /** The hammer's height. */
    double face(double x, double y) {
        return die.height(x, y, tip);
    }

    /** The height of whatever is under the piece, where the hammer has this one. */
    double supportUnder(double face) {
        return die.isMatched() ? die.mirrored(face) : anvil;
    }

    /** Whether the dies stand where the others do, but for rounding. */
    boolean standAs(DiePositions other) {
        return die.equals(other.die) && Math.abs(tip - other.tip) + Math.abs(anvil - other.anvil) < 1e-9;
    }
}
