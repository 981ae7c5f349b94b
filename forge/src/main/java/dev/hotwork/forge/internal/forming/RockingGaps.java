package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.internal.tool.AnvilShape;
import dev.hotwork.forge.internal.tool.FaceShape;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.Workers;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The vertical gaps from a piece's vertices to the anvil under it and the hammer over it, and the small tilt that lets the
 * hammer come lowest. The hammer's height is convex in the tilt, so cutting planes find that.
 */
final class RockingGaps {
    /** Each cut leaves at most five ninths of the area. */
    private static final int CUTS = 40;

    private static final int MOST_EXCHANGES = 24;

    /** Millimetres: a gap that is too small to matter, and the depth below the anvil's top of metal that hangs beside it. */
    private static final double SLIGHT = 1e-4;

    private static final double BESIDE = 1;

    /** Vertices that have a tool in line with them: for each, its x and y from the aim, and how far it is into the tool. */
    private static final class Gaps {
        final double[] numbers;
        int size;

        Gaps(double[] room) {
            numbers = room;
        }

        /** Writes a vertex's numbers from a place on, and returns the place after them. */
        int put(int at, double x, double y, double into) {
            numbers[at] = x;
            numbers[at + 1] = y;
            numbers[at + 2] = into;
            return at + 3;
        }

        double get(int at) {
            return numbers[at];
        }

        boolean isEmpty() {
            return size == 0;
        }
    }

    private final Gaps hammer;
    private final Gaps anvil;
    private final Vector3dc aim;

    private final double[] points;
    private final int count;

    private double top;
    private double bottom;

    RockingGaps(
            double[] points,
            int count,
            FaceShape face,
            Vector3dc aim,
            AnvilShape shape,
            Workers workers,
            Scratch scratch) {
        this.aim = aim;
        this.points = points;
        this.count = count;
        hammer = new Gaps(scratch.roomForDoubles(3 * count));
        anvil = new Gaps(scratch.roomForDoubles(3 * count));
        workers.both(6.0 * count, () -> findUnder(face.underside(0, 0)), () -> findOver(shape));
    }

    /** This runs beside {@link #findUnder}. Each counts in a local, since writing to fields on one cache line would slow both. */
    private void findOver(AnvilShape shape) {
        int size = 0;
        for (int at = 0; at < 3 * count; at += 3) {
            double into = shape.top(points[at], points[at + 1]) - points[at + 2];
            if (into < BESIDE && into > Double.NEGATIVE_INFINITY) {
                size = anvil.put(size, points[at] - aim.x(), points[at + 1] - aim.y(), into);
            }
        }
        anvil.size = size;
    }

    private void findUnder(FaceShape.Underside underside) {
        int size = 0;
        double highest = Double.NEGATIVE_INFINITY;
        double lowest = Double.POSITIVE_INFINITY;
        for (int at = 0; at < 3 * count; at += 3) {
            double x = points[at] - aim.x();
            double y = points[at + 1] - aim.y();
            double z = points[at + 2];
            double rise = underside.rise(x, y);
            if (rise < Double.POSITIVE_INFINITY) {
                size = hammer.put(size, x, y, z - rise);
                highest = z > highest ? z : highest;
                lowest = z < lowest ? z : lowest;
            }
        }
        hammer.size = size;
        top = highest;
        bottom = lowest;
    }

    boolean hasHammer() {
        return !hammer.isEmpty();
    }

    boolean hasAnvil() {
        return !anvil.isEmpty();
    }

    /** Of the metal under the face. */
    double height() {
        return top - bottom;
    }

    /** The middle of that metal. Tilting about it keeps it under the face. */
    Vector3d pivot() {
        return new Vector3d(aim.x(), aim.y(), (top + bottom) / 2);
    }

    /** Whether the centre of mass goes down when the piece is tilted by a slope and set on the anvil again. */
    boolean lowersThePiece(Vector2dc slope) {
        // The mean of the vertices' places stands for that centre.
        Vector2d centre = new Vector2d();
        for (int at = 0; at < 3 * count; at += 3) {
            centre.add((points[at] - aim.x()) / count, (points[at + 1] - aim.y()) / count);
        }
        return slope.dot(centre) - clearance(slope) + clearance() < 0;
    }

    /** The least gap to the anvil. */
    double clearance() {
        return clearance(new Vector2d());
    }

    /** The same, once each point has risen by a slope times its place. */
    double clearance(Vector2dc slope) {
        return -depth(anvil, deepest(anvil, -slope.x(), -slope.y()), -slope.x(), -slope.y());
    }

    /**
     * The slope, at most {@code limit} along each axis, under which the hammer comes lowest. Few vertices matter, so it is
     * solved for those found so far, and whichever the answer pushes furthest into a tool joins them.
     *
     * @param lever the cost of a unit of slope, in millimetres of height, which stands for friction
     */
    Vector2dc lowestSlope(double limit, double lever) {
        Gaps over = new Gaps(new double[3 * MOST_EXCHANGES]);
        Gaps under = new Gaps(new double[3 * MOST_EXCHANGES]);
        Vector2dc slope = new Vector2d();
        for (int exchange = 0; exchange < MOST_EXCHANGES; exchange++) {
            boolean added = exchange(hammer, over, slope.x(), slope.y());
            added |= exchange(anvil, under, -slope.x(), -slope.y());
            if (!added) {
                break;
            }
            slope = cut(over, under, limit, lever);
            if (slope.length() < 1e-6) {
                break;
            }
        }
        return slope;
    }

    private static boolean exchange(Gaps all, Gaps known, double x, double y) {
        int at = deepest(all, x, y);
        if (!known.isEmpty() && depth(all, at, x, y) < depth(known, deepest(known, x, y), x, y) + SLIGHT) {
            return false;
        }
        known.size = known.put(known.size, all.get(at), all.get(at + 1), all.get(at + 2));
        return true;
    }

    /** The method of centres of gravity: the gradient at the middle of what is left rules out half of it. */
    private static Vector2dc cut(Gaps over, Gaps under, double limit, double lever) {
        SlopePolygon left = new SlopePolygon(limit);
        Vector2d slope = new Vector2d();
        Vector2d gradient = new Vector2d();
        Vector2d best = new Vector2d();
        double least = Double.POSITIVE_INFINITY;
        for (int cut = 0; cut < CUTS && left.hasArea(); cut++) {
            if (cut > 0) {
                left.centroid(slope);
            }
            int high = deepest(over, slope.x, slope.y);
            int low = deepest(under, -slope.x, -slope.y);
            double height = depth(over, high, slope.x, slope.y)
                    + depth(under, low, -slope.x, -slope.y)
                    + lever * slope.length();
            if (height < least - 1e-9) {
                least = height;
                best.set(slope);
            }
            gradient.set(over.get(high) - under.get(low), over.get(high + 1) - under.get(low + 1))
                    .fma(lever / (slope.length() + 1e-300), slope);
            left.clip(slope, gradient);
        }
        return best;
    }

    /** Where the numbers start of the vertex that a slope takes furthest into a tool. */
    private static int deepest(Gaps vertices, double x, double y) {
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < vertices.size; at += 3) {
            double depth = depth(vertices, at, x, y);
            if (depth > most) {
                most = depth;
                best = at;
            }
        }
        return best;
    }

    private static double depth(Gaps vertices, int at, double x, double y) {
        return vertices.get(at + 2) + x * vertices.get(at) + y * vertices.get(at + 1);
    }
}
