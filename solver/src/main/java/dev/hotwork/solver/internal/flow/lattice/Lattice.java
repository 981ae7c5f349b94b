package dev.hotwork.solver.internal.flow.lattice;

import dev.hotwork.solver.internal.backend.WorkerPool;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Brick cells over a piece, as a stroke begins. A cell may be only partly metal, and two cells may lie in one place if
 * their metal is not joined. Lengths are millimetres, and vectors take three numbers each.
 */
public final class Lattice {
    public final int cellCount;
    public final int nodeCount;

    /** Eight nodes a cell. Corner c is at the low or high end of x, y and z by its bits 0, 1 and 2. */
    public final int[] corners;

    /** Those corners, numbered by their places in {@link #corners} and sorted by their nodes. */
    public final Buckets cornersAt;

    public final double[] positions;

    /** For each node, the numbers of the three planes that meet there. */
    public final int[] planes;

    /** The nodes that a grip holds. */
    public final boolean[] gripped;

    /** For each millimetre of travel: how a gripped node moves, and a first guess for any other. */
    public final float[] velocities;

    /** The share of each cell that is metal. */
    public final float[] fill;

    /** The centroid of that metal, and its variance along each axis, as if the cell were the unit cube. */
    public final float[] centroids;

    public final float[] variances;

    /** For each cell: MPa at the stroke's reference rate, what a unit of strain adds to that, and the power of the rate. */
    public final float[] flowStress;

    public final float[] hardening;
    public final float[] sensitivity;

    /** The thickness of its thinner parts. A section that is much wider bends across its width too. */
    public final double wall;

    /** The threads that loops over its cells and nodes are shared among. */
    public final WorkerPool workers;

    public Lattice(int[] corners, int nodeCount, double wall, WorkerPool workers) {
        this.workers = workers;
        cornersAt = new Buckets(corners, corners.length, nodeCount, workers);
        this.corners = corners;
        this.nodeCount = nodeCount;
        this.wall = wall;
        cellCount = corners.length / 8;
        positions = new double[3 * nodeCount];
        planes = new int[3 * nodeCount];
        gripped = new boolean[nodeCount];
        velocities = new float[3 * nodeCount];
        fill = new float[cellCount];
        centroids = new float[3 * cellCount];
        variances = new float[3 * cellCount];
        flowStress = new float[cellCount];
        hardening = new float[cellCount];
        sensitivity = new float[cellCount];
    }

    public Vector3d position(int node, Vector3d out) {
        return out.set(positions[3 * node], positions[3 * node + 1], positions[3 * node + 2]);
    }

    /** A cell's edge along an axis. A cell begins as a parallelepiped, so its four are alike. */
    public Vector3d edge(int cell, int axis, Vector3d out) {
        int first = 3 * corners[8 * cell];
        return position(corners[8 * cell + (1 << axis)], out)
                .sub(positions[first], positions[first + 1], positions[first + 2]);
    }

    /** Whether a grip holds all of a cell. */
    public boolean isGripped(int cell) {
        for (int corner = 8 * cell; corner < 8 * cell + 8; corner++) {
            if (!gripped[corners[corner]]) {
                return false;
            }
        }
        return true;
    }

    /** The nodes of the cells that pass a test, in order. */
    public int[] nodesOf(IntPredicate cells) {
        return workers.select(nodeCount, 15, node -> firstCorner(node, cells) >= 0);
    }

    /** The first of a node's corners whose cell passes a test, or -1. */
    public int firstCorner(int node, IntPredicate cells) {
        for (int listed = cornersAt.first(node); listed < cornersAt.end(node); listed++) {
            if (cells.test(cornersAt.items[listed] / 8)) {
                return cornersAt.items[listed];
            }
        }
        return -1;
    }

    /** Of a whole cell, metal or not. */
    public double volume(int cell) {
        return edge(cell, 0, new Vector3d())
                .cross(edge(cell, 1, new Vector3d()))
                .dot(edge(cell, 2, new Vector3d()));
    }

    /** Where the centroid of a cell's metal is. */
    public Vector3d centroid(int cell, Vector3d out) {
        double[] weights = new double[8];
        weigh(out.set(centroids[3 * cell], centroids[3 * cell + 1], centroids[3 * cell + 2]), weights);
        return interpolate(positions, cell, weights, out);
    }

    /** Writes the trilinear weights of a cell's eight corners, at a place in its own coordinates. */
    public static void weigh(Vector3dc place, double[] weights) {
        for (int pair = 0; pair < 4; pair++) {
            double across = ((pair & 1) == 0 ? 1 - place.y() : place.y()) * (pair < 2 ? 1 - place.z() : place.z());
            weights[2 * pair + 1] = across * place.x();
            weights[2 * pair] = across - weights[2 * pair + 1];
        }
    }

    /** A field of vectors over the nodes, at the place in a cell that has these weights. */
    public Vector3d interpolate(double[] vectors, int cell, double[] weights, Vector3d out) {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int corner = 0; corner < 8; corner++) {
            int node = 3 * corners[8 * cell + corner];
            x += weights[corner] * vectors[node];
            y += weights[corner] * vectors[node + 1];
            z += weights[corner] * vectors[node + 2];
        }
        return out.set(x, y, z);
    }
}
