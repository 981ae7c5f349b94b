package dev.hotwork.forge.internal.forming;

import dev.hotwork.solver.internal.flow.lattice.LatticeSolution.Increment;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Force against travel, from the mean forces of a solver's increments. The area under each increment is its own work, so a leap
 * in the force, as when bent metal comes down on the anvil, distorts no other part.
 */
final class SolvedCurve {
    /** What the area under a die gains in half an increment, at the most. */
    private static final double AREA_GAIN = 0.06;

    private SolvedCurve() {}

    /** {@code lastForce} is the solver's at the very end. */
    static List<Vector2dc> of(List<Increment> increments, double lastForce) {
        double[] forces = atBounds(increments, lastForce);
        List<Vector2dc> curve = new ArrayList<>(List.of(new Vector2d(0, forces[0])));
        double start = 0;
        for (int n = 0; n < increments.size(); n++) {
            double travel = increments.get(n).travel();
            double mean = increments.get(n).force();
            // Passing through the mean at this share of the way leaves as much area over it as under it.
            double share = (forces[n + 1] - mean) / (forces[n + 1] - forces[n]);
            if (share > 0 && share < 1) {
                curve.add(new Vector2d(start + share * travel, mean));
            } else {
                // A crest or a trough is level.
                curve.addAll(List.of(new Vector2d(start, mean), new Vector2d(start + travel, mean)));
            }
            start += travel;
            curve.add(new Vector2d(start, forces[n + 1]));
        }
        return curve.stream().distinct().toList();
    }

    /** The force where each increment starts, and where the last one ends. */
    private static double[] atBounds(List<Increment> increments, double lastForce) {
        int count = increments.size();
        double[] forces = new double[count + 1];
        for (int n = 1; n < count; n++) {
            Increment before = increments.get(n - 1);
            Increment after = increments.get(n);
            double share = before.travel() / (before.travel() + after.travel());
            forces[n] = before.force() + share * (after.force() - before.force());
        }
        double mean = increments.get(count - 1).force();
        // Two means may differ by noise alone, so the end strays only as far as the last force or the area explains.
        double stray = Math.max(Math.abs(lastForce - mean), AREA_GAIN * mean);
        // It may also have leapt, higher than even a steady rise from nothing would go.
        forces[count] = count == 1 || lastForce > 2 * mean
                ? lastForce
                : Math.max(mean - stray, Math.min(mean + stray, opposite(forces[count - 1], mean)));
        forces[0] = opposite(forces[1], increments.get(0).force());
        return forces;
    }

    /** The force at one end of an increment that changes steadily, given that at the other; but never a pull. */
    private static double opposite(double other, double mean) {
        return Math.max(0, 2 * mean - other);
    }
}
