package dev.hotwork.solver.internal.flow;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A closed surface as the flow model sees it: a mesh's live arrays, whose positions it moves. */
public final class Skin {
    final double[] positions;
    final int vertexCount;
    final int[] corners;
    final int triangleCount;
    /** The length that the mesh's edges are kept near. */
    final double edge;

    /** The vertices that {@link #span} looks at. */
    private final int[] vertices;

    public Skin(double[] positions, int vertexCount, int[] corners, int triangleCount, double edge) {
        this(positions, vertexCount, IntStream.range(0, vertexCount).toArray(), corners, triangleCount, edge);
    }

    private Skin(double[] positions, int vertexCount, int[] vertices, int[] corners, int triangleCount, double edge) {
        this.vertices = vertices;
        this.positions = positions;
        this.vertexCount = vertexCount;
        this.corners = corners;
        this.triangleCount = triangleCount;
        this.edge = edge;
    }

    /** A view of the same positions whose spans and triangles are only those now within a range of x. */
    Skin near(Span alongX) {
        int[] kept = new int[3 * triangleCount];
        int count = 0;
        for (int at = 0; at < 3 * triangleCount; at += 3) {
            if (alongX.contains(x(corners[at]))) {
                kept[count++] = corners[at];
                kept[count++] = corners[at + 1];
                kept[count++] = corners[at + 2];
            }
        }
        int[] inside =
                Arrays.stream(vertices).filter(v -> alongX.contains(x(v))).toArray();
        return new Skin(positions, vertexCount, inside, kept, count / 3, edge);
    }

    double x(int vertex) {
        return positions[3 * vertex];
    }

    double y(int vertex) {
        return positions[3 * vertex + 1];
    }

    double z(int vertex) {
        return positions[3 * vertex + 2];
    }

    /** One component of a triangle's normal, twice as long as its area. */
    double areaNormal(int triangle, int axis) {
        int a = 3 * corners[3 * triangle];
        int b = 3 * corners[3 * triangle + 1];
        int c = 3 * corners[3 * triangle + 2];
        int u = (axis + 1) % 3;
        int v = (axis + 2) % 3;
        double[] p = positions;
        return (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u]);
    }

    /** The range of one coordinate over the chosen vertices. */
    Span span(int axis, IntPredicate chosen) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int v : vertices) {
            double value = positions[3 * v + axis];
            if ((value < low || value > high) && chosen.test(v)) {
                low = Math.min(low, value);
                high = Math.max(high, value);
            }
        }
        return new Span(low, high);
    }

    /** The range of y over the metal within a range of x. */
    Span breadth(Span along) {
        Span near = along.padded(edge);
        return span(1, v -> near.contains(x(v)));
    }
}
