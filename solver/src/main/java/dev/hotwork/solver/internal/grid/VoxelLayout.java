package dev.hotwork.solver.internal.grid;

import dev.hotwork.solver.internal.kernels.GridSlots;
import java.util.Arrays;
import org.joml.Matrix4x3d;
import org.joml.Vector3dc;

/**
 * A block of cubic cells in the piece's own frame. Cell walls lie at whole multiples of the size, so refitting moves
 * the block by whole cells and resamples nothing.
 *
 * @param firstX the first cell's low wall, in cells; likewise y and z
 */
public record VoxelLayout(double size, int firstX, int firstY, int firstZ, int nx, int ny, int nz) {
    /** Cells of air on every side of a tight layout. */
    public static final int BORDER = 3;

    /** And of any layout. */
    public static final int LEAST_BORDER = 2;

    private static final double ON_WALL = 1e-6;
    private static final double MOST_SLACK = 1.25;

    /** A refitted layout gets a spare cell at each end for every this many of its length. */
    private static final int CELLS_A_SPARE = 40;

    public static VoxelLayout around(Vector3dc low, Vector3dc high, double size) {
        int[] first = new int[3];
        int[] count = new int[3];
        for (int axis = 0; axis < 3; axis++) {
            double start = Math.floor(low.get(axis) / size + ON_WALL) - BORDER;
            first[axis] = (int) start;
            count[axis] = (int) (Math.ceil(high.get(axis) / size - ON_WALL) + BORDER - start);
        }
        return new VoxelLayout(size, first[0], first[1], first[2], count[0], count[1], count[2]);
    }

    /** As a double, which a hopelessly fine layout cannot overflow. */
    public double cellsWanted() {
        return (double) nx * ny * nz;
    }

    public int cells() {
        return nx * ny * nz;
    }

    /** Those in the box around the metal. */
    public long cellsInsideBorder() {
        return (long) (nx - 2 * BORDER) * (ny - 2 * BORDER) * (nz - 2 * BORDER);
    }

    /** What the kernels need to cover all of it. */
    public int[] dims() {
        int[] dims = new int[GridSlots.DIMS];
        dims[GridSlots.NX] = nx;
        dims[GridSlots.NY] = ny;
        dims[GridSlots.NZ] = nz;
        Block.all(this).put(dims);
        return dims;
    }

    /**
     * The layout to go on with once the piece needs the tight one: this, for as long as it leaves two cells of air and
     * is not much too large, since a change moves every field. A new one has room to grow lengthwise.
     */
    public VoxelLayout refitted(VoxelLayout tight) {
        boolean holds = firstX <= tight.firstX + 1
                && firstX + nx >= tight.firstX + tight.nx - 1
                && firstY <= tight.firstY + 1
                && firstY + ny >= tight.firstY + tight.ny - 1
                && firstZ <= tight.firstZ + 1
                && firstZ + nz >= tight.firstZ + tight.nz - 1;
        if (holds && cellsWanted() < MOST_SLACK * tight.cellsWanted()) {
            return this;
        }
        int longest = Math.max(tight.nx, Math.max(tight.ny, tight.nz));
        int x = tight.nx == longest ? longest / CELLS_A_SPARE : 0;
        int y = tight.ny == longest && x == 0 ? longest / CELLS_A_SPARE : 0;
        int z = x + y == 0 ? longest / CELLS_A_SPARE : 0;
        return new VoxelLayout(
                size,
                tight.firstX - x,
                tight.firstY - y,
                tight.firstZ - z,
                tight.nx + 2 * x,
                tight.ny + 2 * y,
                tight.nz + 2 * z);
    }

    /** Copies a field from another layout. The cells that the other lacks get 0. */
    public void adopt(float[] field, VoxelLayout other, float[] out) {
        Arrays.fill(out, 0, cells(), 0);
        int x = Math.max(firstX, other.firstX);
        int width = Math.min(firstX + nx, other.firstX + other.nx) - x;
        for (int z = Math.max(firstZ, other.firstZ);
                z < Math.min(firstZ + nz, other.firstZ + other.nz) && width > 0;
                z++) {
            for (int y = Math.max(firstY, other.firstY); y < Math.min(firstY + ny, other.firstY + other.ny); y++) {
                System.arraycopy(field, other.index(x, y, z), out, index(x, y, z), width);
            }
        }
    }

    /** Of the cell whose low walls are at these multiples of the size. */
    private int index(int x, int y, int z) {
        return ((z - firstZ) * ny + y - firstY) * nx + x - firstX;
    }

    public int plane() {
        return nx * ny;
    }

    /** From cell coordinates, in which centres are whole numbers, to the piece's frame. */
    Matrix4x3d cellsToPiece() {
        return new Matrix4x3d().scaling(size).translate(firstX + 0.5, firstY + 0.5, firstZ + 0.5);
    }
}
