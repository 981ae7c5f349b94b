package dev.hotwork.solver.internal.kernels;

/**
 * Where the grid kernels find their scalars: first in {@code dims}, then in {@code args}, then in {@code table}.
 *
 * <p>Cell (i, j, k) has index {@code (k * ny + j) * nx + i} and its centre at those coordinates. Two or more cells of air
 * surround the metal, so stencils need no bounds tests. Vector fields hold x, y and z side by side.
 */
public final class GridSlots {
    public static final int NX = 0;
    public static final int NY = 1;
    public static final int NZ = 2;
    /** The three counts of the grid that a carry reads from. */
    public static final int OLD_NX = 3;
    /** Three numbers: what to add to a cell's coordinates to get those of the same place in the old grid. */
    public static final int OLD_SHIFT = 6;

    /** The first cell of the block that a local kernel covers, and the block's counts along x and y. */
    public static final int BLOCK = 9;

    public static final int BLOCK_WIDTH = 10;
    public static final int BLOCK_ROWS = 11;

    public static final int DIMS = 12;

    /** Twelve numbers: the rows of an affine map from cell coordinates to the working or world frame. */
    public static final int FROM_CELLS = 0;
    /** Twelve numbers: the rows of a map from the working frame to cell coordinates. */
    public static final int TO_CELLS = 12;
    /** Millimetres. */
    public static final int CELL_SIZE = 24;

    /** The contact patch, a rounded rectangle: centre x, y; cosine, sine; core half-sizes; corner radius. */
    public static final int PATCH = 25;

    public static final int HAMMER_Z = 32;
    public static final int ANVIL_Z = 33;
    public static final int PEAK = 34;
    public static final int ANVIL_PEAK = 35;
    public static final int RADIUS = 36;
    public static final int MAX_STRESS = 37;
    /** These three rates include the time step. */
    public static final int DIFFUSION = 38;

    public static final int SOFTENING = 39;
    public static final int RELEASE = 40;
    public static final int YIELD = 41;

    /** Seconds over density and the square of the cell size, in SI units. */
    public static final int HEAT_STEP = 42;

    /** Seven numbers for the air, as in {@code Medium}. The same seven for the bath lie {@link #BATH} further on. */
    public static final int AMBIENT = 43;

    public static final int AMBIENT_ENTHALPY = 44;

    /** Emissivity times the Stefan-Boltzmann constant. */
    public static final int RADIATION = 45;

    public static final int CONVECTION = 46;
    public static final int BOILING = 47;
    public static final int BOILS_AT = 48;
    public static final int INVERSE_BOILING_WIDTH = 49;
    public static final int BATH = 7;

    /** Six numbers: the low and high x, y and z of the block of the world that is heated or bathed. */
    public static final int ZONE = 57;

    public static final int NEW_ENTHALPY = 63;
    public static final int HEAT_SCALE = 64;
    public static final int WORK_SCALE = 65;

    /** J/kg that all the metal of the block gains alike. */
    public static final int EVEN_HEAT = 66;

    /** A stage changes the heat by the first of these times the last stage's change, plus the second times one tick's. */
    public static final int STAGE_KEPT = 67;

    public static final int STAGE_WEIGHT = 68;

    /** W/m2K to the anvil and the tongs. */
    public static final int CONDUCTANCE = 69;

    public static final int DROP_START = 70;
    public static final int DROP_SPACING = 71;

    /** A profile along x of how far the piece was bent down before it was squashed. */
    public static final int DROP = 72;

    public static final int DROP_POINTS = 1024;
    public static final int ARGS = DROP + DROP_POINTS;

    /** The table's first number is its points per J/kg; these curves over enthalpy follow it. */
    public static final int TABLE_POINTS = 2048;

    public static final int TEMPERATURE = 1;
    /** The integral of conductivity over temperature, W/m. */
    public static final int POTENTIAL = TEMPERATURE + TABLE_POINTS;

    public static final int CONDUCTIVITY = POTENTIAL + TABLE_POINTS;
    public static final int PLASTICITY = CONDUCTIVITY + TABLE_POINTS;
    public static final int TABLE = PLASTICITY + TABLE_POINTS;

    /** Sums over the grid come back in this many parts, which the host adds in a fixed order. */
    public static final int SUM_PARTS = 1024;

    /** The numbers for a cell in a list of strains: its index in two parts, its strain along each axis, and its work. */
    public static final int LISTED_STRAIN = 6;

    /** The numbers for a cell in a list of chills: its index in two parts, and the J/kgK that a full cell would lose. */
    public static final int LISTED_CHILL = 3;

    /** The numbers for each part of a sum of heat, and of a survey, and how many parts a survey has. */
    public static final int SUMMED = 3;

    public static final int SURVEYED = 4;
    public static final int SURVEY_PARTS = 256;

    private GridSlots() {}
}
