package dev.hotwork.solver.internal.grid;

import java.util.BitSet;
import org.joml.Matrix4x3dc;

/** What the grid needs to know of the piece's shape. In {@code toCells} coordinates a cell is a unit cube. */
public interface Solid {
    /** The least and the greatest corner of the mapped shape: six numbers. */
    double[] extent(Matrix4x3dc map);

    /** Writes the share of each of a block's cells that is metal. */
    void fill(Matrix4x3dc toCells, VoxelLayout layout, Block block, float[] fill);

    /**
     * The slices of cells across an axis whose fill the ends' motion against each other may have changed. In the others the
     * surface has only slid along itself. {@code toCells} is for the shape before it moved.
     */
    default BitSet swept(Matrix4x3dc toCells, int axis, int slices) {
        BitSet all = new BitSet();
        all.set(0, slices);
        return all;
    }

    /** Hears that a stroke has accepted this shape, and will ask no more of it. */
    default void accept() {}

    /** A solid whose surface can cool. */
    interface Exposed extends Solid {
        /** Writes the surface area that each cell cools through, in cell faces. */
        void area(Matrix4x3dc toCells, VoxelLayout layout, float[] fill, float[] area);
    }
}
