package dev.hotwork.solver.internal.backend;

import dev.hotwork.solver.internal.kernels.CellSlots;
import dev.hotwork.solver.internal.kernels.DisplacementKernels;
import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.HeatKernels;
import dev.hotwork.solver.internal.kernels.PressureKernels;
import dev.hotwork.solver.internal.kernels.StressKernels;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * Made-up arguments on which a kernel can run, after its range. Any range from {@code first} up to {@code end} is valid.
 */
@SuppressWarnings("ArrayRecordComponent") // It is what a kernel is called with.
record WarmUpInputs(Object[] arrays, int first, int end) {
    private static final int ROW = 17;
    private static final int PLANE = ROW * ROW;
    private static final int LINES = 100;
    private static final int GRID = 3 * WindowSlots.CELLS;

    private static final int LATTICE_CELLS = 8 * CellSlots.TILE;

    static WarmUpInputs of(Kernel kernel) {
        if (kernel == Kernel.ADVECT_POINTS) {
            return throughFrames();
        }
        if (kernel.owner() == StressKernels.class || kernel.owner() == HeatKernels.class) {
            return onGrid(kernel);
        }
        return kernel.owner() == PressureKernels.class || kernel.owner() == DisplacementKernels.class
                ? inWindow(kernel)
                : onLattice();
    }

    /** Conduction has a path for full cells, and so gets some. A cellwise kernel reaches the arrays' ends. */
    private static WarmUpInputs onGrid(Kernel kernel) {
        float[] field = field(GRID);
        for (int plane = 0; kernel == Kernel.CONDUCT_HEAT && plane + PLANE < GRID; plane += PLANE) {
            Arrays.fill(field, plane, plane + 7 * ROW, 1);
        }
        int[] dims = new int[GridSlots.DIMS];
        Arrays.fill(dims, ROW);
        int rim = Wavefront.isStencil(kernel) ? PLANE : 0;
        return new WarmUpInputs(arrays(kernel, dims, field), rim, kernel.goesByLines() ? LINES : GRID - rim);
    }

    private static WarmUpInputs inWindow(Kernel kernel) {
        int[] shape = new int[WindowSlots.SHAPE];
        shape[WindowSlots.ROW] = ROW;
        shape[WindowSlots.ROWS] = ROW;
        shape[WindowSlots.LAYERS] = 3;
        shape[WindowSlots.CHANNEL] = WindowSlots.CELLS;
        return new WarmUpInputs(
                arrays(kernel, shape, field(WindowSlots.TERMS * WindowSlots.CELLS)),
                PLANE + ROW + 1,
                (WindowSlots.CELLS - PLANE - ROW) / 2);
    }

    /** The points lie in and around a frame. The second frame undoes the first, so they stay there. */
    private static WarmUpInputs throughFrames() {
        int[] dims = new int[GridSlots.DIMS];
        Arrays.fill(dims, ROW);
        int[] shape = new int[WindowSlots.SHAPE];
        shape[WindowSlots.FRAME_COUNT] = 2;
        shape[WindowSlots.DIRECTION] = 1;
        float[] frames = new float[2 * WindowSlots.HEADER];
        Arrays.fill(frames, 1);
        float[] nodes = new float[WindowSlots.NODES];
        for (int frame = 0; frame < 2; frame++) {
            int header = frame * WindowSlots.HEADER;
            frames[header + WindowSlots.WALLS + 1] = 4;
            frames[header + WindowSlots.NODE_ROW] = 2;
            frames[header + WindowSlots.NODE_PLANE] = 4;
            frames[header + WindowSlots.GAIN] = frame == 0 ? 0.125f : -0.125f;
            for (int node = 0; node < ROW; node++) {
                nodes[3 * (frame * WindowSlots.CELLS + node)] = 1;
            }
        }
        float[] points = new float[3 * ROW * (LINES + 1)];
        for (int i = 0; i < points.length; i++) {
            points[i] = i % 57 == 0 ? WindowSlots.NOWHERE : 0.15f * (i * 7 % 29);
        }
        return new WarmUpInputs(new Object[] {dims, shape, frames, nodes, points}, 0, LINES);
    }

    /** Its cells are far softer than they are fast, so that their stresses stay bounded however often they are stepped. */
    private static WarmUpInputs onLattice() {
        float[] cells = new float[CellSlots.SIZE * LATTICE_CELLS];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = 0.01f + 0.001f * (i * 7 % 29);
        }
        return new WarmUpInputs(new Object[] {cells}, 0, LATTICE_CELLS);
    }

    /** Metal and air, with values on both sides of the kernels' thresholds, because a branch never taken is not compiled. */
    private static float[] field(int length) {
        float[] field = new float[length];
        for (int i = 0; i < length; i++) {
            field[i] = i % 150 < 70 ? 0.02f + 0.002f * (i * 7 % 29) * (i * 7 % 29) : 0;
        }
        return field;
    }

    private static Object[] arrays(Kernel kernel, int[] dimensions, float[] field) {
        return Stream.of(kernel.method().getParameterTypes())
                .skip(1)
                .map(type -> type == int[].class ? dimensions : field.clone())
                .toArray();
    }
}
