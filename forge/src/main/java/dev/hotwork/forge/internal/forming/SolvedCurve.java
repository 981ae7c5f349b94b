package dev.hotwork.forge.internal.forming;

import dev.hotwork.solver.internal.flow.lattice.LatticeSolution.Increment;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Force against travel, from the mean forces of a solver's increments. The area under the curve is their work. */
final class SolvedCurve {
    /** What the area under a die gains in half an increment, at the most. */
    private static final double AREA_GAIN = 0.06;

    /** A line through the means that misses the work by more than this share has run across a leap in the force. */
    private static final double MOST_MISSED = 0.1;

    private SolvedCurve() {}

    /**
     * It is a line through the means, unless the force leaps, as it does when bent metal comes down on the anvil.
     *
     * @param lastForce at the end, which a single increment needs for its slope
     */
    static List<Vector2dc> of(List<Increment> increments, double lastForce) {
        List<Vector2d> line = throughMeans(increments, lastForce);
        double area = IntStream.range(1, line.size())
                .mapToDouble(n -> (line.get(n).x - line.get(n - 1).x) * (line.get(n).y + line.get(n - 1).y) / 2)
                .sum();
        double millijoules = millijoules(increments);
        if (Math.abs(area - millijoules) > MOST_MISSED * millijoules
                || leaps(increments.get(increments.size() - 1), lastForce)) {
            return inSteps(increments, lastForce);
        }
        double scale = area > 0 ? millijoules / area : 0;
        return line.stream().<Vector2dc>map(point -> point.mul(1, scale)).toList();
    }

    static double millijoules(List<Increment> increments) {
        double sum = 0;
        for (Increment increment : increments) {
            sum += increment.travel() * increment.force();
        }
        return sum;
    }

    /** Whether it ends too high for a steady rise, even one from nothing. */
    private static boolean leaps(Increment last, double lastForce) {
        return lastForce > 2 * last.force();
    }

    /** It is carried on to both ends. */
    private static List<Vector2d> throughMeans(List<Increment> increments, double lastForce) {
        List<Vector2d> line = new ArrayList<>();
        double travel = 0;
        for (Increment increment : increments) {
            line.add(new Vector2d(travel + increment.travel() / 2, increment.force()));
            travel += increment.travel();
        }
        int last = line.size() - 1;
        double mean = line.get(last).y;
        Vector2d end =
                last == 0 ? new Vector2d(travel, lastForce) : extended(line.get(last), line.get(last - 1), travel);
        // Two means may differ by noise alone, so the end strays no further than the last force does, or the area
        // could.
        double stray = Math.min(mean, Math.max(Math.abs(lastForce - mean), AREA_GAIN * mean));
        end.y = Math.max(mean - stray, Math.min(mean + stray, end.y));
        line.add(end);
        line.add(0, extended(line.get(0), line.get(1), 0));
        return line;
    }

    /** The point at a travel on the line through two others, but never a pull. */
    private static Vector2d extended(Vector2d near, Vector2d far, double travel) {
        return new Vector2d(travel, Math.max(0, near.y + (far.y - near.y) * (travel - near.x) / (far.x - near.x)));
    }

    /** Each increment is level at its mean. If the last one leaps, it goes on as the one before did, and rises late. */
    private static List<Vector2dc> inSteps(List<Increment> increments, double lastForce) {
        List<Vector2dc> steps = new ArrayList<>();
        double start = 0;
        double level = 0;
        for (int n = 0; n < increments.size(); n++) {
            Increment step = increments.get(n);
            boolean rises = n == increments.size() - 1 && leaps(step, lastForce);
            level = rises ? Math.min(level, step.force()) : step.force();
            double rising = rises ? 2 * step.travel() * (step.force() - level) / (lastForce - level) : 0;
            steps.add(new Vector2d(start, level));
            start += step.travel();
            steps.add(new Vector2d(start - rising, level));
            if (rises) {
                steps.add(new Vector2d(start, lastForce));
            }
        }
        return List.copyOf(steps);
    }
}
