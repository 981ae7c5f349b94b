package dev.hotwork.solver.internal.grid;

import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.kernels.GridSlots;

/** Passes simulated time in ticks of its own, so that how the caller slices the time makes no difference. */
public final class HeatClock {
    private static final int FEWEST_TICKS_A_SECOND = 20;
    /** Kelvin. Single precision cannot follow the cooling much closer to ambient than this. */
    private static final double SETTLED = 0.5;

    private static final int SECONDS_BETWEEN_CHECKS = 60;

    private final VoxelGrid grid;
    private final long ticksASecond;
    private long ticks;
    /** Starts at a half, so that the clock is always at the nearest tick. */
    private double owed = 0.5;

    public HeatClock(VoxelGrid grid) {
        this.grid = grid;
        double metres = grid.lattice.size() * 1e-3;
        double stable = metres * metres / (18 * grid.table.mostDiffusivity());
        ticksASecond = Math.max(FEWEST_TICKS_A_SECOND, (long) Math.ceil(1 / stable));
    }

    /** Conducts, radiates and convects, and lets stored stress fade by one step a second. */
    public void advance(double seconds, Solid solid, Settings settings) {
        owed += seconds * ticksASecond;
        long due = (long) owed;
        owed -= (double) due;
        if (due == 0) {
            return;
        }
        Machine machine = grid.machine;
        grid.load(settings);
        double metres = grid.lattice.size() * 1e-3;
        machine.grid.args[GridSlots.HEAT_STEP] =
                (float) (1 / (ticksASecond * grid.alloy.thermal().density() * metres * metres));
        if (!grid.areaIsCurrent) {
            float[] fill = machine.read(machine.grid.fill);
            solid.area(VoxelGrid.toUnitCubes(grid.pose, grid.lattice), grid.lattice, fill, machine.grid.incoming);
            machine.run(machine.steps.loadArea);
            grid.areaIsCurrent = true;
        }
        boolean settled = false;
        for (long end = ticks + due; ticks < end; ) {
            long next = Math.min(end, (ticks / ticksASecond + 1) * ticksASecond);
            for (; ticks < next && !settled; ticks++) {
                machine.run(machine.steps.stepHeat);
            }
            ticks = next;
            if (grid.stressed && ticks % ticksASecond == 0) {
                machine.run(machine.steps.soften);
                machine.run(machine.steps.decay);
            }
            if (!settled && end - ticks > ticksASecond && ticks % (SECONDS_BETWEEN_CHECKS * ticksASecond) == 0) {
                settled = isSettled(settings.get(Parameter.AMBIENT_TEMPERATURE));
            }
        }
    }

    private boolean isSettled(double ambient) {
        Spread temperature = grid.temperature();
        return temperature.max() < ambient + SETTLED && temperature.min() > ambient - SETTLED;
    }
}
