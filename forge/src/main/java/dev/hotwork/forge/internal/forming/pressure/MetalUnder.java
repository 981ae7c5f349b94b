package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.solver.internal.grid.Sampling;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import org.joml.Matrix4x3dc;

/** The mean state of the metal that a footprint would work. */
record MetalUnder(double temperature, double strain, double plasticity) {
    private static final int MOST_COLUMNS = 211;
    private static final int DEPTHS = 3;
    /** Cold metal resists about this many times more than hot. */
    private static final double COLD_RESISTANCE = 20;

    /**
     * Down a column the soft metal gives, so plasticity is averaged. Across the patch a rigid face is held up by the
     * hard metal, so resistance is.
     */
    static MetalUnder of(Footprint print, VoxelGrid grid, Matrix4x3dc workingToWorld, Scratch scratch) {
        HeightMap map = print.map;
        int[] touching = print.touching();
        int columns = Math.min(MOST_COLUMNS, print.touchingCount);
        float[] points = scratch.floats(3 * DEPTHS * columns);
        double[] weights = new double[columns];
        for (int n = 0, at = 0; n < columns; n++) {
            int ray = touching[(int) ((n + 0.5) * print.touchingCount / columns)];
            weights[n] = print.contact[ray];
            double depth = Math.min(map.thickness(ray), print.outline.narrowSide());
            for (int level = 0; level < DEPTHS; level++) {
                points[at++] = (float) map.x(ray);
                points[at++] = (float) map.y(ray);
                points[at++] = (float) (map.top[ray] - depth * (level + 0.5) / DEPTHS);
            }
        }
        VoxelGrid.Samples samples = new Sampling(grid).run(workingToWorld, points, DEPTHS * columns);
        double total = 0;
        double temperature = 0;
        double strain = 0;
        double resistance = 0;
        for (int n = 0; n < columns; n++) {
            int found = 0;
            double plasticity = 0;
            for (int point = DEPTHS * n; point < DEPTHS * (n + 1); point++) {
                double celsius = samples.temperature(point);
                if (!Double.isNaN(celsius)) {
                    found++;
                    temperature += weights[n] * celsius;
                    strain += weights[n] * samples.strain(point);
                    plasticity += grid.alloy().plasticity(celsius);
                }
            }
            if (found > 0) {
                total += weights[n] * found;
                resistance += weights[n] * found * Math.min(COLD_RESISTANCE, found / plasticity);
            }
        }
        if (total == 0) {
            // Every sample fell in a cavity behind a thin wall.
            double mean = grid.temperature().mean();
            return new MetalUnder(mean, 0, grid.alloy().plasticity(mean));
        }
        return new MetalUnder(temperature / total, strain / total, total / resistance);
    }
}
