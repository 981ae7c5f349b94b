package dev.hotwork.solver.internal.transfer;

import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeMotion;
import dev.hotwork.solver.internal.grid.Block;
import dev.hotwork.solver.internal.grid.GridBuffers;
import dev.hotwork.solver.internal.grid.TraceArrays;
import dev.hotwork.solver.internal.grid.VoxelLayout;
import dev.hotwork.solver.internal.kernels.GridSlots;
import dev.hotwork.solver.internal.kernels.StagingSlots;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Traces voxels back through a lattice stroke. Each moved cell claims the voxels around it, a voxel goes to the cell whose
 * metal it is deepest in, and inverting that cell's map gives where it came from, its strain and its share of the work.
 */
final class VoxelTrace {
    /** Voxels beyond a cell's metal that it may claim: a voxel with any metal has its centre within this of some. */
    private static final double CLAIM = 1.2;

    /** A motion under this many voxels is rounding. */
    private static final double AT_REST = 2e-3;

    /** The voxels' shares of the work account for at least this much of it. They are later scaled up to all of it. */
    private static final double LEAST_FOUND = 0.5;

    private static final VarHandle CLAIMS = MethodHandles.arrayElementVarHandle(long[].class);

    /** Of a cell, in its own coordinates. */
    private static final Vector3dc LOW_CORNER = new Vector3d(0);

    private static final Vector3dc HIGH_CORNER = new Vector3d(1);

    /** For each traced voxel: its displacement in voxels, its strain along each axis, and its work. */
    private static final int WIDTH = 7;

    private final LatticeMotion motion;
    private final Lattice lattice;
    private final VoxelLayout layout;
    private final Block block;

    /** The nodes after the stroke, in the new voxels; and before it, in the old voxels moved to the new ones' numbers. */
    private final double[] after;

    private final double[] before;

    /** From the one to the other. */
    private final double[] moves;

    private final TraceArrays arrays;

    /** The voxels that are traced, in order, and what is found for each. */
    private int count;

    private int[] voxels = {};
    private float[] traced = {};

    VoxelTrace(LatticeMotion motion, Matrix4x3dc toVoxels, VoxelLayout layout, Block block, TraceArrays arrays) {
        this.arrays = arrays;
        this.motion = motion;
        this.layout = layout;
        this.block = block;
        lattice = motion.lattice;
        after = mapped(motion.positions, toVoxels);
        before = mapped(lattice.positions, toVoxels.mul(motion.anchor, new Matrix4x3d()));
        moves = new double[after.length];
        Arrays.setAll(moves, at -> after[at] - before[at]);
    }

    /** Holds all the metal that did not follow the anchor: where it is, and where following would have left it. */
    static Box moved(LatticeMotion motion) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d p = new Vector3d();
        for (int node : motion.lattice.nodesOf(cell -> !motion.isAnchored(cell))) {
            low.min(motion.anchor.transformPosition(motion.lattice.position(node, p)));
            high.max(p);
            low.min(motion.end(node, p));
            high.max(p);
        }
        return new Box(low, high);
    }

    private double[] mapped(double[] points, Matrix4x3dc map) {
        double[] out = new double[points.length];
        lattice.workers.share(points.length / 3, 4, (from, to) -> {
            Vector3d p = new Vector3d();
            for (int at = 3 * from; at < 3 * to; at += 3) {
                map.transformPosition(p.set(points[at], points[at + 1], points[at + 2]));
                out[at] = p.x;
                out[at + 1] = p.y;
                out[at + 2] = p.z;
            }
        });
        return out;
    }

    /** Traces the block's voxels that have any metal. */
    void run(float[] fill) {
        WorkerPool workers = lattice.workers;
        long[] claims = arrays.claims(layout.cells());
        workers.each(
                lattice.cellCount, 400 + 30.0 * block.cells() / lattice.cellCount, cell -> claim(cell, fill, claims));
        voxels = arrays.voxels(block.cells());
        boolean[] traces = new boolean[lattice.cellCount];
        for (int voxel = 0; voxel < layout.cells(); voxel++) {
            if (claims[voxel] != 0) {
                voxels[count++] = voxel;
                traces[bidder(claims[voxel])] = true;
            }
        }
        traced = arrays.traced(WIDTH * count);
        int[] cells = workers.select(lattice.cellCount, 1, cell -> traces[cell] && !motion.isAnchored(cell));
        // Both are null for a cell with nothing to trace.
        Matrix4x3d[] inverses = new Matrix4x3d[lattice.cellCount];
        Vector3d[] directions = new Vector3d[lattice.cellCount];
        workers.each(cells.length, 300, n -> {
            inverses[cells[n]] = affine(after, cells[n]).invert();
            directions[cells[n]] = direction(cells[n]);
        });
        workers.share(count, 80, (from, to) -> {
            double[] weights = new double[8];
            Vector3d place = new Vector3d();
            Vector3d p = new Vector3d();
            for (int n = from; n < to; n++) {
                int cell = bidder(claims[voxels[n]]);
                if (inverses[cell] != null) {
                    trace(n, cell, inverses[cell], directions[cell], weights, place, p);
                }
            }
        });
        spreadMissedWork(fill);
    }

    /**
     * The work of crushing a burr can fall between the voxels' centres. Scaling up the little that they found would put all
     * its heat into a speck of metal, so what they missed is shared among them evenly.
     */
    private void spreadMissedWork(float[] fill) {
        double metal = 0;
        double found = 0;
        for (int n = 0; n < count; n++) {
            metal += fill[voxels[n]];
            found += fill[voxels[n]] * traced[WIDTH * n + 6];
        }
        double missed = LEAST_FOUND * motion.work / (layout.size() * layout.size() * layout.size()) - found;
        for (int n = 0; n < count && missed > 0; n++) {
            traced[WIDTH * n + 6] += (float) (missed / metal);
        }
    }

    /** The affine map that is nearest to a cell's, from its own coordinates. */
    private Matrix4x3d affine(double[] nodes, int cell) {
        double[] columns = new double[12];
        for (int corner = 0; corner < 8; corner++) {
            int node = 3 * lattice.corners[8 * cell + corner];
            for (int part = 0; part < 3; part++) {
                for (int axis = 0; axis < 3; axis++) {
                    columns[3 * axis + part] += ((corner >> axis & 1) - 0.5) / 2 * nodes[node + part];
                }
                columns[9 + part] += nodes[node + part] / 8;
            }
        }
        return new Matrix4x3d().set(columns).translate(-0.5, -0.5, -0.5);
    }

    /** Each voxel keeps the least {@linkplain #bid bid}, so the order in which the cells come makes no difference. */
    private void claim(int cell, float[] fill, long[] claims) {
        Matrix4x3dc map = affine(after, cell);
        Matrix4x3dc inverse = map.invert(new Matrix4x3d());
        Vector3d centre = new Vector3d(
                lattice.centroids[3 * cell], lattice.centroids[3 * cell + 1], lattice.centroids[3 * cell + 2]);
        Vector3d half = new Vector3d();
        Vector3d sizes = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            // A slab's half width is this many deviations. A wedge's is a little more.
            half.setComponent(
                    axis, Math.sqrt(3 * lattice.variances[3 * cell + axis]) * (lattice.fill[cell] > 0.99 ? 1 : 1.3));
            sizes.setComponent(axis, map.getColumn(axis, new Vector3d()).length());
        }
        Vector3d low = new Vector3d();
        Vector3d high = new Vector3d();
        map.transformAab(centre.sub(half, new Vector3d()), centre.add(half, new Vector3d()), low, high);
        low.sub(CLAIM, CLAIM, CLAIM).ceil().max(new Vector3d(block.from()));
        high.add(CLAIM, CLAIM, CLAIM).floor().min(new Vector3d(block.to()).sub(1, 1, 1));
        Vector3d p = new Vector3d();
        for (int k = (int) low.z; k <= (int) high.z; k++) {
            for (int j = (int) low.y; j <= (int) high.y; j++) {
                int line = k * layout.plane() + j * layout.nx();
                for (int i = (int) low.x; i <= (int) high.x; i++) {
                    if (fill[line + i] > 0) {
                        inverse.transformPosition(p.set(i, j, k))
                                .sub(centre)
                                .absolute()
                                .sub(half)
                                .mul(sizes);
                        float misfit = (float) (p.x > p.y ? (p.x > p.z ? p.x : p.z) : p.y > p.z ? p.y : p.z);
                        long bid = bid(misfit, cell);
                        lower(claims, line + i, bid);
                    }
                }
            }
        }
    }

    /**
     * A number that sorts by the misfit and then by the cell, which is in its low bits. It is negative, so any bid beats the 0
     * of a voxel that has had none.
     */
    private static long bid(float misfit, int cell) {
        long size = Float.floatToIntBits(Math.abs(misfit));
        return (((misfit < 0 ? -size : size) - (1L << 31)) << 31) | cell;
    }

    private static void lower(long[] claims, int voxel, long bid) {
        for (long known = claims[voxel]; bid < known && !CLAIMS.compareAndSet(claims, voxel, known, bid); ) {
            known = (long) CLAIMS.getVolatile(claims, voxel);
        }
    }

    private static int bidder(long bid) {
        return (int) bid & Integer.MAX_VALUE;
    }

    /**
     * The voxels hold strain as the size of the stretch along each of their axes. This shares a unit of equivalent strain
     * out in that way; a shear counts for both its axes.
     */
    private Vector3d direction(int cell) {
        Matrix4x3d stretch = affine(after, cell).mul(affine(before, cell).invert());
        Vector3d[] columns = {
            stretch.getColumn(0, new Vector3d()),
            stretch.getColumn(1, new Vector3d()),
            stretch.getColumn(2, new Vector3d())
        };
        Vector3d shares = new Vector3d();
        for (int axis = 0; axis < 3; axis++) {
            Vector3d metric = new Vector3d(
                    columns[axis].dot(columns[0]), columns[axis].dot(columns[1]), columns[axis].dot(columns[2]));
            shares.setComponent(
                    axis, metric.setComponent(axis, metric.get(axis) - 1).length() + 1e-12);
        }
        return shares.normalize(Math.sqrt(1.5));
    }

    private void trace(
            int n, int cell, Matrix4x3dc inverse, Vector3d direction, double[] weights, Vector3d place, Vector3d p) {
        int k = voxels[n] / layout.plane();
        int j = (voxels[n] - k * layout.plane()) / layout.nx();
        int i = voxels[n] - k * layout.plane() - j * layout.nx();
        Lattice.weigh(inverse.transformPosition(place.set(i, j, k)), weights);
        // One step of Newton's method mends what the affine map leaves out.
        Lattice.weigh(
                place.sub(inverse.transformDirection(
                        lattice.interpolate(after, cell, weights, p).sub(i, j, k))),
                weights);
        lattice.interpolate(moves, cell, weights, p);
        // A voxel's centre may be several of a small cell's widths outside it. A turn goes on out there, but strain and
        // work
        // would run away, so they are taken from the nearest of the cell's own metal.
        Lattice.weigh(place.max(LOW_CORNER).min(HIGH_CORNER), weights);
        double strain = motion.at(motion.strains, cell, weights);
        for (int axis = 0; axis < 3; axis++) {
            traced[WIDTH * n + axis] = Math.abs(p.get(axis)) > AT_REST ? (float) p.get(axis) : 0;
            traced[WIDTH * n + 3 + axis] = (float) (strain * direction.get(axis));
        }
        traced[WIDTH * n + 6] = (float) motion.at(motion.works, cell, weights);
    }

    /** The block's displacements must be zero beforehand. */
    void writeDisplacements(GridBuffers buffers) {
        float[] displacement = buffers.grid.displacement;
        for (int n = 0, first = 0; n < count; n++) {
            System.arraycopy(traced, WIDTH * n, displacement, 3 * voxels[n], 3);
            if (n + 1 == count || voxels[n + 1] != voxels[n] + 1) {
                buffers.write(displacement, 3 * voxels[first], 3 * (n + 1 - first));
                first = n + 1;
            }
        }
    }

    /** Adds to each voxel's strain, and to its share of the work. */
    void addStrain(GridBuffers buffers) {
        float[] list = arrays.list(GridSlots.LISTED_STRAIN * count);
        int at = 0;
        for (int n = 0; n < count; n++) {
            int strain = WIDTH * n + 3;
            if (traced[strain] + traced[strain + 1] + traced[strain + 2] + traced[strain + 3] > 0) {
                list[at] = (float) Math.floorDiv(voxels[n], StagingSlots.SPLIT);
                list[at + 1] = (float) (voxels[n] % StagingSlots.SPLIT);
                System.arraycopy(traced, strain, list, at + 2, 4);
                at += GridSlots.LISTED_STRAIN;
            }
        }
        buffers.runOnList(buffers.steps.addStrain, list, GridSlots.LISTED_STRAIN, at / GridSlots.LISTED_STRAIN);
    }
}
