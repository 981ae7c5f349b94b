package dev.hotwork.forge.internal.render.look;

import dev.hotwork.forge.Field;
import dev.hotwork.forge.Layer;
import dev.hotwork.forge.internal.Directions;
import dev.hotwork.forge.internal.forming.VerticalProbe;
import dev.hotwork.forge.internal.forming.surface.FreeEdge;
import dev.hotwork.forge.internal.heat.Hardness;
import dev.hotwork.forge.internal.heat.Rockwell;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.remesh.Creases;
import dev.hotwork.solver.internal.grid.Voxels;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Reads a piece's layers and fields for display. */
public final class Probes {
    private Probes() {}

    /** By vertex. */
    public static IntToDoubleFunction layer(PieceState body, Layer layer) {
        Mesh mesh = body.mesh();
        return switch (layer) {
            case TEMPERATURE -> {
                float[] temperatures = body.surfaceTemperatures();
                yield v -> temperatures[v];
            }
            case STRAIN -> v -> mesh.layer(v, Layers.STRAIN);
            case HARDNESS -> v -> Hardness.of(mesh, v);
            case VICKERS -> v -> body.alloy().softVickers() * Hardness.of(mesh, v);
            case ROCKWELL -> v -> Rockwell.of(body.alloy().softVickers() * Hardness.of(mesh, v));
            case POLISH -> v -> mesh.layer(v, Layers.POLISH);
            case LAYER -> v -> mesh.layer(v, Layers.LAYER);
        };
    }

    /** By vertex; 0 in a model with no voxels. */
    static IntToDoubleFunction stress(PieceState body) {
        if (body.interior().grid().isEmpty()) {
            return v -> 0;
        }
        Voxels voxels = voxels(body);
        return v -> voxels.sample(body.mesh().position(v, new Vector3d()), voxels::stress);
    }

    public static Voxels voxels(PieceState body) {
        return new Voxels(body.interior()
                .grid()
                .orElseThrow(() -> new IllegalStateException("the surface model has no voxels; use the voxel model")));
    }

    /** By metal cell. */
    public static IntToDoubleFunction field(Voxels voxels, Field field) {
        return switch (field) {
            case TEMPERATURE -> voxels::temperature;
            case PLASTICITY -> voxels::plasticity;
            case STRESS -> voxels::stress;
            case SHEAR -> voxels::shear;
            case STRAIN -> voxels::strain;
            case DISPLACEMENT -> cell -> voxels.displacement(cell).length();
            case MATERIAL -> cell -> 1;
            case SURFACE -> cell -> voxels.isSurface(cell) ? 1 : 0;
            case HARDNESS -> voxels::hardness;
            case FILL -> voxels::fill;
        };
    }

    public static int[] edgeVertices(PieceState body, Settings settings) {
        Mesh mesh = body.mesh();
        int[] nearest =
                Creases.nearest(mesh, Creases.among(mesh, mesh.vertices()), settings.get(Parameter.EDGE_THRESHOLD));
        return IntStream.range(0, nearest.length).filter(v -> nearest[v] >= 0).toArray();
    }

    /** The way from a point of the surface to the nearest free edge, across a unit normal. */
    public static Vector3d flow(PieceState body, Vector3dc point, Vector3dc normal) {
        Matrix4x3d frame = Directions.frame(point, normal, new Vector3d(1, 0, 0));
        FreeEdge edge = FreeEdge.nearest(new VerticalProbe(body, frame), 0, 0);
        return frame.transformDirection(new Vector3d(edge.x(), edge.y(), 0)).mul(edge.distance());
    }
}
