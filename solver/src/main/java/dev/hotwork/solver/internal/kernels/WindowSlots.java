package dev.hotwork.solver.internal.kernels;

/**
 * Where the flow kernels find their scalars: in {@code shape}, {@code window}, {@code columns} and {@code frames}.
 *
 * <p>The window is a small grid of box-shaped cells under the hammer, with a border of air. A face or node has the
 * index of the cell on its high side. Row and plane lengths are odd, so an index's parity is its red-black colour.
 */
public final class WindowSlots {
    /** The most cells along x or y, and along z, inside the border. */
    public static final int MOST_ACROSS = 31;

    public static final int MOST_UP = 12;
    public static final int COLUMNS = (MOST_ACROSS + 2) * (MOST_ACROSS + 2);
    public static final int CELLS = COLUMNS * (MOST_UP + 2);
    /** The most cells of one colour. */
    public static final int PAIRS = CELLS / 2;

    /** The channels of the pressure equation, each {@link #CELLS} long. */
    public static final int TERMS = 7;

    /** The substeps of one stroke, whose fields are all kept so that the grid can be traced back through them. */
    public static final int FRAMES = 10;

    /** Three numbers for each node of each frame, and room for the widest vector, which a twin may load at the last. */
    public static final int NODES = 3 * CELLS * FRAMES + 64;

    /** A point with this x is not advected. */
    public static final float NOWHERE = 1e30f;

    /** Added to a count of faces, so that a node with none stays still. */
    public static final float DRY = 1e-20f;

    public static final int ROW = 0;
    public static final int ROWS = 1;
    public static final int LAYERS = 2;
    /** The frame that is being written, or the first to advect through. */
    public static final int FRAME = 3;

    public static final int FRAME_COUNT = 4;
    /** 1 to advect forwards and -1 to trace back. */
    public static final int DIRECTION = 5;

    /** The distance between the x, y and z channels of the links, and of the faces. */
    public static final int CHANNEL = 6;

    public static final int SHAPE = 7;

    /** Three numbers: the centre of cell 0 in the working frame. */
    public static final int ORIGIN = 0;
    /** Three numbers: the cell's size. */
    public static final int SPACING = 3;
    /** Twelve numbers: the rows of a map from the working frame to the piece's grid. */
    public static final int TO_GRID = 6;
    /** As {@link GridSlots#PATCH}. */
    public static final int PATCH = 18;

    public static final int TIP_Z = 25;
    /** One over the distance from the patch at which metal stops flowing. */
    public static final int INVERSE_REACH = 26;

    public static final int STRESS_FLOOR = 27;
    public static final int MEAN_PLASTICITY = 28;
    public static final int MOBILITY_Y = 29;
    public static final int MOBILITY_Z = 30;
    public static final int RETURNED = 31;
    public static final int OVER_RELAXATION = 32;
    /** Two numbers: a cell face's area over that of the low and the high rigid end, or 0 where there is none. */
    public static final int END_SHARE = 33;

    public static final int WINDOW = 35;

    /** Where each channel of {@code columns} starts. First, a column's ends' heights in cells from the low face of layer 0. */
    public static final int BOTTOM = 0;

    public static final int TOP = COLUMNS;
    /** How far the dies move the column's ends inwards. */
    public static final int LIFT = 2 * COLUMNS;

    public static final int PRESS = 3 * COLUMNS;
    /** 1 for a free end, 0 for one held by a die. */
    public static final int BOTTOM_OPEN = 4 * COLUMNS;

    public static final int TOP_OPEN = 5 * COLUMNS;
    /** How far the column was bent down since the grid was last fitted. */
    public static final int DROPPED = 6 * COLUMNS;
    /** The nearest column that holds metal, and that column's first and last layer. */
    public static final int NEAREST = 7 * COLUMNS;

    public static final int FIRST_LAYER = 8 * COLUMNS;
    public static final int LAST_LAYER = 9 * COLUMNS;
    public static final int COLUMN_VALUES = 10 * COLUMNS;

    /** For each frame, three numbers each: its first node's place, nodes per millimetre, cells along each axis. */
    public static final int CORNER = 0;

    public static final int DENSITY = 3;
    public static final int COUNT = 6;
    public static final int NODE_ROW = 9;
    public static final int NODE_PLANE = 10;
    /** One over the length in which the flow at a cut blends into the end's translation. */
    public static final int INVERSE_BLEND = 11;
    /** Three numbers: the low y, high y and low z beyond which nothing flows. */
    public static final int WALLS = 12;
    /** A factor on horizontal motion, which follows the mesh's amplitude correction. */
    public static final int GAIN = 15;
    /** Two numbers: 1 where the window's low or high x face cuts through metal, 0 where the metal ends there. */
    public static final int CUT = 16;
    /** Two numbers: how far the metal beyond each cut moves along x. */
    public static final int END_SHIFT = 18;

    public static final int HEADER = 20;

    private WindowSlots() {}
}
