package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.max;
import static dev.hotwork.solver.internal.backend.FloatMath.min;

import dev.hotwork.solver.internal.backend.Parallel;

/** The displacement u = u* - M grad p: on the window's faces, on its nodes, and at any point. */
public final class DisplacementKernels {
    /** A motion under this share of a cell is the same half way along it. */
    public static final float SLIGHT = 0.02f;

    /** Just under 1, so that a point on a frame's last node falls in its last cell. */
    public static final float WITHIN = 0.999999f;

    private DisplacementKernels() {}

    /** Writes the motion through each cell's three low faces. */
    public static void displaceFaces(
            int[] range, int[] shape, float[] window, float[] links, float[] squash, float[] pressure, float[] faces) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        int channel = shape[WindowSlots.CHANNEL];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float p = pressure[i];
            faces[i] = links[i] * (pressure[i - 1] - p) * window[WindowSlots.SPACING];
            faces[channel + i] = links[channel + i] * (pressure[i - row] - p) * window[WindowSlots.SPACING + 1];
            faces[2 * channel + i] =
                    squash[i] + links[2 * channel + i] * (pressure[i - plane] - p) * window[WindowSlots.SPACING + 2];
        }
    }

    /**
     * Averages the metal's faces around each node into the current frame. It notes in {@code wetted} how many of the four
     * level ones are the metal's.
     */
    public static void displaceNodes(
            int[] range, int[] shape, float[] fill, float[] faces, float[] nodes, float[] wetted) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        int channel = shape[WindowSlots.CHANNEL];
        int frame = shape[WindowSlots.FRAME] * WindowSlots.CELLS;
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            nodes[3 * (frame + i)] = meanFace(fill, faces, 0, i, 1, row, plane);
            nodes[3 * (frame + i) + 1] = meanFace(fill, faces, channel, i, row, 1, plane);
            nodes[3 * (frame + i) + 2] = meanFace(fill, faces, 2 * channel, i, plane, 1, row);
            wetted[i] = wet(fill, i, plane)
                    + wet(fill, i - 1, plane)
                    + wet(fill, i - row, plane)
                    + wet(fill, i - row - 1, plane);
        }
    }

    /** Over those of a node's four faces across one axis that are the metal's. The last two strides are along the others. */
    private static float meanFace(float[] fill, float[] faces, int channel, int node, int across, int u, int v) {
        float a = wet(fill, node, across);
        float b = wet(fill, node - u, across);
        float c = wet(fill, node - v, across);
        float d = wet(fill, node - u - v, across);
        int at = channel + node;
        return (a * faces[at] + b * faces[at - u] + c * faces[at - v] + d * faces[at - u - v])
                / (a + b + c + d + WindowSlots.DRY);
    }

    /** 1 if there is metal on either side of a face, else 0. */
    private static float wet(float[] fill, int face, int across) {
        return Lookup.metal(fill[face] + fill[face - across]);
    }

    /** Up each column, gives each node in the air the motion of the nearest one on the metal. */
    public static void extendNodes(int[] range, int[] shape, float[] columns, float[] wetted, float[] nodes) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        int layers = shape[WindowSlots.LAYERS];
        int frame = shape[WindowSlots.FRAME] * WindowSlots.CELLS;
        for (@Parallel int n = 0; n < count; n++) {
            int column = from + n;
            int nearest = (int) columns[column + WindowSlots.NEAREST];
            int line = column / row;
            int nearestLine = nearest / row;
            int nearestPlace = nearest - nearestLine * row;
            int corner = max(nearestLine, min(nearestLine + 1, line)) * row
                    + max(nearestPlace, min(nearestPlace + 1, column - line * row));
            int lowest = (int) columns[column + WindowSlots.FIRST_LAYER];
            int highest = (int) columns[column + WindowSlots.LAST_LAYER] + 1;
            for (int k = 1; k < layers; k++) {
                int i = k * plane + column;
                int source = max(lowest, min(highest, k)) * plane + corner;
                // A count is at most 4, so this holds just if the source has metal and the node has none.
                if (wetted[source] > 4f * wetted[i]) {
                    nodes[3 * (frame + i)] = nodes[3 * (frame + source)];
                    nodes[3 * (frame + i) + 1] = nodes[3 * (frame + source) + 1];
                    nodes[3 * (frame + i) + 2] = nodes[3 * (frame + source) + 2];
                }
            }
        }
    }

    /** Each of the two rigid ends moves by the volume pushed through its cut, over its area. */
    public static void moveEnds(int[] range, int[] shape, float[] window, float[] fill, float[] faces, float[] frames) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int lines = shape[WindowSlots.ROWS] * shape[WindowSlots.LAYERS];
        for (@Parallel int n = 0; n < count; n++) {
            int end = from + n;
            int cell = 1 + end * (row - 3);
            float flux = 0f;
            for (int line = shape[WindowSlots.ROWS]; line < lines; line++) {
                flux += fill[line * row + cell] * faces[line * row + cell + end];
            }
            frames[shape[WindowSlots.FRAME] * WindowSlots.HEADER + WindowSlots.END_SHIFT + end] =
                    flux * window[WindowSlots.END_SHARE + end];
        }
    }

    /**
     * Carries a block of points through the frames, or back through them, sampling trilinearly. The midpoint rule nearly keeps
     * volumes, and retraces its own steps when reversed.
     */
    public static void advectPoints(
            int[] range, int[] dims, int[] shape, float[] frames, float[] nodes, float[] points) {
        int from = range[0];
        int count = range[1];
        int width = dims[GridSlots.BLOCK_WIDTH];
        float direction = shape[WindowSlots.DIRECTION];
        for (@Parallel int n = 0; n < count; n++) {
            int start = Lookup.lineStart(dims, from + n);
            for (int taken = 0; taken < shape[WindowSlots.FRAME_COUNT]; taken++) {
                int frame = shape[WindowSlots.FRAME] + shape[WindowSlots.DIRECTION] * taken;
                int header = frame * WindowSlots.HEADER;
                int row = 3 * (int) frames[header + WindowSlots.NODE_ROW];
                int plane = 3 * (int) frames[header + WindowSlots.NODE_PLANE];
                int first = 3 * frame * WindowSlots.CELLS + plane + row + 3;
                float length = frames[header + WindowSlots.COUNT];
                float blend = frames[header + WindowSlots.INVERSE_BLEND] / frames[header + WindowSlots.DENSITY];
                float gain = direction * frames[header + WindowSlots.GAIN];
                float slight = SLIGHT / frames[header + WindowSlots.DENSITY];
                for (@Parallel int i = start; i < start + width; i++) {
                    float x = points[3 * i];
                    float y = points[3 * i + 1];
                    float z = points[3 * i + 2];
                    float ux = 0f;
                    float uy = 0f;
                    float uz = 0f;
                    // The first stage samples at the point, and the second half way along what that found.
                    float unsure = WindowSlots.NOWHERE - x;
                    for (int stage = 0; stage < 2; stage++) {
                        if (unsure > slight) {
                            float across = (x + 0.5f * ux - frames[header + WindowSlots.CORNER])
                                    * frames[header + WindowSlots.DENSITY];
                            float atY = y + 0.5f * uy;
                            float atZ = z + 0.5f * uz;
                            float gx = Lookup.limited(across, 0f, length);
                            int end = header + (across > 0f ? 1 : 0);
                            float beyond = abs(across - gx) * frames[end + WindowSlots.CUT];
                            float rigid = beyond * blend < 1f ? beyond * blend : 1f;
                            ux = gain * rigid * frames[end + WindowSlots.END_SHIFT];
                            uy = 0f;
                            uz = 0f;
                            unsure = 0f;
                            if (Lookup.positive(1f - rigid) * inWalls(frames, header, atY, atZ) > 0f) {
                                float gy = inFrame(frames, header + 1, atY);
                                float gz = inFrame(frames, header + 2, atZ);
                                int a = (int) (gx * WITHIN);
                                int b = (int) (gy * WITHIN);
                                int c = (int) (gz * WITHIN);
                                int node = first + c * plane + b * row + 3 * a;
                                float sideways = Lookup.positive(1f - beyond);
                                ux += gain
                                        * (1f - rigid)
                                        * Lookup.trilinear(nodes, node, 3, row, plane, gx - a, gy - b, gz - c);
                                uy = gain
                                        * sideways
                                        * Lookup.trilinear(nodes, node + 1, 3, row, plane, gx - a, gy - b, gz - c);
                                uz = direction
                                        * sideways
                                        * Lookup.trilinear(nodes, node + 2, 3, row, plane, gx - a, gy - b, gz - c);
                                unsure = abs(ux) + abs(uy) + abs(uz);
                            }
                        }
                    }
                    points[3 * i] = x + ux;
                    points[3 * i + 1] = y + uy;
                    points[3 * i + 2] = z + uz;
                }
            }
        }
    }

    private static float inWalls(float[] frames, int header, float y, float z) {
        return Lookup.metal(z - frames[header + WindowSlots.WALLS + 2])
                * Lookup.metal(y - frames[header + WindowSlots.WALLS])
                * Lookup.metal(frames[header + WindowSlots.WALLS + 1] - y);
    }

    /** A coordinate in cells from the frame's first node, held within the frame. */
    private static float inFrame(float[] frames, int axis, float value) {
        return Lookup.limited(
                (value - frames[axis + WindowSlots.CORNER]) * frames[axis + WindowSlots.DENSITY],
                0f,
                frames[axis + WindowSlots.COUNT]);
    }
}
