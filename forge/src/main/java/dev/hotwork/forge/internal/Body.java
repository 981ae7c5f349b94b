package dev.hotwork.forge.internal;

import dev.hotwork.mesh.internal.Bounds;
import dev.hotwork.mesh.internal.Bvh;
import dev.hotwork.mesh.internal.Measures;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.mesh.internal.Normals;
import dev.hotwork.mesh.internal.Remesher;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.compute.Backend;
import dev.hotwork.solver.internal.grid.HeatClock;
import dev.hotwork.solver.internal.grid.Spread;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.material.Alloy;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;

/** A piece's state: its mesh in the world frame, with normals and picking to match, and the grid inside it. */
public final class Body {
    private final Resolution resolution;
    private final VoxelGrid grid;
    private final HeatClock clock;
    private final double initialVolume;
    private double accountedVolume;
    private Mesh mesh;
    private float[] normals;
    private Bvh bvh;

    public Body(Backend backend, Alloy alloy, Mesh shape, Resolution resolution, double celsius) {
        this.resolution = resolution;
        Mesh refined = shape.copy();
        centre(refined);
        Remesher.refine(refined, resolution.edge());
        centre(refined);
        adopt(refined);
        initialVolume = Measures.volume(refined);
        accountedVolume = initialVolume;
        grid = new VoxelGrid(backend, alloy, new MeshSolid(refined), resolution.voxel(), celsius);
        clock = new HeatClock(grid);
    }

    private static void centre(Mesh mesh) {
        Bounds b = Bounds.of(mesh);
        mesh.transform(new Matrix4x3d().translation(-(b.minX() + b.maxX()) / 2, -(b.minY() + b.maxY()) / 2, -b.minZ()));
    }

    /** Takes a new mesh, which nobody changes afterwards. */
    void adopt(Mesh next) {
        float[] nextNormals = Normals.of(next);
        bvh = new Bvh(next);
        normals = nextNormals;
        mesh = next;
    }

    /** Moves the piece rigidly, and then lowers it onto the anvil. */
    public void move(Matrix4x3dc motion) {
        double lowest = Bounds.of(mesh.mapped(motion), mesh.vertexCount()).minZ();
        Matrix4x3d settled = new Matrix4x3d().translation(0, 0, -lowest).mul(motion);
        Mesh moved = mesh.copy();
        moved.transform(settled);
        moved.raiseTo(0);
        adopt(moved);
        grid.move(settled);
    }

    public void advance(double seconds, Settings settings) {
        clock.advance(seconds, new MeshSolid(mesh), settings);
    }

    /** Sets each point's z half way up the metal at its x and y, or up the whole piece if there is none there. */
    public void embed(double[] points) {
        double above = Bounds.of(mesh).maxZ() + 1;
        for (int at = 0; at < points.length; at += 3) {
            double top = bvh.pick(new Vector3d(points[at], points[at + 1], above), new Vector3d(0, 0, -1))
                    .map(crossing -> above - crossing.distance())
                    .orElse(above - 1);
            double bottom = bvh.pick(new Vector3d(points[at], points[at + 1], -1), new Vector3d(0, 0, 1))
                    .map(crossing -> crossing.distance() - 1)
                    .orElse(0.0);
            points[at + 2] = (top + bottom) / 2;
        }
    }

    /** Voxels hold the temperature at their centres, so a cooling skin is extrapolated from two depths. */
    public float[] surfaceTemperatures() {
        int count = mesh.vertexCount();
        float[] points = new float[6 * count];
        for (int at = 0; at < 3 * count; at++) {
            points[at] = (float) (mesh.positions()[at] - 0.5 * resolution.voxel() * normals[at]);
            points[3 * count + at] = (float) (mesh.positions()[at] - 1.5 * resolution.voxel() * normals[at]);
        }
        VoxelGrid.Samples samples = grid.sample(new Matrix4x3d(), points);
        Spread all = grid.temperature();
        float[] temperatures = new float[count];
        for (int v = 0; v < count; v++) {
            double outer = Double.isNaN(samples.temperature(v)) ? all.mean() : samples.temperature(v);
            double inner = samples.temperature(count + v);
            // At a step in temperature the slope is no guide, and the skin stays near the outer voxel.
            double fall = inner > outer ? Math.min((inner - outer) / 2, 0.15 * Math.abs(outer)) : 0;
            temperatures[v] = (float) (outer - fall);
        }
        return temperatures;
    }

    /** The volume that the mesh should have, which corrections aim at so that their residues cannot add up. */
    double accountedVolume() {
        return accountedVolume;
    }

    void account(double volume) {
        accountedVolume = volume;
    }

    double edge() {
        return resolution.edge();
    }

    public double initialVolume() {
        return initialVolume;
    }

    public Mesh mesh() {
        return mesh;
    }

    public float[] normals() {
        return normals;
    }

    public Bvh bvh() {
        return bvh;
    }

    public VoxelGrid grid() {
        return grid;
    }
}
