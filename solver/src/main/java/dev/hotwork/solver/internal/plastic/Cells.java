package dev.hotwork.solver.internal.plastic;

import java.util.List;
import org.joml.Vector3d;

/** A grid of box-shaped cells. A cell has the index of its lowest node. */
public record Cells(Ruling x, Ruling y, Ruling z) {
    /** A level has at most this share of the cells of the one above it. */
    private static final double COARSENING = 0.34;

    public List<Ruling> axes() {
        return List.of(x, y, z);
    }

    public int row() {
        return x.cells() + 1;
    }

    public int plane() {
        return row() * (y.cells() + 1);
    }

    public int nodes() {
        return plane() * (z.cells() + 1);
    }

    public int count() {
        return x.cells() * y.cells() * z.cells();
    }

    public int index(int i, int j, int k) {
        return k * plane() + j * row() + i;
    }

    public int cellAt(double atX, double atY, double atZ) {
        return index(x.cellAt(atX), y.cellAt(atY), z.cellAt(atZ));
    }

    /** Visits every cell. */
    public void forEach(Visitor visitor) {
        for (int k = 0; k < z.cells(); k++) {
            for (int j = 0; j < y.cells(); j++) {
                for (int i = 0; i < x.cells(); i++) {
                    visitor.visit(index(i, j, k), i, j, k);
                }
            }
        }
    }

    /** Visits every node. */
    public void forEachNode(Visitor visitor) {
        for (int k = 0, node = 0; k <= z.cells(); k++) {
            for (int j = 0; j <= y.cells(); j++) {
                for (int i = 0; i <= x.cells(); i++) {
                    visitor.visit(node++, i, j, k);
                }
            }
        }
    }

    public double volume(int i, int j, int k) {
        return x.size(i) * y.size(j) * z.size(k);
    }

    /** A field of three numbers a node at a point, or at the nearest point of the grid. */
    Vector3d sample(float[] field, double atX, double atY, double atZ, Vector3d out) {
        int i = x.cellAt(atX);
        int j = y.cellAt(atY);
        int k = z.cellAt(atZ);
        double fx = x.along(i, atX);
        double fy = y.along(j, atY);
        double fz = z.along(k, atZ);
        int row = 3 * row();
        int plane = 3 * plane();
        int cell = 3 * i + j * row + k * plane;
        out.zero();
        for (int line = 0; line < 4; line++) {
            int at = cell + (line & 1) * row + (line >> 1) * plane;
            double weight = ((line & 1) == 0 ? 1 - fy : fy) * (line < 2 ? 1 - fz : fz);
            out.x += weight * (field[at] + fx * (field[at + 3] - field[at]));
            out.y += weight * (field[at + 1] + fx * (field[at + 4] - field[at + 1]));
            out.z += weight * (field[at + 2] + fx * (field[at + 5] - field[at + 2]));
        }
        return out;
    }

    /**
     * The next level of a multigrid. The thinnest cells merge first, and only across their thin side, since that is the
     * direction in which a Jacobi step smooths.
     */
    Cells coarser() {
        for (double longest = 2 * Math.min(x.finest(), Math.min(y.finest(), z.finest())); ; longest *= 1.2) {
            Cells merged = new Cells(x.merged(longest), y.merged(longest), z.merged(longest));
            if (merged.count() <= COARSENING * count()
                    || longest > x.high() - x.low() + y.high() - y.low() + z.high() - z.low()) {
                return merged;
            }
        }
    }

    /** Hears of a cell or node, by its index and its place along each axis. */
    public interface Visitor {
        void visit(int index, int i, int j, int k);
    }
}
