package dev.hotwork.solver.internal.flow.pressure;

import static dev.hotwork.solver.internal.kernels.WindowSlots.CELLS;

import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.List;

/** The flow window's arrays, at their largest. The host writes the first five; see {@link WindowSlots}. */
public final class PressureArrays {
    public final int[] shape = new int[WindowSlots.SHAPE];
    public final float[] window = new float[WindowSlots.WINDOW];
    public final float[] columns = new float[WindowSlots.COLUMN_VALUES];
    public final float[] fill = new float[CELLS];

    /** The frames' headers. The kernels add how far the ends move, so this lives on the device too. */
    public final float[] frames = new float[WindowSlots.FRAMES * WindowSlots.HEADER];

    public final float[] mobility = new float[CELLS];
    public final float[] weight = new float[CELLS];
    public final float[] squash = new float[CELLS];
    public final float[] links = new float[3 * CELLS];
    public final float[] terms = new float[WindowSlots.TERMS * CELLS];
    public final float[] packed = new float[CELLS];
    public final float[] wetted = new float[CELLS];
    public final float[] pressure = new float[CELLS];
    public final float[] faces = new float[3 * CELLS];

    public final float[] nodes = new float[WindowSlots.NODES];

    public PressureArrays() {
        shape[WindowSlots.CHANNEL] = CELLS;
    }

    /** The arrays that only the kernels use. */
    public List<float[]> resident() {
        return List.of(mobility, weight, squash, links, terms, packed, pressure, wetted, faces, nodes);
    }
}
