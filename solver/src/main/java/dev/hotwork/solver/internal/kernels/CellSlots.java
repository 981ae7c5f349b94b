package dev.hotwork.solver.internal.kernels;

/**
 * Where a lattice cell's numbers are. Cells lie in tiles of {@link #TILE}, and a tile holds its cells' values of each slot
 * side by side, so that one vector or one group of device threads reads them together. A slot is given as its offset from
 * {@link #of the cell's first number}, and the next slot is {@link #TILE} further on.
 *
 * <p>Time is measured in millimetres of the blow's travel. So a velocity is a pure number, a strain rate is per
 * millimetre, and a power is in newtons. Corner c is at the low or high end of x, y and z by its bits 0, 1 and 2.
 */
public final class CellSlots {
    public static final int TILE = 16;

    /** From one corner's or one mode's vector to the next. */
    public static final int VECTOR = 3 * TILE;

    /** The velocity gradient along x, y and z, and then the hourglass modes yz, zx, xy and xyz. */
    public static final int MODE_COUNT = 7;

    /**
     * A strain rate or a stress has five parts for the deviator, three for the bending and twisting of a plate across each
     * axis, and three for the mode xyz. Their Euclidean length is the equivalent strain rate or stress. The swelling or the
     * mean stress follows them.
     */
    public static final int PARTS = 17;

    /** Eight vectors each. */
    public static final int VELOCITY = 0;

    public static final int FORCE = VELOCITY + 8 * VECTOR;

    /** For each mode, what each of the eight corners' velocities counts for in it. */
    public static final int SHAPE = FORCE + 8 * VECTOR;

    /** Three unit vectors, along the cell's edges as nearly as right angles allow. */
    public static final int AXES = SHAPE + 8 * MODE_COUNT * TILE;

    /** Three numbers an axis: the two that turn hourglass modes into its plate's strains, and one for the mode xyz. */
    public static final int LEVERS = AXES + 3 * VECTOR;

    /** A vector for each mode: its velocity, and its force. */
    public static final int MODES = LEVERS + 3 * VECTOR;

    public static final int LOADS = MODES + MODE_COUNT * VECTOR;

    /** {@link #PARTS} numbers and one more each. */
    public static final int RATES = LOADS + MODE_COUNT * VECTOR;

    public static final int STRESS = RATES + (PARTS + 1) * TILE;

    /** Of its metal, in mm3. */
    public static final int VOLUME = STRESS + (PARTS + 1) * TILE;

    /** The stress that one step adds for a unit of strain rate. */
    public static final int PENALTY = VOLUME + TILE;

    /** The flow law, made linear: its stress at no rate, and the share of a trial stress beyond that which is kept. */
    public static final int YIELD = PENALTY + TILE;

    public static final int VISCOUS = YIELD + TILE;

    /** The rate at which it is meant to lose volume. */
    public static final int SINK = VISCOUS + TILE;

    /** Half the increment's stride, or less where the cell moves too fast for a second-order correction to hold. */
    public static final int HALF_STRIDE = SINK + TILE;

    /** What the last step found: the plastic strain rate, the power, and how far the stress moved, as a power. */
    public static final int RATE = HALF_STRIDE + TILE;

    public static final int POWER = RATE + TILE;
    public static final int CHANGE = POWER + TILE;

    /** Eight vectors. */
    public static final int POSITION = CHANGE + TILE;

    /** Three area vectors: of the cell's sections across its own axes, through the centroid of its metal. */
    public static final int FACES = POSITION + 8 * VECTOR;

    /** For each corner, a bound on its stiffness for a unit penalty, and that of the contacts at it along each axis. */
    public static final int STIFFNESS = FACES + 3 * VECTOR;

    public static final int SPRING = STIFFNESS + 8 * TILE;

    /** The share of the cell that is metal. Its centroid, and its mean distance from that along each axis, are in edges. */
    public static final int FILL = SPRING + 8 * VECTOR;

    public static final int CENTROID = FILL + TILE;
    public static final int DEPTHS = CENTROID + VECTOR;
    public static final int FIRST_VOLUME = DEPTHS + VECTOR;

    /** MPa at the reference rate as the stroke begins, what a unit of strain adds to that, and the power of the rate. */
    public static final int FLOW_STRESS = FIRST_VOLUME + TILE;

    public static final int HARDENING = FLOW_STRESS + TILE;
    public static final int SENSITIVITY = HARDENING + TILE;

    /** Its penalty, before the stroke's firmness multiplies that. */
    public static final int OWN_PENALTY = SENSITIVITY + TILE;

    /** The equivalent strain so far in the stroke, and the work in MPa. */
    public static final int STRAIN = OWN_PENALTY + TILE;

    public static final int WORK = STRAIN + TILE;

    /** The numbers that a cell takes. */
    public static final int SIZE = WORK / TILE + 1;

    /** What the host gives of a cell, side by side: its slots from {@link #FILL} to {@link #SENSITIVITY}. */
    public static final int METAL = (SENSITIVITY - FILL) / TILE + 1;

    private CellSlots() {}

    /** A count of cells, nodes or sides, rounded up to whole tiles. */
    public static int tiled(int count) {
        return (count + TILE - 1) / TILE * TILE;
    }

    public static int of(int cell) {
        return inTiles(cell, SIZE);
    }

    /** Where the first number is of a cell, a node or a side, if each takes {@code size} numbers. */
    static int inTiles(int item, int size) {
        return (item >> 4) * (size * TILE) + (item & (TILE - 1));
    }
}
