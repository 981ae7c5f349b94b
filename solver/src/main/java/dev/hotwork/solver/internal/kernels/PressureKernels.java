package dev.hotwork.solver.internal.kernels;

import static dev.hotwork.solver.internal.backend.FloatMath.abs;
import static dev.hotwork.solver.internal.backend.FloatMath.max;
import static dev.hotwork.solver.internal.backend.FloatMath.min;
import static dev.hotwork.solver.internal.backend.FloatMath.sqrt;

import dev.hotwork.solver.internal.backend.Parallel;

/** The squash u* in the flow window, and the pressure p for which u* - M grad p keeps the volume. */
public final class PressureKernels {
    /** Cold metal, and metal out of the blow's reach, still flow a little, which keeps the solve well posed. */
    private static final float LEAST_PLASTICITY = 0.02f;

    private static final float LEAST_FADE = 1e-3f;
    /** Dividing by a smaller weight of metal than this would magnify rounding. */
    private static final float LEAST_METAL = 0.1f;

    /**
     * The most of its height that a cell loses in a substep. A column's top and bottom are means over its rays. Beside a hollow
     * flank, where some rays meet only the lip and others only the foot, both can lie in the air between. That has next to no
     * weight, so the lip and the foot would otherwise be squashed without limit, and burst out of the piece.
     */
    private static final float MOST_CELL_SQUASH = 0.5f;

    /** Cells from its centre that the surface is taken to lie, however little metal a cell holds. */
    public static final float LEAST_DEPTH = 0.1f;

    private PressureKernels() {}

    /** Reads the piece's grid up each column, for each cell's mobility and its share of the squash (stress times plasticity). */
    public static void sampleWindow(
            int[] range,
            int[] shape,
            float[] window,
            float[] columns,
            float[] fill,
            int[] dims,
            float[] share,
            float[] stress,
            float[] plasticity,
            float[] mobility,
            float[] weight) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        int layers = shape[WindowSlots.LAYERS];
        int gridRow = dims[GridSlots.NX];
        int gridPlane = gridRow * dims[GridSlots.NY];
        for (@Parallel int n = 0; n < count; n++) {
            int column = from + n;
            int line = column / row;
            float x = window[WindowSlots.ORIGIN] + (column - line * row) * window[WindowSlots.SPACING];
            float y = window[WindowSlots.ORIGIN + 1] + line * window[WindowSlots.SPACING + 1];
            float aside = Lookup.fromPatch(window, WindowSlots.PATCH, x, y);
            float squeezed = abs(columns[column + WindowSlots.PRESS] + columns[column + WindowSlots.LIFT]);
            for (int k = 0; k < layers; k++) {
                int i = k * plane + column;
                float z = window[WindowSlots.ORIGIN + 2] + k * window[WindowSlots.SPACING + 2];
                float below = 0.5f * Lookup.positive(window[WindowSlots.TIP_Z] - z);
                float near =
                        Lookup.positive(1f - sqrt(aside * aside + below * below) * window[WindowSlots.INVERSE_REACH]);
                float plastic = window[WindowSlots.MEAN_PLASTICITY];
                float stressed = 0f;
                if (fill[i] * near > 0f) {
                    float unbent = z + columns[column + WindowSlots.DROPPED];
                    float gx =
                            Lookup.limited(Lookup.mapped(window, WindowSlots.TO_GRID, x, y, unbent), 0f, gridRow - 2f);
                    float gy = Lookup.limited(
                            Lookup.mapped(window, WindowSlots.TO_GRID + 4, x, y, unbent), 0f, dims[GridSlots.NY] - 2f);
                    float gz = Lookup.limited(
                            Lookup.mapped(window, WindowSlots.TO_GRID + 8, x, y, unbent), 0f, dims[GridSlots.NZ] - 2f);
                    int base = ((int) gz) * gridPlane + ((int) gy) * gridRow + (int) gx;
                    float fx = gx - (int) gx;
                    float fy = gy - (int) gy;
                    float fz = gz - (int) gz;
                    // Stress and plasticity are 0 in the air, so only the total needs to ask where the metal is.
                    float total = metalAround(share, base, gridRow, gridPlane, fx, fy, fz);
                    // Where the grid's metal runs out, unstressed metal of the mean plasticity makes up the weight.
                    float lacking = Lookup.positive(LEAST_METAL - total);
                    float inverse = 1f / (total + lacking);
                    plastic =
                            (Lookup.trilinear(plasticity, base, 1, gridRow, gridPlane, fx, fy, fz) + lacking * plastic)
                                    * inverse;
                    if (squeezed > 0f) {
                        stressed = Lookup.trilinear(stress, base, 1, gridRow, gridPlane, fx, fy, fz) * inverse;
                    }
                }
                float flows = LEAST_PLASTICITY * LEAST_FADE;
                if (fill[i] > 0f) {
                    flows = Lookup.raised(plastic, LEAST_PLASTICITY) * Lookup.raised(near * near, LEAST_FADE);
                }
                mobility[i] = flows;
                weight[i] = flows * (stressed + window[WindowSlots.STRESS_FLOOR]);
            }
        }
    }

    /** The trilinear weight of the metal among eight cells. If two opposite ones are inside the surface, all are metal. */
    private static float metalAround(float[] share, int base, int row, int plane, float x, float y, float z) {
        float total = 1f;
        if (abs(share[base] - 1f / 6f) + abs(share[base + 1 + row + plane] - 1f / 6f) > 0.01f) {
            total = Lookup.blended(metalIn(share, base, row, x, y), metalIn(share, base + plane, row, x, y), z);
        }
        return total;
    }

    /** The bilinear weight of the metal among four cells of one layer. */
    private static float metalIn(float[] fill, int at, int row, float x, float y) {
        return Lookup.blended(
                Lookup.blended(Lookup.metal(fill[at]), Lookup.metal(fill[at + 1]), x),
                Lookup.blended(Lookup.metal(fill[at + row]), Lookup.metal(fill[at + row + 1]), x),
                y);
    }

    /** Shares each column's shortening among its cells by weight, and writes the vertical motion of their low faces. */
    public static void predictSquash(
            int[] range, int[] shape, float[] window, float[] columns, float[] weight, float[] squash) {
        int from = range[0];
        int count = range[1];
        int plane = shape[WindowSlots.ROW] * shape[WindowSlots.ROWS];
        int layers = shape[WindowSlots.LAYERS];
        float most = MOST_CELL_SQUASH * window[WindowSlots.SPACING + 2];
        for (@Parallel int n = 0; n < count; n++) {
            int column = from + n;
            float heaviest = 0f;
            float underTop = 0f;
            float underBottom = 0f;
            float lift = columns[column + WindowSlots.LIFT];
            float shortening = lift + columns[column + WindowSlots.PRESS];
            int squeezed = abs(shortening) > 0f ? layers : 0;
            for (int k = 0; k < squeezed; k++) {
                underTop += weight[k * plane + column] * Lookup.limited(columns[column + WindowSlots.TOP] - k, 0f, 1f);
                underBottom +=
                        weight[k * plane + column] * Lookup.limited(columns[column + WindowSlots.BOTTOM] - k, 0f, 1f);
                heaviest = Lookup.raised(weight[k * plane + column], heaviest);
            }
            float least = abs(shortening) * heaviest / most + 1e-20f;
            float rate = shortening / max(underTop - underBottom, least);
            float running = -underBottom;
            for (int k = 0; k < layers; k++) {
                squash[k * plane + column] = lift - rate * running;
                running += weight[k * plane + column];
            }
        }
    }

    /** Writes, up each column, the conductance of each cell's three low faces: mobility over the square of the spacing. */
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
        int layers = shape[WindowSlots.LAYERS];
        for (@Parallel int n = 0; n < count; n++) {
            int column = from + n;
            for (int k = 1; k < layers; k++) {
                int i = k * plane + column;
                float own = Lookup.metal(fill[i]);
                float under = Lookup.metal(fill[i - plane]);
                float open = own * under
                        + own * (1f - under) * columns[column + WindowSlots.BOTTOM_OPEN]
                        + (1f - own) * under * columns[column + WindowSlots.TOP_OPEN];
                links[i] = link(fill, mobility, i, 1) * alongX;
                links[WindowSlots.CELLS + i] = link(fill, mobility, i, row) * alongY;
                links[2 * WindowSlots.CELLS + i] = link(fill, mobility, i, plane) * alongZ * open;
            }
        }
    }

    /** The harmonic mean inside the metal. At its boundary, p is 0 at the distance where the fill puts the surface. */
    private static float link(float[] fill, float[] mobility, int high, int stride) {
        int low = high - stride;
        float link = 0f;
        if (fill[low] * fill[high] > 0f) {
            link = 2f * mobility[low] * mobility[high] / (mobility[low] + mobility[high]);
        } else if (fill[low] + fill[high] > 0f) {
            int inside = fill[high] > 0f ? high : low;
            int behind = max(0, min(WindowSlots.CELLS - 1, 3 * inside - low - high));
            link = mobility[inside]
                    / Lookup.raised(fill[inside] / Lookup.raised(fill[behind], fill[inside]) - 0.5f, LEAST_DEPTH);
        }
        return link;
    }

    /**
     * Zeroes the packed pressure, and writes each cell's {@link WindowSlots#TERMS}: its source and its six links, times
     * its over-relaxation over the sum of the links.
     */
    public static void resetPressure(
            int[] range,
            int[] shape,
            float[] window,
            float[] fill,
            float[] links,
            float[] squash,
            float[] terms,
            float[] packed) {
        int from = range[0];
        int count = range[1];
        int row = shape[WindowSlots.ROW];
        int plane = row * shape[WindowSlots.ROWS];
        float returned = window[WindowSlots.RETURNED] / window[WindowSlots.SPACING + 2];
        for (@Parallel int n = 0; n < count; n++) {
            int i = from + n;
            int at = packedAt(i);
            // A cell of air has no terms, and may have no cells beyond it.
            int metal = fill[i] > 0f ? 1 : 0;
            float west = links[i];
            float east = links[i + metal];
            float south = links[WindowSlots.CELLS + i];
            float north = links[WindowSlots.CELLS + i + metal * row];
            float down = links[2 * WindowSlots.CELLS + i];
            float up = links[2 * WindowSlots.CELLS + i + metal * plane];
            float scale = Lookup.metal(fill[i])
                    * window[WindowSlots.OVER_RELAXATION]
                    / (west + east + south + north + down + up + 1e-30f);
            terms[at] = scale * (squash[i] - squash[i + metal * plane]) * returned;
            terms[WindowSlots.CELLS + at] = scale * west;
            terms[2 * WindowSlots.CELLS + at] = scale * east;
            terms[3 * WindowSlots.CELLS + at] = scale * south;
            terms[4 * WindowSlots.CELLS + at] = scale * north;
            terms[5 * WindowSlots.CELLS + at] = scale * down;
            terms[6 * WindowSlots.CELLS + at] = scale * up;
            packed[at] = 0f;
        }
    }

    /** The sweeps keep the even cells in one half of an array and the odd in the other, so that each runs straight through. */
    private static int packedAt(int cell) {
        return (cell & 1) * WindowSlots.PAIRS + (cell >> 1);
    }

    /** Half a red-black SOR sweep, over the cells {@code 2n + colour}. */
    public static void sweepPressure(
            int[] range, int[] colour, int[] shape, float[] window, float[] terms, float[] packed) {
        int from = range[0];
        int count = range[1];
        int parity = colour[0] & 1;
        int own = parity * WindowSlots.PAIRS;
        int east = WindowSlots.PAIRS - own + parity;
        int row = shape[WindowSlots.ROW] >> 1;
        int plane = (shape[WindowSlots.ROW] * shape[WindowSlots.ROWS]) >> 1;
        float kept = 1f - window[WindowSlots.OVER_RELAXATION];
        for (@Parallel int n = 0; n < count; n++) {
            int i = own + from + n;
            int next = east + from + n;
            packed[i] = packed[i] * kept
                    + terms[i]
                    + terms[WindowSlots.CELLS + i] * packed[next - 1]
                    + terms[2 * WindowSlots.CELLS + i] * packed[next]
                    + terms[3 * WindowSlots.CELLS + i] * packed[next - 1 - row]
                    + terms[4 * WindowSlots.CELLS + i] * packed[next + row]
                    + terms[5 * WindowSlots.CELLS + i] * packed[next - 1 - plane]
                    + terms[6 * WindowSlots.CELLS + i] * packed[next + plane];
        }
    }

    /** Puts the swept pressure in the order of the cells. */
    public static void unpackPressure(int[] range, float[] packed, float[] pressure) {
        int from = range[0];
        int count = range[1];
        for (@Parallel int n = 0; n < count; n++) {
            pressure[from + n] = packed[packedAt(from + n)];
        }
    }
}
