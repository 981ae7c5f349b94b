package dev.hotwork.mesh.internal;

import java.util.Arrays;
import java.util.BitSet;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/**
 * A copy of part of a mesh, in a frame of its own, to edit and then {@linkplain Graft graft} back. The vertices that it
 * shares with the rest are pinned: they move only with the {@link Ends}.
 */
public final class Patch {
    final Hull hull;
    final Mesh mesh;
    final Seam seam;
    final Matrix4x3dc toWhole;

    /** What it takes the place of in the whole: triangles, and the vertices that only they use. */
    final BitSet triangles;

    final BitSet inner = new BitSet();

    /** For each edge of the seam, by its ends in the whole, the half-edge on its other side. */
    final LongIntHashMap outside = new LongIntHashMap();

    /** In the whole's frame. */
    Ends ends = Ends.STILL;

    private final Matrix4x3dc fromWhole;

    /** Copies every triangle whose box, in the patch's frame, meets the bounds. {@code volume} is that of the whole. */
    public Patch(Hull hull, Matrix4x3dc toWhole, Bounds bounds, double volume) {
        this.hull = hull;
        this.toWhole = new Matrix4x3d(toWhole);
        fromWhole = toWhole.invert(new Matrix4x3d());
        Mesh whole = hull.mesh();
        triangles = hull.bvh().select(fromWhole, bounds);
        int[] parents = Mesh.listed(triangles);
        int[] twins = twins(whole, parents, hull.scratch());
        int[] corners = new int[twins.length];
        int[] outgoing = Connectivity.fans(twins, corners);
        mesh = new Mesh(new double[3 * outgoing.length], corners, twins, outgoing, false);
        mesh.layers = new float[whole.hasLayers() ? Layers.WIDTH * outgoing.length : 0];
        seam = new Seam(new int[outgoing.length], parents);
        mesh.seam = seam;
        Vector3d p = new Vector3d();
        for (int v = 0; v < outgoing.length; v++) {
            int h = 3 * parents[outgoing[v] / 3] + outgoing[v] % 3;
            int old = whole.corners[h];
            // A fan that ends at a rim starts at one, so any other is whole.
            boolean pinned = twins[outgoing[v]] == Mesh.NONE && !holdsFan(whole, h);
            seam.anchors[v] = pinned ? old : Mesh.NONE;
            // A vertex whose triangles were copied as two fans is in the patch twice, and pinned both times.
            if (!pinned) {
                inner.set(old);
            }
            mesh.setPosition(v, fromWhole.transformPosition(whole.position(old, p)));
            Layers.copy(whole, old, mesh, v);
        }
        seam.volume = volume - Measures.volume(mesh);
    }

    private int[] twins(Mesh whole, int[] parents, int[] places) {
        for (int t = 0; t < parents.length; t++) {
            places[parents[t]] = t;
        }
        int[] twins = new int[3 * parents.length];
        for (int t = 0; t < parents.length; t++) {
            for (int i = 0; i < 3; i++) {
                int h = 3 * parents[t] + i;
                int twin = whole.twins[h];
                boolean copied = twin != Mesh.NONE && triangles.get(twin / 3);
                twins[3 * t + i] = copied ? 3 * places[twin / 3] + twin % 3 : Mesh.NONE;
                if (!copied) {
                    outside.put(Connectivity.key(whole.from(h), whole.to(h)), twin);
                }
            }
        }
        return twins;
    }

    private boolean holdsFan(Mesh whole, int first) {
        int h = first;
        do {
            if (!triangles.get(h / 3)) {
                return false;
            }
            h = whole.around(h);
        } while (h != first);
        return true;
    }

    public Mesh mesh() {
        return mesh;
    }

    /** Says how the rest has moved, in the patch's frame, and puts the pinned vertices where that takes them. */
    public void follow(Ends moved) {
        Ends next = moved.mapped(toWhole);
        double[] whole = hull.mesh().positions;
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        // Raising an end raises the prisms under its triangles, whose net shadow is the area inside its seam.
        outside.forEachKeyValue((key, twin) -> {
            if (twin != Mesh.NONE) {
                int from = (int) (key >> 32);
                fromWhole.transformPosition(hull.mesh().position(from, a));
                fromWhole.transformPosition(hull.mesh().position((int) key, b));
                double shadow = (a.y * b.x - a.x * b.y) / 2;
                seam.volume += shadow
                        * fromWhole.transformDirection(next.at(whole, 3 * from).sub(ends.at(whole, 3 * from), a)).z;
            }
        });
        ends = next;
        for (int v = 0; v < mesh.vertexCount; v++) {
            if (mesh.isPinned(v)) {
                mesh.setPosition(v, fromWhole.transformPosition(moved(seam.anchors[v], a)));
            }
        }
    }

    /** Where a vertex of the rest now is, in the whole's frame. */
    private Vector3d moved(int vertex, Vector3d out) {
        return hull.mesh().position(vertex, out).add(ends.at(hull.mesh().positions, 3 * vertex));
    }

    /** Of the whole as the graft will leave it, mapped from the patch's frame. */
    public Bounds bounds(Matrix4x3dc map) {
        Matrix4x3d restMap = map.mul(fromWhole, new Matrix4x3d());
        Bounds.Builder bounds = new Bounds.Builder();
        Vector3d p = new Vector3d();
        Mesh whole = hull.mesh();
        boolean still = ends.areStill();
        for (int v = 0; v < whole.vertexCount; v++) {
            if (!inner.get(v)) {
                bounds.add(restMap.transformPosition(still ? whole.position(v, p) : moved(v, p)));
            }
        }
        for (int v = 0; v < mesh.vertexCount; v++) {
            bounds.add(map.transformPosition(mesh.position(v, p)));
        }
        return bounds.build();
    }

    /** Voxelises the whole as the graft will leave it, through a map from the patch's frame to cells. */
    public void voxelise(Matrix4x3dc toCells, Voxeliser voxeliser) {
        voxeliser.add(mesh, toCells);
        Matrix4x3d restMap = toCells.mul(fromWhole, new Matrix4x3d());
        double slack = Math.max(
                restMap.transformDirection(ends.low(), new Vector3d()).length(),
                restMap.transformDirection(ends.high(), new Vector3d()).length());
        BitSet rest = hull.bvh().select(restMap, voxeliser.shading(slack));
        rest.andNot(triangles);
        // Each vertex serves six triangles, so it is mapped once, to a place that the scratch remembers.
        Mesh whole = hull.mesh();
        int[] places = hull.scratch();
        BitSet seen = new BitSet(whole.vertexCount);
        double[] mapped = new double[3 * (rest.cardinality() / 2 + 64)];
        int used = 0;
        Vector3d p = new Vector3d();
        int[] corners = whole.corners;
        for (int t = rest.nextSetBit(0); t >= 0; t = rest.nextSetBit(t + 1)) {
            for (int i = 0; i < 3; i++) {
                int v = corners[3 * t + i];
                if (!seen.get(v)) {
                    seen.set(v);
                    mapped = used < mapped.length ? mapped : Arrays.copyOf(mapped, 3 * (used / 2));
                    restMap.transformPosition(moved(v, p));
                    places[v] = used;
                    mapped[used++] = p.x;
                    mapped[used++] = p.y;
                    mapped[used++] = p.z;
                }
            }
            voxeliser.add(mapped, places[corners[3 * t]], places[corners[3 * t + 1]], places[corners[3 * t + 2]]);
        }
    }

    /** Puts the edited copy in place of what it was copied from. The patch is of no use afterwards. */
    public void graft() {
        new Graft(this).run();
    }
}
