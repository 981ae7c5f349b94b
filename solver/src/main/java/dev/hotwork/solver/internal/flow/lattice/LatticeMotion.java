package dev.hotwork.solver.internal.flow.lattice;

import dev.hotwork.solver.internal.kernels.LatticeSlots;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A solved stroke as fields that can be read anywhere in a cell: the displacement, the strain and the work.
 *
 * <p>An iteration leaves a little motion in metal that is really rigid. So the largest rigid part is fitted with one rigid
 * motion, and nodes that are within the solve's noise of that follow it exactly. Metal at rest then stays at rest.
 */
public final class LatticeMotion {
    /** A cell is rigid if its strain is under this share of the stroke's mean. */
    private static final double RIGID = 0.02;

    /** The noise in a displacement, as a share of the travel. */
    private static final double NOISE = 0.004;

    /** A gap, in walls, across which the surface between two contacts may already touch. */
    private static final double NEARLY_CLOSED = 0.25;

    public final Lattice lattice;

    /** Where each node ends, three numbers each. */
    public final double[] positions;

    /** For each node, the means over its cells: of the equivalent strain, and of the work in mJ/mm3. */
    public final double[] strains;

    public final double[] works;

    /** Of deformation, in mJ. */
    public final double work;

    /** The strain at which the work was done, on average. */
    public final double meanStrain;

    /** The motion of the largest rigid part. */
    public final Matrix4x3dc anchor;

    /** The nodes that follow the anchor exactly. */
    public final boolean[] anchored;

    /** Of each cell's metal, as the stroke began. */
    public final double[] volumes;

    /** If the lattice {@code omitsRestingMetal}, that is taken for the largest rigid part. */
    public LatticeMotion(Lattice lattice, LatticeSolution solution, boolean omitsRestingMetal) {
        this.lattice = lattice;
        volumes = new double[lattice.cellCount];
        lattice.workers.each(lattice.cellCount, 20, cell -> volumes[cell] = lattice.fill[cell] * lattice.volume(cell));
        double total = 0;
        double weighted = 0;
        for (int cell = 0; cell < lattice.cellCount; cell++) {
            total += volumes[cell] * solution.works()[cell];
            weighted += volumes[cell] * solution.works()[cell] * solution.strains()[cell];
        }
        work = total;
        meanStrain = weighted / (total + 1e-300);
        strains = atNodes(solution.strains());
        works = atNodes(solution.works());
        double noise = NOISE * solution.travel();
        positions = new double[lattice.positions.length];
        lattice.workers.each(positions.length, 3, at -> positions[at] = lattice.positions[at] + solution.moved()[at]);
        anchor = omitsRestingMetal ? new Matrix4x3d() : fit(largestRigidPart(solution.strains()), noise);
        anchored = new boolean[lattice.nodeCount];
        lattice.workers.share(lattice.nodeCount, 15, (from, to) -> snapToAnchor(from, to, noise));
    }

    private void snapToAnchor(int from, int to, double noise) {
        Vector3d rigid = new Vector3d();
        Vector3d own = new Vector3d();
        for (int node = from; node < to; node++) {
            anchor.transformPosition(lattice.position(node, rigid));
            double away = end(node, own).distance(rigid) / noise;
            // Between one and two times the noise it blends, so that the surface gets no step.
            double free = lattice.gripped[node] ? Math.min(1, 1e9 * away) : Math.max(0, Math.min(1, away - 1));
            anchored[node] = free == 0;
            if (free < 1) {
                rigid.lerp(own, free);
                positions[3 * node] = rigid.x;
                positions[3 * node + 1] = rigid.y;
                positions[3 * node + 2] = rigid.z;
            }
        }
    }

    /** Where a node ends. */
    public Vector3d end(int node, Vector3d out) {
        return out.set(positions[3 * node], positions[3 * node + 1], positions[3 * node + 2]);
    }

    /** By volume, so that the field holds as much as the cells do. */
    private double[] atNodes(float[] values) {
        double[] means = new double[lattice.nodeCount];
        Buckets corners = lattice.cornersAt;
        lattice.workers.each(lattice.nodeCount, 20, node -> {
            double sum = 0;
            double weight = 0;
            for (int listed = corners.first(node); listed < corners.end(node); listed++) {
                int cell = corners.items[listed] / 8;
                sum += volumes[cell] * values[cell];
                weight += volumes[cell];
            }
            means[node] = sum / weight;
        });
        return means;
    }

    /** For each node, the volume that it stands for in that part. All are 0 if no cell is rigid. */
    private double[] largestRigidPart(float[] cellStrains) {
        DisjointSets parts = new DisjointSets(lattice.nodeCount);
        int[] rigid = lattice.workers.select(lattice.cellCount, 2, cell -> cellStrains[cell] <= RIGID * meanStrain);
        lattice.workers.each(rigid.length, 40, n -> {
            for (int corner = 1; corner < 8; corner++) {
                parts.unite(lattice.corners[8 * rigid[n] + corner], lattice.corners[8 * rigid[n]]);
            }
        });
        double[] sizes = new double[lattice.nodeCount];
        int largest = 0;
        for (int cell : rigid) {
            int part = parts.find(lattice.corners[8 * cell]);
            sizes[part] += volumes[cell];
            largest = sizes[part] > sizes[largest] ? part : largest;
        }
        double[] weights = new double[lattice.nodeCount];
        for (int cell : rigid) {
            if (parts.find(lattice.corners[8 * cell]) == largest) {
                for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
                    weights[lattice.corners[corner]] += volumes[cell];
                }
            }
        }
        return weights;
    }

    /** The rigid motion that is nearest to some nodes' own, by Gauss-Newton steps; none if that is within the noise. */
    private Matrix4x3dc fit(double[] weights, double noise) {
        Vector3d before = new Vector3d();
        Vector3d after = new Vector3d();
        Vector3d p = new Vector3d();
        Vector3d q = new Vector3d();
        double total = 0;
        double moved = 0;
        int[] nodes = lattice.workers.select(lattice.nodeCount, 2, node -> weights[node] > 0);
        for (int node : nodes) {
            before.fma(weights[node], lattice.position(node, p));
            after.fma(weights[node], end(node, q));
            moved += weights[node] * p.distance(q);
            total += weights[node];
        }
        if (moved <= noise * total) {
            return new Matrix4x3d();
        }
        before.div(total);
        after.div(total);
        Matrix3d turn = new Matrix3d();
        for (int round = 0; round < 3; round++) {
            Matrix3d inertia = new Matrix3d().zero();
            Vector3d moment = new Vector3d();
            for (int node : nodes) {
                turn.transform(lattice.position(node, p).sub(before));
                moment.fma(-weights[node], end(node, q).sub(after).cross(p));
                addInertia(inertia, p, weights[node]);
            }
            turn = Rotations.by(inertia.invert().transform(moment)).mul(turn);
        }
        return new Matrix4x3d().translation(after).mul(new Matrix4x3d(turn)).translate(before.negate());
    }

    private static void addInertia(Matrix3d sum, Vector3d arm, double mass) {
        double squared = arm.lengthSquared();
        sum.m00 += mass * (squared - arm.x * arm.x);
        sum.m11 += mass * (squared - arm.y * arm.y);
        sum.m22 += mass * (squared - arm.z * arm.z);
        sum.m01 -= mass * (arm.x * arm.y);
        sum.m02 -= mass * (arm.x * arm.z);
        sum.m12 -= mass * (arm.y * arm.z);
        sum.m10 = sum.m01;
        sum.m20 = sum.m02;
        sum.m21 = sum.m12;
    }

    /** The cells of those contacts between metal and metal that end the stroke closed, or nearly. */
    public BitSet touching(List<LatticeContact> contacts) {
        BitSet cells = new BitSet();
        for (LatticeContact contact : contacts) {
            if (contact.kind() == LatticeSlots.PAIR) {
                // A pair lies along an axis, and its own point is the lower.
                int axis = contact.facet().maxComponent();
                if (end(contact.otherCell(), contact.other()).get(axis)
                                - end(contact.cell(), contact.outer()).get(axis)
                        < NEARLY_CLOSED * lattice.wall) {
                    cells.set(contact.cell());
                    cells.set(contact.otherCell());
                }
            }
        }
        return cells;
    }

    private Vector3d end(int cell, Vector3dc place) {
        double[] weights = new double[8];
        Lattice.weigh(place, weights);
        return lattice.interpolate(positions, cell, weights, new Vector3d());
    }

    /** Whether all of a cell follows the anchor. */
    public boolean isAnchored(int cell) {
        for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
            if (!anchored[lattice.corners[corner]]) {
                return false;
            }
        }
        return true;
    }

    /** Whether no corner of a cell has moved at all, or has over this strain. */
    public boolean isAtRest(int cell, double strain) {
        for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
            int node = lattice.corners[corner];
            if (strains[node] > strain
                    || !Arrays.equals(positions, 3 * node, 3 * node + 3, lattice.positions, 3 * node, 3 * node + 3)) {
                return false;
            }
        }
        return true;
    }

    /** Adds to a point the displacement at a place in a cell, which the eight weights of its corners give. */
    public void displace(int cell, double[] weights, double[] points, int at) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int corner = 0; corner < 8; corner++) {
            int node = 3 * lattice.corners[8 * cell + corner];
            x += weights[corner] * (positions[node] - lattice.positions[node]);
            y += weights[corner] * (positions[node + 1] - lattice.positions[node + 1]);
            z += weights[corner] * (positions[node + 2] - lattice.positions[node + 2]);
        }
        points[at] += x;
        points[at + 1] += y;
        points[at + 2] += z;
    }

    /** A field over the nodes, at a place in a cell. It is never negative, even a little outside the cell. */
    public double at(double[] field, int cell, double[] weights) {
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            sum += weights[corner] * field[lattice.corners[8 * cell + corner]];
        }
        return sum > 0 ? sum : 0;
    }
}
