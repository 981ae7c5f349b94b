package dev.hotwork.mesh.internal.spatial;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;

/** Sorts a mesh's triangles along a space-filling curve. */
public final class Morton {
    private static final int AXIS_BITS = 10;

    private Morton() {}

    /** Each triangle's place along the curve, in a borrowed array. */
    static int[] codes(Mesh mesh, Scratch scratch) {
        Bounds bounds = Bounds.of(mesh);
        double scale = ((1 << AXIS_BITS) - 1) / bounds.longestSide();
        int[] codes = scratch.roomForInts(mesh.triangleCount);
        for (int t = 0; t < mesh.triangleCount; t++) {
            int at = 3 * mesh.corners[3 * t];
            codes[t] = interleave((mesh.positions[at] - bounds.minX()) * scale)
                    | (interleave((mesh.positions[at + 1] - bounds.minY()) * scale) << 1)
                    | (interleave((mesh.positions[at + 2] - bounds.minZ()) * scale) << 2);
        }
        return codes;
    }

    /** Lists the triangles by their codes, in a borrowed array. */
    static int[] order(int[] codes, int count, Scratch scratch) {
        int buckets = 1 << AXIS_BITS;
        int[] order = scratch.roomForInts(count);
        for (int t = 0; t < count; t++) {
            order[t] = t;
        }
        int[] sorted = scratch.roomForInts(count);
        for (int shift = 0; shift < 3 * AXIS_BITS; shift += AXIS_BITS) {
            int[] starts = new int[buckets + 1];
            for (int t = 0; t < count; t++) {
                starts[((codes[t] >> shift) & (buckets - 1)) + 1]++;
            }
            for (int bucket = 0; bucket < buckets; bucket++) {
                starts[bucket + 1] += starts[bucket];
            }
            for (int n = 0; n < count; n++) {
                sorted[starts[(codes[order[n]] >> shift) & (buckets - 1)]++] = order[n];
            }
            System.arraycopy(sorted, 0, order, 0, count);
        }
        return order;
    }

    /** Spreads ten bits out to every third place. */
    public static int interleave(double coordinate) {
        int bits = (int) coordinate;
        bits = (bits | (bits << 16)) & 0x030000FF;
        bits = (bits | (bits << 8)) & 0x0300F00F;
        bits = (bits | (bits << 4)) & 0x030C30C3;
        return (bits | (bits << 2)) & 0x09249249;
    }
}
