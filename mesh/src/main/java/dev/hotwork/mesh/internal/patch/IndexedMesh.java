package dev.hotwork.mesh.internal.patch;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.core.Workers;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.mesh.internal.spatial.RigidEnds;
import dev.hotwork.mesh.internal.spatial.SpatialOrder;
import java.util.Arrays;
import java.util.function.Supplier;
import org.joml.Matrix3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A mesh with its normals and its picking tree, which stay current as {@linkplain MeshPatch patches} of it are edited. */
public final class IndexedMesh {
    private final Mesh mesh;
    private float[] normals;
    private Bvh bvh;
    private int[] vertexPlaces = {};
    private int[] trianglePlaces = {};
    private long version;

    /** Takes the mesh for its own. */
    public IndexedMesh(Mesh mesh) {
        this(mesh, Normals.of(mesh));
    }

    private IndexedMesh(Mesh mesh, float[] normals) {
        this.mesh = mesh;
        this.normals = normals;
        bvh = new Bvh(mesh);
    }

    /** Copies the mesh and its normals, and returns what makes a hull of them again, bit for bit. */
    public Supplier<IndexedMesh> save() {
        return save(Scratch.NONE);
    }

    /** The same, for as long as the loan of some arrays lasts. */
    public Supplier<IndexedMesh> save(Scratch lender) {
        Mesh savedMesh = mesh.copy(lender);
        float[] savedNormals = lender.copyOf(normals, 3 * mesh.vertexCount);
        return () -> new IndexedMesh(savedMesh.copy(), Arrays.copyOf(savedNormals, 3 * savedMesh.vertexCount));
    }

    public Mesh mesh() {
        return mesh;
    }

    /** The live unit normals, three numbers a vertex. The array may be longer than that. */
    public float[] normals() {
        return normals;
    }

    public Bvh bvh() {
        return bvh;
    }

    /** Changes whenever the shape does. */
    public long version() {
        return version;
    }

    public void translate(Vector3dc shift) {
        shift(RigidEnds.all(shift), Workers.ALONE);
        refit(Workers.ALONE);
    }

    /** Moves the mesh and its normals rigidly, in place, and refits the tree. A pure translation costs least. */
    public void move(Matrix4x3dc motion, Workers workers) {
        if (new Matrix3d().set(motion).equals(new Matrix3d(), 0)) {
            translate(motion.getTranslation(new Vector3d()));
            return;
        }
        workers.share(mesh.vertexCount, 10, (from, to) -> {
            Vector3d vector = new Vector3d();
            for (int v = from; v < to; v++) {
                mesh.setPosition(v, motion.transformPosition(mesh.position(v, vector)));
                // Normalising keeps rounding from adding up over many motions.
                motion.transformDirection(vector.set(normals[3 * v], normals[3 * v + 1], normals[3 * v + 2]));
                double length = vector.length();
                for (int axis = 0; axis < 3 && length > 0; axis++) {
                    normals[3 * v + axis] = (float) (vector.get(axis) / length);
                }
            }
        });
        bvh.markAllStale();
        refit(workers);
    }

    /** Renumbers the mesh in {@link SpatialOrder}. */
    public void sort(Scratch scratch) {
        // All is borrowed before anything changes, in case memory runs out.
        float[] old = scratch.copyOf(normals, 3 * mesh.vertexCount);
        SpatialOrder.Sources sources = SpatialOrder.sort(mesh, scratch);
        for (int v = 0; v < mesh.vertexCount; v++) {
            System.arraycopy(old, 3 * sources.vertices()[v], normals, 3 * v, 3);
        }
        bvh.renumberAll(sources.triangles());
        version++;
    }

    /** Room for a number for each vertex. Between uses, each is {@link Mesh#NONE}. */
    private int[] vertexPlaces() {
        if (vertexPlaces.length < mesh.vertexCount) {
            vertexPlaces = new int[mesh.outgoing.length];
            Arrays.fill(vertexPlaces, Mesh.NONE);
        }
        return vertexPlaces;
    }

    /** Room for a number for each triangle. It is never cleared. */
    int[] trianglePlaces() {
        if (trianglePlaces.length < mesh.triangleCount) {
            trianglePlaces = new int[mesh.corners.length / 3];
        }
        return trianglePlaces;
    }

    /** Copies the corners of some triangles, numbering their vertices as they come. Lists those, and returns how many they are. */
    int gather(int[] triangles, int count, int[] corners, int[] sources) {
        int[] places = vertexPlaces();
        int[] whole = mesh.corners;
        int vertices = 0;
        for (int n = 0; n < count; n++) {
            int h = 3 * triangles[n];
            for (int corner = 0; corner < 3; corner++) {
                // Masks, since no branch on whether a vertex is new could be predicted.
                int v = whole[h + corner];
                int known = places[v];
                int isNew = known >> 31;
                int place = known + (isNew & (vertices + 1));
                places[v] = place;
                sources[place] = v;
                corners[3 * n + corner] = place;
                vertices -= isNew;
            }
        }
        for (int place = 0; place < vertices; place++) {
            places[sources[place]] = Mesh.NONE;
        }
        return vertices;
    }

    /** Gives its arrays room to grow, so that the next edits need not allocate any. */
    public void makeRoom() {
        mesh.reserve(mesh.vertexCount + 1, mesh.triangleCount + 1);
        reserve();
        vertexPlaces();
        trianglePlaces();
        bvh.reserve();
    }

    void reserve() {
        if (normals.length < mesh.positions.length) {
            normals = Arrays.copyOf(normals, mesh.positions.length);
        }
    }

    void shift(RigidEnds ends, Workers workers) {
        if (!ends.areStill()) {
            workers.both(
                    5.0 * mesh.vertexCount, () -> bvh.shift(ends), () -> ends.move(mesh.positions, mesh.vertexCount));
        }
    }

    void refit(Workers workers) {
        version++;
        if (bvh.isWorn()) {
            bvh = new Bvh(mesh);
        } else {
            bvh.refit(workers);
        }
    }
}
