package dev.hotwork.solver.internal.flow;

/**
 * Where the hammer and the anvil stand at one moment.
 *
 * @param anvil below 0 while a piece that was bent into the anvil is still being flattened on it
 */
record Dies(Die die, double tip, double anvil) {
    /** How far a point is inside the hammer; negative outside it. */
    double intoHammer(double x, double y, double z) {
        return z - die.height(x, y, tip);
    }

    double intoHammer(HeightMap map, int ray) {
        return intoHammer(map.x(ray), map.y(ray), map.top[ray]);
    }

    double intoAnvil(HeightMap map, int ray) {
        return anvil - map.bottom[ray];
    }
}
