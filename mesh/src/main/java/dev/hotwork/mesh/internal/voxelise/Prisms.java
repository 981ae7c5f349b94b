package dev.hotwork.mesh.internal.voxelise;

import dev.hotwork.mesh.internal.core.Scratch;

/**
 * Sums, over a block of cells, of the signed prisms under triangles. They are whole numbers, so their order cannot matter.
 *
 * <p>A wall cuts one corner off a triangle, and that corner is a triangle too. So no polygons are needed: all of the
 * triangle goes to the side that has two of its vertices, and the corner is then moved from there to the other.
 */
public final class Prisms {
    /** A full cell. A sum may wrap round on its way. */
    static final int FULL = 1 << 27;

    /** A triangle with a smaller shadow than this stands upright, and encloses nothing. */
    private static final double UPRIGHT = 1e-12;

    /** Cells beyond the block, for a triangle that lies partly outside it: this many under it, and one on every other side. */
    private static final int UNDER = 2;

    private final int firstX;
    private final int firstY;
    private final int firstZ;
    private final int endX;
    private final int endY;
    private final int endZ;
    private final int row;
    private final int plane;
    private final int cells;

    /** Each cell's share, less that of the cell above it. */
    private final int[] sums;

    Prisms(int[] from, int[] to, Scratch scratch) {
        firstX = from[0];
        firstY = from[1];
        firstZ = from[2];
        endX = to[0];
        endY = to[1];
        endZ = to[2];
        row = endX - firstX + 2;
        plane = row * (endY - firstY + 2);
        cells = plane * (endZ - firstZ + UNDER + 1);
        sums = scratch.ints(cells);
    }

    int index(int i, int j, int k) {
        return (k - firstZ + UNDER) * plane + (j - firstY + 1) * row + i - firstX + 1;
    }

    void join(Prisms other) {
        for (int at = 0; at < cells; at++) {
            sums[at] += other.sums[at];
        }
    }

    /** Ends the sums, and returns each cell's share. */
    int[] shares() {
        for (int at = cells - plane - 1; at >= 0; at--) {
            sums[at] += sums[at + plane];
        }
        return sums;
    }

    /** Adds the triangle whose corners, in cells, start at these three places of the array. */
    public void add(double[] p, int a, int b, int c) {
        if (isBeside(p[a], p[b], p[c], firstX, endX) || isBeside(p[a + 1], p[b + 1], p[c + 1], firstY, endY)) {
            return;
        }
        double shadow = ((p[b] - p[a]) * (p[c + 1] - p[a + 1]) - (p[b + 1] - p[a + 1]) * (p[c] - p[a])) / 2;
        if (!(Math.abs(shadow) > UPRIGHT)) {
            return;
        }
        int xa = (int) p[a];
        int xb = (int) p[b];
        int xc = (int) p[c];
        int i = least(xa, xb, xc);
        int j = least((int) p[a + 1], (int) p[b + 1], (int) p[c + 1]);
        int k = least((int) p[a + 2], (int) p[b + 2], (int) p[c + 2]);
        int lastI = most(xa, xb, xc);
        int lastJ = most((int) p[a + 1], (int) p[b + 1], (int) p[c + 1]);
        int lastK = most((int) p[a + 2], (int) p[b + 2], (int) p[c + 2]);
        if (lastK < firstZ) {
            return;
        }
        if (((lastI - i) | (lastJ - j) | (lastK - k)) > 1) {
            quarter(p, a, b, c);
            return;
        }
        // Heights are from the wall over the lowest cell, and y from the wall beyond the first row.
        int cell = index(i, j, Math.min(k, endZ));
        double floor = k + 1;
        double wall = j + 1;
        double area = shadow * FULL;
        if (i == lastI) {
            acrossY(
                    area,
                    cell,
                    0,
                    p[a + 1] - wall,
                    p[b + 1] - wall,
                    p[c + 1] - wall,
                    p[a + 2] - floor,
                    p[b + 2] - floor,
                    p[c + 2] - floor);
            return;
        }
        int lone = xb == xc ? a : xa == xc ? b : c;
        int next = xb == xc ? b : a;
        int last = a + b + c - lone - next;
        int side = (xa ^ xb ^ xc) - i;
        double toNext = (lastI - p[lone]) / (p[next] - p[lone]);
        double toLast = (lastI - p[lone]) / (p[last] - p[lone]);
        double y = p[lone + 1] - wall;
        double z = p[lone + 2] - floor;
        double nextY = p[next + 1] - wall;
        double nextZ = p[next + 2] - floor;
        double lastY = p[last + 1] - wall;
        double lastZ = p[last + 2] - floor;
        acrossY(area, cell + 1 - side, 0, y, nextY, lastY, z, nextZ, lastZ);
        acrossY(
                area * toNext * toLast,
                cell + side,
                1 - 2 * side,
                y,
                y + toNext * (nextY - y),
                y + toLast * (lastY - y),
                z,
                z + toNext * (nextZ - z),
                z + toLast * (lastZ - z));
    }

    private static boolean isBeside(double a, double b, double c, int first, int end) {
        return (a < first && b < first && c < first) || (a >= end && b >= end && c >= end);
    }

    private static int least(int a, int b, int c) {
        return Math.min(a, Math.min(b, c));
    }

    private static int most(int a, int b, int c) {
        return Math.max(a, Math.max(b, c));
    }

    /** For a triangle that crosses more than one wall along an axis. */
    private void quarter(double[] p, int a, int b, int c) {
        double[] q = new double[18];
        for (int axis = 0; axis < 3; axis++) {
            q[axis] = p[a + axis];
            q[3 + axis] = p[b + axis];
            q[6 + axis] = p[c + axis];
            q[9 + axis] = (p[a + axis] + p[b + axis]) / 2;
            q[12 + axis] = (p[b + axis] + p[c + axis]) / 2;
            q[15 + axis] = (p[c + axis] + p[a + axis]) / 2;
        }
        for (int part = 0; part < 3; part++) {
            add(q, 3 * part, 9 + 3 * part, 9 + 3 * ((part + 2) % 3));
        }
        add(q, 9, 12, 15);
    }

    /** Parts a triangle at y = 0. It goes to a column, and unless {@code fromX} is 0, comes out of the one that far on. */
    private void acrossY(
            double area, int cell, int fromX, double ya, double yb, double yc, double za, double zb, double zc) {
        int a = isBeyond(ya);
        int b = isBeyond(yb);
        int c = isBeyond(yc);
        int side = (a + b + c) >> 1;
        deposit(area, cell + side * row, fromX, 0, za, zb, zc);
        if (a == b && b == c) {
            return;
        }
        int lone = cell + (1 - side) * row;
        int fromY = (2 * side - 1) * row;
        if (b == c) {
            corner(area, lone, fromX, fromY, ya / (ya - yb), ya / (ya - yc), za, zb, zc);
        } else if (a == c) {
            corner(area, lone, fromX, fromY, yb / (yb - ya), yb / (yb - yc), zb, za, zc);
        } else {
            corner(area, lone, fromX, fromY, yc / (yc - ya), yc / (yc - yb), zc, za, zb);
        }
    }

    private static int isBeyond(double distance) {
        return (int) (Double.doubleToRawLongBits(0 - distance) >>> 63);
    }

    private void corner(
            double area, int cell, int fromX, int fromY, double toB, double toC, double za, double zb, double zc) {
        deposit(area * toB * toC, cell, fromX, fromY, za, za + toB * (zb - za), za + toC * (zc - za));
    }

    /** The triangle lies in a cell and the one above it, on either side of z = 0. */
    private void deposit(double area, int cell, int fromX, int fromY, double za, double zb, double zc) {
        double mean = (za + zb + zc) * (1 / 3.0);
        int whole = (int) area;
        int upper = 0;
        int both = whole;
        // A triangle over the block fills all of it, wherever it is.
        if (cell < cells - plane) {
            upper = (int) (area * meanAbove(mean, za, zb, zc));
            both = (int) (area * (1 + mean));
        }
        put(cell, upper, both, whole);
        if (fromX != 0) {
            put(cell + fromX, -upper, -both, -whole);
        }
        if (fromY != 0) {
            put(cell + fromY, -upper, -both, -whole);
            if (fromX != 0) {
                put(cell + fromX + fromY, upper, both, whole);
            }
        }
    }

    /** The mean over a triangle of its height above zero, where it has any. */
    private static double meanAbove(double mean, double a, double b, double c) {
        int above = isBeyond(a) | (isBeyond(b) << 1) | (isBeyond(c) << 2);
        return switch (above) {
            case 0 -> 0;
            case 1 -> tip(a, b, c);
            case 2 -> tip(b, a, c);
            case 4 -> tip(c, a, b);
            case 6 -> mean - tip(a, b, c);
            case 5 -> mean - tip(b, a, c);
            case 3 -> mean - tip(c, a, b);
            default -> mean;
        };
    }

    /** That of the corner that zero cuts off, with the first vertex in it. */
    private static double tip(double lone, double b, double c) {
        return lone * lone * lone / (3 * (lone - b) * (lone - c) + Double.MIN_NORMAL);
    }

    /** Given the volume in the upper cell, that in both, and the area. */
    private void put(int cell, int upper, int both, int whole) {
        if (upper != 0) {
            sums[cell + plane] += upper;
        }
        sums[cell] += both - 2 * upper;
        sums[cell - plane] += whole - both + upper;
    }
}
