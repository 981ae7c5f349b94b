package dev.hotwork.solver.internal.plastic;

import dev.hotwork.solver.internal.kernels.PlasticSlots;
import java.util.ArrayList;
import java.util.List;

/** The levels of one grid's multigrid, from the finest, and their places in the arrays. */
final class Levels {
    /** A level with no more cells than this is the last. */
    private static final int COARSEST = 8;

    /** The length of a channel. */
    final int stride;

    private final List<Cells> grids = new ArrayList<>();
    private final List<int[]> headers = new ArrayList<>();

    Levels(Cells finest) {
        int end = 0;
        int line = 0;
        for (Cells grid = finest; ; grid = grid.coarser()) {
            // A stencil reaches a plane, a row and a node beyond its level.
            int margin = grid.plane() + grid.row() + 1;
            int[] header = new int[PlasticSlots.COARSER];
            header[PlasticSlots.ROW] = grid.row();
            header[PlasticSlots.PLANE] = grid.plane();
            header[PlasticSlots.LAYERS] = grid.z().cells() + 1;
            header[PlasticSlots.FIRST] = end + margin;
            end += margin + grid.nodes() + grid.row() + 1;
            for (int axis = 0; axis < 3; axis++) {
                header[PlasticSlots.LINES + axis] = line + PlasticSlots.LINE;
                line += PlasticSlots.LINE * (grid.axes().get(axis).cells() + 3);
            }
            grids.add(grid);
            headers.add(header);
            if (grid.count() <= COARSEST) {
                break;
            }
        }
        // An odd number of cache lines, so that the channels do not compete for the same few.
        stride = 16 * ((Math.max(end + PlasticSlots.OVERRUN, line / PlasticSlots.LINE) / 16 + 1) | 1);
    }

    int count() {
        return grids.size();
    }

    Cells grid(int level) {
        return grids.get(level);
    }

    int first(int level) {
        return headers.get(level)[PlasticSlots.FIRST];
    }

    /** Writes a level's header, and the next one's. */
    void describe(int level, int[] out) {
        System.arraycopy(headers.get(level), 0, out, 0, PlasticSlots.COARSER);
        System.arraycopy(
                headers.get(Math.min(level + 1, count() - 1)), 0, out, PlasticSlots.COARSER, PlasticSlots.COARSER);
        out[PlasticSlots.STRIDE] = stride;
    }

    /** Writes every level's cell sizes, and how its lines lie on the next one's. */
    void layOut(float[] cells, float[] lines) {
        for (int level = 0; level < count(); level++) {
            Cells grid = grid(level);
            int first = first(level) + PlasticSlots.GRADIENT * stride;
            grid.forEach((cell, i, j, k) -> {
                cells[first + cell] = (float) (0.25 / grid.x().size(i));
                cells[first + cell + stride] = (float) (0.25 / grid.y().size(j));
                cells[first + cell + 2 * stride] = (float) (0.25 / grid.z().size(k));
            });
            for (int axis = 0; axis < 3 && level > 0; axis++) {
                link(level, axis, lines);
            }
        }
    }

    private void link(int level, int axis, float[] lines) {
        Ruling fine = grid(level - 1).axes().get(axis);
        Ruling coarse = grid(level).axes().get(axis);
        for (int n = 0; n <= fine.cells(); n++) {
            int at = headers.get(level - 1)[PlasticSlots.LINES + axis] + PlasticSlots.LINE * n;
            int parent = coarse.cellAt(fine.line(n));
            lines[at + PlasticSlots.PARENT] = parent;
            lines[at + PlasticSlots.ALONG] = (float) coarse.along(parent, fine.line(n));
        }
        for (int n = -1; n <= coarse.cells() + 1; n++) {
            lines[headers.get(level)[PlasticSlots.LINES + axis] + PlasticSlots.LINE * n + PlasticSlots.CHILD] =
                    n < coarse.cells() ? fine.cellAt(coarse.line(Math.max(0, n))) : fine.cells();
        }
    }
}
