package dev.hotwork.solver.internal.flow.lattice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.kernels.ToolDistance;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A cantilever on a lattice that is laid by hand, against the hinge moment Y b h^2 / 4. */
class LatticeSolverTest {
    private static final double YIELD = 100;
    private static final double SIDE = 6;
    private static final double LENGTH = 120;
    private static final double TRAVEL = 1;

    /** It is gripped at x = 0, and a flat face pushes down the middle of its far top edge. */
    private static LatticeProblem cantilever(int along, int across) {
        int[] counts = {along, across, across};
        int[] corners = new int[8 * along * across * across];
        Arrays.setAll(corners, corner -> {
            int cell = corner / 8;
            int i = cell / (across * across) + (corner & 1);
            int j = cell / across % across + (corner >> 1 & 1);
            int k = cell % across + (corner >> 2 & 1);
            return (i * (across + 1) + j) * (across + 1) + k;
        });
        Lattice lattice = new Lattice(corners, (along + 1) * (across + 1) * (across + 1), SIDE, WorkerPool.ALONE);
        for (int node = 0; node < lattice.nodeCount; node++) {
            int[] planes = {
                node / ((across + 1) * (across + 1)), node / (across + 1) % (across + 1), node % (across + 1)
            };
            for (int axis = 0; axis < 3; axis++) {
                lattice.planes[3 * node + axis] = planes[axis];
                lattice.positions[3 * node + axis] = (axis == 0 ? LENGTH : SIDE) * planes[axis] / counts[axis];
            }
            lattice.gripped[node] = planes[0] == 0;
        }
        Arrays.fill(lattice.fill, 1);
        Arrays.fill(lattice.centroids, 0.5f);
        Arrays.fill(lattice.variances, 1 / 12f);
        Arrays.fill(lattice.flowStress, (float) YIELD);
        float[] face = new float[ToolDistance.SIZE];
        System.arraycopy(new float[] {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, (float) -SIDE, 0, 0, -1}, 0, face, 0, 15);
        face[ToolDistance.RIM] = 1000;
        Vector3d edge = new Vector3d(1, 0.5, 1);
        int cell = ((along - 1) * across + across / 2) * across + across - 1;
        return new LatticeProblem(
                lattice,
                List.of(face),
                List.of(new LatticeContact(0, cell, edge, edge, edge, new Vector3d(0, 0, 1), 1, 0, 0, edge)),
                Tongs.NONE,
                TRAVEL,
                0.1,
                Double.POSITIVE_INFINITY,
                0.003,
                new LatticeProblem.Guess(50, 0.002),
                Settings.DEFAULTS.with("friction", 0));
    }

    /** The grip keeps the hinge from spreading sideways, which at most makes it plane strain. It is in the first cell's middle. */
    @ParameterizedTest
    @CsvSource({"20, 1", "20, 3", "40, 3"})
    void aCantileverYieldsAtItsHingeMoment(int along, int across) {
        try (Backend backend = Backends.open("jvm", 1);
                LatticeSolver solver = new LatticeSolver(backend)) {
            LatticeSolution solution = solver.solve(cantilever(along, across));
            assertThat(solution.reason()).isEqualTo(LatticeSolution.StopReason.SPENT);
            assertThat(solution.travel()).isCloseTo(TRAVEL, withinPercentage(0.01));
            double theory = YIELD * SIDE * SIDE * SIDE / 4 / LENGTH;
            assertThat(solution.millijoules() / TRAVEL)
                    .isBetween(theory, 2 / Math.sqrt(3) * theory / (1 - 0.5 / along));
        }
    }

    @Test
    void memoryGrowsInStepWithTheCells() {
        double[] bytesACell = new double[2];
        for (int n = 0; n < 2; n++) {
            int along = n == 0 ? 20 : 160;
            try (Backend backend = Backends.open("jvm", 1);
                    LatticeSolver solver = new LatticeSolver(backend)) {
                solver.solve(cantilever(along, 3));
                bytesACell[n] = solver.bytes() / (9 * along);
            }
        }
        assertThat(bytesACell[1]).isCloseTo(bytesACell[0], withinPercentage(10)).isLessThan(5000);
    }
}
