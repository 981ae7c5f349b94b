package dev.hotwork.solver.internal.flow;

/**
 * Where the hammer and the anvil stand at one moment.
 *
 * @param anvil below 0 while a piece that was bent into the anvil is still being flattened on it
 */
record Dies(Die die, double tip, double anvil) {
    /** How far a point is inside the hammer, or inside a matching die; negative outside. */
    double intoHammer(double x, double y, double z) {
        return die.folded(z) - die.height(x, y, tip);
    }

    double intoHammer(HeightMap map, int ray) {
        int j = ray / map.nx;
        return map.top[ray] - die.height(map.columnX(ray - j * map.nx), map.rowY(j), tip);
    }

    double intoAnvil(HeightMap map, int ray) {
        return die.isMatched() ? support(map.x(ray), map.y(ray)) - map.bottom[ray] : anvil - map.bottom[ray];
    }

    /** The height of whatever is under the piece. */
    double support(double x, double y) {
        return die.isMatched() ? die.mirrored(die.height(x, y, tip)) : anvil;
    }
}
