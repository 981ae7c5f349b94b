package dev.hotwork.mesh.internal;

import java.util.Arrays;
import java.util.function.Supplier;
import org.joml.Vector3dc;

/** A mesh with its normals and its picking tree, which stay current as {@linkplain Patch patches} of it are edited. */
public final class Hull {
    private final Mesh mesh;
    private float[] normals;
    private Bvh bvh;
    private int[] scratch = {};
    private long version;

    /** Takes the mesh for its own. */
    public Hull(Mesh mesh) {
        this(mesh, Normals.of(mesh));
    }

    private Hull(Mesh mesh, float[] normals) {
        this.mesh = mesh;
        this.normals = normals;
        bvh = new Bvh(mesh);
    }

    /** Copies the mesh and its normals, and returns what makes a hull of them again, bit for bit. */
    public Supplier<Hull> save() {
        Mesh savedMesh = mesh.copy();
        float[] savedNormals = Arrays.copyOf(normals, 3 * mesh.vertexCount);
        return () -> new Hull(savedMesh.copy(), savedNormals.clone());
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
        shift(Ends.all(shift));
        refit();
    }

    /** A number for each triangle or vertex, of any value. */
    int[] scratch() {
        if (scratch.length < Math.max(mesh.triangleCount, mesh.vertexCount)) {
            scratch = new int[Math.max(mesh.corners.length / 3, mesh.outgoing.length)];
        }

        return scratch;
    }

    void reserve() {
        if (normals.length < mesh.positions.length) {
            normals = Arrays.copyOf(normals, mesh.positions.length);
        }
    }

    void shift(Ends ends) {
        if (ends.areStill()) {
            return;
        }
        double[] p = mesh.positions;
        for (int at = 0; at < 3 * mesh.vertexCount; at += 3) {
            Vector3dc shift = ends.at(p, at);
            p[at] += shift.x();
            p[at + 1] += shift.y();
            p[at + 2] += shift.z();
        }
        bvh.shift(ends);
    }

    void refit() {
        version++;
        if (bvh.isWorn()) {
            bvh = new Bvh(mesh);
        } else {
            bvh.refit();
        }
    }
}
