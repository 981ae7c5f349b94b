package dev.hotwork.forge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.hotwork.forge.internal.validation.BentStock;
import java.time.Duration;
import java.util.List;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class CollidersTest extends OnAForge {
    /** Kilograms a cubic millimetre. */
    private static final double STEEL = 1e-9 * Metal.C45.alloy.thermal().density();

    private static void assertDiagonal(Matrix3dc inertia, double... expected) {
        for (int axis = 0; axis < 3; axis++) {
            assertThat(inertia.get(axis, axis)).isCloseTo(expected[axis], withinPercentage(0.5));
            assertThat(inertia.get(axis, (axis + 1) % 3)).isCloseTo(0, within(1e-3 * expected[axis]));
        }
    }

    /** How far a point is outside the planes of the shape that it is least outside; negative within one. */
    private static double outside(List<ConvexShape> shapes, Vector3dc point) {
        double least = Double.POSITIVE_INFINITY;
        for (ConvexShape shape : shapes) {
            float[] p = shape.positions();
            int[] corners = shape.triangles();
            double most = Double.NEGATIVE_INFINITY;
            for (int at = 0; at < corners.length; at += 3) {
                Vector3d a = Gauge.vertex(p, corners[at]);
                Vector3d normal = Gauge.vertex(p, corners[at + 1])
                        .sub(a)
                        .cross(Gauge.vertex(p, corners[at + 2]).sub(a))
                        .normalize();
                most = Math.max(most, normal.dot(point) - normal.dot(a));
            }
            least = Math.min(least, most);
        }
        return least;
    }

    private static void assertCovers(List<ConvexShape> shapes, Workpiece piece) {
        float[] positions = Gauge.positions(piece);
        for (int v = 0; v < positions.length / 3; v += 3) {
            assertThat(outside(shapes, Gauge.vertex(positions, v))).isLessThan(0.5);
        }
    }

    @Test
    void aBoxHasItsFormulasMassAndInertiaInTheEnginesSpace() {
        Workpiece box = piece(Model.VOXEL, Shapes.box(100, 30, 20), 2);
        box.move(500, 40);
        box.placement().placeAnvil(Space.Y_UP, Pose.at(9, 9, 9));
        MassProperties found = box.colliders().mass();
        double kg = STEEL * 100 * 30 * 20;
        assertThat(found.mass()).isCloseTo(kg, withinPercentage(0.01));
        assertThat(found.centre().distance(0.5, 0.01, -0.04)).isLessThan(1e-9);
        double each = kg / 12 * 1e-6;
        assertDiagonal(found.inertia(), each * (900 + 400), each * (10_000 + 900), each * (10_000 + 400));
    }

    @Test
    void aTurnedBoxHasAProductOfInertia() {
        Workpiece box = piece(Model.VOXEL, Shapes.box(100, 30, 20), 2);
        box.rotate(Axis.Z, 45);
        MassProperties found = box.measurements().massProperties(Space.FORGE);
        assertThat(found.inertia().m01()).isCloseTo(-found.mass() * (10_000 - 900) / 24, withinPercentage(0.1));
    }

    @Test
    void aRingHasItsFormulasMassAndInertia() {
        MassProperties found =
                piece(Model.VOXEL, BentStock.ring(30, 12, 8), 1).colliders().mass();
        double kg = STEEL * Math.PI * (34 * 34 - 26 * 26) * 12;
        double squares = 34 * 34 + 26 * 26;
        double across = kg * (3 * squares + 144) / 12;
        assertThat(found.mass()).isCloseTo(kg, withinPercentage(0.5));
        assertDiagonal(found.inertia(), across, kg * squares / 2, across);
    }

    @Test
    void aShellIsASheet() {
        Workpiece dome = piece(Model.SURFACE, Shapes.dome(100, 50), 2);
        Colliders colliders = dome.colliders();
        // A hemispherical shell has 2/3 m r^2 about its axis, and 5/12 across it through its centre of mass.
        double unit = colliders.mass().mass() * 50 * 50;
        assertDiagonal(colliders.mass().inertia(), unit * 5 / 12, unit * 5 / 12, unit * 2 / 3);
        assertCovers(colliders.parts(), dome);
        assertThat(outside(colliders.parts(), new Vector3d(0, 0, 15))).isGreaterThan(10);
    }

    @Test
    void aStraightBarIsOnePartOfEightCorners() {
        Colliders colliders = box(100, 20, 10).colliders();
        assertThat(colliders.parts()).hasSize(1);
        assertThat(colliders.hull().positions()).hasSize(3 * 8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 37})
    void aForgedHooksPartsLeaveItsOpeningClear(double degrees) {
        Workpiece hook =
                forge.workpiece(Shapes.box(180, 10, 8)).temperature(1200).build();
        assertThat(hook.bend(10, 16, 180).outcome()).isEqualTo(StrikeResult.Outcome.FORGED);
        hook.rotate(Axis.Z, degrees);
        hook.rotate(Axis.X, degrees);
        Colliders colliders = hook.colliders();
        List<ConvexShape> parts = colliders.parts();
        assertCovers(parts, hook);
        assertCovers(List.of(colliders.hull()), hook);
        int inTheOpening = 0;
        for (int n = 0; n < 30 * 30 * 30; n++) {
            Vector3d point = new Vector3d(n % 30, Math.floorDiv(n, 30) % 30, Math.floorDiv(n, 900))
                    .div(29)
                    .mul(hook.size())
                    .add(hook.min());
            var nearest = hook.body().bvh().nearest(point);
            if (!hook.body().bvh().encloses(point)
                    && nearest.point().distance(point) > 2
                    && outside(List.of(colliders.hull()), point) < 0) {
                inTheOpening++;
                assertThat(outside(parts, point)).isPositive();
            }
        }
        assertThat(inTheOpening).isGreaterThan(500);
    }

    @Test
    void aRingsPartsLeaveItsHoleClear() {
        Workpiece ring = piece(Model.VOXEL, BentStock.ring(30, 12, 8), 1.5);
        List<ConvexShape> parts = ring.colliders().parts();
        assertCovers(parts, ring);
        for (double angle = 0; angle < 2 * Math.PI; angle += 0.05) {
            assertThat(outside(parts, new Vector3d(24 * Math.cos(angle), 0, 34 + 24 * Math.sin(angle))))
                    .isPositive();
        }
        assertThat(ring.colliders(0.5, 4).parts()).hasSize(4);
    }

    @Test
    void aHairpinsPartsLeaveItsSlotClear() {
        Workpiece pin = piece(Model.VOXEL, BentStock.hairpin(80, 10, 6, 6), 1.5);
        List<ConvexShape> parts = pin.colliders().parts();
        assertCovers(parts, pin);
        for (double x = -30; x < 44; x += 2) {
            assertThat(outside(parts, new Vector3d(x, 0, 9))).isGreaterThan(1);
        }
    }

    @Test
    void nothingIsRenewedUntilSmallChangesHaveAddedUp() {
        Workpiece bar = box(80, 20, 20);
        Colliders colliders = bar.colliders();
        List<Object> first = List.of(colliders.mass(), colliders.hull(), colliders.parts());
        Blow tap = Blow.depth(Face.flat(30, 40), 0.1);
        bar.advance(Duration.ofSeconds(1));
        assertThat(bar.strike(tap).outcome()).isEqualTo(StrikeResult.Outcome.FORGED);
        assertThat(colliders.mass()).isSameAs(first.get(0));
        assertThat(colliders.hull()).isSameAs(first.get(1));
        assertThat(colliders.parts()).isSameAs(first.get(2));
        for (int n = 0; n < 15; n++) {
            bar.strike(tap);
            assertCovers(List.of(colliders.hull()), bar);
        }
        assertThat(colliders.mass()).isNotSameAs(first.get(0));
        assertThat(colliders.hull()).isNotSameAs(first.get(1));
        assertThat(colliders.parts()).isNotSameAs(first.get(2));
    }

    @Test
    void aMoveAJoinAndAnUndoRenewThem() {
        Workpiece bar = box(40, 20, 10);
        bar.set("undoMemory", 100);
        Colliders colliders = bar.colliders();
        double alone = colliders.mass().mass();
        bar.move(3, 0);
        assertThat(colliders.mass().centre().x()).isCloseTo(3, within(1e-6));
        bar.join(box(10, 10, 10));
        assertThat(colliders.mass().mass()).isCloseTo(alone * 9 / 8, withinPercentage(0.1));
        bar.undo();
        assertThat(colliders.mass().mass()).isEqualTo(alone);
        assertThatThrownBy(() -> bar.colliders(0, 8)).hasMessageContaining("tolerance");
        assertThatThrownBy(() -> bar.colliders(1, 0)).hasMessageContaining("mostParts");
    }
}
