package dev.hotwork.mesh.internal.remesh;

import dev.hotwork.mesh.internal.core.Mesh;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.joml.Vector3d;

/** Sharp edges and rims: finding them, and straightening them. */
public final class Creases {
    /** Cosine of 40 degrees between the normals on either side. */
    public static final double SHARP = 0.766;

    /** Cosine of the most that a crease may turn at a vertex that is not a corner. */
    private static final double STRAIGHT = 0.5;

    private final Mesh mesh;
    private final Vector3d p = new Vector3d();
    private final Vector3d q = new Vector3d();

    private Creases(Mesh mesh) {
        this.mesh = mesh;
    }

    /** The vertices that are on a crease or rim. */
    public static BitSet among(Mesh mesh, BitSet vertices) {
        int[] listed = Mesh.listed(EdgeCandidates.bent(mesh, vertices, SHARP));
        return mesh.workers.find(listed.length, 200, (from, to) -> {
            Creases creases = new Creases(mesh);
            IntArrayList neighbours = new IntArrayList();
            BitSet found = new BitSet();
            for (int n = from; n < to; n++) {
                found.set(listed[n], creases.neighbours(listed[n], neighbours).notEmpty());
            }
            return found;
        });
    }

    /** Fills the list with the vertex's neighbours along creases. */
    private IntArrayList neighbours(int vertex, IntArrayList out) {
        out.clear();
        int h = mesh.outgoing[vertex];
        do {
            if (mesh.isRim(h)
                    ? !mesh.isSeam(h)
                    : EdgeRules.cosine(mesh.areaNormal(h / 3, p), mesh.areaNormal(mesh.twins[h] / 3, q)) < SHARP) {
                out.add(mesh.to(h));
            }
            if (mesh.isRim(Mesh.previous(h)) && !mesh.isSeam(Mesh.previous(h))) {
                out.add(mesh.apex(h));
            }
            h = mesh.around(h);
        } while (h != mesh.outgoing[vertex]);
        return out;
    }

    /** For each vertex, the nearest of the sources within a distance, or -1. The search spreads over the surface. */
    public static int[] nearest(Mesh mesh, BitSet sources, double distance) {
        int[] nearest = new int[mesh.vertexCount];
        Arrays.setAll(nearest, v -> sources.get(v) ? v : Mesh.NONE);
        IntArrayList queue = IntArrayList.wrapCopy(sources.stream().toArray());
        for (int next = 0; next < queue.size(); next++) {
            int source = nearest[queue.get(next)];
            int first = mesh.outgoing[queue.get(next)];
            int h = first;
            do {
                int w = mesh.to(h);
                double best = nearest[w] == Mesh.NONE ? distance * distance : mesh.distanceSquared(w, nearest[w]);
                if (mesh.distanceSquared(w, source) < best) {
                    nearest[w] = source;
                    queue.add(w);
                }
                h = mesh.around(h);
            } while (h != first);
        }
        return nearest;
    }

    /**
     * Moves each crease vertex in the set halfway to the chord between the points of its crease that lie {@code reach}
     * to either side. Vertices of the set within that reach follow it, so the crease keeps its angle. Corners stay.
     */
    public static void straighten(Mesh mesh, BitSet vertices, double reach) {
        Creases creases = new Creases(mesh);
        BitSet sharp = among(mesh, vertices);
        Map<Integer, Vector3d> moves = new HashMap<>();
        sharp.stream().forEach(v -> moves.put(v, creases.towardsChord(v, reach).mul(0.5)));
        int[] nearest = nearest(mesh, sharp, reach);
        int[] moving = vertices.stream().filter(v -> nearest[v] != Mesh.NONE).toArray();
        double[] shares = Arrays.stream(moving)
                .mapToDouble(v -> 1 - Math.sqrt(mesh.distanceSquared(v, nearest[v])) / reach)
                .toArray();
        Vector3d p = new Vector3d();
        for (int n = 0; n < moving.length; n++) {
            Vector3d move = Objects.requireNonNull(moves.get(nearest[moving[n]]));
            mesh.setPosition(moving[n], mesh.position(moving[n], p).fma(shares[n], move));
        }
    }

    private Vector3d towardsChord(int vertex, double reach) {
        int[] around = neighbours(vertex, new IntArrayList()).toArray();
        int ahead = Mesh.NONE;
        int behind = Mesh.NONE;
        double straightest = STRAIGHT;
        for (int a : around) {
            for (int b : around) {
                if (straightness(a, vertex, b) > straightest) {
                    straightest = straightness(a, vertex, b);
                    behind = a;
                    ahead = b;
                }
            }
        }
        if (ahead == Mesh.NONE) {
            return new Vector3d();
        }
        Vector3d start = mesh.position(follow(vertex, behind, reach), new Vector3d());
        Vector3d chord =
                mesh.position(follow(vertex, ahead, reach), new Vector3d()).sub(start);
        start.sub(mesh.position(vertex, p));
        return chord.lengthSquared() > 0 ? start.fma(-start.dot(chord) / chord.lengthSquared(), chord) : chord;
    }

    /** Walks along the crease, away from the vertex, until it has gone the distance or meets a corner. */
    private int follow(int vertex, int first, double distance) {
        IntArrayList around = new IntArrayList();
        int last = vertex;
        int here = first;
        for (double gone = Math.sqrt(mesh.distanceSquared(last, here)); gone < distance; ) {
            int best = Mesh.NONE;
            double straightest = STRAIGHT;
            for (int next : neighbours(here, around).toArray()) {
                if (straightness(last, here, next) > straightest) {
                    straightest = straightness(last, here, next);
                    best = next;
                }
            }
            if (best == Mesh.NONE || straightness(vertex, here, best) < STRAIGHT) {
                break;
            }
            last = here;
            here = best;
            gone += Math.sqrt(mesh.distanceSquared(last, here));
        }
        return here;
    }

    private double straightness(int a, int b, int c) {
        mesh.position(b, p);
        mesh.position(c, q).sub(p);
        return EdgeRules.cosine(p.sub(mesh.positions[3 * a], mesh.positions[3 * a + 1], mesh.positions[3 * a + 2]), q);
    }
}
