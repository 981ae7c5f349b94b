package dev.hotwork.forge;

import dev.hotwork.forge.internal.Body;
import dev.hotwork.forge.internal.Resolution;
import dev.hotwork.solver.internal.Checks;
import dev.hotwork.solver.internal.compute.Unavailable;
import org.jspecify.annotations.Nullable;

/** The settings of a new {@link Workpiece}, from {@link Forge#workpiece}. */
public final class WorkpieceBuilder {
    private final Forge forge;
    private final Shape shape;
    private Metal metal = Metal.C45;
    private @Nullable Double temperature;
    private @Nullable Double voxelSize;
    private @Nullable Double edgeLength;

    WorkpieceBuilder(Forge forge, Shape shape) {
        this.forge = forge;
        this.shape = shape;
    }

    /** The default is {@link Metal#C45}. */
    public WorkpieceBuilder material(Metal metal) {
        this.metal = metal;
        return this;
    }

    /** The default is the metal's forging heat. */
    public WorkpieceBuilder temperature(double celsius) {
        temperature = celsius;
        return this;
    }

    /** The side of a voxel. The default is fitted to the piece. */
    public WorkpieceBuilder voxelSize(double millimetres) {
        voxelSize = Checks.length("voxelSize", millimetres);
        return this;
    }

    /** The length that mesh edges are kept near. The default is fitted to the piece. */
    public WorkpieceBuilder edgeLength(double millimetres) {
        edgeLength = Checks.length("edgeLength", millimetres);
        return this;
    }

    /**
     * Rests the piece on the anvil, centred on x = y = 0. On a device this compiles the kernels, which takes seconds.
     *
     * @throws IllegalArgumentException if the metal would melt, or the grid or mesh would not fit in memory
     * @throws BackendUnavailableException if a named device cannot compile the kernels
     */
    public Workpiece build() {
        forge.requireOpen();
        double celsius = metal.alloy.checkTemperature(temperature == null ? metal.forgingHeat() : temperature);
        Resolution resolution = Resolution.of(shape.mesh, edgeLength, voxelSize);
        try {
            Workpiece piece =
                    new Workpiece(forge, metal, new Body(forge.backend, metal.alloy, shape.mesh, resolution, celsius));
            forge.pieces.add(piece);
            return piece;
        } catch (Unavailable e) {
            throw new BackendUnavailableException(forge.backend.name(), e);
        }
    }
}
