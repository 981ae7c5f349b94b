package dev.hotwork.forge.internal.forming.lattice;

import java.util.function.IntUnaryOperator;

/**
 * Finds the scraps of a solid that a lattice cannot join to the rest, as when the metal that they hang by lies between the
 * rays. A flake gets no cells, and follows the nearest. A larger part that is cut off so is left for the caller to find.
 */
record Flakes(BoxParts parts, LatticePlanes planes, int runCount, int shellCount) {
    /** A flake has under this share of its solid's volume. */
    private static final double FLAKE = 0.01;

    /**
     * Sets the hosts of the flakes' parts to -1.
     *
     * @param groups numbers the parts that hang together alike, and gives -1 for those that count for nothing
     */
    void drop(int[] hosts, IntUnaryOperator groups) {
        double[] volumes = new double[hosts.length];
        for (int part = 0; part < hosts.length; part++) {
            if (hosts[part] == part) {
                volumes[groups.applyAsInt(part)] += volume(part);
            }
        }
        double[] largest = new double[shellCount];
        int[] shells = new int[hosts.length];
        for (int run = 0; run < runCount; run++) {
            int group = groups.applyAsInt(parts.part(run, 0));
            if (group >= 0) {
                shells[group] = parts.shell(2 * run);
                largest[shells[group]] = Math.max(largest[shells[group]], volumes[group]);
            }
        }
        for (int part = 0; part < hosts.length; part++) {
            int group = groups.applyAsInt(part);
            if (group >= 0 && volumes[group] < FLAKE * largest[shells[group]]) {
                hosts[part] = -1;
            }
        }
    }

    private double volume(int part) {
        double volume = parts.moments[BoxParts.MOMENTS * part];
        for (int axis = 0; axis < 3; axis++) {
            int box = parts.boxes[3 * part + axis];
            volume *= planes.planes[axis][box + 1] - planes.planes[axis][box];
        }
        return volume;
    }
}
