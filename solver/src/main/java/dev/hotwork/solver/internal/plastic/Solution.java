package dev.hotwork.solver.internal.plastic;

import org.joml.Vector3d;

/** A solved substep. It is also the first guess of the next, on whatever grid that has. */
public final class Solution {
    public final Cells cells;

    /** Three numbers a node: the displacement. */
    final float[] motion;

    /** For each cell. */
    final float[] strain;

    final float[] logStrain;
    final float[] meanStress;

    /** Three numbers for the top of each column, and three for its bottom. */
    final float[] traction;

    /** Millijoules, with friction's. */
    private final double work;

    Solution(Cells cells, double work) {
        this.work = work;
        this.cells = cells;
        motion = new float[3 * cells.nodes()];
        strain = new float[cells.nodes()];
        logStrain = new float[cells.nodes()];
        meanStress = new float[cells.nodes()];
        traction = new float[6 * cells.plane()];
    }

    /** How far the metal at a point moves. Outside the grid, it moves like the nearest point inside. */
    public Vector3d motionAt(double x, double y, double z, Vector3d out) {
        return cells.sample(motion, x, y, z, out);
    }

    /** The equivalent strain that the metal at a point gains. */
    public double strainAt(double x, double y, double z) {
        return strain[cells.cellAt(x, y, z)];
    }

    public double millijoules() {
        return work;
    }
}
