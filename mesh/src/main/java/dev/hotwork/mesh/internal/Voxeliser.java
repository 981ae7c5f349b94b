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

    /** A triangle with a smaller shadow than this stands upright, and encloses nothing. */
    private static final double UPRIGHT = 1e-12;
    /** A triangle cut by six walls has nine corners, and more where rounding crumples it against a wall. */
    private static final int POLYGON = 3 * 32;

    private final int nx;
    private final int ny;
    private final float[] fill;

    /** The block of cells that is written: its first, and one past its last. */
    private final int[] from;

    private final int[] to;
    private final int[] cell = new int[3];
    private final double[] triangle = new double[9];

    /** A bit for each axis along which the triangle lies in more than one cell. */
    private int crossed;

    private final double[][] pieces = new double[3][POLYGON];
    private final double[][] rests = new double[6][POLYGON];

    /** Starts on a block of the grid, and touches no cell outside it. Add the triangles, and then {@link #finish}. */
    public Voxeliser(int nx, int ny, int[] from, int[] to, float[] fill) {
        this.nx = nx;
        this.ny = ny;
        this.from = from;
        this.to = to;
        this.fill = fill;
        for (int k = from[2]; k < to[2]; k++) {
            for (int j = from[1]; j < to[1]; j++) {
                Arrays.fill(fill, index(from[0], j, k), index(to[0], j, k), 0);
            }
        }
    }

    /** Writes the first {@code nx * ny * nz} entries of {@code fill}. */
    public static void fill(Mesh mesh, Matrix4x3dc toCells, int nx, int ny, int nz, float[] fill) {
        Voxeliser voxeliser = new Voxeliser(nx, ny, new int[3], new int[] {nx, ny, nz}, fill);
        voxeliser.add(mesh, toCells);
        voxeliser.finish();
    }

    /** Where a triangle can matter, give or take some cells: in the block, or above it. */
    Bounds shading(double slack) {
        return new Bounds(
                from[0] - slack,
                from[1] - slack,
                from[2] - slack,
                to[0] + slack,
                to[1] + slack,
                Double.POSITIVE_INFINITY);
    }

    public void add(Mesh mesh, Matrix4x3dc toCells) {
        double[] p = mesh.mapped(toCells);
        for (int t = 0; t < mesh.triangleCount; t++) {
            add(p, 3 * mesh.corners[3 * t], 3 * mesh.corners[3 * t + 1], 3 * mesh.corners[3 * t + 2]);
        }
    }

    /** Adds the triangle whose corners, in cells, start at these three places of the array. */
    void add(double[] p, int a, int b, int c) {
        double shadow = (p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a]);
        if (!(Math.abs(shadow) > 2 * UPRIGHT)) {
            return;
        }
        crossed = 0;
        for (int axis = 0; axis < 3; axis++) {
            cell[axis] = (int) p[a + axis];
            crossed |= ((cell[axis] ^ (int) p[b + axis]) | (cell[axis] ^ (int) p[c + axis])) == 0 ? 0 : 1 << axis;
            triangle[axis] = p[a + axis];
            triangle[3 + axis] = p[b + axis];
            triangle[6 + axis] = p[c + axis];
        }
        cut(triangle, 3, 0);
    }

    public void finish() {
        for (int k = to[2] - 1; k >= from[2]; k--) {
            for (int j = from[1]; j < to[1]; j++) {
                for (int i = index(from[0], j, k); i < index(to[0], j, k); i++) {
                    float share = fill[i];
                    if (k > from[2]) {
                        fill[i - nx * ny] += share;
                    }
                    fill[i] = share < RESIDUE ? 0 : share > 1 - RESIDUE ? 1 : share;
                }
            }
        }
    }

    private int index(int i, int j, int k) {
        return (k * ny + j) * nx + i;
    }

    /** Cuts along the next axis that needs it, from the {@code first} on. */
    private void cut(double[] polygon, int count, int first) {
        if ((crossed >> first) == 0) {
            deposit(polygon, count);
            return;
        }
        int axis = first + Integer.numberOfTrailingZeros(crossed >> first);

        double low = polygon[axis];
        double high = low;
        for (int i = 1; i < count; i++) {
            double value = polygon[3 * i + axis];
            low = Math.min(low, value);
            high = Math.max(high, value);
        }
        if (high < from[axis] || (axis < 2 && low >= to[axis])) {
            return;
        }
        double[] rest = polygon;
        int left = count;
        int slab = (int) low;
        for (; slab + 1 < high; slab++) {
            double[] beyond = rests[2 * axis + (slab & 1)];
            cell[axis] = slab;
            int counts = split(rest, left, axis, slab + 1, pieces[axis], beyond);
            cut(pieces[axis], counts & 0xff, axis + 1);
            left = counts >> 8;

            rest = beyond;
        }
        cell[axis] = slab;
        cut(rest, left, axis + 1);
    }

    /** Parts a convex polygon at a wall. It returns the corner count below the wall, plus 256 times that above it. */
    private static int split(double[] in, int count, int axis, double wall, double[] below, double[] above) {
        int low = 0;
        int high = 0;
        for (int from = 3 * count - 3, to = 0; to < 3 * count; from = to, to += 3) {
            double a = in[from + axis] - wall;
            double b = in[to + axis] - wall;
            // A corner on the wall belongs to one side only, or a face that lies in the wall would count twice.
            int under = (int) (Double.doubleToRawLongBits(b) >>> 63);
            int crossing = under ^ (int) (Double.doubleToRawLongBits(a) >>> 63);
            // Every point is written on both sides, and kept only where it belongs, with no branch to mispredict.
            double along = a / (a - b);
            put(
                    below,
                    low,
                    above,
                    high,
                    in[from] + along * (in[to] - in[from]),
                    in[from + 1] + along * (in[to + 1] - in[from + 1]),
                    in[from + 2] + along * (in[to + 2] - in[from + 2]));
            below[low + axis] = wall;
            above[high + axis] = wall;
            low += 3 * crossing;
            high += 3 * crossing;
            put(below, low, above, high, in[to], in[to + 1], in[to + 2]);
            low += 3 * under;
            high += 3 - 3 * under;
        }
        return low / 3 + ((high / 3) << 8);
    }

    private static void put(double[] below, int low, double[] above, int high, double x, double y, double z) {
        below[low] = x;
        below[low + 1] = y;
        below[low + 2] = z;
        above[high] = x;
        above[high + 1] = y;
        above[high + 2] = z;
    }

    /** Leaves differences along z, which {@link #finish} sums from the top down. */
    private void deposit(double[] polygon, int count) {
        if (cell[0] < from[0] || cell[0] >= to[0] || cell[1] < from[1] || cell[1] >= to[1] || cell[2] < from[2]) {
            return;
        }
        double area = 0;
        double inCell = 0;
        for (int i = 1; i + 1 < count; i++) {
            double part = shadow(polygon, i);
            area += part;
            inCell += part * ((polygon[2] + polygon[3 * i + 2] + polygon[3 * i + 5]) * (1 / 3.0) - cell[2]);
        }
        if (cell[2] >= to[2]) {
            fill[index(cell[0], cell[1], to[2] - 1)] += (float) area;
            return;
        }
        fill[index(cell[0], cell[1], cell[2])] += (float) inCell;
        if (cell[2] > from[2]) {
            fill[index(cell[0], cell[1], cell[2] - 1)] += (float) (area - inCell);
        }
    }

    /** Signed area, seen from above, of the triangle of corners 0, i and i + 1. */
    private static double shadow(double[] p, int i) {
        return ((p[3 * i] - p[0]) * (p[3 * i + 4] - p[1]) - (p[3 * i + 1] - p[1]) * (p[3 * i + 3] - p[0])) / 2;
    }
}
