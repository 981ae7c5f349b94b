package dev.hotwork.forge.internal.forming.beam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.internal.forming.beam.PlasticBeam.Collapse;
import dev.hotwork.mesh.internal.core.Scratch;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;

/** Against the collapse loads of limit analysis, and against a search of all shapes. */
class PlasticBeamTest {
    private static final int NODES = 41;
    private static final double SPACING = 5;
    private static final double LENGTH = SPACING * (NODES - 1);
    private static final double MOMENT = 1e5;
    private static final double NO_DENT = 1e9;

    private static double[] along(IntToDoubleFunction value) {
        double[] values = new double[NODES];
        Arrays.setAll(values, value);
        return values;
    }

    private static PlasticBeam uniform(IntPredicate rests) {
        return new PlasticBeam(SPACING, along(n -> MOMENT), along(n -> rests.test(n) ? 0 : 100));
    }

    /** By a millimetre, so that the work in mJ is the force in N. */
    private static Collapse push(PlasticBeam beam, int node, double dentingForce) {
        return beam.under(along(n -> 1), along(n -> n == node ? dentingForce : 0), Scratch.NONE);
    }

    @Test
    void aSimplySupportedBeamCollapsesUnderItsMomentOverTheLoadsInfluence() {
        for (int node = 1; node < NODES - 1; node++) {
            double near = node * SPACING;
            assertThat(push(uniform(n -> n == 0 || n == NODES - 1), node, NO_DENT)
                            .millijoules())
                    .isCloseTo(MOMENT * LENGTH / (near * (LENGTH - near)), withinPercentage(1e-6));
        }
    }

    @Test
    void aSpanWhoseEndsAreHeldDownTakesThreeHinges() {
        Collapse bent = push(uniform(n -> n <= 10 || n >= 30), 20, NO_DENT);
        assertThat(bent.millijoules()).isCloseTo(8 * MOMENT / (20 * SPACING), withinPercentage(1e-6));
        assertThat(bent.drops()).containsExactly(along(n -> Math.max(0, 1 - Math.abs(n - 20) / 10.0)), within(1e-6));
    }

    @Test
    void aRaisedEndTurnsAboutItsLastSupportAndStaysStraight() {
        Collapse bent = push(uniform(n -> n <= 20), 30, NO_DENT);
        assertThat(bent.millijoules()).isCloseTo(MOMENT / (10 * SPACING), withinPercentage(1e-6));
        assertThat(bent.drops()).containsExactly(along(n -> Math.max(0, (n - 20) / 10.0)), within(1e-6));
    }

    @Test
    void aNeckTakesTheHinge() {
        PlasticBeam beam = uniform(n -> n <= 20);
        beam.moments()[25] = MOMENT / 4;
        Collapse bent = push(beam, 30, NO_DENT);
        assertThat(bent.millijoules()).isCloseTo(MOMENT / 4 / (5 * SPACING), withinPercentage(1e-6));
        assertThat(bent.drops()[25]).isZero();
    }

    @Test
    void aFaceThatDentsMoreEasilyBendsNothing() {
        PlasticBeam beam = uniform(n -> n == 0 || n == NODES - 1);
        assertThat(push(beam, 20, 0.99 * 4 * MOMENT / LENGTH).drops()).containsOnly(0);
        assertThat(push(beam, 20, 1.01 * 4 * MOMENT / LENGTH).drops()[20]).isEqualTo(1);
    }

    /** Whole numbers make many ties, which is where a simplex method goes wrong. */
    @Test
    void noShapeTakesLessWork() {
        Random random = new Random(21);
        for (int trial = 0; trial < 200; trial++) {
            double[] clearances = random.ints(6, 0, 3).asDoubleStream().toArray();
            double[] depths = random.ints(6, 1, 4).asDoubleStream().toArray();
            double[] forces = random.ints(6, -6, 7)
                    .mapToDouble(force -> Math.max(0, force))
                    .toArray();
            PlasticBeam beam =
                    new PlasticBeam(1, random.ints(6, 1, 4).asDoubleStream().toArray(), clearances);
            double[] drops = beam.under(depths, forces, Scratch.NONE).drops();
            for (int n = 0; n < 6; n++) {
                assertThat(drops[n]).isBetween(n % 5 == 0 ? 0.0 : -100.0, clearances[n]);
            }
            assertThat(work(beam, depths, forces, drops))
                    .as("trial %d", trial)
                    .isLessThan(leastWork(beam, depths, forces, new double[6], 0) + 1e-4);
        }
    }

    /** Over all drops of the later nodes, in steps of half a millimetre. */
    private static double leastWork(PlasticBeam beam, double[] depths, double[] forces, double[] drops, int node) {
        if (node == drops.length) {
            return work(beam, depths, forces, drops);
        }
        double least = Double.POSITIVE_INFINITY;
        for (int halves = node % 5 == 0 ? 0 : -2; halves <= 2 * beam.clearances()[node]; halves++) {
            drops[node] = halves / 2.0;
            least = Math.min(least, leastWork(beam, depths, forces, drops, node + 1));
        }
        return least;
    }

    private static double work(PlasticBeam beam, double[] depths, double[] forces, double[] drops) {
        double work = 0;
        for (int n = 0; n < drops.length; n++) {
            work += forces[n] * Math.max(0, depths[n] - drops[n]);
            if (n > 0 && n < drops.length - 1) {
                work += beam.moments()[n] * Math.abs(drops[n - 1] - 2 * drops[n] + drops[n + 1]);
            }
        }
        return work;
    }
}
