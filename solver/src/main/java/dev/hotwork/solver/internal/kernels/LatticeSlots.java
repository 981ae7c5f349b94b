package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.kernels.CellSlots.TILE;
import static dev.hotwork.solver.internal.kernels.CellSlots.VECTOR;

/**
 * Where the numbers are of a lattice's nodes, contacts, slices and tongs. Units are those of {@link CellSlots}. The floats of
 * nodes and of sides lie in tiles, as those of cells do, and their slots are offsets from {@link #node} and {@link #side}.
 */
public final class LatticeSlots {
    // A node's floats. All but the last slot are vectors.
    public static final int NODE_VELOCITY = 0;
    public static final int NODE_MEAN_VELOCITY = NODE_VELOCITY + VECTOR;

    /** The unbalanced force, carried a little way on from the last step's to this one's. */
    public static final int NODE_FORCE = NODE_MEAN_VELOCITY + VECTOR;

    public static final int NODE_LAST_FORCE = NODE_FORCE + VECTOR;

    /** From its slice's origin. */
    public static final int NODE_ARM = NODE_LAST_FORCE + VECTOR;

    /** How far it has gone in the stroke. */
    public static final int NODE_MOVED = NODE_ARM + VECTOR;

    public static final int NODE_MOBILITY = NODE_MOVED + VECTOR;
    public static final int NODE_SPRING = NODE_MOBILITY + VECTOR;
    public static final int NODE_CHANGE = NODE_SPRING + VECTOR;

    /** The numbers that a node takes. */
    public static final int NODE = NODE_CHANGE / TILE + 1;

    /** What the host gives of a node, side by side: its position, and then its velocity. */
    public static final int NODE_START = 6;

    // A node's whole numbers. Its corners run up to the next node's first.
    public static final int NODE_FIRST_CORNER = 0;
    public static final int NODE_SLICE = 1;

    /** Its place in the tongs' list, or -1. */
    public static final int NODE_IN_TONGS = 2;

    public static final int NODE_LINKS = 3;

    // A contact's floats.
    public static final int CONTACT_WEIGHTS = 0;

    /** The unit normal, away from what it touches. */
    public static final int CONTACT_NORMAL = 8;

    /** The velocity of the tool that it touches. */
    public static final int CONTACT_TOOL_VELOCITY = 11;

    public static final int CONTACT_GAP = 14;
    public static final int CONTACT_PENALTY = 15;
    public static final int CONTACT_PRESSURE = 16;
    public static final int CONTACT_FRICTION = 17;

    /** The most shear that its metal bears, in newtons. */
    public static final int CONTACT_STRENGTH = 20;

    /** 0 while it is too far from touching to be worth a step. */
    public static final int CONTACT_AWAKE = 21;

    public static final int CONTACT_RUBBING = 22;
    public static final int CONTACT_CHANGE = 23;

    /** Of the point that it touches on another cell. */
    public static final int CONTACT_OTHER_WEIGHTS = 24;

    /** A stop has the normal of its plane there instead. */
    public static final int CONTACT_PLANE = CONTACT_OTHER_WEIGHTS;

    /** Three points of the surface, in its cell's own coordinates. It lies where the line through them is nearest. */
    public static final int CONTACT_PATH = 32;

    /** Its area vector, against the cell's three faces, so that it turns and stretches with the cell. */
    public static final int CONTACT_FACET = 41;

    public static final int CONTACT_AREA = 44;

    /** The share of the blow's force that it is expected to bear if it touches. */
    public static final int CONTACT_SHARE = 45;

    /** For a stop, its plane's place along its normal. For two surfaces of metal, the gap that they keep. */
    public static final int CONTACT_LEVEL = 46;

    /** Its velocity against what it touches. */
    public static final int CONTACT_SLIP = 47;

    /** The penalty on that, along the surface. */
    public static final int CONTACT_SLIP_PENALTY = 50;

    public static final int CONTACT = 51;

    // A contact's whole numbers. Cells are given by their first number.
    public static final int CONTACT_CELL = 0;
    public static final int CONTACT_OTHER_CELL = 1;

    /** The number of a tool, or one of the three below. */
    public static final int CONTACT_KIND = 2;

    public static final int CONTACT_LINKS = 3;

    /** It may not pass a fixed plane through where it began: a cradle, or the jaw of tongs. */
    public static final int STOP = -1;

    /** It touches other metal, and its force goes to its own cell. Its copy's goes to the other cell, reversed. */
    public static final int PAIR = -2;

    public static final int PAIR_COPY = -3;

    /**
     * Tongs limit seven mean velocities. Five are of the metal near the blow: along x, its pitch, along y, its roll and its
     * yaw. The last two are the yaws of the piece's ends.
     */
    public static final int TONGS_MODES = 7;

    public static final int TONGS_END_MODES = 5;

    /** The most that the sizes of an end's weights sum to. A small share of the blow's force is enough to guide it. */
    public static final float TONGS_END_WEIGHT = 0.25f;

    public static final int TONGS_SLACK = 0;
    public static final int TONGS_FORCE = TONGS_MODES;
    public static final int TONGS_PENALTY = 2 * TONGS_MODES;

    /** From here, for each of their nodes, what its velocity counts for in each mode. */
    public static final int TONGS_WEIGHTS = TONGS_PENALTY + 1;

    /** A slice's motion or force: three numbers along the axes, and three about them. */
    public static final int RIGID = 6;

    /**
     * A side is the corners that one cell has in one slice. It holds the cell's strain rates for each rigid motion, and then
     * room to work them out: a vector for each mode, and four moments.
     */
    public static final int SIDE_MODES = RIGID * (CellSlots.PARTS + 1) * TILE;

    public static final int SIDE_MOMENTS = SIDE_MODES + VECTOR * CellSlots.MODE_COUNT;
    public static final int SIDE = SIDE_MOMENTS / TILE + 4 * CellSlots.MODE_COUNT;

    public static final int SIDE_CELL = 0;
    public static final int SIDE_SLICE = 1;

    /** A bit for each corner. */
    public static final int SIDE_CORNERS = 2;

    public static final int SIDE_LINKS = 3;

    /** A coupling is one cell's stiffness between two of its sides, and a block is the sum of those between two slices. */
    public static final int BLOCK = RIGID * RIGID;

    // A slice's whole numbers. Its nodes, and its row of blocks, run up to the next slice's first.
    public static final int SLICE_FIRST_NODE = 0;
    public static final int SLICE_FIRST_BLOCK = 1;
    public static final int SLICE_LINKS = 2;

    // How many there are of each.
    public static final int CELL_COUNT = 0;
    public static final int NODE_COUNT = 1;
    public static final int CONTACT_COUNT = 2;
    public static final int SLICE_COUNT = 3;
    public static final int TONGS_COUNT = 4;

    /** The parts that the control's sums are first made in: a multiple of {@link ControlSlots#SUM_PARTS}. */
    public static final int PART_COUNT = 5;

    /** 1 if the long sums over a slice go by {@linkplain StripKernels strips}, and otherwise 0. */
    public static final int BY_STRIPS = 6;

    public static final int COUNTS = 7;

    /** The nodes or the couplings in a strip. */
    public static final int STRIP = 32;

    /** The parts that each sum of a product with the {@linkplain InverseKernels chain's inverse} is made in. */
    public static final int INVERSE_PARTS = 16;

    private LatticeSlots() {}

    public static int node(int number) {
        return CellSlots.inTiles(number, NODE);
    }

    public static int side(int number) {
        return CellSlots.inTiles(number, SIDE);
    }
}
