package dev.hotwork.solver.internal.flow;

/**
 * A hammer face: a flat rectangular core, grown by a flat margin and then by a rounded edge. A disc has only the
 * margin, a ball only the rounding, and a peen a core of no width.
 *
 * @param angle of the core's length from world x, in radians
 * @param slopeX how much the face rises for each millimetre of world x; likewise y
 */
public record Tool(
        double length, double width, double margin, double rounding, double angle, double slopeX, double slopeY) {}
