package dev.hotwork.forge.internal.piece;

import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.mesh.internal.patch.MeshPatch;
import dev.hotwork.mesh.internal.voxelise.SurfaceShares;
import dev.hotwork.mesh.internal.voxelise.Voxeliser;
import dev.hotwork.solver.internal.grid.Block;
import dev.hotwork.solver.internal.grid.Solid;
import dev.hotwork.solver.internal.grid.VoxelLayout;
import java.util.BitSet;
import java.util.function.Consumer;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector4d;

/**
 * A mesh, as the solver's grid sees it.
 *
 * @param exposed the share of each triangle that counts in its area
 */
public record MeshSolid(Mesh mesh, IntToDoubleFunction exposed) implements Solid.Exposed {
    /** Edge lengths, which no side of a triangle exceeds. */
    private static final double LONGEST = 3;

    public MeshSolid(Mesh mesh) {
        this(mesh, triangle -> 1);
    }

    @Override
    public double[] extent(Matrix4x3dc map) {
        return corners(Bounds.of(mesh, map));
    }

    @Override
    public void fill(Matrix4x3dc toCells, VoxelLayout layout, Block block, float[] fill) {
        voxelise(layout, block, fill, Scratch.NONE, voxeliser -> voxeliser.add(mesh, toCells));
    }

    @Override
    public void area(Matrix4x3dc toCells, VoxelLayout layout, float[] fill, float[] area) {
        SurfaceShares.share(mesh, exposed, toCells, layout.nx(), layout.ny(), layout.nz(), fill, area);
    }

    /** The whole that a patch will leave once it is grafted, in the patch's frame. */
    public static Solid of(MeshPatch patch, double edge, Runnable onAccepted) {
        return new Solid() {
            @Override
            public void accept() {
                onAccepted.run();
            }

            @Override
            public double[] extent(Matrix4x3dc map) {
                return corners(patch.bounds(map));
            }

            @Override
            public void fill(Matrix4x3dc toCells, VoxelLayout layout, Block block, float[] fill) {
                voxelise(layout, block, fill, patch.mesh().scratch, voxeliser -> patch.voxelise(toCells, voxeliser));
            }

            @Override
            public BitSet swept(Matrix4x3dc toCells, int axis, int slices) {
                Vector4d row = toCells.getRow(axis, new Vector4d());
                // A vertex stands for the triangles around it.
                int margin = 1 + (int) (LONGEST * edge * Vector3d.length(row.x, row.y, row.z));
                BitSet swept = new BitSet();
                patch.sweeping(row).stream()
                        .forEach(slice -> swept.set(Math.max(0, slice - margin), slice + margin + 1));
                return swept;
            }
        };
    }

    private static double[] corners(Bounds b) {
        return new double[] {b.minX(), b.minY(), b.minZ(), b.maxX(), b.maxY(), b.maxZ()};
    }

    private static void voxelise(
            VoxelLayout layout, Block block, float[] fill, Scratch scratch, Consumer<Voxeliser> triangles) {
        int[] from = {block.from().x(), block.from().y(), block.from().z()};
        int[] to = {block.to().x(), block.to().y(), block.to().z()};
        Voxeliser voxeliser = new Voxeliser(layout.nx(), layout.ny(), from, to, fill, scratch);
        triangles.accept(voxeliser);
        voxeliser.finish();
    }
}
