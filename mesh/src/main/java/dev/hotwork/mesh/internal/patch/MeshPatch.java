package dev.hotwork.mesh.internal.patch;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Connectivity;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.Seam;
import dev.hotwork.mesh.internal.core.Workers;
import dev.hotwork.mesh.internal.spatial.Extremes;
import dev.hotwork.mesh.internal.spatial.RigidEnds;
import dev.hotwork.mesh.internal.voxelise.Voxeliser;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.eclipse.collections.api.tuple.primitive.LongIntPair;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.eclipse.collections.impl.map.mutable.primitive.LongIntHashMap;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector4dc;

/**
 * A copy of part of a mesh, in a frame of its own, to edit and then {@linkplain Graft graft} back. The vertices that it
 * shares with the rest are pinned: they move only with the {@link RigidEnds}.
 */
public final class MeshPatch {
    /** The sine of the angle within which a surface runs along a motion. */
    private static final double SLIDES = 1e-3;

    final IndexedMesh indexed;
    final Mesh mesh;
    final Seam seam;
    final Matrix4x3dc toWhole;

    /** What it takes the place of in the whole: triangles, and the vertices that only they use. */
    final BitSet triangles;

    final BitSet inner;

    /** For each edge of the seam, by its ends in the whole, the half-edge on its other side. */
    final LongIntHashMap outside = new LongIntHashMap();

    /** In the whole's frame. */
    RigidEnds ends = RigidEnds.STILL;

    private final Matrix4x3dc fromWhole;
    private final boolean isWhole;
    private boolean grafted;

    /** Copies every triangle whose box, in the patch's frame, meets the bounds. {@code volume} is that of the whole. */
    public MeshPatch(IndexedMesh indexed, Matrix4x3dc toWhole, Bounds bounds, double volume, Workers workers) {
        this(indexed, toWhole, bounds, volume, workers, Scratch.NONE);
    }

    /** The same, in borrowed arrays. */
    public MeshPatch(
            IndexedMesh indexed, Matrix4x3dc toWhole, Bounds bounds, double volume, Workers workers, Scratch scratch) {
        this.indexed = indexed;
        this.toWhole = new Matrix4x3d(toWhole);
        fromWhole = toWhole.invert(new Matrix4x3d());
        Mesh whole = indexed.mesh();
        inner = new BitSet(whole.vertexCount);
        triangles = select(bounds, workers);
        int count = triangles.cardinality();
        int[] parents = Mesh.listed(triangles, scratch);
        isWhole = whole.isClosed() && count == whole.triangleCount;
        mesh = isWhole
                ? copyOfAll(whole, parents, workers, scratch)
                : copyOfSome(whole, parents, count, workers, scratch);
        mesh.triangleCount = count;
        mesh.workers = workers;
        mesh.scratch = scratch;
        seam = Objects.requireNonNull(mesh.seam);
        if (isWhole) {
            inner.set(0, mesh.vertexCount);
        } else {
            workers.both(20.0 * mesh.vertexCount, () -> findSeam(whole), () -> copyVertices(whole));
            seam.volume = volume - Measures.volume(mesh);
        }
    }

    private BitSet select(Bounds bounds, Workers workers) {
        Bounds all = indexed.bvh().bounds().mapped(fromWhole);
        if (!bounds.holds(all)) {
            return indexed.bvh().select(fromWhole, bounds, workers);
        }
        BitSet every = new BitSet();
        every.set(0, indexed.mesh().triangleCount);
        return every;
    }

    private Mesh copyOfAll(Mesh whole, int[] parents, Workers workers, Scratch scratch) {
        Mesh all = new Mesh(new double[0], new int[0], new int[0], new int[0], false);
        all.vertexCount = whole.vertexCount;
        workers.both(
                10.0 * whole.vertexCount,
                () -> {
                    all.positions = Mesh.mapped(whole.positions, whole.vertexCount, fromWhole, scratch);
                    all.corners = scratch.copyOf(whole.corners, 3 * whole.triangleCount);
                    all.seam = new Seam(
                            scratch.roomForInts(all.vertexCount), scratch.roomForInts(all.vertexCount), parents);
                    Arrays.fill(all.seam.anchors, 0, all.vertexCount, Mesh.NONE);
                    for (int v = 0; v < all.vertexCount; v++) {
                        all.seam.sources[v] = v;
                    }
                },
                () -> {
                    all.twins = scratch.copyOf(whole.twins, 3 * whole.triangleCount);
                    all.outgoing = scratch.copyOf(whole.outgoing, whole.vertexCount);
                    all.layers = scratch.copyOf(whole.layers, whole.hasLayers() ? Layers.WIDTH * whole.vertexCount : 0);
                });
        return all;
    }

    /** Some triangles of the whole, joined as they are there, with room for their vertices. */
    private Mesh copyOfSome(Mesh whole, int[] parents, int count, Workers workers, Scratch scratch) {
        int[] twins = scratch.roomForInts(3 * count);
        int[] corners = scratch.roomForInts(3 * count);
        int[] sources = scratch.roomForInts(3 * count);
        int[] gathered = new int[1];
        if (count > 0) {
            workers.both(
                    12.0 * count,
                    () -> copyTwins(whole, parents, count, twins),
                    () -> gathered[0] = indexed.gather(parents, count, corners, sources));
        }
        int[] outgoing = scratch.roomForInts(3 * count);
        int vertices = startFans(twins, 3 * count, corners, sources, gathered[0], outgoing);
        Mesh part = new Mesh(scratch.roomForDoubles(3 * vertices), corners, twins, outgoing, false);
        part.vertexCount = vertices;
        part.layers = scratch.roomForFloats(whole.hasLayers() ? Layers.WIDTH * vertices : 0);
        part.seam = new Seam(scratch.ints(vertices), sources, parents);
        return part;
    }

    /**
     * Gives each vertex a half-edge that leaves it, which is on the rim if any is. A vertex whose triangles were copied as
     * several fans becomes one vertex for each. Returns how many vertices there then are.
     */
    private static int startFans(
            int[] twins, int halfEdges, int[] corners, int[] sources, int gathered, int[] outgoing) {
        BitSet onRim = new BitSet(gathered);
        IntArrayList rim = new IntArrayList();
        for (int h = 0; h < halfEdges; h++) {
            outgoing[corners[h]] = h;
            if (twins[h] == Mesh.NONE) {
                rim.add(h);
            }
        }
        int count = gathered;
        for (int n = 0; n < rim.size(); n++) {
            int first = rim.get(n);
            if (onRim.get(corners[first])) {
                sources[count] = sources[corners[first]];
                for (int h = first; h != Mesh.NONE; h = twins[Mesh.previous(h)]) {
                    corners[h] = count;
                }
                count++;
            }
            onRim.set(corners[first]);
            outgoing[corners[first]] = first;
        }
        return count;
    }

    /** The half-edge of the whole that one of the patch's is a copy of. */
    private int original(int h) {
        return 3 * seam.parents[h / 3] + h % 3;
    }

    private void findSeam(Mesh whole) {
        for (int v = 0; v < mesh.vertexCount; v++) {
            int h = mesh.outgoing[v];
            seam.anchors[v] = Mesh.NONE;
            // Every half-edge on the rim starts a fan. A vertex that is in the patch twice is pinned both times.
            if (mesh.isRim(h)) {
                outside.put(Connectivity.key(seam.sources[v], seam.sources[mesh.to(h)]), whole.twins[original(h)]);
                seam.anchors[v] = holdsFan(whole, original(h)) ? Mesh.NONE : seam.sources[v];
            }
            if (seam.anchors[v] == Mesh.NONE) {
                inner.set(seam.sources[v]);
            }
        }
    }

    private void copyVertices(Mesh whole) {
        Vector3d p = new Vector3d();
        for (int v = 0; v < mesh.vertexCount; v++) {
            mesh.setPosition(v, start(seam.sources[v], p));
            Layers.copy(whole, seam.sources[v], mesh, v);
        }
    }

    /** Where a vertex of the whole lies in the patch's frame, until the graft. */
    Vector3d start(int vertex, Vector3d out) {
        return fromWhole.transformPosition(indexed.mesh().position(vertex, out));
    }

    /** Whether it is all of a solid's surface. */
    public boolean isWhole() {
        return isWhole;
    }

    private void copyTwins(Mesh whole, int[] parents, int count, int[] twins) {
        int[] places = indexed.trianglePlaces();
        for (int t = 0; t < count; t++) {
            places[parents[t]] = t;
        }
        for (int t = 0; t < count; t++) {
            twins[3 * t] = twin(whole, 3 * parents[t], places);
            twins[3 * t + 1] = twin(whole, 3 * parents[t] + 1, places);
            twins[3 * t + 2] = twin(whole, 3 * parents[t] + 2, places);
        }
    }

    /** The copy of the twin of one of the whole's half-edges. At the seam there is none. */
    private int twin(Mesh whole, int h, int[] places) {
        int twin = whole.twins[h];
        return twin != Mesh.NONE && triangles.get(twin / 3) ? twin + 3 * (places[twin / 3] - twin / 3) : Mesh.NONE;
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
    public void follow(RigidEnds moved) {
        RigidEnds next = moved.mapped(toWhole);
        double[] whole = indexed.mesh().positions;
        Vector3d a = new Vector3d();
        Vector3d b = new Vector3d();
        // Raising an end raises the prisms under its triangles, whose net shadow is the area inside its seam.
        for (LongIntPair edge : outside.keyValuesView()) {
            if (edge.getTwo() != Mesh.NONE) {
                long key = edge.getOne();
                int from = (int) (key >> 32);
                fromWhole.transformPosition(indexed.mesh().position(from, a));
                fromWhole.transformPosition(indexed.mesh().position((int) key, b));
                double shadow = (a.y * b.x - a.x * b.y) / 2;
                seam.volume += shadow
                        * fromWhole.transformDirection(next.at(whole, 3 * from).sub(ends.at(whole, 3 * from), a)).z;
            }
        }
        ends = next;
        for (int v = 0; v < mesh.vertexCount; v++) {
            if (mesh.isPinned(v)) {
                mesh.setPosition(v, fromWhole.transformPosition(moved(seam.anchors[v], a)));
            }
        }
    }

    /** Where a vertex of the rest now is, in the whole's frame. */
    private Vector3d moved(int vertex, Vector3d out) {
        return indexed.mesh().position(vertex, out).add(ends.at(indexed.mesh().positions, 3 * vertex));
    }

    /** Of the whole as the graft will leave it, mapped from the patch's frame. */
    public Bounds bounds(Matrix4x3dc map) {
        if (isWhole) {
            return Bounds.of(mesh, map);
        }
        return new Extremes(indexed.bvh(), map.mul(fromWhole, new Matrix4x3d()), ends, inner)
                .including(Bounds.of(mesh, map), mesh.workers);
    }

    /** Voxelises the whole as the graft will leave it, through a map from the patch's frame to cells. */
    public void voxelise(Matrix4x3dc toCells, Voxeliser voxeliser) {
        voxeliser.add(mesh, toCells);
        if (isWhole) {
            return;
        }
        Matrix4x3d restMap = toCells.mul(fromWhole, new Matrix4x3d());
        double slack = Math.max(
                restMap.transformDirection(ends.low(), new Vector3d()).length(),
                restMap.transformDirection(ends.high(), new Vector3d()).length());
        BitSet rest = indexed.bvh().select(restMap, voxeliser.shading(slack), mesh.workers);
        rest.andNot(triangles);
        int[] listed = Mesh.listed(rest, mesh.scratch);
        int[] corners = indexed.mesh().corners;
        double[] whole = indexed.mesh().positions;
        Matrix4x3d low = restMap.translate(ends.low(), new Matrix4x3d());
        Matrix4x3d high = restMap.translate(ends.high(), new Matrix4x3d());
        voxeliser.add(mesh.workers, rest.cardinality(), (prisms, from, to) -> {
            double[] mapped = new double[9];
            Vector3d p = new Vector3d();
            for (int n = from; n < to; n++) {

                for (int i = 0; i < 3; i++) {
                    int at = 3 * corners[3 * listed[n] + i];
                    (ends.isLow(whole, at) ? low : high)
                            .transformPosition(p.set(whole[at], whole[at + 1], whole[at + 2]));
                    mapped[3 * i] = p.x;
                    mapped[3 * i + 1] = p.y;
                    mapped[3 * i + 2] = p.z;
                }

                prisms.add(mapped, 0, 3, 6);
            }
        });
    }

    /**
     * Finds where the two ends' motion against each other takes the surface through space, and does not merely slide it
     * along itself.
     *
     * @param row from the patch's frame to a number
     * @return the whole parts of that number at such vertices, before they moved
     */
    public BitSet sweeping(Vector4dc row) {
        Vector3d way = ends.high().sub(ends.low(), new Vector3d()).normalize();
        Vector3d axis = toWhole.transformDirection(new Vector3d(row.x(), row.y(), row.z()));
        double start = row.w() - axis.dot(toWhole.getTranslation(new Vector3d()));
        double[] p = indexed.mesh().positions;
        float[] normals = indexed.normals();
        return mesh.workers.find(indexed.mesh().vertexCount, 5, (from, to) -> {
            BitSet some = new BitSet();
            for (int at = 3 * from; at < 3 * to; at += 3) {
                if (Math.abs(way.dot(normals[at], normals[at + 1], normals[at + 2])) > SLIDES) {
                    some.set(Math.max(0, (int) (start + axis.dot(p[at], p[at + 1], p[at + 2]))));
                }
            }
            return some;
        });
    }

    /** Puts the edited copy in place of what it was copied from, unless that has been done. Only its mesh is of use afterwards. */
    public void graft() {
        if (!grafted) {
            grafted = true;
            new Graft(this).run();
        }
    }
}
