package dev.hotwork.forge;

import dev.hotwork.forge.internal.Names;

/** What worked out a blow's flow. A {@link Model} chooses one for each blow. Later releases may add solvers. */
public enum Solver {
    /** The dent and ring of the {@code surface} model. */
    SURFACE,
    /**
     * The voxel grid's stress and pressure kernels, for a blow that solid metal backs all the way to the anvil or die. The blow may
     * first flatten a slight bow.
     */
    VOXEL,
    /** The rigid-viscoplastic flow of the whole piece, for at least part of the blow. */
    LATTICE;

    /** The name in reports, such as {@code lattice}. */
    @Override
    public String toString() {
        return Names.of(this);
    }
}
