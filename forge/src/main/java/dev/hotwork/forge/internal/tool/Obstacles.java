package dev.hotwork.forge.internal.tool;

import dev.hotwork.mesh.internal.core.Mesh;
import java.util.BitSet;
import org.joml.Vector3d;

/** The steel that the surface must stay out of, as it stands at the end of a stroke. */
public record Obstacles(Steel hammer, Steel support) {
    public static final Obstacles NONE = new Obstacles(Steel.NONE, Steel.NONE);

    /** Millimetres inside a tool that count as touching it. */
    private static final double TOUCHING = 1e-5;

    /** To the nearer, from the point whose three numbers start at {@code at}. Negative inside. */
    public double distance(double[] points, int at) {
        double first = hammer.distance(points[at], points[at + 1], points[at + 2]);
        double second = support.distance(points[at], points[at + 1], points[at + 2]);
        return first < second ? first : second;
    }

    /** Whether that distance is less than a gap. */
    public boolean areWithin(double[] points, int at, double gap) {
        return hammer.isWithin(points[at], points[at + 1], points[at + 2], gap)
                || support.isWithin(points[at], points[at + 1], points[at + 2], gap);
    }

    /** Moves each of some vertices that is inside a tool to the nearest point of its surface, and returns those. */
    public BitSet clear(Mesh mesh, BitSet vertices) {
        return mesh.workers.find(mesh.vertexCount(), 15.0 * vertices.cardinality() / mesh.vertexCount(), (from, to) -> {
            BitSet moved = new BitSet();
            Vector3d p = new Vector3d();
            for (int v = vertices.nextSetBit(from); v >= 0 && v < to; v = vertices.nextSetBit(v + 1)) {
                if (areWithin(mesh.positions(), 3 * v, -TOUCHING)) {
                    hammer.expel(mesh.position(v, p));
                    support.expel(p);
                    mesh.setPosition(v, p);
                    moved.set(v);
                }
            }
            return moved;
        });
    }
}
