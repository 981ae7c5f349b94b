package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.Backing.Bearing;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.VerticalProbe;
import dev.hotwork.forge.internal.forming.pressure.BlowSetup.Support;
import dev.hotwork.forge.internal.tool.Grip;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.solver.internal.Box;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Finds what backs a footprint once the piece has sagged, along a few lines through it. */
record BackingProbe(BlowTransaction transaction, BlowSetup setup, Footprint print, Sag sag) {
    private static final int LINES = 13;

    /** The share of the lines that may find air, as they do past a rounded edge. */
    private static final double STRAYS = 0.3;

    /**
     * Air counts for nothing if it is under these shares of the metal's thickness and of the blow's depth together.
     * Hammered stock is never flatter than that, and the voxels' drop closes such a gap as bending would.
     */
    private static final double OF_THICKNESS = 0.04;

    private static final double OF_DEPTH = 0.3;

    /**
     * Stock bows once its height is this many times its width: as a column, and as a wall, which its length steadies.
     * Smiths upset no more than about three diameters, and edge blades of about six thicknesses.
     */
    private static final double COLUMN = 3.5;

    private static final double WALL = 8;

    /** An overhang that is shorter than this many times its thickness squashes before it bends. */
    private static final double BRACING = 0.8;

    /** A wing reaches this many thicknesses beyond the patch. Round stock, and square stock on its corner, reach half of one. */
    private static final double WING = 0.6;

    /** A hole counts if it is this share of the contact's area. */
    private static final double HOLE = 0.02;

    /** In thicknesses: how far the middle of an opening is from any metal. */
    private static final double OPENING = 0.6;

    private static final int MOST_CROSSINGS = 6;

    private static final double NANOSECONDS_A_LINE = 10_000;

    /**
     * What one line finds.
     *
     * @param thickness of the first metal
     * @param air under that
     * @param layered whether more metal follows
     * @param hovers whether the metal stands clear of what should bear it
     */
    private record Line(double thickness, double air, boolean layered, boolean hovers) {}

    Backing backing() {
        int[] touching = print.touching();
        VerticalProbe probe = new VerticalProbe(transaction.body, transaction.toWorld);
        Line[] lines = new Line[LINES];
        double deepest = print.deepest - sag.travel();
        transaction.body.workerPool().share(LINES, NANOSECONDS_A_LINE, (from, to) -> {
            for (int n = from; n < to; n++) {
                // The golden ratio spreads the lines evenly, whatever the patch's width in rays.
                lines[n] = line(probe, touching[(int) ((0.5 + 0.618034 * n) % 1 * print.touchingCount)], deepest);
            }
        });
        double[] thicknesses = new double[LINES];
        double air = 0;
        double least = Double.POSITIVE_INFINITY;
        int hollow = 0;
        int hovering = 0;
        for (int n = 0; n < LINES; n++) {
            thicknesses[n] = lines[n].thickness;
            air += lines[n].air / LINES;
            least = Math.min(least, lines[n].air);
            hollow += lines[n].layered ? 1 : 0;
            hovering += lines[n].hovers ? 1 : 0;
        }
        Arrays.sort(thicknesses);
        double thickness = thicknesses[LINES / 2];
        Bearing kind;
        if (hollow > STRAYS * LINES) {
            kind = Bearing.HOLLOW;
        } else if (setup.support() == Support.ANY || isHindered(air)) {
            kind = Bearing.OVERHANG;
        } else if (isSlender(thickness)) {
            kind = Bearing.SLENDER;
        } else if (hovering > STRAYS * LINES) {
            kind = Bearing.GAP;
        } else {
            kind = ofSolidColumn(probe, thickness);
        }
        return new Backing(kind, thickness, air, least);
    }

    /** Where there is metal all the way down, it is what lies beside it that counts. */
    private Bearing ofSolidColumn(VerticalProbe probe, double thickness) {
        List<Vector3dc> beside = airBeside(thickness);
        if (transaction.body.solidCount() > 1
                || beside.stream().anyMatch(air -> !probe.hits(air.x(), air.y()))
                || hasLimbAround(probe, thickness)
                || hasHole(print.touchingCount)) {
            return Bearing.BRANCHED;
        }
        // Air with metal over or under it is a groove, and what lies beyond is a rib of the same bar.
        return !beside.isEmpty() || hasWings(probe, thickness) ? Bearing.WINGED : Bearing.SOLID;
    }

    private Line line(VerticalProbe probe, int ray, double deepest) {
        HeightMap map = print.map;
        double first = probe.at(map.x(ray), map.y(ray))
                .map(VerticalProbe.Sounding::thickness)
                .orElse(0.0);
        double thickness = first > 0 ? Math.min(first, map.thickness(ray)) : map.thickness(ray);
        double slight = OF_THICKNESS * thickness + OF_DEPTH * Math.min(deepest, thickness);
        double sagged = sag.drop().at(map.x(ray));
        // Round stock stands as far from the anvil beside its middle as it does from the face.
        double curving = deepest - (print.pressed[ray] - sagged);
        double gap = gapUnder(ray) - sagged;
        boolean layered = map.thickness(ray) - thickness > OF_THICKNESS * thickness;
        double air =
                layered ? probe.airUnder(map.x(ray), map.y(ray), map.top[ray] - thickness) : Math.max(0, gap - curving);
        boolean hovers = gap > slight + curving && (gap > 2 * thickness || !isBraced(ray, thickness, slight));
        return new Line(thickness, air, layered, hovers);
    }

    /** Whether thinner metal stands clear of the anvil well out on both sides of the patch, as on a two-edged blade. */
    private boolean hasWings(VerticalProbe probe, double thickness) {
        double clear = OF_THICKNESS * thickness;
        return !print.matched
                && DoubleStream.of(print.alongY.low() - WING * thickness, print.alongY.high() + WING * thickness)
                        .allMatch(y -> probe.at(print.outline.x(), y)
                                .filter(wing -> wing.top() - wing.thickness() > print.top - thickness + clear
                                        && wing.top() < print.top - print.deepest / 2 - clear)
                                .isPresent());
    }

    /** Whether the face bears all round a hole of some size, as on a ring that lies flat. */
    private boolean hasHole(int touching) {
        HeightMap map = print.map;
        int enclosed = 0;
        for (int ray = 0; ray < map.rays(); ray++) {
            if (!map.hits(ray)
                    && isFlanked(ray, map.nx, ray / map.nx, map.ny)
                    && isFlanked(ray, 1, ray % map.nx, map.nx)) {
                enclosed++;
            }
        }
        return enclosed > HOLE * touching;
    }

    /** Whether the face bears before and after a ray, in its row or its column of some count. */
    private boolean isFlanked(int ray, int stride, int place, int count) {
        return bearsAlong(ray, -stride, place) && bearsAlong(ray, stride, count - place - 1);
    }

    private boolean bearsAlong(int ray, int stride, int steps) {
        for (int n = 1; n <= steps; n++) {
            if (print.contact[ray + n * stride] > 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * The middle of the air on each side where a level line across the bar leaves the struck metal and meets more, as in a ring
     * or a hook that lies flat.
     */
    private List<Vector3dc> airBeside(double thickness) {
        Bvh bvh = transaction.body.bvh();
        List<Vector3dc> middles = new ArrayList<>();
        Vector3dc start = new Vector3d(print.outline.x(), print.outline.y(), print.top - thickness / 2);
        for (int side : new int[] {-1, 1}) {
            Vector3d way = transaction.toWorld.transformDirection(new Vector3d(0, side, 0));
            Vector3d point = transaction.toWorld.transformPosition(start, new Vector3d());
            double leaves = bvh.pick(point, way).map(Bvh.Crossing::distance).orElse(0.0);
            // Metal within half a thickness is only the far side of a mark.
            bvh.pick(point.fma(leaves + thickness / 2, way), way)
                    .filter(crossing -> crossing.normal().dot(way) < 0)
                    .map(crossing -> leaves + (thickness / 2 + crossing.distance()) / 2)
                    .ifPresent(aside -> middles.add(start.add(0, side * aside, 0, new Vector3d())));
        }
        return middles;
    }

    /** Whether a level line in any direction crosses an opening to more metal, since a ring has no length for the frame to follow. */
    private boolean hasLimbAround(VerticalProbe probe, double thickness) {
        Vector3dc start = new Vector3d(print.outline.x(), print.outline.y(), print.top - thickness / 2);
        AtomicBoolean found = new AtomicBoolean();
        transaction.body.workerPool().share(8, NANOSECONDS_A_LINE, (from, to) -> {
            for (int n = from; n < to && !found.get(); n++) {
                if (crossesOpening(probe, start, new Vector3d(1, 0, 0).rotateZ(n * Math.PI / 4), OPENING * thickness)) {
                    found.set(true);
                }
            }
        });
        return found.get();
    }

    /** Whether a line enters metal across an opening whose middle is this clear. A scalloped side is none. */
    private boolean crossesOpening(VerticalProbe probe, Vector3dc start, Vector3dc way, double least) {
        Vector3d point = new Vector3d(start);
        Vector3dc inWorld = transaction.toWorld.transformDirection(way, new Vector3d());
        for (int crossings = 0; crossings < MOST_CROSSINGS; crossings++) {
            Bvh.Crossing next = transaction
                    .body
                    .bvh()
                    .pick(transaction.toWorld.transformPosition(point, new Vector3d()), inWorld)
                    .orElse(null);
            if (next == null) {
                return false;
            }
            Vector3d middle = point.fma(next.distance() / 2, way, new Vector3d());
            if (next.normal().dot(inWorld) < 0
                    && next.distance() > 2 * least
                    && !probe.hits(middle.x, middle.y)
                    && isClear(middle, least)) {
                return true;
            }
            point.fma(next.distance() + 1e-3 * least, way);
        }
        return false;
    }

    private boolean isClear(Vector3dc point, double distance) {
        Vector3d inWorld = transaction.toWorld.transformPosition(point, new Vector3d());
        return transaction.body.bvh().nearest(inWorld).point().distance(inWorld) > distance;
    }

    /** Whether the anvil bears on the metal close beside a ray, so that the load slants down to it, as under a bulging end. */
    private boolean isBraced(int ray, double thickness, double slight) {
        Vector3d up = transaction.toWorld.transformDirection(new Vector3d(0, 0, 1));
        for (int side = 0; side < 8 && !print.matched; side++) {
            double aside = (side % 2 == 0 ? -1 : 1) * (side < 4 ? 1 : 0.5) * BRACING * thickness;
            Vector3d foot = new Vector3d(print.map.x(ray), print.map.y(ray), -1)
                    .add((side & 2) == 0 ? aside : 0, (side & 2) == 0 ? 0 : aside, 0);
            if (transaction
                    .body
                    .bvh()
                    .pick(transaction.toWorld.transformPosition(foot), up)
                    .filter(crossing -> crossing.distance() - 1 < slight)
                    .isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** From the lowest metal on a ray to what should bear it. Matching dies must meet both sides alike. */
    private double gapUnder(int ray) {
        if (print.matched) {
            return Math.abs(print.map.bottom[ray] - print.dies.die().mirrored(print.map.top[ray]));
        }
        return setup.support() == Support.FLAT_FACE ? print.map.bottom[ray] : 0;
    }

    /** Whether a grip would keep the metal from dropping through this air, or from flowing under the face. */
    private boolean isHindered(double air) {
        Grip grip = transaction.body.grip().orElse(null);
        if (grip == null) {
            return false;
        }
        Vector3d low = new Vector3d(print.alongX.low(), print.alongY.low(), print.top - print.thickness);
        Vector3d high = new Vector3d(print.alongX.high(), print.alongY.high(), print.top);
        low.sub(print.thickness, print.thickness, 0);
        high.add(print.thickness, print.thickness, 0);
        grip.toWorld()
                .invert(new Matrix4x3d())
                .mul(transaction.toWorld)
                .transformAab(new Vector3d(low), new Vector3d(high), low, high);
        Box shared = grip.zone().within(new Box(low, high));
        Vector3d size = shared.high().sub(shared.low(), new Vector3d());
        return air > 0.1 * OF_THICKNESS * print.thickness || (size.x > 0 && size.y > 0 && size.z > 0);
    }

    private boolean isSlender(double height) {
        if (height < COLUMN * Math.min(print.alongX.length(), print.alongY.length())) {
            return false;
        }
        Vector3d middle = new Vector3d(print.outline.x(), print.outline.y(), print.top - height / 2);
        double alongX = chord(middle, new Vector3d(1, 0, 0));
        double alongY = chord(middle, new Vector3d(0, 1, 0));
        return height > COLUMN * Math.max(alongX, alongY) || height > WALL * Math.min(alongX, alongY);
    }

    /** The length of the metal along a level line through a point; infinite if that is in the air, as in a cupped end. */
    private double chord(Vector3d point, Vector3d direction) {
        Vector3d origin = transaction.toWorld.transformPosition(point, new Vector3d());
        Vector3d way = transaction.toWorld.transformDirection(direction, new Vector3d());
        return IntStream.of(-1, 1)
                .mapToDouble(side -> transaction
                        .body
                        .bvh()
                        .pick(origin, way.mul(side, new Vector3d()))
                        .filter(crossing -> side * crossing.normal().dot(way) > 0)
                        .map(Bvh.Crossing::distance)
                        .orElse(Double.POSITIVE_INFINITY))
                .sum();
    }
}
