package dev.hotwork.mesh.internal;

import java.util.Arrays;
import org.joml.Matrix4x3dc;

/**
 * The exact share of each grid cell that a mesh encloses.
 *
 * <p>Each triangle is cut along the cell walls, and each piece adds the signed prism beneath it. No rays are cast, so
 * there are no ties to break, and no part is too thin to count. Cell (i, j, k) is the unit cube at those coordinates
 * and has index {@code (k * ny + j) * nx + i}. The mesh must stay a cell clear of the grid's border.
 */
public final class Voxeliser {
    /** Rounding residue: a share this near to empty or full is taken as that. */
    private static final float RESIDUE = 2e-4f;
    /** A triangle cut by six walls has nine corners, and more where rounding crumples it against a wall. */
    private static final int POLYGON = 3 * 32;

    private final int nx;
    private final int ny;
    private final float[] fill;
    private final int[] cell = new int[3];
    private final double[][] pieces = new double[3][POLYGON];
    private final double[][] rests = new double[6][POLYGON];

    private Voxeliser(int nx, int ny, float[] fill) {
        this.nx = nx;
        this.ny = ny;
        this.fill = fill;
    }

    /** Writes the first {@code nx * ny * nz} entries of {@code fill}. */
    public static void fill(Mesh mesh, Matrix4x3dc toCells, int nx, int ny, int nz, float[] fill) {
        int plane = nx * ny;
        int cells = plane * nz;
        Arrays.fill(fill, 0, cells, 0);
        double[] p = mesh.mapped(toCells);
        Voxeliser voxeliser = new Voxeliser(nx, ny, fill);
        double[] triangle = new double[9];
        for (int t = 0; t < mesh.triangleCount; t++) {
            for (int i = 0; i < 3; i++) {
                System.arraycopy(p, 3 * mesh.corners[3 * t + i], triangle, 3 * i, 3);
            }
            if (shadow(triangle, 1) != 0) {
                voxeliser.cut(triangle, 3, 0);
            }
        }
        for (int i = cells - plane - 1; i >= 0; i--) {
            fill[i] += fill[i + plane];
        }
        for (int i = 0; i < cells; i++) {
            fill[i] = fill[i] < RESIDUE ? 0 : fill[i] > 1 - RESIDUE ? 1 : fill[i];
        }
    }

    private void cut(double[] polygon, int count, int axis) {
        if (axis == 3) {
            deposit(polygon, count);
            return;
        }
        double low = polygon[axis];
        double high = low;
        for (int i = 1; i < count; i++) {
            double value = polygon[3 * i + axis];
            low = value < low ? value : low;
            high = value > high ? value : high;
        }
        double[] rest = polygon;
        int left = count;
        int slab = (int) low;
        for (; slab + 1 < high; slab++) {
            double[] beyond = rests[2 * axis + (slab & 1)];
            cell[axis] = slab;
            cut(pieces[axis], clip(rest, left, axis, slab + 1, -1, pieces[axis]), axis + 1);
            left = clip(rest, left, axis, slab + 1, 1, beyond);
            rest = beyond;
        }
        cell[axis] = slab;
        cut(rest, left, axis + 1);
    }

    /** Keeps the part of a convex polygon on one side of a wall, and returns its corner count. */
    private static int clip(double[] in, int count, int axis, double wall, int side, double[] out) {
        int kept = 0;
        for (int from = 3 * count - 3, to = 0; to < 3 * count; from = to, to += 3) {
            double a = in[from + axis] - wall;
            double b = in[to + axis] - wall;
            // A corner on the wall belongs to one side only, or a face that lies in the wall would count twice.
            if ((a < 0) != (b < 0)) {
                double along = a / (a - b);
                for (int i = 0; i < 3; i++) {
                    out[kept + i] = in[from + i] + along * (in[to + i] - in[from + i]);
                }
                out[kept + axis] = wall;
                kept += 3;
            }
            if ((b < 0) == (side < 0)) {
                out[kept++] = in[to];
                out[kept++] = in[to + 1];
                out[kept++] = in[to + 2];
            }
        }
        return kept / 3;
    }

    /** Leaves differences along z, which {@link #fill} sums from the top down. */
    private void deposit(double[] polygon, int count) {
        double area = 0;
        double inCell = 0;
        for (int i = 1; i + 1 < count; i++) {
            double part = shadow(polygon, i);
            area += part;
            inCell += part * ((polygon[2] + polygon[3 * i + 2] + polygon[3 * i + 5]) / 3 - cell[2]);
        }
        int index = (cell[2] * ny + cell[1]) * nx + cell[0];
        fill[index] += (float) inCell;
        fill[index - nx * ny] += (float) (area - inCell);
    }

    /** Signed area, seen from above, of the triangle of corners 0, i and i + 1. */
    private static double shadow(double[] p, int i) {
        return ((p[3 * i] - p[0]) * (p[3 * i + 4] - p[1]) - (p[3 * i + 1] - p[1]) * (p[3 * i + 3] - p[0])) / 2;
    }
}
