package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.compute.FloatMath.abs;
import static dev.hotwork.solver.internal.compute.FloatMath.max;
import static dev.hotwork.solver.internal.compute.FloatMath.min;

import dev.hotwork.solver.internal.compute.Parallel;

/** The displacement u = u* - M grad p: on the window's faces, on its nodes, and at any point. */
public final class DisplacementKernels {
    private DisplacementKernels() {}

    /** Writes the motion through each cell's three low faces. */
    public static void displaceFaces(
            int[] range, int[] shape, float[] window, float[] links, float[] squash, float[] pressure, float[] faces) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float p = pressure[i];
            faces[3 * i] = links[i] * (pressure[i - 1] - p) * window[WindowSlots.SPACING];
            faces[3 * i + 1] = links[WindowSlots.CELLS + i] * (pressure[i - row] - p) * window[WindowSlots.SPACING + 1];
            faces[3 * i + 2] = squash[i]
                    + links[2 * WindowSlots.CELLS + i] * (pressure[i - plane] - p) * window[WindowSlots.SPACING + 2];
        }
    }

    /** Averages the metal's faces around each node into the current frame. A node in the air copies the nearest. */
    public static void displaceNodes(
            int[] range, int[] shape, float[] columns, float[] fill, float[] faces, float[] nodes) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        int frame = shape[WindowSlots.FRAME] * WindowSlots.CELLS;
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            int layer = i / plane;
            int line = (i - layer * plane) / row;
            int a = max(1, i - layer * plane - line * row);
            int b = max(1, line);
            int source = layer * plane + b * row + a;
            if (around(fill, source, 1, row) + around(fill, source - plane, 1, row) <= 0f) {
                int at = (b * row + a) * WindowSlots.COLUMN;
                int column = (int) columns[at + WindowSlots.NEAREST];
                source = max(
                                        (int) columns[at + WindowSlots.FIRST_LAYER],
                                        min((int) columns[at + WindowSlots.LAST_LAYER] + 1, layer))
                                * plane
                        + max(column / row, min(column / row + 1, b)) * row
                        + max(column % row, min(column % row + 1, a));
            }

            nodes[3 * (frame + i)] = aroundNode(fill, faces, source, 0, 1, row, plane);
            nodes[3 * (frame + i) + 1] = aroundNode(fill, faces, source, 1, row, 1, plane);
            nodes[3 * (frame + i) + 2] = aroundNode(fill, faces, source, 2, plane, 1, row);
        }
    }

    private static float around(float[] values, int at, int first, int second) {
        return values[at] + values[at - first] + values[at - second] + values[at - first - second];
    }

    private static float aroundNode(float[] fill, float[] faces, int node, int axis, int along, int first, int second) {
        float a = wet(fill, node, along);
        float b = wet(fill, node - first, along);
        float c = wet(fill, node - second, along);
        float d = wet(fill, node - first - second, along);
        int at = 3 * node + axis;
        float sum = a * faces[at]
                + b * faces[at - 3 * first]
                + c * faces[at - 3 * second]
                + d * faces[at - 3 * (first + second)];
        return sum / Lookup.raised(a + b + c + d, 1f);
    }

    private static float wet(float[] fill, int face, int along) {
        return Lookup.metal(fill[face] + fill[face - along]);
    }

    /** Each of the two rigid ends moves by the volume pushed through its cut, over its area. */
    public static void moveEnds(int[] range, int[] shape, float[] window, float[] fill, float[] faces, float[] ends) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int lines = shape[WindowSlots.ROWS] * shape[WindowSlots.LAYERS];
        for (@Parallel int n = 0; n < count; n++) {
            int end = from + n;
            int cell = 1 + end * (row - 3);
            float flux = 0f;
            for (int line = shape[WindowSlots.ROWS]; line < lines; line++) {
                flux += fill[line * row + cell] * faces[3 * (line * row + cell + end)];
            }
            ends[end] = flux * window[WindowSlots.END_SHARE + end];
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
        int direction = shape[WindowSlots.DIRECTION];
        for (@Parallel int n = 0; n < count; n++) {
            int at = 3 * Lookup.inBlock(dims, from + n);
            float startX = points[at];
            float startY = points[at + 1];
            float startZ = points[at + 2];
            float x = startX;
            float y = startY;
            float z = startZ;
            int stages = x < WindowSlots.NOWHERE ? 2 * shape[WindowSlots.FRAME_COUNT] : 0;
            for (int stage = 0; stage < stages; stage++) {
                int frame = shape[WindowSlots.FRAME] + direction * (stage >> 1);
                int header = frame * WindowSlots.HEADER;
                float length = frames[header + WindowSlots.COUNT];
                float across = (x - frames[header + WindowSlots.CORNER]) * frames[header + WindowSlots.DENSITY];
                float gx = Lookup.limited(across, 0f, length);
                int end = header + (across > 0f ? 1 : 0);
                float beyond = abs(across - gx) * frames[end + WindowSlots.CUT];
                float blend = frames[header + WindowSlots.INVERSE_BLEND] / frames[header + WindowSlots.DENSITY];
                float rigid = beyond * blend < 1f ? beyond * blend : 1f;

                float ux = rigid * frames[end + WindowSlots.END_SHIFT];
                float uy = 0f;
                float uz = 0f;
                float inside = Lookup.metal(1f - rigid)
                        * Lookup.metal(z - frames[header + WindowSlots.WALLS + 2])
                        * Lookup.metal(y - frames[header + WindowSlots.WALLS])
                        * Lookup.metal(frames[header + WindowSlots.WALLS + 1] - y);
                if (inside > 0f) {

                    float gy = inFrame(frames, header + 1, y);
                    float gz = inFrame(frames, header + 2, z);
                    int a = min((int) gx, (int) length - 1);
                    int b = min((int) gy, (int) frames[header + WindowSlots.COUNT + 1] - 1);
                    int c = min((int) gz, (int) frames[header + WindowSlots.COUNT + 2] - 1);
                    int row = (int) frames[header + WindowSlots.NODE_ROW];
                    int plane = (int) frames[header + WindowSlots.NODE_PLANE];
                    int node = 3 * (frame * WindowSlots.CELLS + (c + 1) * plane + (b + 1) * row + a + 1);
                    float sideways = Lookup.positive(1f - beyond);
                    ux += (1f - rigid) * Lookup.trilinear(nodes, node, 3, 3 * row, 3 * plane, gx - a, gy - b, gz - c);
                    uy = sideways * Lookup.trilinear(nodes, node + 1, 3, 3 * row, 3 * plane, gx - a, gy - b, gz - c);
                    uz = sideways * Lookup.trilinear(nodes, node + 2, 3, 3 * row, 3 * plane, gx - a, gy - b, gz - c);
                }

                // The first stage of a frame goes half way, and the second goes all the way from the same start.
                float second = stage & 1;
                float part = direction * (0.5f + 0.5f * second);
                x = startX + part * frames[header + WindowSlots.GAIN] * ux;
                y = startY + part * frames[header + WindowSlots.GAIN] * uy;
                z = startZ + part * uz;
                startX = second * x + (1f - second) * startX;
                startY = second * y + (1f - second) * startY;
                startZ = second * z + (1f - second) * startZ;
            }
            points[at] = x;
            points[at + 1] = y;
            points[at + 2] = z;
        }
    }

    /** A coordinate in cells from the frame's first node, held within the frame. */
    private static float inFrame(float[] frames, int axis, float value) {
        return Lookup.limited(
                (value - frames[axis + WindowSlots.CORNER]) * frames[axis + WindowSlots.DENSITY],
                0f,
                frames[axis + WindowSlots.COUNT]);
    }
}
