package dev.hotwork.forge.internal.grind;

import dev.hotwork.forge.internal.Directions;
import dev.hotwork.forge.internal.heat.StructureTransfer;
import dev.hotwork.forge.internal.piece.Handling;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Measures;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.MeshException;
import dev.hotwork.mesh.internal.remesh.Wedges;
import dev.hotwork.mesh.internal.solid.Cut;
import dev.hotwork.mesh.internal.spatial.Bvh;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.BitSet;
import java.util.OptionalDouble;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Grinds a piece against a tool that is a height field over its own frame: x along its width, z away from the metal.
 * Shearing that field flat keeps every volume and turns any tool into a plane, so one exact cut serves them all.
 *
 * @param radius of a wheel about the x axis, whose lowest line runs through the origin; infinite for a plane
 * @param width along x; beyond it the tool slopes away
 */
public record Grinding(Matrix4x3dc toWorld, double radius, double width) {
    /** The slope at which the tool leaves the metal: at its sides, and where a wheel would turn upright. */
    private static final double RUN_OUT = 3;

    /** Edge lengths: metal this near to the tool is polished, and a cut no deeper than the second takes nothing. */
    private static final double RUBBED = 0.03;

    private static final double LEAST_CUT = 1e-3;

    /** A wheel's frame, turned about its axis to face the nearest metal. */
    public static Grinding wheel(PieceState body, Vector3dc centre, Vector3dc axis, double radius, double width) {
        Bvh.Nearest nearest = body.bvh().nearest(centre);
        Vector3d away = centre.sub(nearest.point(), new Vector3d());
        if (away.length() == 0 || (body.mesh().isClosed() && body.bvh().encloses(centre))) {
            throw new IllegalArgumentException(
                    "the wheel's centre is inside the metal; move it out, or use a larger radius");
        }
        Vector3d normal = Directions.across(axis, away.normalize());
        return new Grinding(Directions.frame(centre, normal, axis).translate(0, 0, -radius), radius, width);
    }

    /** This tool, moved along its z axis until it is some way past first contact. */
    public Grinding sunk(PieceState body, double depth) {
        return new Grinding(
                toWorld.translate(0, 0, Bounds.of(flattened(body)).maxZ() - depth, new Matrix4x3d()), radius, width);
    }

    /** The volume taken; empty if the tool does not touch the piece, which is then as it was. */
    public OptionalDouble apply(PieceState body, Settings settings) {
        double edge = body.edge();
        Mesh flat = flattened(body);
        Bounds bounds = Bounds.of(flat);
        if (bounds.maxZ() < -RUBBED * edge) {
            return OptionalDouble.empty();
        }
        if (!flat.isClosed() || bounds.maxZ() < LEAST_CUT * edge) {
            polish(body.mesh(), flat, edge, settings);
            return OptionalDouble.of(0);
        }
        Mesh ground = cut(flat, bounds, body);
        polish(ground, ground, edge, settings);
        BitSet fresh = ground.select(v -> ground.positions()[3 * v + 2] > -LEAST_CUT * edge);
        shear(ground, 1, edge);
        Wedges.mark(ground, fresh);
        ground.transform(toWorld);
        body.interior().grid().ifPresent(grid -> StructureTransfer.expose(body, grid, ground, fresh));
        double removed = Math.max(0, body.volume() - Measures.volume(ground));
        Matrix4x3dc setDown = new Handling(body).afterGrinding(ground);
        body.interior().trim(ground, settings);
        body.place(ground, setDown);
        body.account(body.accountedVolume() - removed, removed);
        return OptionalDouble.of(removed);
    }

    private Mesh cut(Mesh flat, Bounds bounds, PieceState body) {
        double cell = Math.max(
                body.edge(),
                body.interior().grid().map(grid -> grid.layout().size()).orElse(0.0));
        try {
            Mesh ground = bounds.minZ() < -RUBBED * body.edge() ? Cut.below(flat, body.edge()) : null;
            if (ground == null || Measures.volume(ground) < 0.1 * cell * cell * cell) {
                throw new IllegalArgumentException(
                        "that would grind the whole piece away; the normal points from the metal that stays to the tool");
            }
            return ground;
        } catch (MeshException e) {
            throw new IllegalArgumentException(
                    "cannot grind there: " + e.getMessage() + "; cut deeper or less deep", e);
        }
    }

    private Mesh flattened(PieceState body) {
        Mesh flat = body.mesh().copy();
        flat.transform(toWorld.invert(new Matrix4x3d()));
        shear(flat, -1, body.edge());
        return flat;
    }

    private static void polish(Mesh mesh, Mesh flat, double edge, Settings settings) {
        flat.select(v -> flat.positions()[3 * v + 2] > -RUBBED * edge).stream()
                .forEach(v -> mesh.setLayer(
                        v,
                        Layers.POLISH,
                        Math.max(mesh.layer(v, Layers.POLISH), settings.get(Parameter.GRIND_POLISH))));
    }

    private void shear(Mesh mesh, int sign, double edge) {
        double[] p = mesh.positions();
        for (int at = 0; at < 3 * mesh.vertexCount(); at += 3) {
            p[at + 2] += sign * height(p[at], p[at + 1], edge);
        }
    }

    /** The run-out at the sides steepens over a few edges, the least that a mesh can show. */
    private double height(double x, double y, double edge) {
        double beyond = Math.max(0, Math.abs(x) - width / 2) / edge;
        double eased = Math.min(beyond, 2 * RUN_OUT);
        double side = edge * (eased * eased / 4 + RUN_OUT * (beyond - eased));
        if (Double.isInfinite(radius)) {
            return side;
        }
        double round = Math.min(Math.abs(y), radius * RUN_OUT / Math.sqrt(1 + RUN_OUT * RUN_OUT));
        return side + radius - Math.sqrt(radius * radius - round * round) + RUN_OUT * (Math.abs(y) - round);
    }
}
