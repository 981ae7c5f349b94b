package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;

/** Small helpers that the kernels share, and that a device inlines. */
public final class Lookup {
    private Lookup() {}

    /** A limit is seldom reached, so on a CPU a foreseeable branch beats {@code max}. */
    static float raised(float value, float least) {
        return value > least ? value : least;
    }

    static float limited(float value, float least, float most) {
        float raised = raised(value, least);
        return raised < most ? raised : most;
    }

    /** Adding a number to its size keeps only its positive part, with no branch to mispredict. */
    static float positive(float value) {
        return (value + abs(value)) * 0.5f;
    }

    static float blended(float from, float to, float along) {
        return from + (to - from) * along;
    }

    /** 1 where there is any metal, else 0. */
    static float metal(float fill) {
        return fill > 0f ? 1f : 0f;
    }

    /** One row of an affine map, applied to a point. */
    static float mapped(float[] args, int row, float x, float y, float z) {
        return args[row] * x + args[row + 1] * y + args[row + 2] * z + args[row + 3];
    }

    /** The piecewise linear curve through equally spaced points, level beyond its ends. */
    static float curve(float[] values, int start, int points, float position) {
        float inside = limited(position, 0f, points - 1f);
        int below = min((int) inside, points - 2);
        return blended(values[start + below], values[start + below + 1], inside - below);
    }

    /** A property of the metal at an enthalpy. */
    static float property(float[] table, int which, float enthalpy) {
        return curve(table, which, GridSlots.TABLE_POINTS, enthalpy * table[0]);
    }

    /** Distance from a rounded rectangle laid out as {@link GridSlots#PATCH}; 0 inside it. */
    static float fromPatch(float[] args, int patch, float x, float y) {
        float dx = x - args[patch];
        float dy = y - args[patch + 1];
        float along = positive(abs(dx * args[patch + 2] + dy * args[patch + 3]) - args[patch + 4]);
        float across = positive(abs(dy * args[patch + 2] - dx * args[patch + 3]) - args[patch + 5]);
        return positive(sqrt(along * along + across * across) - args[patch + 6]);
    }

    /** Between the eight values that lie these strides from the first. */
    static float trilinear(float[] values, int at, int step, int row, int plane, float x, float y, float z) {
        return blended(bilinear(values, at, step, row, x, y), bilinear(values, at + plane, step, row, x, y), z);
    }

    static float bilinear(float[] values, int at, int step, int row, float x, float y) {
        return blended(
                blended(values[at], values[at + step], x), blended(values[at + row], values[at + row + step], x), y);
    }

    /** The trilinear weight of one of a cube's eight corners, at a point within it or near it. */
    public static float cornerWeight(int corner, float x, float y, float z) {
        return ((corner & 1) == 0 ? 1f - x : x) * ((corner & 2) == 0 ? 1f - y : y) * ((corner & 4) == 0 ? 1f - z : z);
    }

    /** Writes the sum of a lattice cell's eight corner vectors, by a contact's weights, among that contact's numbers. */
    static void interpolate(float[] contacts, int weights, float[] cells, int vectors, int sum) {
        float x = 0f;
        float y = 0f;
        float z = 0f;
        for (int corner = 0; corner < 8; corner++) {
            float weight = contacts[weights + corner];
            x += weight * cells[vectors + CellSlots.VECTOR * corner];
            y += weight * cells[vectors + CellSlots.VECTOR * corner + CellSlots.TILE];
            z += weight * cells[vectors + CellSlots.VECTOR * corner + 2 * CellSlots.TILE];
        }
        contacts[sum] = x;
        contacts[sum + 1] = y;
        contacts[sum + 2] = z;
    }

    /** Adds to a vector in a tile. It reads all three parts before it writes any, so that a GPU waits only once. */
    static void addTiled(float[] values, int at, float x, float y, float z) {
        float oldY = values[at + CellSlots.TILE];
        float oldZ = values[at + 2 * CellSlots.TILE];
        values[at] += x;
        values[at + CellSlots.TILE] = oldY + y;
        values[at + 2 * CellSlots.TILE] = oldZ + z;
    }

    /** The inner product of two vectors of one array. */
    static float inner(float[] values, int a, int b) {
        return values[a] * values[b] + values[a + 1] * values[b + 1] + values[a + 2] * values[b + 2];
    }

    /** The same in a tile, where a vector's parts lie {@link CellSlots#TILE} apart. */
    static float tiledInner(float[] values, int a, int b) {
        return values[a] * values[b]
                + values[a + CellSlots.TILE] * values[b + CellSlots.TILE]
                + values[a + 2 * CellSlots.TILE] * values[b + 2 * CellSlots.TILE];
    }

    /**
     * Writes a slice's motion or load, or a row of one of the chain's blocks. Kernels keep those in six variables while they
     * work, since a device must wait for its memory at every read that follows a write.
     */
    static void putSix(float[] values, int at, float a, float b, float c, float d, float e, float f) {
        values[at] = a;
        values[at + 1] = b;
        values[at + 2] = c;
        values[at + 3] = d;
        values[at + 4] = e;
        values[at + 5] = f;
    }

    /** The first cell of the block's nth line along x. Taking a line at a time spares each cell its divisions. */
    public static int lineStart(int[] dims, int n) {
        int layer = n / dims[GridSlots.BLOCK_ROWS];
        return dims[GridSlots.BLOCK]
                + (n + layer * (dims[GridSlots.NY] - dims[GridSlots.BLOCK_ROWS])) * dims[GridSlots.NX];
    }

    static int cornerOffset(int corner, int row, int plane) {
        return (corner & 1) + ((corner >> 1) & 1) * row + (corner >> 2) * plane;
    }
}
