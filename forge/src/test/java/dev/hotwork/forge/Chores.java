package dev.hotwork.forge;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;

/** Seeded work of every kind. Two pieces in one state get the same work from the same seed. */
final class Chores {
    private Chores() {}

    /** Does one thing, and tells what came of it. */
    static String next(Workpiece piece, long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Vector3d point = new Vector3d(random.nextDouble(), random.nextDouble(), random.nextDouble())
                .mul(piece.size())
                .add(piece.min());
        Vector3d normal = new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
        int choice = random.nextInt(20);
        if (choice < 9) {
            Blow blow = RandomBlowsTest.blow(random);
            StrikeResult result = piece.strike(
                    choice < 7 ? blow.at(point.x, point.y) : blow.along(point.fma(200, normal), normal.negate()));
            return result.outcome() + " " + result.displacedVolume() + " " + result.rawVolumeError();
        }
        Duration time = Duration.ofNanos(random.nextInt(1_500_000_000));
        switch (choice) {
            case 9, 10 ->
                piece.rotate(
                        List.of(Axis.values()).get(random.nextInt(3)), choice == 9 ? 90 : 360 * random.nextDouble());
            case 11, 12 -> piece.advance(time);
            case 13 -> piece.advance(time.dividedBy(40));
            case 14 -> piece.heat(800 + 280 * random.nextDouble(), Zone.ALL.x(-1000, point.x + 20));
            case 15 -> piece.fire(1080, time, Zone.ALL.y(0, 100));
            case 16 -> piece.quench(Quenchant.WATER, Zone.ALL.x(point.x, 1000), time.multipliedBy(4));
            case 17 -> {
                piece.temper(300, time);
                piece.heat(1000, Zone.ALL.x(-1000, point.x + 20));
            }
            case 18 -> {
                piece.set("emissivity", random.nextDouble());
                piece.set("edgeConstraint", random.nextBoolean());
                piece.set("stressIterations", random.nextInt(5));
                piece.set("volumeConservation", random.nextBoolean() ? 0.8 : 1);
            }
            default -> {
                return "ground " + piece.grind(Grinder.plane(normal, 2 * random.nextDouble()));
            }
        }
        return "chore " + choice;
    }
}
