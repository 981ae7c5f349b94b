package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Picks, blows and their events in a game's world. */
class PlacementTest extends OnAForge {
    private static final Hammer HAMMER = Hammer.of(Face.crowned(30, 40), 1.5);
    private static final Vector3dc FALLING = new Vector3d(0, -7, 0);

    private Workpiece block() {
        return piece(Model.VOXEL, Shapes.box(80, 30, 20), 1.5);
    }

    /** Turned at random, and 10 km from the origin in a world of so many units a metre. */
    private static Pose farAway(long seed, double metre) {
        SplittableRandom random = new SplittableRandom(seed);
        Quaterniond turn = new Quaterniond(
                random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
        return Pose.of(new Vector3d(6000, -300, 8000).mul(metre), turn);
    }

    private static void assertSameTop(Workpiece actual, Workpiece expected) {
        assertThat(Gauge.top(expected, 12, 3)).isLessThan(19.5);
        for (double x = -4; x < 30; x += 2) {
            for (double y = -12; y < 13; y += 3) {
                assertThat(Gauge.top(actual, x, y)).isCloseTo(Gauge.top(expected, x, y), within(0.05));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aSwingGivesTheSameDentTenKilometresAway(int seed) {
        Pose face = Pose.of(new Vector3d(0.012, 0.02, -0.003), new Quaterniond().rotateZ(0.05));
        Workpiece home = block();
        home.placement().placeAnvil(Space.Y_UP, Pose.IDENTITY).strike(HAMMER, face, FALLING);

        Pose anvil = farAway(seed, 1);
        Workpiece away = block();
        away.placement()
                .placeAnvil(Space.Y_UP, anvil)
                .strike(HAMMER, anvil.toWorld(face), anvil.rotation().transform(FALLING, new Vector3d()));
        assertSameTop(away, home);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aRayInALeftHandedWorldOfCentimetresPicksAndStrikesTheSamePlace(int seed) {
        Blow blow = Blow.depth(Face.ball(12), 1.5);
        Workpiece home = block();
        home.strike(blow.at(12, 3));

        Pose anvil = farAway(seed, 100);
        Workpiece away = block();
        Placement placement =
                away.placement().placeAnvil(Space.of("x", "z", "y").unit(10), anvil);
        Vector3dc eye = anvil.toWorld(new Vector3d(1.2, 50, 0.3));
        Vector3dc up = anvil.rotation().transform(new Vector3d(0, 1, 0));
        Vector3dc gaze = up.negate(new Vector3d());
        WorldHit hit = placement.pick(eye, gaze).orElseThrow();
        assertThat(hit.distance()).isCloseTo(48, within(1e-6));
        assertThat(hit.point().distance(anvil.toWorld(new Vector3d(1.2, 2, 0.3))))
                .isLessThan(1e-6);
        assertThat(hit.normal().distance(up)).isLessThan(1e-6);
        assertThat(hit.inForge().point().distance(12, 3, 20)).isLessThan(1e-5);
        placement.strike(blow, eye, gaze);
        assertSameTop(away, home);
    }

    @Test
    void aSwingHasTheKineticEnergyOfItsApproach() {
        Workpiece struck = block();
        Workpiece swung = block();
        StrikeResult expected = struck.strike(
                Blow.energy(Face.crowned(30, 40), 1.5 * 7 * 7 / 2).speed(7000).at(12, 3));
        Placement placement = swung.placement().placeAnvil(Space.Y_UP, Pose.IDENTITY);
        Pose face = Pose.at(0.012, 0.02, -0.003);
        assertThat(placement.strike(HAMMER, face, new Vector3d(3, 1, 0)).outcome())
                .isEqualTo(StrikeResult.Outcome.NO_TRAVEL);
        assertThat(placement.strike(HAMMER, face, new Vector3d(3, -7, 0)).work())
                .isCloseTo(expected.work(), withinPercentage(0.1));
        assertSameTop(swung, struck);
    }

    @Test
    void theLowSideOfATiltedFaceGoesDeeper() {
        Workpiece block = block();
        // Turning about +y lowers the face's +x side.
        Pose face = Pose.of(new Vector3d(0, 0, 20), new Quaterniond().rotateY(Math.toRadians(4)));
        block.placement().strike(Hammer.of(Face.flat(20, 60), 4), face, new Vector3d(0, 0, -12_000));
        assertThat(Gauge.top(block, 3, 0) - Gauge.top(block, 8, 0))
                .isCloseTo(5 * Math.tan(Math.toRadians(4)), within(0.1));
    }

    /** The ridge is 30 degrees round from the hammer's x, and so leaves its groove along a line that the test can follow. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 90, -90})
    void aPeenMarksAlongItsRidgeFromAboveOrFromASide(double roll) {
        Workpiece cube = piece(Model.VOXEL, Shapes.box(40, 40, 40), 1);
        Quaterniond turn = new Quaterniond().rotateX(Math.toRadians(roll)).rotateZ(Math.toRadians(30));
        Vector3dc back = turn.transform(new Vector3d(0, 0, 1));
        Pose face = Pose.of(new Vector3d(0, 0, 20).fma(20, back), turn);
        cube.placement().strike(Hammer.of(Face.peen(4, 30, 0), 3), face, back.mul(-9000, new Vector3d()));
        Vector3dc gaze = back.negate(new Vector3d());
        double along = cube.pick(face.toWorld(new Vector3d(10, 0, 10)), gaze)
                .orElseThrow()
                .distance();
        double across = cube.pick(face.toWorld(new Vector3d(0, 10, 10)), gaze)
                .orElseThrow()
                .distance();
        assertThat(along - across).isGreaterThan(0.5);
    }

    @Test
    void everyBlowThatMeetsMetalIsAnEventInTheWorld() {
        Workpiece block = block();
        Pose anvil = farAway(4, 1);
        block.placement().placeAnvil(Space.Y_UP, anvil);
        List<StrikeEvent> events = new ArrayList<>();
        block.onStrike(events::add);
        Blow blow = Blow.energy(Face.ball(15), 40);
        block.heat(1000);
        block.strike(blow.at(12, 3));
        block.strike(blow.at(200, 0));
        block.heat(20);
        block.strike(blow.force(0.5).at(-20, 0));

        assertThat(events)
                .extracting(event -> event.result().outcome())
                .containsExactly(StrikeResult.Outcome.FORGED, StrikeResult.Outcome.TOO_COLD);
        assertThat(events).extracting(StrikeEvent::energy).containsExactly(40.0, 20.0);
        assertThat(events.get(0).temperature()).isCloseTo(1000, within(2.0));
        assertThat(events.get(1).temperature()).isCloseTo(20, within(2.0));
        assertThat(anvil.toLocal(events.get(0).point()).distance(0.012, 0.02, -0.003))
                .isLessThan(0.001);
        assertThat(anvil.toLocal(events.get(1).point()).distance(-0.02, 0.02, 0))
                .isLessThan(0.001);
        assertThat(events.get(0).normal().distance(anvil.rotation().transform(new Vector3d(0, 1, 0))))
                .isLessThan(1e-9);
    }

    @Test
    void anOffcutLiesInTheSameWorldAndIsThenPlacedByItself() {
        Workpiece rod = piece(Model.VOXEL, Shapes.box(80, 10, 10), 1.5);
        Pose anvil = farAway(5, 1);
        Pose trough = Pose.at(2, 0, 0);
        rod.placement()
                .placeAnvil(Space.Y_UP, anvil)
                .placeStations(HeatStation.trough(Quenchant.WATER, trough, new Vector3d(1)));

        Workpiece end = rod.cut(10, Keep.LOW).offcut().orElseThrow();

        Vector3dc above = anvil.toWorld(new Vector3d(0.03, 1, 0));
        Vector3dc down = anvil.rotation().transform(new Vector3d(0, -1, 0));
        assertThat(rod.placement().pick(above, down)).isEmpty();
        assertThat(end.placement().pick(above, down).orElseThrow().distance()).isCloseTo(0.99, within(0.002));
        end.placement().carry(trough);
        end.advance(Duration.ofSeconds(20));
        assertThat(end.temperature().max()).isLessThan(300);
        assertThat(rod.placement().isOnAnvil()).isTrue();
    }

    @Test
    void badPosesAndHammersAreRefused() {
        assertThatThrownBy(() -> Pose.at(0, Double.NaN, 0)).hasMessageContaining("position");
        assertThatThrownBy(() -> Pose.of(UP, new Quaterniond(0, 0, 0, 0))).hasMessageContaining("quaternion");
        assertThatThrownBy(() -> Hammer.of(Face.ball(5), 0)).hasMessageContaining("mass");
        assertThatThrownBy(() -> Hammer.of(Face.of(Shapes.box(5, 5, 5)), 1)).hasMessageContaining("mesh");
        assertThatThrownBy(() -> block().placement().strike(HAMMER, Pose.IDENTITY, new Vector3d(Double.NaN)))
                .hasMessageContaining("velocity");
    }
}
