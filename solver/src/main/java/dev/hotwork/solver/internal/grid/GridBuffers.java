package dev.hotwork.solver.internal.grid;

import dev.hotwork.solver.internal.Checkpoint;
import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Step;
import dev.hotwork.solver.internal.backend.StressRace;
import dev.hotwork.solver.internal.backend.Unavailable;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolver;
import dev.hotwork.solver.internal.flow.pressure.PressureArrays;
import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.StructureSlots;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import dev.hotwork.solver.internal.queue.CommandJournal;
import dev.hotwork.solver.internal.queue.CommandQueue;
import dev.hotwork.solver.internal.queue.CommandQueue.Prefix;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Matrix4x3dc;
import org.jspecify.annotations.Nullable;

/** One piece's arrays and steps on a backend. It outlives the arrays, which are replaced when the grid outgrows them. */
public final class GridBuffers implements AutoCloseable {
    /** Where compiling is slow, a small piece gets this many cells, enough for a bar to become a sword. */
    private static final int ROOMY = 1 << 18;

    /** Points are worked in batches, so that no mesh can outgrow their array. Each costs a device a round trip. */
    private static final int HOST_BATCH = 1 << 12;

    private static final int DEVICE_BATCH = 1 << 17;

    /** Copies the start of an array into one that is at least as long as that. */
    public interface Copier {
        float[] copyOf(float[] source, int count);
    }

    public final PressureArrays window = new PressureArrays();
    public final TraceArrays trace = new TraceArrays();
    public final LatticeSolver lattice;
    public GridArrays grid;
    public GridSteps steps;

    private final Backend backend;
    private final float[] table;
    private CommandQueue queue;
    private boolean torn;

    /** That of a queue that has since been replaced by a larger one. */
    private @Nullable Unavailable failure;

    GridBuffers(Backend chosen, float[] table, VoxelLayout layout) {
        MemoryBudget.requireGrid(layout);
        int cells = layout.cells();
        backend = chosen.chosenFor(new StressRace(cells));
        lattice = new LatticeSolver(chosen);
        this.table = table;
        grid = new GridArrays(backend.compiles() ? Math.max(ROOMY, cells + cells / 2) : cells);
        steps = stepsOn(grid);
        queue = CommandQueue.open(backend, steps.program());
        layOut(layout);
        queue.reset(live());
    }

    private GridSteps stepsOn(GridArrays arrays) {
        return new GridSteps(arrays, window, table, backend.compiles() ? DEVICE_BATCH : HOST_BATCH);
    }

    /** What outlasts a stroke. */
    private List<Prefix> live() {
        return Stream.concat(grid.state().stream(), Stream.of(grid.plasticity, grid.contact))
                .map(array -> new Prefix(array, lengthOf(array)))
                .toList();
    }

    /** How much of a field the layout uses. */
    private int lengthOf(float[] field) {
        return field.length / grid.capacity * steps.allCells[1];
    }

    WorkerPool workerPool() {
        return backend.workerPool();
    }

    /** Whether the steps run on the host's own arrays, from any thread. */
    public boolean isOnHost() {
        return queue.isOnHost();
    }

    /** Whether it is on a device that was asked for by name, which must run a step or fail. */
    public boolean insistsOnDevice() {
        return backend.hasOwnMemory() && !backend.fallsBack();
    }

    /** Why the device was left for the JVM, if it was. */
    public @Nullable Unavailable failure() {
        return failure != null ? failure : queue.failure() != null ? queue.failure() : lattice.failure();
    }

    /** Goes back to the device after a failure, or throws {@link Unavailable}. It must be between strokes. */
    public void returnToDevice() {
        if (lattice.failure() != null) {
            lattice.close();
        }
        if (queue.isOnHost()) {
            replaceQueue(CommandQueue.open(backend, steps.program()));
            queue.reset(live());
        }
        failure = null;
    }

    private void replaceQueue(CommandQueue next) {
        CommandQueue old = queue;
        queue = next;
        old.close();
    }

    /** Lets a device's journal start afresh, if that has grown long. It must be between strokes. */
    public void tidy() {
        if (queue.isBurdened()) {
            queue.forget(live());
        }
    }

    /** Runs steps beside the caller if the backend allows that, and otherwise now. */
    public WorkerPool.Errand send(double nanoseconds, Runnable steps) {
        return (isOnHost() ? workerPool() : WorkerPool.ALONE).send(nanoseconds, steps);
    }

    /** Makes room for the layout, keeping every field. If this fails, nothing has changed. */
    public void reserve(VoxelLayout layout, VoxelLayout current) {
        if (layout.cellsWanted() <= grid.capacity) {
            return;
        }
        MemoryBudget.requireGrid(layout);
        int cells = layout.cells();
        GridArrays larger = new GridArrays(cells + (backend.compiles() ? cells : cells / 8));
        copy(grid.resident(), larger.resident());
        System.arraycopy(grid.args, 0, larger.args, 0, GridSlots.ARGS);
        System.arraycopy(grid.laws, 0, larger.laws, 0, grid.laws.length);
        GridSteps largerSteps = stepsOn(larger);
        failure = failure();
        replaceQueue(queue.grown(largerSteps.program()));
        grid = larger;
        steps = largerSteps;
        layOut(current);
    }

    public void layOut(VoxelLayout layout) {
        grid.dims[GridSlots.NX] = layout.nx();
        grid.dims[GridSlots.NY] = layout.ny();
        grid.dims[GridSlots.NZ] = layout.nz();
        grid.args[GridSlots.CELL_SIZE] = (float) layout.size();
        set(steps.allCells, 0, layout.cells());
        set(steps.innerCells, layout.plane(), layout.cells() - 2 * layout.plane());
        set(steps.sumParts, 0, GridSlots.SUM_PARTS);
        set(steps.surveyParts, 0, GridSlots.SURVEY_PARTS);
        set(steps.surveySizes, layout.cells() / GridSlots.SURVEY_PARTS + 1, layout.cells());
        select(Block.all(layout));
    }

    /** Chooses the cells that the local steps cover. */
    public void select(Block block) {
        block.put(grid.dims);
        set(steps.block, 0, block.lines());
        set(steps.partSizes, block.lines() / GridSlots.SUM_PARTS + 1, block.lines());
    }

    /** Solves the window that the host has described, into its current frame. */
    public void solveWindow(int sweeps) {
        int plane = window.shape[WindowSlots.ROW] * window.shape[WindowSlots.ROWS];
        int cells = plane * window.shape[WindowSlots.LAYERS];
        set(steps.windowCells, 0, cells);
        set(steps.windowFaces, plane, cells - plane);
        set(steps.windowColumns, 0, plane);
        int diagonal = window.shape[WindowSlots.ROW] + 1;
        set(steps.windowNodes, plane + diagonal, cells - plane - diagonal);
        set(steps.nodeColumns, diagonal, plane - diagonal);
        set(steps.windowPairs, (plane + 1) / 2, (cells - 2 * plane) / 2 - 1);
        set(steps.windowEnds, 0, 2);
        run(steps.startFlow);
        for (int sweep = 0; sweep < sweeps; sweep++) {
            run(steps.sweep);
        }
        run(steps.finishFlow);
    }

    /** Runs a step that replaces each of the points' three numbers. */
    public void runOnPoints(Step step, float[] points, int count) {
        int batch = steps.points.length / 3;
        for (int first = 0; first < count; first += batch) {
            int size = Math.min(batch, count - first);
            runOnList(step, points, 3, first, size);
            queue.read(steps.points, 0, 3 * size);
            finish();
            System.arraycopy(steps.points, 0, points, 3 * first, 3 * size);
        }
    }

    /** Runs a step that only reads a list, whose items have {@code width} numbers each. */
    public void runOnList(Step step, float[] list, int width, int count) {
        int batch = steps.points.length / width;
        for (int first = 0; first < count; first += batch) {
            runOnList(step, list, width, first, Math.min(batch, count - first));
        }
    }

    private void runOnList(Step step, float[] list, int width, int first, int size) {
        set(steps.batch, 0, size);
        set(steps.batchLines, 0, (size + GridSteps.BATCH_LINE - 1) / GridSteps.BATCH_LINE);
        System.arraycopy(list, width * first, steps.points, 0, width * size);
        queue.write(steps.points, 0, width * size);
        run(step);
    }

    public void run(Step step) {
        requireWhole();
        queue.run(step);
    }

    /** Gives the backend some of a resident array that the host has just written. */
    public void write(float[] array, int from, int count) {
        queue.write(array, from, count);
    }

    /** Keeps a blank structure blank in a new layout, which may take in more cells, and clears the drift, which belongs to the old. */
    public void clearStructure(VoxelLayout old) {
        clear(grid.structure, StructureSlots.WIDTH * old.cells());
        clear(grid.drift, 0);
    }

    private void clear(float[] field, int from) {
        if (from < lengthOf(field)) {
            Arrays.fill(field, from, lengthOf(field), 0);
            write(field, from, lengthOf(field) - from);
        }
    }

    /** Has all of a small resident array brought to the host by the next {@link #finish}, or the next points. */
    public void request(float[] array) {
        queue.read(array, 0, array.length);
    }

    public void finish() {
        queue.finish();
    }

    /** Runs steps that leave the fields in disorder until the last is done. If one fails, only a restore mends them. */
    public void rewrite(Runnable steps) {
        boolean done = false;
        try {
            steps.run();
            done = true;
        } finally {
            torn = !done;
        }
    }

    private void requireWhole() {
        if (torn) {
            throw new IllegalStateException(
                    "the backend failed while it wrote this piece's fields; only its shape can still be read");
        }
    }

    /** Brings a field up to date on the host, and returns it. */
    public float[] read(float[] field) {
        requireWhole();
        queue.read(field, 0, lengthOf(field));
        queue.finish();
        return field;
    }

    /** The part of a field that the layout uses. */
    float[] copyOf(float[] field) {
        return Arrays.copyOf(read(field), lengthOf(field));
    }

    /**
     * The fields as they are. A device's stay on it. Restoring them must follow {@link #layOut}.
     *
     * @param blank fields that may come back as zeros
     */
    Checkpoint checkpoint(List<float[]> blank, Copier copier) {
        requireWhole();
        long bytes = Float.BYTES
                * grid.state().stream()
                        .filter(field -> !blank.contains(field))
                        .mapToLong(this::lengthOf)
                        .sum();
        CommandJournal mark = queue.mark();
        if (mark == null) {
            List<float[]> saved = grid.state().stream()
                    .map(field -> blank.contains(field) ? new float[0] : copier.copyOf(read(field), lengthOf(field)))
                    .toList();
            return new Checkpoint(bytes, () -> restore(saved));
        }
        return new Checkpoint(bytes, () -> {
            queue.rewind(mark);
            torn = false;
        });
    }

    /** An empty array stands for zeros. */
    void restore(List<float[]> saved) {
        for (int n = 0; n < saved.size(); n++) {
            float[] field = grid.state().get(n);
            int known = Math.min(saved.get(n).length, lengthOf(field));
            System.arraycopy(saved.get(n), 0, field, 0, known);
            Arrays.fill(field, known, lengthOf(field), 0);
        }
        queue.reset(live());
        torn = false;
    }

    private static void copy(List<float[]> from, List<float[]> to) {
        for (int i = 0; i < from.size(); i++) {
            System.arraycopy(from.get(i), 0, to.get(i), 0, from.get(i).length);
        }
    }

    public static void set(int[] range, int from, int count) {
        range[0] = from;
        range[1] = count;
    }

    /** Writes a map's three rows. */
    public static void put(Matrix4x3dc map, float[] args, int slot) {
        double[] rows = map.getTransposed(new double[12]);
        for (int i = 0; i < rows.length; i++) {
            args[slot + i] = (float) rows[i];
        }
    }

    @Override
    public void close() {
        lattice.close();
        queue.close();
    }
}
