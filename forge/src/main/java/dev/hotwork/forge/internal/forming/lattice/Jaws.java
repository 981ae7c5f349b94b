package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.tool.Obstacles;
import dev.hotwork.forge.internal.tool.Steel;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.solver.internal.flow.lattice.DisjointSets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeSolution;
import dev.hotwork.solver.internal.flow.lattice.Tongs;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Two jaws that grip a bar on each side of a stretch. The low one stays, and the high one moves rigidly. All the metal that
 * is joined to a jaw goes with it, wherever it lies, so a hook that curls back past the stretch keeps its shape.
 */
public final class Jaws extends Drive {
    /** Gripped cells count for this share of their strength, so that the rounding in their motion does no work. */
    private static final float GRIPPED = 1e-4f;

    private static final int LOW = 1;
    private static final int HIGH = 2;

    private final Vector3dc seed;
    private final ToDoubleFunction<Vector3dc> progress;
    private final Matrix4x3dc motion;
    private final Steel mandrel;

    /**
     * Half of the motion. The solver's strains are true only for small turns, so it is shown each jaw turning half way in
     * opposite senses, and the whole is turned by this afterwards.
     */
    private final Matrix4x3dc half;

    /**
     * @param seed a point of the stretch's metal
     * @param progress for a point near the stretch: 0 at the low jaw, and 1 at the high
     * @param mandrel stands still, and bears on the stretch without friction
     */
    public Jaws(
            WorkZone zone,
            double stride,
            double rate,
            Vector3dc seed,
            ToDoubleFunction<Vector3dc> progress,
            Matrix4x3dc motion,
            Steel mandrel) {
        super(zone, stride, rate);
        this.seed = seed;
        this.progress = progress;
        this.motion = motion;
        this.mandrel = mandrel;
        Quaterniond turn = motion.getNormalizedRotation(new Quaterniond());
        half = new Matrix4x3d()
                .translation(seed.lerp(motion.transformPosition(seed, new Vector3d()), 0.5, new Vector3d()))
                .rotate(turn.set(turn.x, turn.y, turn.z, turn.w + 1).normalize())
                .translate(seed.negate(new Vector3d()));
    }

    @Override
    Restraints restrain(BlowTransaction transaction, LatticeLayout layout) throws BlowRejectedException {
        Lattice lattice = layout.lattice;
        int[] jaws = jaws(layout);
        requireRoom(transaction, layout, jaws);
        double[] shares = new double[lattice.nodeCount];
        Vector3d p = new Vector3d();
        for (int node = 0; node < lattice.nodeCount; node++) {
            shares[node] = Math.max(0, Math.min(1, progress.applyAsDouble(lattice.position(node, p))));
        }
        for (int corner = 0; corner < lattice.corners.length; corner++) {
            if (jaws[corner / 8] != 0) {
                lattice.gripped[lattice.corners[corner]] = true;
                shares[lattice.corners[corner]] = jaws[corner / 8] == HIGH ? 1 : 0;
            }
        }
        Matrix4x3d back = half.invert(new Matrix4x3d());
        Vector3d end = new Vector3d();
        for (int node = 0; node < lattice.nodeCount; node++) {
            motion.transformPosition(lattice.position(node, p), end).lerp(p, 1 - shares[node]);
            back.transformPosition(end).sub(p).div(stride);
            for (int axis = 0; axis < 3; axis++) {
                lattice.velocities[3 * node + axis] = (float) end.get(axis);
            }
        }
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            if (lattice.isGripped(cell)) {
                lattice.flowStress[cell] *= GRIPPED;
                lattice.hardening[cell] = 0;
            }
        }
        if (mandrel.equals(Steel.NONE)) {
            return new Restraints(List.of(), Tongs.NONE);
        }
        return new Restraints(
                new TangentPlanes(layout, new SurfaceFacets(layout), zone, stride).againstSmooth(this::mandrel),
                Tongs.NONE);
    }

    /** As the solver sees it after some travel, since it goes with the low jaw. */
    private Steel mandrel(double travel) {
        return (x, y, z) -> {
            Vector3d point = new Vector3d(x, y, z);
            point.lerp(half.transformPosition(point, new Vector3d()), travel / stride);
            return mandrel.distance(point.x, point.y, point.z);
        };
    }

    /** For each cell, the jaw that it goes with, or 0 in the stretch. Another solid stays with the low one. */
    private int[] jaws(LatticeLayout layout) throws BlowRejectedException {
        Lattice lattice = layout.lattice;
        int[] sides = new int[lattice.cellCount];
        DisjointSets between = new DisjointSets(lattice.nodeCount);
        Vector3d p = new Vector3d();
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            double along = progress.applyAsDouble(lattice.centroid(cell, p));
            sides[cell] = along < 0 ? LOW : along > 1 ? HIGH : 0;
            if (sides[cell] == 0) {
                unite(lattice, cell, between);
            }
        }
        int stretch = between.find(lattice.corners[8 * layout.locate(seed)]);
        boolean[] free = new boolean[lattice.cellCount];
        DisjointSets parts = new DisjointSets(lattice.nodeCount);
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            free[cell] = sides[cell] == 0 && between.find(lattice.corners[8 * cell]) == stretch;
            if (!free[cell]) {
                unite(lattice, cell, parts);
            }
        }
        int[] touched = new int[lattice.nodeCount];
        for (int corner = 0; corner < lattice.corners.length; corner++) {
            if (!free[corner / 8] && between.find(lattice.corners[corner]) == stretch) {
                touched[parts.find(lattice.corners[corner])] |= sides[corner / 8];
            }
        }
        int[] jaws = new int[lattice.cellCount];
        int seen = 0;
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            int side = free[cell] ? 0 : touched[parts.find(lattice.corners[8 * cell])];
            if (side == (LOW | HIGH)) {
                throw BlowRejectedException.collision("the metal on its two sides is joined elsewhere, as in a ring");
            }
            seen |= side;
            jaws[cell] = free[cell] ? 0 : Math.max(side, LOW);
        }
        if (seen != (LOW | HIGH)) {
            throw new BlowRejectedException("there is no metal to grip on one side");
        }
        return jaws;
    }

    /** Refuses a motion that would sweep the high jaw's metal into the low one's. The mesh must be numbered as the piece's. */
    private void requireRoom(BlowTransaction transaction, LatticeLayout layout, int[] jaws)
            throws BlowRejectedException {
        Mesh mesh = layout.surface.mesh;
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d p = new Vector3d();
        for (int v = 0; v < mesh.vertexCount(); v++) {
            if (jaws[layout.vertexCells[v]] == LOW) {
                low.min(mesh.position(v, p));
                high.max(p);
            }
        }
        Vector3d end = new Vector3d();
        Vector3d point = new Vector3d();
        Vector3d clamped = new Vector3d();
        for (int v = 0; v < mesh.vertexCount(); v++) {
            double distance = motion.transformPosition(mesh.position(v, p), end).distance(p);
            int steps = jaws[layout.vertexCells[v]] == HIGH ? (int) Math.ceil(2 * distance / layout.lattice.wall) : 0;
            for (int step = 1; step <= steps; step++) {
                p.lerp(end, (double) step / steps, point);
                if (point.max(low, clamped).min(high).distanceSquared(point) == 0) {
                    Bvh tree = transaction.body.bvh();
                    if (tree.encloses(transaction.toWorld.transformPosition(point))
                            && jaws[
                                            layout.vertexCells[
                                                    mesh.corners()[
                                                            3
                                                                    * tree.nearest(point)
                                                                            .triangle()]]]
                                    == LOW) {
                        throw BlowRejectedException.collision("one part of the piece would pass through another");
                    }
                }
            }
        }
    }

    private static void unite(Lattice lattice, int cell, DisjointSets nodes) {
        for (int corner = 1; corner < 8; corner++) {
            nodes.unite(lattice.corners[8 * cell], lattice.corners[8 * cell + corner]);
        }
    }

    @Override
    void finish(LatticeLayout layout, LatticeSolution solution) {
        Lattice lattice = layout.lattice;
        float[] moved = solution.moved();
        Vector3d p = new Vector3d();
        Vector3d end = new Vector3d();
        for (int at = 0; at < moved.length; at += 3) {
            lattice.position(at / 3, p).add(moved[at], moved[at + 1], moved[at + 2], end);
            half.transformPosition(end).sub(p);
            for (int axis = 0; axis < 3; axis++) {
                moved[at + axis] = (float) end.get(axis);
            }
        }
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            if (lattice.isGripped(cell)) {
                solution.strains()[cell] = 0;
                solution.works()[cell] = 0;
            }
        }
    }

    @Override
    Obstacles obstacles() {
        return Obstacles.NONE;
    }
}
