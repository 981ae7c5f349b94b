package dev.hotwork.solver.internal.grid;

import java.util.Arrays;

/** The host's working arrays for tracing voxels through a lattice stroke. They grow as they must, and serve every stroke. */
public final class TraceArrays {
    private long[] claims = {};
    private int[] voxels = {};
    private float[] traced = {};
    private float[] list = {};

    /** Each method gives an array that starts with this many zeros. */
    public long[] claims(int count) {
        claims = claims.length < count ? new long[roomFor(count)] : claims;
        Arrays.fill(claims, 0, count, 0);
        return claims;
    }

    public int[] voxels(int count) {
        voxels = voxels.length < count ? new int[roomFor(count)] : voxels;
        Arrays.fill(voxels, 0, count, 0);
        return voxels;
    }

    public float[] traced(int count) {
        traced = zeros(traced, count);
        return traced;
    }

    public float[] list(int count) {
        list = zeros(list, count);
        return list;
    }

    private static float[] zeros(float[] old, int count) {
        float[] array = old.length < count ? new float[roomFor(count)] : old;
        Arrays.fill(array, 0, count, 0);
        return array;
    }

    private static int roomFor(int count) {
        return count + count / 8;
    }
}
