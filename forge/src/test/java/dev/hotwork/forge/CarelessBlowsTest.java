package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.StrikeResult.Outcome;
import dev.hotwork.forge.internal.validation.BentStock;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * A beginner's blows, on bars, rounds, plates and bent pieces, in both flow models. It strikes 20 for each seed, and
 * {@code -Dhotwork.seeds=100} makes that the 2,000 that docs/validation.md reports.
 */
@Tag("long")
class CarelessBlowsTest extends OnAForge {
    private static final int SEEDS = Integer.getInteger("hotwork.seeds", 8);
    private static final int FIRST = Integer.getInteger("hotwork.firstSeed", 0);
    private static final int BLOWS = 20;

    private static final List<Supplier<Shape>> STOCK = List.of(
            () -> Shapes.box(150, 20, 20),
            () -> Shapes.cylinder(100, 16),
            () -> Shapes.box(70, 70, 3),
            () -> BentStock.arc(40, 100, 10, 10),
            () -> Shapes.box(200, 25, 5),
            () -> BentStock.hairpin(70, 16, 7, 8),
            () -> BentStock.ring(22, 8, 8));

    @Test
    void leaveThePieceSoundAndSpendTheirEnergy() {
        List<String> undone = new ArrayList<>();
        for (int seed = FIRST; seed < FIRST + SEEDS; seed++) {
            Model model = seed % 3 == 2 ? Model.VISCOPLASTIC : Model.VOXEL;
            try (Workpiece piece = piece(model, STOCK.get(seed % STOCK.size()).get(), 1.5)) {
                hammer(piece, seed, undone);
            }
        }
        System.out.println(undone.size() + " of " + SEEDS * BLOWS + " blows were undone");
        assertThat(undone).as("at most one blow in a thousand").hasSizeLessThanOrEqualTo(SEEDS * BLOWS / 1000);
    }

    private static void hammer(Workpiece piece, int seed, List<String> undone) {
        Random random = new Random(seed * 6007L + 11);
        for (int n = 0; n < BLOWS; n++) {
            if (n % 5 == 4) {
                piece.rotate(Axis.X, 90 * (1 + random.nextInt(2)) + 6 * random.nextDouble() - 3);
                piece.heat(1150);
            }
            double joules = 10 + 90 * random.nextDouble();
            Vector3d aim = Gauge.vertex(
                    Gauge.positions(piece), random.nextInt(piece.surface().vertexCount()));
            StrikeResult result = piece.strike(Blow.energy(face(random), joules).at(aim.x, aim.y));
            String which = "seed " + seed + ", blow " + n + ": " + result;
            if (result.outcome() == Outcome.FAILED) {
                undone.add(which);
            } else if (result.outcome() == Outcome.FORGED && result.warning().isEmpty()) {
                assertThat(result.work()).as(which).isCloseTo(0.85 * joules, withinPercentage(5));
            }
            Gauge.assertSound(piece);
        }
    }

    private static Face face(Random random) {
        Face face = List.of(
                        Face.flat(35),
                        Face.crowned(35, 100),
                        Face.flat(25, 25),
                        Face.ball(12),
                        Face.peen(6, 35, 180 * random.nextDouble()))
                .get(random.nextInt(5));
        return face.tilted(8 * random.nextDouble() - 4, 8 * random.nextDouble() - 4);
    }
}
