package dev.hotwork.mesh.internal.appearance;

import dev.hotwork.mesh.internal.appearance.Polygon.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Cuts polygons along lines, and remembers where it has cut each edge. The polygon on the edge's other side then gets
 * the same point, so that the surface stays closed.
 */
final class Cuts {
    /** A corner this near to a line, as a share of the triangle's side, counts as on it. That avoids slivers. */
    static final double SNAP = 0.002;

    /** Either is null if the line leaves nothing on that side. */
    record Halves(@Nullable Polygon inside, @Nullable Polygon outside) {}

    private record Edge(int from, int to) {}

    private record Split(int number, double share) {}

    /** Each under both directions of its edge. */
    private final Map<Edge, Split> splits = new HashMap<>();

    private int pointCount;

    /** New points are numbered on from the mesh's vertices. */
    Cuts(int vertexCount) {
        pointCount = vertexCount;
    }

    /** The same polygon, with a corner wherever one of its edges has been cut. */
    Polygon completed(Polygon polygon) {
        List<Point> points = polygon.points();
        List<Point> all = new ArrayList<>();
        for (int n = 0; n < points.size(); n++) {
            addEdge(points.get(n), points.get((n + 1) % points.size()), all);
        }
        return new Polygon(all);
    }

    private void addEdge(Point from, Point to, List<Point> all) {
        Split split = splits.get(new Edge(from.number(), to.number()));
        if (split == null) {
            all.add(from);
        } else {
            Point between = from.towards(to, split.share, split.number);
            addEdge(from, between, all);
            addEdge(between, to, all);
        }
    }

    /** {@code distance} is from the line, and positive inside. */
    Halves cut(Polygon polygon, ToDoubleFunction<Point> distance) {
        Point innermost = polygon.points().get(0);
        Point outermost = innermost;
        for (Point point : polygon.points()) {
            innermost = distance.applyAsDouble(point) > distance.applyAsDouble(innermost) ? point : innermost;
            outermost = distance.applyAsDouble(point) < distance.applyAsDouble(outermost) ? point : outermost;
        }
        double in = distance.applyAsDouble(innermost);
        double out = -distance.applyAsDouble(outermost);
        if (in <= SNAP || out <= SNAP) {
            return in > out ? new Halves(polygon, null) : new Halves(null, polygon);
        }
        List<Point> ring = new ArrayList<>(completed(polygon).points());
        Point leaving = crossing(ring, innermost, distance);
        Point entering = crossing(ring, outermost, point -> -distance.applyAsDouble(point));
        return new Halves(arc(ring, entering, leaving), arc(ring, leaving, entering));
    }

    /** Where the ring first meets the line after a corner at a positive distance. A new point is added to the ring. */
    private Point crossing(List<Point> ring, Point start, ToDoubleFunction<Point> distance) {
        int at = ring.indexOf(start);
        while (distance.applyAsDouble(ring.get((at + 1) % ring.size())) > 0) {
            at = (at + 1) % ring.size();
        }
        Point from = ring.get(at);
        Point to = ring.get((at + 1) % ring.size());
        double before = distance.applyAsDouble(from);
        double beyond = -distance.applyAsDouble(to);
        if (Math.min(before, beyond) <= SNAP) {
            return before < beyond ? from : to;
        }
        double share = before / (before + beyond);
        Point added = from.towards(to, share, pointCount++);
        splits.put(new Edge(from.number(), to.number()), new Split(added.number(), share));
        splits.put(new Edge(to.number(), from.number()), new Split(added.number(), 1 - share));
        ring.add(at + 1, added);
        return added;
    }

    private static Polygon arc(List<Point> ring, Point first, Point last) {
        List<Point> points = new ArrayList<>();
        for (int at = ring.indexOf(first); !ring.get(at).equals(last); at = (at + 1) % ring.size()) {
            points.add(ring.get(at));
        }
        points.add(last);
        return new Polygon(points);
    }
}
