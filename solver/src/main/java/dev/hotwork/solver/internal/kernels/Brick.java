package dev.hotwork.solver.internal.kernels;

/**
 * A trilinear cell in its Walsh modes: sums over its eight corners, with signs that change along one, two or three axes.
 * The first kind are the gradient at its centre. The others are the hourglass modes, which that gradient cannot see
 * (Flanagan and Belytschko, 1981). The stiffness is diagonal in these modes, so no matrix is ever assembled.
 */
final class Brick {
    /** The hourglass modes' stiffness, as a share of what the whole gradient's square would give them. */
    static final float HOURGLASS = 0.5f;

    private Brick() {}

    /** The mode that changes sign along a stride; the other two strides are given in any order. */
    static float slope(float[] u, int i, int along, int a, int b) {
        return (u[i + along] - u[i] + (u[i + along + a] - u[i + a]))
                + (u[i + along + b] - u[i + b] + (u[i + along + a + b] - u[i + a + b]));
    }

    /** The hourglass modes' part in the mean square of one component's strain. {@code xx} is the square of a gradient. */
    static float warp(float[] u, int i, int row, int plane, float xx, float yy, float zz) {
        float x0 = u[i + 1] - u[i];
        float x1 = u[i + row + 1] - u[i + row];
        float x2 = u[i + plane + 1] - u[i + plane];
        float x3 = u[i + plane + row + 1] - u[i + plane + row];
        float xy = x1 - x0 + (x3 - x2);
        float zx = x2 + x3 - (x0 + x1);
        float xyz = x3 - x2 - (x1 - x0);
        float yz = 2f * (u[i + plane + row] - u[i + plane] - (u[i + row] - u[i])) + xyz;
        return HOURGLASS
                / 3f
                * (xy * xy * (xx + yy) + yz * yz * (yy + zz) + zx * zx * (zz + xx) + xyz * xyz * (xx + yy + zz) / 3f);
    }

    /**
     * Writes one component's force at the eight corners, each {@code stride} after the last.
     *
     * @param x the force in the mode along x; likewise y and z
     * @param xx the hourglass stiffness that the gradient along x gives; likewise yy and zz
     */
    static void spread(
            float[] u,
            int i,
            int row,
            int plane,
            float x,
            float y,
            float z,
            float xx,
            float yy,
            float zz,
            float[] out,
            int at,
            int stride) {
        float x0 = u[i + 1] - u[i];
        float x1 = u[i + row + 1] - u[i + row];
        float x2 = u[i + plane + 1] - u[i + plane];
        float x3 = u[i + plane + row + 1] - u[i + plane + row];
        float twist = x3 - x2 - (x1 - x0);
        float xy = (xx + yy) * (x1 - x0 + (x3 - x2));
        float zx = (zz + xx) * (x2 + x3 - (x0 + x1));
        float yz = (yy + zz) * (2f * (u[i + plane + row] - u[i + plane] - (u[i + row] - u[i])) + twist);
        float xyz = (xx + yy + zz) * (1f / 3f) * twist;
        pair(out, at, stride, yz - y - z, x - zx - (xy - xyz));
        pair(out, at + 2 * stride, stride, y - yz - z, x - zx + (xy - xyz));
        pair(out, at + 4 * stride, stride, z - (y + yz), x + zx - (xy + xyz));
        pair(out, at + 6 * stride, stride, z + (y + yz), x + zx + (xy + xyz));
    }

    /** One component at a place in the cell. */
    static float within(float[] u, int i, int row, int plane, float x, float y, float z) {
        return Lookup.trilinear(u, i, 1, row, plane, x, y, z);
    }

    private static void pair(float[] out, int at, int stride, float even, float odd) {
        out[at] = even - odd;
        out[at + stride] = even + odd;
    }

    /** The sum at a node of what {@link #spread} wrote for the eight cells around it. */
    static float gathered(float[] corners, int at, int row, int plane, int stride) {
        return corners[at]
                + corners[at + stride - 1]
                + (corners[at + 2 * stride - row] + corners[at + 3 * stride - row - 1])
                + (corners[at + 4 * stride - plane]
                        + corners[at + 5 * stride - plane - 1]
                        + (corners[at + 6 * stride - plane - row] + corners[at + 7 * stride - plane - row - 1]));
    }
}
