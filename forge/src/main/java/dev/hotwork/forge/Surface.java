package dev.hotwork.forge;

import dev.hotwork.forge.internal.Body;
import dev.hotwork.mesh.internal.Mesh;
import java.nio.Buffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.function.Supplier;

/**
 * A live view of a workpiece's closed triangle mesh. Any blow may change its counts and renumber its vertices.
 *
 * <p>The copying methods write at the buffer's position and advance it. If it has too little room they write nothing.
 */
public final class Surface {
    private final Supplier<Body> body;

    Surface(Supplier<Body> body) {
        this.body = body;
    }

    /** How many vertices there are now. */
    public int vertexCount() {
        return body.get().mesh().vertexCount();
    }

    /** How many triangles there are now. */
    public int triangleCount() {
        return body.get().mesh().triangleCount();
    }

    /** Writes x, y and z for each vertex. */
    public void copyPositions(FloatBuffer target) {
        Mesh mesh = body.get().mesh();
        int count = room(target, 3 * mesh.vertexCount());
        for (int at = 0; at < count; at++) {
            target.put((float) mesh.positions()[at]);
        }
    }

    /** Writes a unit normal for each vertex. */
    public void copyNormals(FloatBuffer target) {
        target.put(body.get().normals(), 0, room(target, 3 * vertexCount()));
    }

    /** Writes the surface temperature at each vertex. */
    public void copyTemperatures(FloatBuffer target) {
        int count = room(target, vertexCount());
        target.put(body.get().surfaceTemperatures(), 0, count);
    }

    /** Writes three vertex indices for each triangle, anticlockwise seen from outside. */
    public void copyIndices(IntBuffer target) {
        target.put(body.get().mesh().corners(), 0, room(target, 3 * triangleCount()));
    }

    private static int room(Buffer target, int needed) {
        if (target.remaining() < needed) {
            throw new IllegalArgumentException(
                    "the buffer has room for " + target.remaining() + " numbers, and needs " + needed);
        }
        return needed;
    }
}
