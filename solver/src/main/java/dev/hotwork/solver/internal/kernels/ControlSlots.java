package dev.hotwork.solver.internal.kernels;

/**
 * Where the numbers are that steer a lattice stroke. A stroke is a few increments of travel. Each is solved by rounds of
 * steps, and {@link ControlKernels} decides after each round what comes next. Units are those of {@link CellSlots}.
 */
public final class ControlSlots {
    // What the host sets: the stroke ends at this travel in mm, or this work in mJ.
    public static final int TRAVEL_LIMIT = 0;
    public static final int WORK_LIMIT = 1;
    public static final int MOST_ROUNDS = 2;
    public static final int FRICTION = 3;

    /** The share of the displaced metal that vanishes. */
    public static final int LOSS = 4;

    /** The strain rate for which the cells' flow stresses are given. */
    public static final int REFERENCE_RATE = 5;

    /** The mean strain that one increment may add. */
    public static final int STRAIN_STEP = 6;

    /** A force that is nothing beside this blow's, and the least mean strain rate that penalties are scaled to. */
    public static final int LEAST_FORCE = 7;

    public static final int LEAST_RATE = 8;

    // The state of the increment in hand.
    public static final int STATUS = 9;

    /** Its length. */
    public static final int STRIDE = 10;

    public static final int ROUNDS = 11;

    /** The travel that the metal is to make at the end of this round; 0 until an increment is solved. */
    public static final int ADVANCE = 12;

    /** 1 if the metal has moved, or the stroke is new. */
    public static final int RESHAPE = 13;

    /** The scales of the flow, which the penalties follow. The host gives a first guess. */
    public static final int MEAN_RATE = 14;

    public static final int FORCE_SCALE = 15;

    /** The volume that a cell loses for a unit of strain. */
    public static final int SINK_SHARE = 16;

    // Totals over the stroke.
    public static final int TRAVEL = 17;
    public static final int WORK = 18;
    public static final int DISPLACED = 19;
    public static final int MEAN_STRAIN = 20;
    public static final int TURN = 21;

    /** The worst of the increments'. */
    public static final int RESIDUAL = 22;

    /** The force at the end of the last increment. */
    public static final int LAST_FORCE = 23;

    public static final int INCREMENTS = 24;

    /** No increment is longer than this. The host sets it, and it falls if an increment will not converge. */
    public static final int STRIDE_LIMIT = 25;

    /** Multiplies every penalty. It follows the balance between the velocities' changes and the stresses'. */
    public static final int FIRMNESS = 26;

    /** The last round's. */
    public static final int LAST_RESIDUAL = 27;

    /** No strain makes an increment shorter than this. A burr may be crushed flat in one. */
    public static final int LEAST_STRIDE = 28;

    /** The residual that an increment is solved to, if that comes quickly. The host sets it. */
    public static final int TOLERANCE = 29;

    /** Multiplies the nodes' steps. It falls if an increment will not converge. */
    public static final int BOLDNESS = 30;

    /** The most that a round may multiply or divide a penalty by. */
    public static final int AGILITY = 31;

    /** The running mean of the velocities' share in all that a step changes. */
    public static final int DRIFT = 32;

    /** The rounds of all the increments so far. */
    public static final int ALL_ROUNDS = 33;

    /** 1 if {@link #RESHAPE} is and the stroke goes on, so that the contacts' gaps and the chain's geometry are needed afresh. */
    public static final int REMEASURE = 34;

    /** For each increment, its travel and its mean force. */
    public static final int READINGS = 35;

    public static final int MOST_INCREMENTS = 24;
    public static final int SIZE = READINGS + 2 * MOST_INCREMENTS;

    // The values of the status.
    public static final int RUNNING = 0;

    /** It has reached its travel or its work. */
    public static final int SPENT = 1;

    /** The lattice has gone too far out of shape, and a new one must be laid. */
    public static final int WORN = 2;

    public static final int NOT_CONVERGED = 3;

    /** The control adds up this many parts of each sum, each of which holds the slots below. */
    public static final int SUM_PARTS = 16;

    public static final int SUM_POWER = 0;
    public static final int SUM_POWER_RATE = 1;
    public static final int SUM_FLOW = 2;
    public static final int SUM_CHANGE = 3;
    public static final int SUM_FORCE = 4;
    public static final int SUM_RUBBING = 5;
    public static final int SUM_PRESSED_AREA = 6;

    /** The nodes' part of the change, and the power of their unbalanced forces. */
    public static final int SUM_NODE_CHANGE = 7;

    public static final int SUM_UNBALANCED = 8;

    /** The contacts' forces, and those times how far each is from just touching, in strides. */
    public static final int SUM_PRESSURE = 9;

    public static final int SUM_MISFIT = 10;

    /** From here on they are greatest values, and not sums. */
    public static final int PEAK_RATE = 11;

    public static final int PEAK_SPIN = 12;
    public static final int PEAK_WEAR = 13;
    public static final int SUMS = 14;

    private ControlSlots() {}
}
