package dev.hotwork.solver.internal.transfer;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import dev.hotwork.solver.internal.flow.pressure.PressureArrays;
import dev.hotwork.solver.internal.grid.Block;
import dev.hotwork.solver.internal.grid.GridArrays;
import dev.hotwork.solver.internal.grid.GridBuffers;
import dev.hotwork.solver.internal.grid.Solid;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.grid.VoxelLayout;
import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.StructureSlots;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import dev.hotwork.solver.internal.stress.ContactOutline;
import dev.hotwork.solver.internal.stress.StressSource;
import dev.hotwork.solver.internal.stress.WorkingStress;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** The grid's part in one stroke of the hammer. The piece's fields change only in {@link #carry} and {@link #trim}. */
public final class GridStroke implements AutoCloseable {
    /** J/kg, about a kelvin: closer to ambient than this, rescaling the heat would divide by noise. */
    private static final double LEAST_EXCESS = 500;
    /** A heat error under this share is the sums' own rounding. */
    private static final double ROUNDING = 2e-6;

    /** Shares of the work that add up to less are rounding, as in a stroke that only pushed the piece along. */
    private static final double LEAST_SHARES = 1e-20;

    /** Cells around what has changed, within which a neighbour's count or stretch can change too. */
    private static final double MARGIN = 2;

    /** Resamples the selected cells of the new layout, and leaves each one's share of the work in the spare array. No metal
     * has moved outside the block. */
    private interface Tracing {
        void run(Matrix4x3dc toCells, VoxelLayout layout, Block block);
    }

    private final VoxelGrid grid;
    private final GridBuffers buffers;
    private final Matrix4x3dc workingToWorld;
    private final Matrix4x3d pieceToWorking;
    private final WorkingStress stress;

    /** J/kg that no cell of the last carry is above. */
    private double mostEnthalpy;

    /** See {@link #limitWork}. */
    private double mostStress = Double.POSITIVE_INFINITY;

    /**
     * Starts to add the source to a working copy of the stress, and to diffuse that this many times. That goes on in
     * the background, so until this is closed others may only sample the grid.
     *
     * @param flows holds every window that will be solved
     */
    public GridStroke(
            VoxelGrid grid,
            Settings settings,
            Matrix4x3dc workingToWorld,
            StressSource source,
            int iterations,
            Box flows) {
        this.grid = grid;
        this.buffers = grid.buffers;
        this.workingToWorld = workingToWorld;
        this.pieceToWorking = workingToWorld.invert(new Matrix4x3d()).mul(grid.pose);
        buffers.tidy();
        grid.load(settings);
        workCold(0, 0);
        float[] args = buffers.grid.args;
        Matrix4x3d fromCells = VoxelGrid.fromCells(pieceToWorking, grid.layout);
        GridBuffers.put(fromCells, args, GridSlots.FROM_CELLS);
        source.patch().put(args, GridSlots.PATCH);
        args[GridSlots.HAMMER_Z] = (float) source.hammerZ();
        args[GridSlots.ANVIL_Z] = (float) source.anvilZ();
        args[GridSlots.PEAK] = (float) source.peak();
        args[GridSlots.ANVIL_PEAK] = (float) (source.peak() * settings.get(Parameter.ANVIL_STRESS));
        args[GridSlots.RADIUS] = (float) source.radius();
        stress = new WorkingStress(grid, fromCells, source, iterations, flows);
    }

    /** Where the host describes the next window. */
    public PressureArrays window() {
        return buffers.window;
    }

    /**
     * Solves the described window into a frame, whose header the host has written.
     *
     * @param toStart from where the metal is now to where it was when the stroke began
     */
    public void solve(int frame, Matrix4x3dc toStart, int sweeps) {
        Matrix4x3d toCells = VoxelGrid.fromCells(pieceToWorking, grid.layout).invert();
        GridBuffers.put(toCells.mul(toStart), buffers.window.window, WindowSlots.TO_GRID);
        buffers.window.shape[WindowSlots.FRAME] = frame;
        buffers.write(buffers.window.frames, frame * WindowSlots.HEADER, WindowSlots.HEADER);
        stress.awaitNear();
        buffers.solveWindow(sweeps);
    }

    /** Moves points of the working frame through one frame, and returns how far its low and its high end moved along x. */
    public float[] advect(int frame, float[] points, int count) {
        selectFrames(frame, 1, 1);
        float[] frames = buffers.window.frames;
        buffers.request(frames);
        buffers.runOnPoints(buffers.steps.advect, points, count);
        buffers.finish();
        int ends = frame * WindowSlots.HEADER + WindowSlots.END_SHIFT;
        return Arrays.copyOfRange(frames, ends, ends + 2);
    }

    /** Multiplies all the motion of a frame, for the fields that are carried through it. */
    public void amplify(int frame, double gain) {
        int at = frame * WindowSlots.HEADER + WindowSlots.GAIN;
        buffers.window.frames[at] = (float) gain;
        buffers.write(buffers.window.frames, at, 1);
    }

    private void selectFrames(int first, int count, int direction) {
        buffers.window.shape[WindowSlots.FRAME] = first;
        buffers.window.shape[WindowSlots.FRAME_COUNT] = count;
        buffers.window.shape[WindowSlots.DIRECTION] = direction;
    }

    /**
     * Brings the fields along with the metal.
     *
     * @param solid the new shape, in the working frame
     * @param joules the heat that the stroke's plastic work gives
     * @param mostGain mm3. A surface that has passed through itself fills more cells than its volume accounts for
     * @return false, with nothing changed, if the cells would gain more metal than that
     */
    public boolean carry(
            Solid solid, int frames, DropProfile drop, ChangedRegion change, double joules, double mostGain) {
        drop.put(buffers.grid.args);
        return carry(solid, change, joules, mostGain, (toCells, layout, block) -> alongFrames(frames, layout));
    }

    /** The same, through a stroke that a lattice has solved. {@code mended} holds all else that has changed of the mesh. */
    public boolean carry(Solid solid, LatticeMotion motion, Box mended, double joules, double mostGain) {
        Box moved = VoxelTrace.moved(motion).including(mended);
        return carry(
                solid,
                new ChangedRegion(moved, motion.anchor, new Vector3d(), moved, 0),
                joules,
                mostGain,
                (toCells, layout, block) -> {
                    VoxelTrace trace = new VoxelTrace(motion, toCells, layout, block, buffers.trace);
                    trace.run(buffers.grid.incoming);
                    buffers.run(buffers.steps.rest);
                    trace.writeDisplacements(buffers);
                    carryStructure(layout);
                    buffers.run(buffers.steps.carryTraced);
                    trace.addStrain(buffers);
                });
    }

    private void alongFrames(int frames, VoxelLayout layout) {
        selectFrames(frames - 1, frames, -1);
        buffers.run(buffers.steps.trace);
        carryStructure(layout);
        buffers.run(buffers.steps.carry);
    }

    /** A new layout may take in cells that hold anything, so then a blank structure is cleared afresh. */
    private void carryStructure(VoxelLayout layout) {
        if (!grid.structureIsBlank) {
            buffers.run(buffers.steps.carryStructure);
        } else if (!layout.equals(grid.layout)) {
            buffers.clearStructure(grid.layout);
        }
        grid.structureIsBlank &= buffers.grid.laws[StructureSlots.COLD_SHARE] == 0;
    }

    /** Has this share of the strain that is carried count as cold work, which can add so much hardness. */
    public void workCold(double share, double most) {
        buffers.grid.laws[StructureSlots.COLD_SHARE] = (float) share;
        buffers.grid.laws[StructureSlots.MOST_COLD_WORK] = (float) most;
    }

    /**
     * Has each cell take no more heat than this many MPa would make of its strain. The rest of the work went into bending, which
     * the voxels make as a shear and so cannot see. All the metal that has moved shares that alike.
     */
    public void limitWork(double megapascals) {
        mostStress = megapascals;
    }

    /** The joules that metal holds beyond its melting point, if the last carry may have left any there; otherwise 0. */
    public double meltingEnergy() {
        return mostEnthalpy > grid.table.enthalpy(grid.alloy.melting()) ? grid.meltingEnergy() : 0;
    }

    /** Degrees Celsius that no cell of the last carry is above. */
    public double hottest() {
        return grid.table.temperature((float) mostEnthalpy);
    }

    private boolean carry(Solid solid, ChangedRegion change, double joules, double mostGain, Tracing tracing) {
        boolean done = resample(solid, tracing, change, mostGain, heat -> {
            float[] args = buffers.grid.args;
            VoxelGrid.Totals after = grid.totals(joules != 0);
            args[GridSlots.HEAT_SCALE] = (float) missingHeat(heat, after.meanHeat());
            double straining = straining(joules, after.work());
            args[GridSlots.WORK_SCALE] = (float) workScale(straining, after.work());
            args[GridSlots.EVEN_HEAT] = (float) workScale(joules - straining, after.metal());
            mostEnthalpy = args[GridSlots.AMBIENT_ENTHALPY]
                    + after.mostHeat() * (1 + args[GridSlots.HEAT_SCALE])
                    + after.mostWork() * args[GridSlots.WORK_SCALE]
                    + args[GridSlots.EVEN_HEAT];
        });
        if (done) {
            grid.blowAxis = pieceToWorking.invert(new Matrix4x3d()).transformDirection(new Vector3d(0, 0, -1));
            LayerCarry.follow(grid);
        }
        return done;
    }

    /** Refits the grid to a shape that has lost some of its metal. What is left keeps its fields. */
    public static void trim(VoxelGrid grid, Settings settings, Solid solid) {
        StressSource none = new StressSource(new ContactOutline(0, 0, 0, 0, 0, 0), 0, 0, 0, 1);
        try (GridStroke stroke = new GridStroke(grid, settings, new Matrix4x3d(), none, 0, Box.ALL)) {
            DropProfile.LEVEL.put(grid.buffers.grid.args);
            stroke.resample(
                    solid,
                    (toCells, layout, block) -> stroke.alongFrames(0, layout),
                    ChangedRegion.ANYWHERE,
                    Double.POSITIVE_INFINITY,
                    heat -> Arrays.fill(grid.buffers.grid.args, GridSlots.HEAT_SCALE, GridSlots.EVEN_HEAT + 1, 0));
        }
        if (grid.layers != null) {
            grid.layers = grid.layers.refitted(grid.layout);
        }
    }

    /** {@code warming} takes the mean heat above ambient as it was before, and sets the three numbers that add heat. */
    private boolean resample(
            Solid solid, Tracing tracing, ChangedRegion change, double mostGain, DoubleConsumer warming) {
        VoxelLayout old = grid.layout;
        Matrix4x3d moved = change.pinned().mul(pieceToWorking, new Matrix4x3d());
        VoxelLayout layout = old.refitted(VoxelGrid.fit(solid, moved, old.size()));
        boolean local = layout.equals(old);
        Matrix4x3d fromCells = VoxelGrid.fromCells(moved, layout);
        double margin = MARGIN + change.slack() / old.size();
        Block changed = Block.around(change.moved(), fromCells, layout, margin);
        // The border is always air, but the kernels read the new fill one cell into it.
        Block filled = local ? changed.inside(layout, VoxelLayout.LEAST_BORDER - 1) : Block.all(layout);
        Block block = local ? filled.inside(layout, VoxelLayout.LEAST_BORDER) : filled;

        stress.awaitAll();
        buffers.reserve(layout, old);
        GridArrays arrays = buffers.grid;
        Block reworked = Block.around(change.reworked(), fromCells, layout, margin);
        List<Block> unknown = local
                ? PlainStock.keepFill(grid, pieceToWorking, solid, filled, reworked, change.slide())
                : List.of(keepFill(changed, layout));
        unknown.forEach(part -> solid.fill(VoxelGrid.toUnitCubes(moved, layout), layout, part, arrays.incoming));

        buffers.select(local ? block : Block.all(old));
        VoxelGrid.Totals before = grid.totals(false);
        double heat = before.meanHeat();
        double cell = old.size() * old.size() * old.size();
        if ((block.sum(arrays.incoming, layout) - before.metal()) * cell > mostGain) {
            return false;
        }
        solid.accept();
        buffers.steps.meanEnthalpy[0] = (float) (arrays.args[GridSlots.AMBIENT_ENTHALPY] + heat);

        System.arraycopy(arrays.dims, GridSlots.NX, arrays.dims, GridSlots.OLD_NX, 3);
        arrays.dims[GridSlots.OLD_SHIFT] = layout.firstX() - old.firstX();
        arrays.dims[GridSlots.OLD_SHIFT + 1] = layout.firstY() - old.firstY();
        arrays.dims[GridSlots.OLD_SHIFT + 2] = layout.firstZ() - old.firstZ();
        GridBuffers.put(fromCells, arrays.args, GridSlots.FROM_CELLS);
        GridBuffers.put(VoxelGrid.fromCells(pieceToWorking, old).invert(), arrays.args, GridSlots.TO_CELLS);
        buffers.rewrite(() -> {
            if (local) {
                buffers.run(buffers.steps.keepStress);
                buffers.select(grid.displaced);
                buffers.run(buffers.steps.rest);
            }
            buffers.layOut(layout);
            buffers.select(block);
            tracing.run(fromCells.invert(new Matrix4x3d()), layout, local ? block : changed);
            warming.accept(heat);
            buffers.run(buffers.steps.warm);
        });
        workingToWorld.mul(moved, grid.pose);
        grid.layout = layout;
        grid.displaced = block;
        grid.areaIsCurrent = false;
        return true;
    }

    /** Gives a new layout the old fill, unless all of it has changed, and returns the block that has. */
    private Block keepFill(Block changed, VoxelLayout layout) {
        if (!changed.equals(Block.all(layout))) {
            layout.adopt(buffers.read(buffers.grid.fill), grid.layout, buffers.grid.incoming);
        }
        return changed;
    }

    /** The joules that this much strain, summed over the cells, can account for. */
    private double straining(double joules, double strain) {
        double size = grid.layout.size();
        return Double.isFinite(mostStress) ? Math.min(joules, mostStress * strain * size * size * size / 1000) : joules;
    }

    /** What turns each cell's share of the work into J/kg. */
    private double workScale(double joules, double shares) {
        double metres = 1e-3 * grid.layout.size();
        return joules == 0 || shares < LEAST_SHARES
                ? 0
                : joules / (grid.alloy.thermal().density() * metres * metres * metres * shares);
    }

    /** Resampling does not conserve heat. Adding one share of it throughout mends that without blurring a step. */
    private static double missingHeat(double before, double after) {
        double share = before / after - 1;
        return Math.abs(before) > LEAST_EXCESS && Math.abs(share) > ROUNDING ? Math.max(-0.1, Math.min(0.1, share)) : 0;
    }

    @Override
    public void close() {
        stress.close();
    }
}
