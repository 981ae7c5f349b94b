package dev.hotwork.forge.internal.export;

import dev.hotwork.forge.Field;
import dev.hotwork.forge.Layer;
import dev.hotwork.forge.internal.Body;
import dev.hotwork.forge.internal.MeshSolid;
import dev.hotwork.forge.internal.export.FieldImage.Channel;
import dev.hotwork.forge.internal.look.Probes;
import dev.hotwork.mesh.internal.Bounds;
import dev.hotwork.mesh.internal.Measures;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.grid.Block;
import dev.hotwork.solver.internal.grid.Lattice;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3i;

/** Voxels for a piece that has none: the fill of its shape, with the temperature and strain of the nearest surface. */
final class SkinImage {
    /** Each metal cell costs a search, and the inside has no detail to show. */
    private static final double MOST_CELLS = 100_000;

    private SkinImage() {}

    static FieldImage of(Body body, Settings settings) {
        Mesh mesh = body.mesh();
        double thickness = mesh.isClosed() ? 0 : settings.get(Parameter.SHELL_THICKNESS);
        Lattice lattice = fit(Bounds.of(mesh), 2 * Math.max(body.edge(), thickness));
        Matrix4x3d fromCubes = new Matrix4x3d()
                .scaling(lattice.size())
                .translate(lattice.firstX(), lattice.firstY(), lattice.firstZ());
        float[] fill = fill(body, settings, lattice, fromCubes.invert(new Matrix4x3d()));
        int[] nearest = new int[fill.length];
        Vector3d centre = new Vector3d();
        for (int z = 0, cell = 0; z < lattice.nz(); z++) {
            for (int y = 0; y < lattice.ny(); y++) {
                for (int x = 0; x < lattice.nx(); x++, cell++) {
                    fromCubes.transformPosition(centre.set(x + 0.5, y + 0.5, z + 0.5));
                    nearest[cell] = fill[cell] > 0 ? body.bvh().nearest(centre).triangle() : 0;
                }
            }
        }
        return new FieldImage(
                lattice,
                new Matrix4x3d(),
                cell -> fill[cell] > 0,
                List.of(
                        Channel.of(Field.TEMPERATURE, mean(body, Layer.TEMPERATURE, nearest)),
                        Channel.of(Field.STRAIN, mean(body, Layer.STRAIN, nearest)),
                        Channel.of(Field.MATERIAL, cell -> 1),
                        Channel.of(Field.FILL, cell -> fill[cell])));
    }

    private static Lattice fit(Bounds b, double size) {
        Lattice lattice = Lattice.around(
                new Vector3d(b.minX(), b.minY(), b.minZ()), new Vector3d(b.maxX(), b.maxY(), b.maxZ()), size);
        return lattice.cellsWanted() > MOST_CELLS ? fit(b, 1.25 * size) : lattice;
    }

    /** A shell's metal is shared among its vertices by area, and each one's goes to the cell that holds it. */
    private static float[] fill(Body body, Settings settings, Lattice lattice, Matrix4x3d toCubes) {
        Mesh mesh = body.mesh();
        float[] fill = new float[lattice.cells()];
        if (mesh.isClosed()) {
            Block all = new Block(new Vector3i(), new Vector3i(lattice.nx(), lattice.ny(), lattice.nz()));
            new MeshSolid(mesh).fill(toCubes, lattice, all, fill);
            return fill;
        }
        double[] areas = Measures.vertexAreas(mesh);
        double each = body.metal(settings) / Measures.area(mesh) / Math.pow(lattice.size(), 3);
        Vector3d p = new Vector3d();
        for (int v = 0; v < areas.length; v++) {
            toCubes.transformPosition(mesh.position(v, p));
            int cell = ((int) p.z) * lattice.plane() + ((int) p.y) * lattice.nx() + (int) p.x;
            fill[cell] = (float) Math.min(1, fill[cell] + each * areas[v]);
        }
        return fill;
    }

    /** Over the corners of each cell's triangle. */
    private static IntToDoubleFunction mean(Body body, Layer layer, int[] triangles) {
        IntToDoubleFunction value = Probes.layer(body, layer);
        int[] corners = body.mesh().corners();
        return cell -> (value.applyAsDouble(corners[3 * triangles[cell]])
                        + value.applyAsDouble(corners[3 * triangles[cell] + 1])
                        + value.applyAsDouble(corners[3 * triangles[cell] + 2]))
                / 3;
    }
}
