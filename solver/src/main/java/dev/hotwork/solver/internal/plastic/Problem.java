package dev.hotwork.solver.internal.plastic;

import dev.hotwork.solver.internal.grid.MemoryBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** One substep, as the host describes it. Cells and nodes are indexed as {@link Cells} says. */
public final class Problem {
    /**
     * Where one column of cells meets a die, or may meet it.
     *
     * @param column the index of its lowest cell
     * @param top whether the die is above the metal
     * @param area projected on the plane across the blow
     * @param overlap how far the metal is inside the die; negative for a gap
     * @param slopeX how fast the die draws away from the metal along x; likewise y
     */
    public record Touch(
            int column,
            boolean top,
            double area,
            double x,
            double y,
            double z,
            double overlap,
            double slopeX,
            double slopeY) {}

    /** On all the levels of the solve together, with room to grow. */
    private static final int BYTES_A_NODE = 900;

    public final Cells cells;

    /** For each cell: its mm3 of metal, its flow stress in MPa at the usual strain, and its rate sensitivity. */
    public final double[] volume;

    public final double[] flowStress;
    public final double[] sensitivity;

    /** Three for each node: whether it cannot move along that axis. */
    public final boolean[] held;

    public final List<Touch> touches = new ArrayList<>();

    /** The strain that is typical of the metal that flows in this substep. */
    public double usualStrain;

    /** The dies' drag, as a share of the metal's shear strength. */
    public double friction;

    /** For each column, the share of its volume that is meant to vanish. */
    public final double[] shrinkage;

    public Problem(Cells cells) {
        MemoryBudget.require(cells.nodes(), "nodes of the flow", BYTES_A_NODE, "use a smaller flowResolution");
        this.cells = cells;
        volume = new double[cells.nodes()];
        flowStress = new double[cells.nodes()];
        sensitivity = new double[cells.nodes()];
        shrinkage = new double[cells.plane()];
        held = new boolean[3 * cells.nodes()];
    }

    /** Of the cells that hold metal. */
    DoubleSummaryStatistics flowStresses() {
        return Arrays.stream(flowStress).filter(stress -> stress > 0).summaryStatistics();
    }

    /** The mm3 of metal that are inside the dies. */
    public double displaced() {
        return touches.stream()
                .mapToDouble(touch -> touch.area * Math.max(0, touch.overlap))
                .sum();
    }
}
