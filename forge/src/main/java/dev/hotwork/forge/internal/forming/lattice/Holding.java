package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.forming.Seat;
import dev.hotwork.forge.internal.tool.Grip;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.Tongs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What holds a piece through a stroke: the user's grip, tongs on the far end of one that would tip, or steadying tongs. */
final class Holding {
    /** A section that is this many times as tall as it is wide would topple. */
    private static final double TALL = 1.15;

    /** A bar that is this many times as high as it is wide is on edge. */
    private static final double ON_EDGE = 1.5;

    /** Tongs stay this many thicknesses clear of the face, and this many heights clear of a ring or a fold that it closes. */
    private static final double CLEAR = 0.6;

    private static final double CLEAR_OF_HOLLOW = 3;

    /** Millimetres outside the grip that are only rounding. */
    private static final double ON_BORDER = 1e-6;

    /** The {@code height} is of the metal under the face, with any air in it. The others are the whole piece's means. */
    record Section(double height, double width, double meanHeight) {
        /** A blow on a blade's low tang or point would roll it over too, so the rest of the piece also counts. */
        boolean isOnEdge() {
            return height > ON_EDGE * width || meanHeight > TALL * width;
        }
    }

    private final Optional<Box> zone;
    private final Matrix4x3dc toGrip;
    private final Seat seat;
    private final Vector3dc lifting;

    Holding(Optional<Grip> grip, Matrix4x3dc toWorld, Seat seat) {
        this.seat = seat;
        lifting = toWorld.invert(new Matrix4x3d()).transformDirection(new Vector3d(seat.lifting(), 0));
        zone = grip.map(Grip::zone);
        toGrip = grip.map(it -> it.toWorld().invert(new Matrix4x3d()).mul(toWorld))
                .orElseGet(Matrix4x3d::new);
    }

    /**
     * Says where a smith guides a piece, and returns the tongs with their part in that. A part that the blow would lever up
     * is kept down. So are both ends of a bar on the anvil's face, which would otherwise curl as the struck metal gives way.
     * There, or between matching dies, the ends of a flat bar are kept from swinging. One on edge is kept in line,
     * and from folding over.
     */
    Tongs guide(Tongs tongs, TongsGuides guides, Backing backing, boolean matching, Section section) {
        double height = section.height();
        double width = section.width();
        double thickness = Math.min(backing.thickness(), 3 * width);
        if (seat.stance() == Seat.Stance.LEVERS) {
            guides.keepDown(guides.end(lifting.normalize(new Vector3d()), CLEAR * thickness));
        }
        boolean hollow = backing.kind() == Backing.Bearing.HOLLOW;
        if (!backing.isOnFace() && !hollow) {
            return tongs;
        }
        boolean onEdge = section.isOnEdge();
        Tongs guiding = tongs;
        for (int side = 0; side < 2; side++) {
            Vector3d way = new Vector3d(2 * side - 1, 0, 0);
            int[] end = guides.end(way, hollow ? CLEAR_OF_HOLLOW * height : CLEAR * thickness);
            if (!matching || hollow) {
                guides.keepDown(end);
            }
            if (onEdge || hollow) {
                guides.keepInLine(end);
            } else {
                // A sloping face spreads the metal to one side. Ends that could not follow it would bend the bar.
                guiding = guides.keepParallel(guiding, side, CLEAR * thickness);
            }
        }
        if (onEdge) {
            guides.keepOnEdge(Math.min(height, 3 * width));
        }
        return guiding;
    }

    /** Whether the point whose three numbers start at {@code at} is in the user's grip. */
    boolean grips(double[] points, int at) {
        return zone.isPresent()
                && holds(
                        zone.get(), toGrip.transformPosition(new Vector3d(points[at], points[at + 1], points[at + 2])));
    }

    private static boolean holds(Box box, Vector3d point) {
        return point.x > box.low().x() - ON_BORDER
                && point.x < box.high().x() + ON_BORDER
                && point.y > box.low().y() - ON_BORDER
                && point.y < box.high().y() + ON_BORDER
                && point.z > box.low().z() - ON_BORDER
                && point.z < box.high().z() + ON_BORDER;
    }

    /** How far a point is outside the grip; negative inside. */
    private double outside(Vector3d point) {
        Box box = zone.orElseThrow();
        toGrip.transformPosition(point);
        Vector3d beyond = box.low().sub(point, new Vector3d()).max(point.sub(box.high()));
        return Math.max(beyond.x, Math.max(beyond.y, beyond.z));
    }

    /** For each axis, points on those of the grip's sides that lie about square to it, beside a point of the grip. */
    List<List<Vector3dc>> borders(Vector3dc near) {
        List<List<Vector3dc>> borders = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Matrix4x3d fromGrip = toGrip.invert(new Matrix4x3d());
        for (int side = 0; side < 6 && zone.isPresent(); side++) {
            double limit = (side < 3 ? zone.get().low() : zone.get().high()).get(side % 3);
            Vector3d normal = fromGrip.getColumn(side % 3, new Vector3d());
            if (Double.isFinite(limit) && Math.abs(normal.get(normal.maxComponent())) > 0.9) {
                borders.get(normal.maxComponent())
                        .add(fromGrip.transformPosition(
                                toGrip.transformPosition(near, new Vector3d()).setComponent(side % 3, limit)));
            }
        }
        return borders;
    }

    /** Marks the nodes that are held still, and returns the tongs that steady the struck body if it has none. */
    Tongs hold(LatticeLayout layout, ContactPatch patch, int struck) {
        Lattice lattice = layout.lattice;
        int[] body = layout.cellsOf(struck);
        Vector3d top = new Vector3d(
                patch.outline().x(), patch.outline().y(), patch.column().high().z());
        if (zone.isPresent()) {
            double[] outside = new double[lattice.cellCount];
            lattice.workers.each(
                    lattice.cellCount, 40, cell -> outside[cell] = outside(lattice.centroid(cell, new Vector3d())));
            // A grip that is thinner than a cell takes the nearest ones.
            double nearest = Arrays.stream(outside).min().orElseThrow();
            double limit = nearest < 0 ? 0 : nearest + 0.1 * lattice.wall;
            IntStream.range(0, lattice.cellCount)
                    .filter(cell -> outside[cell] < limit)
                    .forEach(cell -> clamp(lattice, cell));
        } else if (seat.stance() == Seat.Stance.TOPPLES) {
            clampFarEnd(lattice, body, top);
        }
        return isHeld(lattice, body) ? Tongs.NONE : steady(lattice, body, patch, top);
    }

    static boolean isHeld(Lattice lattice, int[] cells) {
        return IntStream.of(cells).anyMatch(cell -> lattice.gripped[lattice.corners[8 * cell]]);
    }

    private static void clamp(Lattice lattice, int cell) {
        for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
            lattice.gripped[lattice.corners[corner]] = true;
        }
    }

    /** The cells within a wall's thickness of being the furthest from the blow. */
    private static void clampFarEnd(Lattice lattice, int[] body, Vector3dc top) {
        double[] distances = IntStream.of(body)
                .mapToDouble(cell -> lattice.centroid(cell, new Vector3d()).distance(top))
                .toArray();
        double furthest = Arrays.stream(distances).max().orElseThrow();
        double length = Math.min(lattice.wall, 0.2 * furthest);
        IntStream.range(0, body.length)
                .filter(n -> distances[n] > furthest - length)
                .forEach(n -> clamp(lattice, body[n]));
    }

    /** On the metal under the patch and as far beside it as it is high. */
    private static Tongs steady(Lattice lattice, int[] body, ContactPatch patch, Vector3dc top) {
        double height = top.z() - patch.column().low().z();
        Vector3dc half = patch.column()
                .high()
                .sub(patch.column().low(), new Vector3d())
                .mul(0.5)
                .add(height, height, 0);
        boolean[] near = new boolean[lattice.cellCount];
        lattice.workers.each(body.length, 30, n -> {
            Vector3d centroid = lattice.centroid(body[n], new Vector3d());
            near[body[n]] = Math.abs(centroid.x - top.x()) <= half.x() && Math.abs(centroid.y - top.y()) <= half.y();
        });
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d p = new Vector3d();
        for (int node : lattice.nodesOf(cell -> near[cell])) {
            low.min(lattice.position(node, p));
            high.max(p);
        }
        int[] nodes = lattice.nodesOf(cell -> near[cell] && (lattice.fill[cell] > 0.3 || body.length < 30));
        return nodes.length == 0
                ? Tongs.NONE
                : Tongs.on(lattice, nodes, height > TALL * (high.x - low.x), height > TALL * (high.y - low.y));
    }
}
