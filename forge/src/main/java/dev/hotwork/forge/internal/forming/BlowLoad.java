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

    /** What the area under a die gains in half an increment, at the most. */
    private static final double AREA_GAIN = 0.06;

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

    /**
     * From a solver's increments. The curve runs through their mean forces, is carried on to both ends, and is scaled so
     * that the area under it is their work.
     *
     * @param lastForce at the end, which a single increment needs for its slope
     */
    public static BlowLoad solved(List<Increment> increments, double lastForce, FieldStatistics strain) {
        List<Vector2d> curve = new ArrayList<>();
        double travel = 0;
        double millijoules = 0;
        for (Increment increment : increments) {
            curve.add(new Vector2d(travel + increment.travel() / 2, increment.force()));
            travel += increment.travel();
            millijoules += increment.travel() * increment.force();
        }
        int last = curve.size() - 1;
        double mean = curve.get(last).y;
        Vector2d end =
                last == 0 ? new Vector2d(travel, lastForce) : extended(curve.get(last), curve.get(last - 1), travel);
        // Two means may differ by noise alone, so the end strays no further than the last force, or a squashed area,
        // explains.
        double stray = Math.min(mean, Math.max(Math.abs(lastForce - mean), AREA_GAIN * mean));
        end.y = Math.max(mean - stray, Math.min(mean + stray, end.y));
        curve.add(end);
        curve.add(0, extended(curve.get(0), curve.get(1), 0));
        double area = IntStream.range(1, curve.size())
                .mapToDouble(n -> (curve.get(n).x - curve.get(n - 1).x) * (curve.get(n).y + curve.get(n - 1).y) / 2)
                .sum();
        double scale = area > 0 ? millijoules / area : 0;
        return new BlowLoad(
                curve.stream().<Vector2dc>map(point -> point.mul(1, scale)).toList(), millijoules / 1000, strain);
    }

    /** The point at a travel on the line through two others, but never a pull. */
    private static Vector2d extended(Vector2d near, Vector2d far, double travel) {
        return new Vector2d(travel, Math.max(0, near.y + (far.y - near.y) * (travel - near.x) / (far.x - near.x)));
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
