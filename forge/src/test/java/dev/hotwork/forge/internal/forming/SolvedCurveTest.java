package dev.hotwork.forge.internal.forming;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.solver.internal.flow.lattice.LatticeSolution.Increment;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;

class SolvedCurveTest {
    @Test
    void aSteadyRiseIsOneLine() {
        List<Vector2dc> curve =
                SolvedCurve.of(List.of(new Increment(1, 50), new Increment(3, 250), new Increment(1, 450)), 500);

        assertThat(curve).allSatisfy(point -> assertThat(point.y()).isCloseTo(100 * point.x(), within(1e-9)));
    }

    @Test
    void aLongBendAndAShortSquashEachKeepTheirForce() {
        List<Vector2dc> curve = SolvedCurve.of(List.of(new Increment(2, 3000), new Increment(0.1, 200_000)), 200_000);

        assertThat(curve)
                .filteredOn(point -> point.x() < 1.99)
                .extracting(Vector2dc::y)
                .containsExactly(0.0, 3000.0);
        assertThat(curve)
                .filteredOn(point -> point.x() >= 2)
                .hasSize(3)
                .allSatisfy(point -> assertThat(point.y()).isCloseTo(200_000, withinPercentage(6)));
    }

    @Test
    void metalThatLandsLateInAnIncrementEndsAtTheLastForce() {
        List<Vector2dc> curve = SolvedCurve.of(List.of(new Increment(1, 20_000)), 150_000);

        assertThat(curve.get(curve.size() - 1).y()).isEqualTo(150_000);
    }

    @Test
    void anyCurveGoesForwardsAndHoldsTheWork() {
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 500; trial++) {
            List<Increment> increments = IntStream.range(0, random.nextInt(1, 6))
                    .mapToObj(n -> new Increment(random.nextDouble(0.01, 2), Math.exp(random.nextDouble(5, 10))))
                    .toList();

            List<Vector2dc> curve = SolvedCurve.of(increments, Math.exp(random.nextDouble(5, 10)));

            double area = 0;
            for (int n = 1; n < curve.size(); n++) {
                double along = curve.get(n).x() - curve.get(n - 1).x();
                assertThat(along).isNotNegative();
                assertThat(curve.get(n).y()).isNotNegative();
                area += along * (curve.get(n).y() + curve.get(n - 1).y()) / 2;
            }
            double work = increments.stream()
                    .mapToDouble(step -> step.travel() * step.force())
                    .sum();
            assertThat(area).isCloseTo(work, withinPercentage(1e-7));
        }
    }
}
