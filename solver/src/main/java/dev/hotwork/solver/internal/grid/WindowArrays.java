package dev.hotwork.solver.internal.grid;

import static dev.hotwork.solver.internal.kernels.WindowSlots.CELLS;

import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.List;

/** The flow window's arrays, at their largest. The host writes and reads the public ones; see {@link WindowSlots}. */
public final class WindowArrays {
    public final int[] shape = new int[WindowSlots.SHAPE];
    public final float[] window = new float[WindowSlots.WINDOW];
    public final float[] columns = new float[WindowSlots.COLUMN_VALUES];
    public final float[] fill = new float[CELLS];
    public final float[] frames = new float[WindowSlots.FRAMES * WindowSlots.HEADER];
    public final float[] ends = new float[2];

    final float[] mobility = new float[CELLS];
    final float[] weight = new float[CELLS];
    final float[] squash = new float[CELLS];
    final float[] links = new float[3 * CELLS];
    final float[] terms = new float[WindowSlots.TERMS * CELLS];
    final float[] packed = new float[CELLS];
    final float[] wetted = new float[CELLS];
    final float[] pressure = new float[CELLS];
    final float[] faces = new float[3 * CELLS];

    /** Resident, so the host writes it only through {@link GridStroke#writeFrames}. */
    public final float[] nodes = new float[3 * CELLS * WindowSlots.FRAMES];

    WindowArrays() {
        shape[WindowSlots.CHANNEL] = CELLS;
    }

    /** The arrays that live on the device. */
    List<float[]> resident() {
        return List.of(mobility, weight, squash, links, terms, packed, pressure, wetted, faces, nodes);
    }
}
