package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.material.FlowStress;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** Gives each cell of a lattice the flow law of the metal in it, from the heat and the strain that the voxels hold there. */
final class CellStrength {
    /** Hardening is the mean over this much more strain, and rate sensitivity that down to this share of the rate. */
    private static final double FURTHER = 0.15;

    private static final double SLOWER = 0.25;

    /** Cells share a law if they are within these of each other, in kelvin and in strain. It changes by under 0.5% so. */
    private static final double KELVIN_APART = 2;

    private static final double STRAIN_APART = 0.004;

    private record MetalState(double celsius, double strain) {}

    private record Law(double stress, double hardening, double sensitivity) {}

    private CellStrength() {}

    /**
     * @param celsius stands in where no voxel is near
     * @param rate the reference strain rate, per second
     * @param hardness multiplies every stress
     */
    static void assign(
            Lattice lattice, VoxelGrid grid, Matrix4x3dc toWorld, double celsius, double rate, double hardness) {
        float[] points = new float[3 * lattice.cellCount];
        lattice.workers.each(lattice.cellCount, 30, cell -> {
            Vector3d p = lattice.centroid(cell, new Vector3d());
            points[3 * cell] = (float) p.x;
            points[3 * cell + 1] = (float) p.y;
            points[3 * cell + 2] = (float) p.z;
        });
        VoxelGrid.Samples samples = grid.sample(toWorld, points);
        Map<MetalState, Law> laws = new ConcurrentHashMap<>();
        lattice.workers.each(lattice.cellCount, 50, cell -> {
            boolean found = !Double.isNaN(samples.temperature(cell));
            MetalState state = new MetalState(
                    KELVIN_APART * Math.rint((found ? samples.temperature(cell) : celsius) / KELVIN_APART),
                    STRAIN_APART * Math.rint((found ? samples.strain(cell) : 0) / STRAIN_APART));
            // Threads that only look a law up must not lock one another out, as computeIfAbsent may.
            Law law = laws.get(state);
            if (law == null) {
                law = law(grid.alloy().flowStress(), state, rate);
                laws.put(state, law);
            }
            lattice.flowStress[cell] = (float) (hardness * law.stress);
            lattice.hardening[cell] = (float) (hardness * law.hardening);
            lattice.sensitivity[cell] = (float) law.sensitivity;
        });
    }

    private static Law law(FlowStress metal, MetalState state, double rate) {
        double stress = metal.at(state.celsius, state.strain, rate);
        return new Law(
                stress,
                (metal.at(state.celsius, state.strain + FURTHER, rate) - stress) / FURTHER,
                StrictMath.log(metal.at(state.celsius, state.strain, SLOWER * rate) / stress) / StrictMath.log(SLOWER));
    }
}
