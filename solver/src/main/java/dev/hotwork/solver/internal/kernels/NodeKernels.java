package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_ARM;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_CHANGE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_FIRST_CORNER;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_FORCE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_IN_TONGS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_LAST_FORCE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_LINKS;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_MEAN_VELOCITY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_MOBILITY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_MOVED;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_SLICE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_SPRING;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.NODE_VELOCITY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.RIGID;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_COUNT;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_FORCE;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_MODES;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_PENALTY;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_SLACK;
import static dev.hotwork.solver.internal.kernels.LatticeSlots.TONGS_WEIGHTS;

import dev.hotwork.solver.internal.backend.Parallel;

/**
 * The primal half of the lattice's iteration: each node's velocity gives way to its unbalanced force. A node lists its
 * corners as their cell's first number times 8, plus the corner. Gripped nodes come last, and no range covers them.
 */
public final class NodeKernels {
    /** How far the force is carried on from the last step's. It damps quick waves, and is stable up to 1. */
    private static final float LOOK_AHEAD = 0.3f;

    /** The shares of a step that a node takes alone and with its slice. They must sum to under 4 / (1 + 2 x look-ahead). */
    private static final float OWN_STEP = 1.6f;

    private static final float SLICE_STEP = 0.65f;

    /** Slow waves are damped by drawing a velocity towards its recent mean, which follows it at the second rate. */
    private static final float DAMPING = 0.08f;

    private static final float FOLLOWING = 0.1f;

    /** An increment that goes on has ever slower waves left, so after this many rounds the mean is twice as long. */
    private static final float MEMORY_ROUNDS = 15f;

    private NodeKernels() {}

    /** Renews the tongs' forces, which are zero while the metal that they steady moves within their slack. */
    public static void steadyTongs(int[] range, int[] counts, int[] held, float[] nodes, float[] tongs) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int mode = from + n;
            float velocity = 0f;
            for (int place = 0; place < counts[TONGS_COUNT]; place++) {
                velocity += tongs[TONGS_WEIGHTS + TONGS_MODES * place + mode]
                        * nodes[LatticeSlots.node(held[place]) + NODE_VELOCITY + TILE * tongsAxis(mode)];
            }
            float trial = tongs[TONGS_FORCE + mode] + tongs[TONGS_PENALTY] * velocity;
            float slack = tongs[TONGS_PENALTY] * tongs[TONGS_SLACK + mode];
            tongs[TONGS_FORCE + mode] = trial - Lookup.limited(trial, -slack, slack);
        }
    }

    /** The first two modes are velocities along x, and the rest along y. */
    private static int tongsAxis(int mode) {
        return mode < 2 ? 0 : 1;
    }

    /** Adds up the forces at each node. */
    public static void gatherNodes(
            int[] range, int[] links, int[] corners, float[] cells, float[] tongs, float[] nodes) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            int node = from + n;
            float x = 0f;
            float y = 0f;
            float z = 0f;
            int end = links[NODE_LINKS * (node + 1) + NODE_FIRST_CORNER];
            for (int listed = links[NODE_LINKS * node + NODE_FIRST_CORNER]; listed < end; listed++) {
                int force = vectorOf(corners[listed]) + CellSlots.FORCE;
                x += cells[force];
                y += cells[force + TILE];
                z += cells[force + 2 * TILE];
            }
            int place = links[NODE_LINKS * node + NODE_IN_TONGS];
            if (place >= 0) {
                x += steadying(tongs, place, 0) + steadying(tongs, place, 1);
                for (int mode = 2; mode < TONGS_MODES; mode++) {
                    y += steadying(tongs, place, mode);
                }
            }
            int at = LatticeSlots.node(node);
            lookAhead(nodes, at, x);
            lookAhead(nodes, at + TILE, y);
            lookAhead(nodes, at + 2 * TILE, z);
        }
    }

    /** Where a listed corner's vector lies from the start of a slot. */
    static int vectorOf(int listed) {
        return (listed >> 3) + VECTOR * (listed & 7);
    }

    private static float steadying(float[] tongs, int place, int mode) {
        return tongs[TONGS_WEIGHTS + TONGS_MODES * place + mode] * tongs[TONGS_FORCE + mode];
    }

    private static void lookAhead(float[] nodes, int at, float force) {
        nodes[at + NODE_FORCE] = force + LOOK_AHEAD * (force - nodes[at + NODE_LAST_FORCE]);
        nodes[at + NODE_LAST_FORCE] = force;
    }

    /** Steps each node, alone and with its slice, and hands its velocity to its corners. */
    public static void relaxNodes(
            int[] range, int[] links, int[] corners, float[] control, float[] motions, float[] nodes, float[] cells) {
        int from = range[0];
        int count = range[1];
        float boldness = control[ControlSlots.BOLDNESS];
        float following = FOLLOWING * MEMORY_ROUNDS / (MEMORY_ROUNDS + control[ControlSlots.ROUNDS]);
        for (@Parallel int n = 0; n < count; n++) {
            int node = from + n;
            int at = LatticeSlots.node(node);
            int motion = RIGID * links[NODE_LINKS * node + NODE_SLICE];
            float armX = nodes[at + NODE_ARM];
            float armY = nodes[at + NODE_ARM + TILE];
            float armZ = nodes[at + NODE_ARM + 2 * TILE];

            nodes[at + NODE_CHANGE] = relax(
                            nodes,
                            at,
                            boldness,
                            following,
                            motions[motion] + motions[motion + 4] * armZ - motions[motion + 5] * armY)
                    + relax(
                            nodes,
                            at + TILE,
                            boldness,
                            following,
                            motions[motion + 1] + motions[motion + 5] * armX - motions[motion + 3] * armZ)
                    + relax(
                            nodes,
                            at + 2 * TILE,
                            boldness,
                            following,
                            motions[motion + 2] + motions[motion + 3] * armY - motions[motion + 4] * armX);
            float x = nodes[at + NODE_VELOCITY];
            float y = nodes[at + NODE_VELOCITY + TILE];
            float z = nodes[at + NODE_VELOCITY + 2 * TILE];
            int end = links[NODE_LINKS * (node + 1) + NODE_FIRST_CORNER];
            for (int listed = links[NODE_LINKS * node + NODE_FIRST_CORNER]; listed < end; listed++) {
                int velocity = vectorOf(corners[listed]) + CellSlots.VELOCITY;
                cells[velocity] = x;
                cells[velocity + TILE] = y;
                cells[velocity + 2 * TILE] = z;
            }
        }
    }

    /** Along one axis. Returns the power that the step released. */
    private static float relax(float[] nodes, int at, float boldness, float following, float withSlice) {
        float force = nodes[at + NODE_FORCE];
        float change = boldness * (nodes[at + NODE_MOBILITY] * force + SLICE_STEP * withSlice);
        float ahead = nodes[at + NODE_VELOCITY] - nodes[at + NODE_MEAN_VELOCITY];
        nodes[at + NODE_MEAN_VELOCITY] += following * ahead;
        nodes[at + NODE_VELOCITY] -= change + DAMPING * ahead;
        return change * force;
    }

    /**
     * Gives each node the longest step that its cells and contacts leave stable. If the metal has moved, it adds up how far the
     * node has gone, and leaves its position in its arm, for {@link SliceKernels#centreSlices}.
     */
    public static void weighNodes(
            int[] range, int[] links, int[] corners, float[] control, float[] cells, float[] tongs, float[] nodes) {
        int from = range[0];
        int count = range[1];
        float advance = control[ControlSlots.ADVANCE];
        for (@Parallel int n = 0; n < count; n++) {
            int node = from + n;
            int at = LatticeSlots.node(node);
            int place = links[NODE_LINKS * node + NODE_IN_TONGS];
            float x = place < 0 ? 0f : tongs[TONGS_PENALTY] * shareOfTongs(tongs, TONGS_WEIGHTS + TONGS_MODES * place);
            float y = x;
            float z = 0f;
            float stiffness = 1e-20f;
            int end = links[NODE_LINKS * (node + 1) + NODE_FIRST_CORNER];
            for (int listed = links[NODE_LINKS * node + NODE_FIRST_CORNER]; listed < end; listed++) {
                int cell = corners[listed] >> 3;
                int corner = cell + TILE * (corners[listed] & 7);
                stiffness += cells[cell + CellSlots.PENALTY] * cells[corner + CellSlots.STIFFNESS];
                int springs = vectorOf(corners[listed]) + CellSlots.SPRING;
                x += cells[springs];
                y += cells[springs + TILE];
                z += cells[springs + 2 * TILE];
            }
            nodes[at + NODE_SPRING] = x;
            nodes[at + NODE_SPRING + TILE] = y;
            nodes[at + NODE_SPRING + 2 * TILE] = z;
            for (int axis = 0; axis < 3; axis++) {
                nodes[at + NODE_MOBILITY + TILE * axis] =
                        OWN_STEP / (stiffness + nodes[at + NODE_SPRING + TILE * axis]);
            }
            int position = vectorOf(corners[links[NODE_LINKS * node + NODE_FIRST_CORNER]]) + CellSlots.POSITION;
            for (int axis = 0; axis < 3 && control[ControlSlots.RESHAPE] > 0f; axis++) {
                nodes[at + NODE_MOVED + TILE * axis] += advance * nodes[at + NODE_VELOCITY + TILE * axis];
                nodes[at + NODE_ARM + TILE * axis] = cells[position + TILE * axis];
            }
        }
    }

    /** A bound on a node's part in the tongs' stiffness. The weights of their first mode sum to 1. */
    private static float shareOfTongs(float[] tongs, int weights) {
        int ends = weights + LatticeSlots.TONGS_END_MODES;
        return tongs[weights] + LatticeSlots.TONGS_END_WEIGHT * (abs(tongs[ends]) + abs(tongs[ends + 1]));
    }
}
