package dev.hotwork.forge.internal;

import dev.hotwork.mesh.internal.Bounds;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.mesh.internal.Patch;
import dev.hotwork.mesh.internal.SurfaceShares;
import dev.hotwork.mesh.internal.Voxeliser;
import dev.hotwork.solver.internal.grid.Block;
import dev.hotwork.solver.internal.grid.Lattice;
import dev.hotwork.solver.internal.grid.Solid;
import java.util.BitSet;
import java.util.function.Consumer;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** A mesh, as the solver's grid sees it. */
public record MeshSolid(Mesh mesh) implements Solid.Exposed {
    /** Edge lengths, which no side of a triangle exceeds. */
    private static final double LONGEST = 3;

    @Override
    public double[] extent(Matrix4x3dc map) {
        return corners(Bounds.of(mesh, map));
    }

    @Override
    public void fill(Matrix4x3dc toCells, Lattice lattice, Block block, float[] fill) {
        voxelise(lattice, block, fill, voxeliser -> voxeliser.add(mesh, toCells));
    }

    @Override
    public void area(Matrix4x3dc toCells, Lattice lattice, float[] fill, float[] area) {
        SurfaceShares.share(mesh, toCells, lattice.nx(), lattice.ny(), lattice.nz(), fill, area);
    }

    /** The whole that a patch will leave once it is grafted, in the patch's frame. */
    public static Solid of(Patch patch, double edge) {
        return new Solid() {
            @Override
            public double[] extent(Matrix4x3dc map) {
                return corners(patch.bounds(map));
            }

            @Override
            public void fill(Matrix4x3dc toCells, Lattice lattice, Block block, float[] fill) {
                voxelise(lattice, block, fill, voxeliser -> patch.voxelise(toCells, voxeliser));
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

    private static void voxelise(Lattice lattice, Block block, float[] fill, Consumer<Voxeliser> triangles) {
        int[] from = {block.from().x(), block.from().y(), block.from().z()};
        int[] to = {block.to().x(), block.to().y(), block.to().z()};
        Voxeliser voxeliser = new Voxeliser(lattice.nx(), lattice.ny(), from, to, fill);
        triangles.accept(voxeliser);
        voxeliser.finish();
    }
}
