package dev.hotwork.solver.internal.grid;

/**
 * Where and how hard a blow stresses the metal, in the working frame.
 *
 * @param hammerZ metal above this height is at the hammer's source
 * @param anvilZ metal below this height is at the anvil's
 */
public record StressSource(Outline patch, double hammerZ, double anvilZ, double peak, double radius) {}
