package dev.hotwork.solver.internal.kernels;

/**
 * Where the viscoplastic kernels find their scalars and channels.
 *
 * <p>The grid has box-shaped cells of unequal sizes, with a displacement at each node. A cell has the index of its
 * lowest node, so the last cell of each row, plane and level is a ghost with no stiffness. All the levels of the
 * multigrid lie in the same arrays, with zeros between them, and an array's channels are {@link #STRIDE} apart.
 */
public final class PlasticSlots {
    /** In {@code level}: the nodes in a row and in a plane, their planes, and the first one's index. */
    public static final int ROW = 0;

    public static final int PLANE = 1;
    public static final int LAYERS = 2;
    public static final int FIRST = 3;
    /** Three numbers: where the lines along each axis start in {@code lines}. */
    public static final int LINES = 4;
    /** The same seven numbers follow from here for the next coarser level. */
    public static final int COARSER = 7;

    public static final int STRIDE = 14;
    public static final int LEVEL = 15;

    /** A channel goes on for this many numbers after its last level, so that a twin can read a row in whole vectors. */
    public static final int OVERRUN = 64;

    /** For each line in {@code lines}: the coarser line at or below it, and how far it is towards the next. */
    public static final int PARENT = 0;

    public static final int ALONG = 1;
    /** The finer line that it lies on. */
    public static final int CHILD = 2;

    public static final int LINE = 3;

    /** Channels of {@code cells}. Three: a quarter of one over the cell's side. */
    public static final int GRADIENT = 0;
    /** The viscosity, and the penalty on a change of volume, each times the volume that has it. */
    public static final int SHEAR = 3;

    public static final int BULK = 4;
    public static final int CELL = 5;

    /** Channels of {@code metal}, on the finest level: its mm3, and the air's viscosity times the cell's volume. */
    public static final int VOLUME = 0;

    public static final int AIR = 1;
    /** The viscosity at the usual strain, and the power of the strain that it goes with. */
    public static final int VISCOSITY = 2;

    public static final int EXPONENT = 3;
    /** The log of the strain, in usual strains, at which the viscosity was last taken; and its last change. */
    public static final int LOG_STRAIN = 4;

    public static final int TREND = 5;
    public static final int MEAN_STRESS = 6;
    /** The substep's equivalent strain. */
    public static final int STRAIN = 7;
    /** The penalty that the last solve used, for each unit of volume. */
    public static final int PENALTY = 8;
    /** Three: 1 where the node is held along that axis. */
    public static final int HELD = 9;
    /** The mean stress that the cell has at no displacement, times its volume. */
    public static final int PRESTRESS = 12;
    /** The share of its volume that the cell is meant to lose. */
    public static final int SHRINKAGE = 13;
    /** The divergence that the last solve aimed at. */
    public static final int DIVERGENCE = 14;

    public static final int METAL = 15;

    /** For each of {@code contacts}, the top and then the bottom of each column: its projected area, or 0. */
    public static final int AREA = 0;
    /** Its cell's layer, and three numbers for its place in that cell. */
    public static final int LAYER = 1;

    public static final int PLACE = 2;
    /** How far it is inside the die. */
    public static final int OVERLAP = 5;
    /** Two numbers: how fast the die draws away along x and y. Two more: the sideways force for a unit of pressure. */
    public static final int SLOPE = 6;

    public static final int THRUST = 8;
    /** The most drag that the die can exert, in MPa. */
    public static final int GRIP = 10;
    /** Three numbers, the multipliers: the drag along x and y, and the pressure. */
    public static final int TRACTION = 11;
    /** The penalty that the last solve used. */
    public static final int SPRING = 14;
    /** Three numbers each: the force on the metal, and its stiffness. */
    public static final int FORCE = 15;

    public static final int STIFFNESS = 18;
    public static final int CONTACT = 21;

    /** Channels of {@code tallies}: plastic work, the size of the volume error, and that error. */
    public static final int WORK = 0;

    public static final int MISFIT = 1;
    public static final int SWELLING = 2;
    /** Friction's work, and the volume by which the metal misses the dies that bear on it. */
    public static final int RUBBING = 3;

    public static final int GAP = 4;
    public static final int TALLIES = 5;

    /** A sum is made in parts of this many nodes, whatever the threads. */
    public static final int PART = 64;

    /** In {@code args}: one over the usual strain, and the square of the strain under which metal only creeps. */
    public static final int INVERSE_STRAIN = 0;

    public static final int CREEP = 1;
    /** 0 in a solve's first iteration, whose displacement is only a guess, and then 1. */
    public static final int SOLVED = 2;
    /** 1, and more once a solve is slow to settle, which damps it. */
    public static final int CAUTION = 3;
    /** The conjugate gradients' step, and the share of the last direction that the next one keeps. */
    public static final int STEP = 4;

    public static final int KEPT = 5;
    /** The least {@link #LOG_STRAIN}. */
    public static final int LOG_CREEP = 6;

    public static final int ARGS = 7;

    private PlasticSlots() {}
}
