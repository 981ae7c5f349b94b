package dev.hotwork.solver.internal.grid;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.kernels.GridSlots;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3i;
import org.joml.Vector3ic;

/** A box of a layout's cells: from the first along each axis up to, but not including, the second. */
public record Block(Vector3ic from, Vector3ic to) {
    public static Block all(VoxelLayout layout) {
        return new Block(new Vector3i(), new Vector3i(layout.nx(), layout.ny(), layout.nz()));
    }

    /** The cells within a margin, in cells, of a box of the frame that {@code fromCells} leads to. */
    public static Block around(Box box, Matrix4x3dc fromCells, VoxelLayout layout, double margin) {
        Vector3d counts = new Vector3d(layout.nx(), layout.ny(), layout.nz());
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        // The box may be endless, so it is first cut down to the layout's own.
        fromCells.transformAab(new Vector3d(), counts, low, high);
        low.max(box.low());
        high.min(box.high()).max(low);
        fromCells.invert(new Matrix4x3d()).transformAab(new Vector3d(low), new Vector3d(high), low, high);
        low.sub(margin, margin, margin).floor().max(new Vector3d()).min(new Vector3d(counts).sub(1, 1, 1));
        high.add(margin + 1, margin + 1, margin + 1).floor().min(counts).max(new Vector3d(low).add(1, 1, 1));
        return new Block(
                new Vector3i((int) low.x, (int) low.y, (int) low.z),
                new Vector3i((int) high.x, (int) high.y, (int) high.z));
    }

    public int cells() {
        return lines() * (to.x() - from.x());
    }

    int lines() {
        return (to.y() - from.y()) * (to.z() - from.z());
    }

    /** Without some layers of the layout's outer cells. At least one cell is left. */
    public Block inside(VoxelLayout layout, int layers) {
        Vector3i first = new Vector3i(layers);
        Vector3i end = new Vector3i(layout.nx(), layout.ny(), layout.nz()).sub(first);
        first.max(from).min(new Vector3i(end).sub(1, 1, 1));
        return new Block(first, end.min(to).max(new Vector3i(first).add(1, 1, 1)));
    }

    /** Between two other cells along one axis. */
    public Block between(int axis, int first, int end) {
        return new Block(new Vector3i(from).setComponent(axis, first), new Vector3i(to).setComponent(axis, end));
    }

    public void copy(float[] source, float[] target, VoxelLayout layout) {
        for (int k = from.z(); k < to.z(); k++) {
            for (int j = from.y(); j < to.y(); j++) {
                int first = k * layout.plane() + j * layout.nx() + from.x();
                System.arraycopy(source, first, target, first, to.x() - from.x());
            }
        }
    }

    /** Of a field over its cells. */
    public double sum(float[] field, VoxelLayout layout) {
        double sum = 0;
        for (int k = from.z(); k < to.z(); k++) {
            for (int j = from.y(); j < to.y(); j++) {
                int line = k * layout.plane() + j * layout.nx();
                for (int i = from.x(); i < to.x(); i++) {
                    sum += field[line + i];
                }
            }
        }
        return sum;
    }

    /** Writes it into a grid's dims, which must hold the grid's own counts. */
    void put(int[] dims) {
        dims[GridSlots.BLOCK] = (from.z() * dims[GridSlots.NY] + from.y()) * dims[GridSlots.NX] + from.x();
        dims[GridSlots.BLOCK_WIDTH] = to.x() - from.x();
        dims[GridSlots.BLOCK_ROWS] = to.y() - from.y();
    }
}
