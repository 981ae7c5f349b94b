package dev.hotwork.bench.measure;

import dev.hotwork.solver.internal.backend.Kernel;
import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.grid.VoxelLayout;
import dev.hotwork.solver.internal.kernels.PressureKernels;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.List;
import java.util.stream.IntStream;

/** The kernel cases in and around a flow window. */
final class FlowWorkloads {
    private static final int SWEEPS = 40;
    private static final int LAYERS = WindowSlots.MOST_UP + 2;
    private static final float OVER_RELAXATION = 1.7f;

    private FlowWorkloads() {}

    /** Many small launches, as in a blow, so this shows what a launch costs. */
    static Workload pressure(int across) {
        int row = across + 2;
        int plane = row * row;
        int cells = plane * LAYERS;
        int[] shape = new int[WindowSlots.SHAPE];
        shape[WindowSlots.ROW] = row;
        shape[WindowSlots.ROWS] = row;
        float[] window = new float[WindowSlots.WINDOW];
        window[WindowSlots.OVER_RELAXATION] = OVER_RELAXATION;
        window[WindowSlots.RETURNED] = 1;
        window[WindowSlots.SPACING + 2] = 1;
        float[] fill = new float[WindowSlots.CELLS];
        for (int i = plane; i < cells - plane; i++) {
            fill[i] = i % row % (row - 1) > 0 && i % plane / row % (row - 1) > 0 ? 1 : 0;
        }
        float[] links = Cube.noise(3 * WindowSlots.CELLS, 0.1, 1);
        float[] terms = new float[WindowSlots.TERMS * WindowSlots.CELLS];
        float[] pressure = new float[WindowSlots.CELLS];
        PressureKernels.resetPressure(
                new int[] {0, cells},
                shape,
                window,
                fill,
                links,
                Cube.noise(WindowSlots.CELLS, -1, 0),
                terms,
                pressure);
        int[] pairs = {(plane + 1) / 2, (cells - 2 * plane) / 2 - 1};
        List<Launch> halves = IntStream.of(0, 1)
                .mapToObj(colour ->
                        Launch.of(Kernel.SWEEP_PRESSURE, pairs, new int[] {colour}, shape, window, terms, pressure))
                .toList();
        return new Workload(across, halves, SWEEPS, pressure, pressure, List.of());
    }

    /** The largest window, stretched over a unit cube of points. */
    static Workload advect(int size) {
        int[] shape = new int[WindowSlots.SHAPE];
        shape[WindowSlots.FRAME_COUNT] = 1;
        shape[WindowSlots.DIRECTION] = 1;
        float[] counts = {WindowSlots.MOST_ACROSS, WindowSlots.MOST_ACROSS, WindowSlots.MOST_UP};
        float[] frames = new float[WindowSlots.HEADER];
        System.arraycopy(counts, 0, frames, WindowSlots.DENSITY, 3);
        System.arraycopy(counts, 0, frames, WindowSlots.COUNT, 3);
        System.arraycopy(new float[] {-1, 2, -1}, 0, frames, WindowSlots.WALLS, 3);
        frames[WindowSlots.NODE_ROW] = WindowSlots.MOST_ACROSS + 2;
        frames[WindowSlots.NODE_PLANE] = WindowSlots.COLUMNS;
        frames[WindowSlots.GAIN] = 1;
        int count = size * size * size;
        float[] points = new float[3 * count];
        for (int i = 0; i < count; i++) {
            int line = i / size;
            int layer = line / size;
            points[3 * i] = (i % size + 0.5f) / size;
            points[3 * i + 1] = (line % size + 0.5f) / size;
            points[3 * i + 2] = (layer + 0.5f) / size;
        }
        float[] nodes = Cube.noise(WindowSlots.NODES, -1e-3, 1e-3);
        Launch launch = Launch.of(
                Kernel.ADVECT_POINTS,
                new int[] {0, size * size},
                new VoxelLayout(1, 0, 0, 0, size, size, size).dims(),
                shape,
                frames,
                nodes,
                points);
        return new Workload(size, List.of(launch), 1, points, points, List.of());
    }
}
