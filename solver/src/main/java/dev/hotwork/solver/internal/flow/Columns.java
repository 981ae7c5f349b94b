package dev.hotwork.solver.internal.flow;

import static dev.hotwork.solver.internal.kernels.WindowSlots.COLUMN;

import dev.hotwork.solver.internal.grid.Profile;
import dev.hotwork.solver.internal.grid.WindowArrays;
import dev.hotwork.solver.internal.kernels.WindowSlots;
import java.util.Arrays;

/**
 * Voxelises the window with vertical rays, and works out what the dies do to each column.
 *
 * <p>A column is metal from its lowest point to its highest, so a hole in the piece deforms as if it were packed.
 */
final class Columns {
    private static final int RAYS = 3;
    /** The most of its height that a column loses in one substep, if it has room to give way downwards instead. */
    private static final double MOST_SQUASH = 0.25;

    private static final float LEAST_FILL = 0.01f;

    private final WindowArrays arrays;
    private final Window window;
    private final Dies dies;
    private final HeightMap map;
    private final double step;
    private final int row;
    private final int plane;
    private double displaced;

    /** {@code step} is how far the dies have closed in this substep. */
    private Columns(WindowArrays arrays, Window window, Skin skin, Dies dies, double step) {
        this.arrays = arrays;
        this.window = window;
        this.dies = dies;
        this.step = step;
        map = new HeightMap(skin, window.alongX, RAYS * window.nx, window.alongY, RAYS * window.ny);
        row = window.nx + 2;
        plane = row * (window.ny + 2);
    }

    /** Writes the fill and the columns, and returns the volume that the dies displace. */
    static double write(WindowArrays arrays, Window window, Skin skin, Dies dies, double step, Profile drop) {
        Columns columns = new Columns(arrays, window, skin, dies, step);
        Arrays.fill(arrays.fill, 0);
        Arrays.fill(arrays.columns, 0);
        for (int j = 0; j < window.ny; j++) {
            for (int i = 0; i < window.nx; i++) {
                columns.measure(i, j, drop);
            }
        }
        columns.findNearest();
        return columns.displaced;
    }

    private void measure(int i, int j, Profile drop) {
        int column = (j + 1) * row + i + 1;
        int hits = 0;
        double top = 0;
        double bottom = 0;
        double press = 0;
        double lift = 0;
        double held = 0;
        double supported = 0;
        for (int n = 0; n < RAYS * RAYS; n++) {
            int ray = (RAYS * j + n / RAYS) * map.nx + RAYS * i + n % RAYS;
            if (!map.hits(ray) || map.top[ray] <= window.alongZ.low()) {
                continue;
            }
            double high = layer(map.top[ray]);
            double low = layer(map.bottom[ray]);
            for (int k = (int) low; k < high; k++) {
                arrays.fill[k * plane + column] += (float) ((Math.min(high, k + 1) - Math.max(low, k)) / (RAYS * RAYS));
            }
            double intoHammer = dies.intoHammer(map, ray);
            double intoAnvil = dies.intoAnvil(map, ray);
            hits++;
            top += high;
            bottom += low;
            press += Math.max(0, Math.min(2 * step, intoHammer));
            lift += Math.max(0, Math.min(2 * step, intoAnvil));
            held += touching(intoHammer);
            supported += dies.die().isMatched()
                    ? touching(intoAnvil)
                    : low <= 1 ? 1 : Math.max(touching(intoHammer), touching(intoAnvil));
        }
        if (!trim(column) || hits == 0) {
            return;
        }
        double height = (top - bottom) / hits * window.hz();
        double room = Math.max(0, window.alongZ.low() + (bottom / hits - 1) * window.hz() - dies.anvil());
        press /= hits;
        lift /= hits;
        lift -= Math.min(dies.die().isMatched() ? 0 : room, Math.max(0, press + lift - MOST_SQUASH * height));
        displaced += (press + lift) * hits * map.dx * map.dy;
        // The midpoint rule moves a surface by a true strain, which falls short of the same engineering strain.
        double midpoint = 1 + Math.min(MOST_SQUASH, (press + lift) / height) / 2;
        float[] out = arrays.columns;
        int at = column * COLUMN;
        out[at + WindowSlots.TOP] = (float) (top / hits);
        out[at + WindowSlots.BOTTOM] = (float) (bottom / hits);
        out[at + WindowSlots.PRESS] = (float) (press * midpoint);
        out[at + WindowSlots.LIFT] = (float) (lift * midpoint);
        out[at + WindowSlots.TOP_OPEN] = open(held / hits) * (float) window.vent(i, j);
        out[at + WindowSlots.BOTTOM_OPEN] =
                open(supported / hits) * (dies.die().isMatched() ? (float) window.vent(i, j) : 1);
        out[at + WindowSlots.DROPPED] = (float) drop.at(window.alongX.low() + (i + 0.5) * window.hx());
    }

    /** A height in cells from the low face of the border layer. */
    private double layer(double z) {
        return 1 + Math.max(0, Math.min(window.nz, (z - window.alongZ.low()) / window.hz()));
    }

    /** 1 on a die, fading to 0 across a gap that the flow could close in this substep. */
    private double touching(double into) {
        return Math.max(0, Math.min(1, 1.2 + into / (0.25 * step)));
    }

    private static float open(double held) {
        return (float) ((1 - held) * (1 - held) * (1 - held));
    }

    /** Empties the slivers at a column's ends, notes the layers that are left, and says whether there are any. */
    private boolean trim(int column) {
        int first = 0;
        int last = 0;
        for (int k = 1; k <= window.nz; k++) {
            if (arrays.fill[k * plane + column] < LEAST_FILL) {
                arrays.fill[k * plane + column] = 0;
            } else {
                first = first == 0 ? k : first;
                last = k;
            }
        }
        arrays.columns[column * COLUMN + WindowSlots.NEAREST] = column;
        arrays.columns[column * COLUMN + WindowSlots.FIRST_LAYER] = first;
        arrays.columns[column * COLUMN + WindowSlots.LAST_LAYER] = last;
        return first > 0;
    }

    /** Hands each empty column the layers of the nearest full one, breadth first. */
    private void findNearest() {
        float[] out = arrays.columns;
        int[] queue = new int[plane];
        int end = 0;
        for (int column = 0; column < plane; column++) {
            if (out[column * COLUMN + WindowSlots.FIRST_LAYER] > 0) {
                queue[end++] = column;
            }
        }
        int[] sides = {-row, row, -1, 1};
        for (int next = 0; next < end; next++) {
            for (int side : sides) {
                int column = queue[next] + side;
                boolean wraps = Math.abs(column % row - queue[next] % row) > 1;
                if (column >= 0 && column < plane && !wraps && out[column * COLUMN + WindowSlots.FIRST_LAYER] == 0) {
                    System.arraycopy(
                            out,
                            queue[next] * COLUMN + WindowSlots.NEAREST,
                            out,
                            column * COLUMN + WindowSlots.NEAREST,
                            3);
                    queue[end++] = column;
                }
            }
        }
    }
}
