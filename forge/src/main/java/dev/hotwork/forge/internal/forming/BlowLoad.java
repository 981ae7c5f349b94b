package dev.hotwork.forge.internal.forming;

import dev.hotwork.solver.internal.flow.lattice.LatticeSolution.Increment;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * What a blow asks of the hammer, and does to the metal under it.
 *
 * @param curve millimetres of travel and newtons, from first contact to the end
 * @param joules the plastic work, with friction's
 * @param strain the equivalent strain that it adds under the contact patch, down to {@link #WORKED_DEPTH}
 */
public record BlowLoad(List<Vector2dc> curve, double joules, FieldStatistics strain) {
    /** In widths of the contact patch. */
    public static final double WORKED_DEPTH = 2;

    public static final BlowLoad NONE = new BlowLoad(List.of(), 0, new FieldStatistics(0, 0, 0));

    /** The greatest force, in newtons. */
    public double peak() {
        return curve.stream().mapToDouble(Vector2dc::y).max().orElse(0);
    }

    private static final int INTERVALS = 8;

    /** A flat face bears its load from the first touch, which is taken this far along the travel. */
    private static final double FIRST_TOUCH = 0.02;

    /**
     * For a model that solves for no forces: the curve of a given shape that takes the given work.
     *
     * @param shape the force in any unit, against the share of the distance
     */
    public static BlowLoad estimated(
            double distance, double joules, DoubleUnaryOperator shape, FieldStatistics strain) {
        if (!(distance > 0)) {
            return NONE;
        }
        double[] forces = new double[INTERVALS + 1];
        double mean = 0;
        for (int n = 0; n <= INTERVALS; n++) {
            forces[n] = shape.applyAsDouble(Math.max(FIRST_TOUCH, n / (double) INTERVALS));
            mean += forces[n] / (n % INTERVALS == 0 ? 2 * INTERVALS : INTERVALS);
        }
        double scale = mean > 0 ? 1000 * joules / (distance * mean) : 0;
        return new BlowLoad(
                IntStream.rangeClosed(0, INTERVALS)
                        .<Vector2dc>mapToObj(n -> new Vector2d(distance * n / INTERVALS, scale * forces[n]))
                        .toList(),
                joules,
                strain);
    }

    /** From a solver's increments, and the force at their end. */
    public static BlowLoad solved(List<Increment> increments, double lastForce, FieldStatistics strain) {
        double millijoules = 0;
        for (Increment increment : increments) {
            millijoules += increment.travel() * increment.force();
        }
        return new BlowLoad(SolvedCurve.of(increments, lastForce), millijoules / 1000, strain);
    }

    /**
     * This load and then another, which took the face some distance further. The face may have crossed air first. Or it may
     * have gone less far than the other's curve, which then shortens, and its work with it.
     */
    public BlowLoad then(BlowLoad next, double further) {
        if (curve.isEmpty() || next.curve.isEmpty()) {
            return curve.isEmpty() ? next : this;
        }
        double start = curve.get(curve.size() - 1).x();
        double own = next.curve.get(next.curve.size() - 1).x();
        double air = Math.max(0, further - own);
        double scale = Math.min(1, further / own);
        List<Vector2dc> joined = new ArrayList<>(curve);
        if (air > 0) {
            joined.addAll(List.of(new Vector2d(start, 0), new Vector2d(start + air, 0)));
        }
        for (Vector2dc point : next.curve) {
            joined.add(new Vector2d(start + air + scale * point.x(), point.y()));
        }
        return new BlowLoad(
                List.copyOf(joined),
                joules + scale * next.joules,
                new FieldStatistics(
                        strain.min() + next.strain.min(),
                        strain.mean() + next.strain.mean(),
                        strain.max() + next.strain.max()));
    }

    /** Over weighted samples; zero if none has any weight. */
    public static FieldStatistics strain(int count, IntToDoubleFunction weights, IntToDoubleFunction strains) {
        FieldStatistics spread = FieldStatistics.of(count, weights, strains);
        return spread.min() <= spread.max() ? spread : NONE.strain;
    }
}
