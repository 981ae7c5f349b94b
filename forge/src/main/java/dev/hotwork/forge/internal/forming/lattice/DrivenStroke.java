package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.BlowLoad;
import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.FlowModel;
import dev.hotwork.forge.internal.heat.Hardness;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolution;
import dev.hotwork.solver.internal.grid.FieldStatistics;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.settings.Parameter;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** One increment of flow on a lattice of its own, under jaws or dies that the host describes. */
public final class DrivenStroke {
    /** A cell that is fuller than this counts in the peak strain. */
    private static final double FULL = 0.3;

    private final BlowTransaction transaction;
    private final VoxelGrid grid;
    private final Drive drive;
    private final BlowPlan plan;
    private final double speed;
    private final LatticeLayout layout;
    private final LatticeProblem problem;
    private final LatticeSolution solution;

    /**
     * Solves the stroke, in the transaction's frame. The piece does not change until it is {@linkplain #take taken}.
     *
     * @param plan says how hot and how plastic the metal is
     * @param speed mm/s
     * @param tolerance the residual to aim for
     * @param coarseness multiplies the size of every cell
     */
    public DrivenStroke(
            BlowTransaction transaction, Drive drive, BlowPlan plan, double speed, double tolerance, double coarseness)
            throws BlowRejectedException {
        this.transaction = transaction;
        this.drive = drive;
        this.plan = plan;
        this.speed = speed;
        grid = transaction.body.interior().grid().orElseThrow();
        WorkZone zone = drive.zone;
        transaction.copy(Box.ALL);
        Mesh mesh = transaction.mesh();
        if (zone.edge() < transaction.body.edge()) {
            Remesher.subdivide(mesh, zone.edge(), v -> zone.box().contains(mesh.positions(), 3 * v));
        }
        SurfaceGeometry surface = new SurfaceGeometry(mesh, Box.ALL);
        double scale = coarseness
                * Parameter.FLOW_RESOLUTION.byDefault()
                / transaction.settings.get(Parameter.FLOW_RESOLUTION);
        layout = LatticeLayout.over(surface, new ZoneSizing(zone, surface.wall(), scale), grid.workerPool());
        problem = pose(mesh, tolerance);
        transaction.lap("lattice");
        solution = grid.buffers.lattice.solve(problem);
        transaction.lap("flow");
        if (solution.increments().isEmpty() || !solution.isWithin(Float.MAX_VALUE)) {
            throw new BlowRejectedException("the flow did not converge; raise flowIterations");
        }
        drive.finish(layout, solution);
    }

    private LatticeProblem pose(Mesh mesh, double tolerance) throws BlowRejectedException {
        Lattice lattice = layout.lattice;
        double hardness = mesh.select(v -> drive.zone.box().contains(mesh.positions(), 3 * v)).stream()
                .mapToDouble(v -> Hardness.of(mesh, v))
                .average()
                .orElse(1);
        CellStrength.assign(lattice, grid, transaction.toWorld, plan.temperature(), drive.rate * speed, hardness);
        Drive.Restraints restraints = drive.restrain(transaction, layout);
        int[] worked =
                IntStream.range(0, lattice.cellCount).filter(this::isWorked).toArray();
        double volume = IntStream.of(worked).mapToDouble(this::metal).sum();
        double stress = IntStream.of(worked)
                .mapToDouble(cell -> lattice.flowStress[cell])
                .min()
                .orElseThrow(() -> new BlowRejectedException("there is no metal to work there that is not gripped"));
        return new LatticeProblem(
                lattice,
                List.of(),
                restraints.contacts(),
                restraints.tongs(),
                drive.stride,
                LatticeProblem.ONE_INCREMENT,
                Double.POSITIVE_INFINITY,
                tolerance,
                new LatticeProblem.Guess(stress * volume * drive.rate, drive.rate),
                transaction.settings);
    }

    private boolean isWorked(int cell) {
        Vector3d p = layout.lattice.centroid(cell, new Vector3d());
        return !layout.lattice.isGripped(cell) && drive.zone.box().contains(new double[] {p.x, p.y, p.z}, 0);
    }

    private double metal(int cell) {
        return layout.lattice.fill[cell] * layout.lattice.volume(cell);
    }

    /** Its travel and its mean force. */
    public LatticeSolution.Increment increment() {
        return new LatticeSolution.Increment(drive.stride, solution.millijoules() / solution.travel());
    }

    public double residual() {
        return solution.residual();
    }

    /** What it adds within the zone. */
    public FieldStatistics strain() {
        return BlowLoad.strain(
                layout.lattice.cellCount, cell -> isWorked(cell) ? metal(cell) : 0, cell -> solution.strains()[cell]);
    }

    /** The most that any cell takes, but for slivers. */
    public double peakStrain() {
        return IntStream.range(0, layout.lattice.cellCount)
                .mapToDouble(cell -> Math.min(1, layout.lattice.fill[cell] / FULL) * solution.strains()[cell])
                .max()
                .orElse(0);
    }

    /** Takes the piece through it. If that is rejected, the piece is as it was. */
    public void take() throws BlowRejectedException {
        LatticeMotion motion = new LatticeMotion(layout.lattice, solution, false);
        LatticeStroke stroke = new LatticeStroke(
                transaction,
                grid,
                new LatticeStroke.Setting(plan, drive.zone.patch(), drive.zone.edge(), speed, transaction.settings),
                layout,
                motion,
                drive.obstacles(),
                motion.touching(problem.contacts()),
                solution,
                FlowModel.Ending.UNFINISHED);
        double[] markers = transaction.markers();
        try (stroke) {
            stroke.moveSurface();
            stroke.repairSurface();
            stroke.transferFields();
        } catch (BlowRejectedException e) {
            transaction.setMarkers(markers);
            throw e;
        }
    }
}
