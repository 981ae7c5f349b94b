package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.compute.FloatMath.max;
import static dev.hotwork.solver.internal.compute.FloatMath.min;
import static dev.hotwork.solver.internal.compute.FloatMath.sqrt;

import dev.hotwork.solver.internal.compute.Parallel;

/** The squash u* in the flow window, and the pressure p for which u* - M grad p keeps the volume. */
public final class PressureKernels {
    /** Cold metal, and metal out of the blow's reach, still flow a little, which keeps the solve well posed. */
    private static final float LEAST_PLASTICITY = 0.02f;

    private static final float LEAST_FADE = 1e-3f;
    /** Dividing by a smaller weight of metal than this would magnify rounding. */
    private static final float LEAST_METAL = 0.1f;

    private PressureKernels() {}

    /** Reads the piece's grid at each metal cell, for its mobility and its share of the squash (stress times plasticity). */
    public static void sampleWindow(
            int[] range,
            int[] shape,
            float[] window,
            float[] columns,
            float[] fill,
            int[] dims,
            float[] gridFill,
            float[] stress,
            float[] plasticity,
            float[] mobility,
            float[] weight) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        int gridRow = dims[GridSlots.NX];
        int gridPlane = gridRow * dims[GridSlots.NY];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float flows = LEAST_PLASTICITY * LEAST_FADE;
            float share = 0f;
            if (fill[i] > 0f) {
                int layer = i / plane;
                int column = i - layer * plane;
                int line = column / row;
                float x = window[WindowSlots.ORIGIN] + (column - line * row) * window[WindowSlots.SPACING];
                float y = window[WindowSlots.ORIGIN + 1] + line * window[WindowSlots.SPACING + 1];
                float z = window[WindowSlots.ORIGIN + 2] + layer * window[WindowSlots.SPACING + 2];
                float unbent = z + columns[column * WindowSlots.COLUMN + WindowSlots.DROPPED];

                float gx = Lookup.limited(Lookup.mapped(window, WindowSlots.TO_GRID, x, y, unbent), 0f, gridRow - 2f);
                float gy = Lookup.limited(
                        Lookup.mapped(window, WindowSlots.TO_GRID + 4, x, y, unbent), 0f, dims[GridSlots.NY] - 2f);
                float gz = Lookup.limited(
                        Lookup.mapped(window, WindowSlots.TO_GRID + 8, x, y, unbent), 0f, dims[GridSlots.NZ] - 2f);
                int base = ((int) gz) * gridPlane + ((int) gy) * gridRow + (int) gx;
                float fx = gx - (int) gx;
                float fy = gy - (int) gy;
                float fz = gz - (int) gz;
                // Stress and plasticity are 0 in the air, so only the total needs to ask where the metal is.
                float stressed = Lookup.trilinear(stress, base, 1, gridRow, gridPlane, fx, fy, fz);
                float plastic = Lookup.trilinear(plasticity, base, 1, gridRow, gridPlane, fx, fy, fz);
                float total = Lookup.blended(
                        metalIn(gridFill, base, gridRow, fx, fy),
                        metalIn(gridFill, base + gridPlane, gridRow, fx, fy),
                        fz);
                // Where the grid's metal runs out, unstressed metal of the mean plasticity makes up the weight.
                float lacking = Lookup.positive(LEAST_METAL - total);
                plastic += lacking * window[WindowSlots.MEAN_PLASTICITY];
                float inverse = 1f / (total + lacking);
                float aside = Lookup.fromPatch(window, WindowSlots.PATCH, x, y);
                float below = 0.5f * Lookup.positive(window[WindowSlots.TIP_Z] - z);
                float near =
                        Lookup.positive(1f - sqrt(aside * aside + below * below) * window[WindowSlots.INVERSE_REACH]);
                flows = Lookup.raised(plastic * inverse, LEAST_PLASTICITY) * Lookup.raised(near * near, LEAST_FADE);

                share = stressed * inverse;
            }
            mobility[i] = flows;
            weight[i] = flows * (share + window[WindowSlots.STRESS_FLOOR]);
        }
    }

    /** The bilinear weight of the metal among four cells of one layer. */
    private static float metalIn(float[] fill, int at, int row, float x, float y) {
        return Lookup.blended(
                Lookup.blended(Lookup.metal(fill[at]), Lookup.metal(fill[at + 1]), x),
                Lookup.blended(Lookup.metal(fill[at + row]), Lookup.metal(fill[at + row + 1]), x),
                y);
    }

    /** Shares each column's shortening among its cells by weight, and writes the vertical motion of their low faces. */
    public static void predictSquash(int[] range, int[] shape, float[] columns, float[] weight, float[] squash) {
        int from = range[0];
        int count = range[1];
        int plane = shape[WindowSlots.ROW] * shape[WindowSlots.ROWS];
        int layers = shape[WindowSlots.LAYERS];
        for (@Parallel int n = 0; n < count; n++) {
            int column = from + n;
            int at = column * WindowSlots.COLUMN;
            float underTop = 0f;
            float underBottom = 0f;
            for (int k = 0; k < layers; k++) {
                underTop += weight[k * plane + column] * Lookup.limited(columns[at + WindowSlots.TOP] - k, 0f, 1f);
                underBottom +=
                        weight[k * plane + column] * Lookup.limited(columns[at + WindowSlots.BOTTOM] - k, 0f, 1f);
            }
            float lift = columns[at + WindowSlots.LIFT];
            float rate = (lift + columns[at + WindowSlots.PRESS]) / max(underTop - underBottom, 1e-20f);
            float running = -underBottom;
            for (int k = 0; k < layers; k++) {
                squash[k * plane + column] = lift - rate * running;
                running += weight[k * plane + column];
            }
        }
    }

    /** Writes the conductance of each cell's three low faces: mobility over the square of the spacing. */
    public static void linkCells(
            int[] range, int[] shape, float[] window, float[] columns, float[] fill, float[] mobility, float[] links) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        float alongX = 1f / (window[WindowSlots.SPACING] * window[WindowSlots.SPACING]);
        float alongY =
                window[WindowSlots.MOBILITY_Y] / (window[WindowSlots.SPACING + 1] * window[WindowSlots.SPACING + 1]);
        float alongZ =
                window[WindowSlots.MOBILITY_Z] / (window[WindowSlots.SPACING + 2] * window[WindowSlots.SPACING + 2]);
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            int at = i % plane * WindowSlots.COLUMN;
            float own = Lookup.metal(fill[i]);
            float under = Lookup.metal(fill[i - plane]);
            float open = own * under
                    + own * (1f - under) * columns[at + WindowSlots.BOTTOM_OPEN]
                    + (1f - own) * under * columns[at + WindowSlots.TOP_OPEN];
            links[i] = link(fill, mobility, i, 1) * alongX;
            links[WindowSlots.CELLS + i] = link(fill, mobility, i, row) * alongY;
            links[2 * WindowSlots.CELLS + i] = link(fill, mobility, i, plane) * open * alongZ;
        }
    }

    /** The harmonic mean inside the metal. At its boundary, p is 0 at the distance where the fill puts the surface. */
    private static float link(float[] fill, float[] mobility, int high, int stride) {
        int low = high - stride;
        float link = 2f * mobility[low] * mobility[high] / (mobility[low] + mobility[high]);
        if (fill[low] * fill[high] <= 0f) {
            int inside = fill[high] > 0f ? high : low;
            int behind = max(0, min(WindowSlots.CELLS - 1, 3 * inside - low - high));
            float distance =
                    Lookup.raised(fill[inside] / Lookup.raised(fill[behind], fill[inside] + 1e-30f) - 0.5f, 0.1f);
            link = Lookup.metal(fill[inside]) * mobility[inside] / distance;
        }
        return link;
    }

    /** Zeroes the pressure, and writes each cell's source and its over-relaxation over the sum of its links. */
    public static void resetPressure(
            int[] range,
            int[] shape,
            float[] window,
            float[] fill,
            float[] links,
            float[] squash,
            float[] terms,
            float[] pressure) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            float source = 0f;
            float scale = 0f;
            if (fill[i] > 0f) {
                float total = links[i]
                        + links[i + 1]
                        + links[WindowSlots.CELLS + i]
                        + links[WindowSlots.CELLS + i + row]
                        + links[2 * WindowSlots.CELLS + i]
                        + links[2 * WindowSlots.CELLS + i + plane];
                source = (squash[i] - squash[i + plane])
                        * window[WindowSlots.RETURNED]
                        / window[WindowSlots.SPACING + 2];
                scale = window[WindowSlots.OVER_RELAXATION] / total;
            }
            terms[i] = source;
            terms[WindowSlots.CELLS + i] = scale;
            pressure[i] = 0f;
        }
    }

    /** Half a red-black SOR sweep, over the cells {@code 2n + colour}. */
    public static void sweepPressure(
            int[] range, int[] colour, int[] shape, float[] window, float[] links, float[] terms, float[] pressure) {
        int from = range[0];
        int count = range[1];
        int parity = colour[0];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        float kept = 1f - window[WindowSlots.OVER_RELAXATION];
        for (@Parallel int n = 0; n < count; n++) {
            int i = 2 * (from + n) + parity;
            float pull = terms[i]
                    + links[i] * pressure[i - 1]
                    + links[i + 1] * pressure[i + 1]
                    + links[WindowSlots.CELLS + i] * pressure[i - row]
                    + links[WindowSlots.CELLS + i + row] * pressure[i + row]
                    + links[2 * WindowSlots.CELLS + i] * pressure[i - plane]
                    + links[2 * WindowSlots.CELLS + i + plane] * pressure[i + plane];
            pressure[i] = pressure[i] * kept + pull * terms[WindowSlots.CELLS + i];
        }
    }
}
