package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.ColorMode;
import dev.hotwork.forge.internal.forming.VerticalProbe;
import dev.hotwork.forge.internal.forming.surface.FreeEdge;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Colouring;
import dev.hotwork.forge.internal.render.look.Probes;
import dev.hotwork.forge.internal.render.look.Scale;
import dev.hotwork.forge.internal.render.scene.AnvilMesh;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.solver.internal.grid.Voxels;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Pictures of a piece in false colour, or in grey with marks over it. */
final class Diagrams {
    private static final double FILL = 0.76;
    private static final float BACKGROUND = 0.008f;

    /** How much brighter a finite anvil is than the background, in full light. It stays darker than a grey piece. */
    private static final float ANVIL = 0.022f;

    private static final Color PRIMARY = new Color(0xffb020);
    private static final Color SECONDARY = new Color(0x50c8ff);

    /** Pixels between flow arrows, and the least between voxel arrows. */
    private static final int FLOW_SPACING = 44;

    private static final int ARROW_SPACING = 13;

    private Diagrams() {}

    static BufferedImage coloured(PieceState body, ColorMode mode) {
        Colouring colouring = Colouring.of(body, mode);
        try (Ink ink = shaded(body, new PreviewCamera(body.mesh(), FILL), colouring.colours())) {
            for (int n = 0; n < colouring.scales().size(); n++) {
                ink.legend(colouring.scales().get(n), n);
            }
            return ink.image;
        }
    }

    /** The flow directions of a blow straight down, at points spread over the top of the piece. */
    static BufferedImage flow(PieceState body) {
        PreviewCamera camera = new PreviewCamera(body.mesh(), FILL);
        Bounds bounds = Bounds.of(body.mesh());
        double pixel = 1 / camera.view.transformDirection(new Vector3d(1, 0, 0)).length();
        double spacing =
                Math.min(FLOW_SPACING * pixel, Math.max(18 * pixel, Math.min(bounds.sizeX(), bounds.sizeY()) / 2));
        int columns = (int) Math.max(1, bounds.sizeX() / spacing);
        int rows = (int) Math.max(1, bounds.sizeY() / spacing);
        VerticalProbe probe = new VerticalProbe(body, new Matrix4x3d());
        try (Ink ink = grey(body, camera, 0.12f)) {
            for (int n = 0; n < columns * rows; n++) {
                Vector3d point = new Vector3d(
                        bounds.minX() + bounds.sizeX() * (n % columns + 0.5) / columns,
                        bounds.minY() + bounds.sizeY() * (Math.floorDiv(n, columns) + 0.5) / rows,
                        bounds.maxZ() + 1);
                body.bvh().pick(point, new Vector3d(0, 0, -1)).ifPresent(hit -> {
                    point.z -= hit.distance();
                    FreeEdge edge = FreeEdge.nearest(probe, point.x, point.y);
                    Vector3d from = camera.project(point);
                    ink.arrow(
                            from,
                            camera.project(new Vector3d(-edge.y(), edge.x(), 0)
                                    .mul(0.3 * spacing)
                                    .add(point)),
                            SECONDARY);
                    ink.arrow(
                            from,
                            camera.project(new Vector3d(edge.x(), edge.y(), 0)
                                    .mul(0.7 * spacing)
                                    .add(point)),
                            PRIMARY);
                });
            }
            ink.title("Flow under a blow from above: primary in orange, secondary in blue");
            return ink.image;
        }
    }

    static BufferedImage edges(PieceState body, Settings settings) {
        PreviewCamera camera = new PreviewCamera(body.mesh(), FILL);
        Vector3dc eye = camera.towardsEye();
        int[] vertices = Probes.edgeVertices(body, settings);
        try (Ink ink = grey(body, camera, 0.12f)) {
            for (int v : vertices) {
                Vector3d point = body.mesh().position(v, new Vector3d());
                if (body.bvh()
                        .pick(point.fma(0.2 * body.edge(), eye, new Vector3d()), eye)
                        .isEmpty()) {
                    Vector3d seen = camera.project(point);
                    ink.dot(seen.x, seen.y, 1.8, PRIMARY);
                }
            }
            ink.title(vertices.length + " vertices within " + Ink.number(settings.get(Parameter.EDGE_THRESHOLD))
                    + " mm of an edge");
            return ink.image;
        }
    }

    /** An arrow for each voxel, seen through the metal. Of those that would crowd one spot, the longest is drawn. */
    static BufferedImage arrows(PieceState body, String label, BiFunction<Voxels, Integer, Vector3d> vector) {
        PreviewCamera camera = new PreviewCamera(body.mesh(), FILL);
        Voxels voxels = Probes.voxels(body);
        Comparator<Integer> bySize =
                Comparator.comparingDouble(cell -> vector.apply(voxels, cell).length());
        Map<List<Long>, Integer> longest = new LinkedHashMap<>();
        voxels.metal().filter(cell -> voxels.fill(cell) > 0.25).forEach(cell -> {
            Vector3d spot = camera.project(voxels.centre(cell)).div(ARROW_SPACING);
            longest.merge(List.of(Math.round(spot.x), Math.round(spot.y)), cell, BinaryOperator.maxBy(bySize));
        });
        double most = longest.values().stream()
                .max(bySize)
                .map(cell -> vector.apply(voxels, cell).length())
                .orElse(0.0);
        Scale scale = new Scale(label, 0, most, Scale.Ramp.BLUE_TO_RED);
        double pixel = 1 / camera.view.transformDirection(new Vector3d(1, 0, 0)).length();
        try (Ink ink = grey(body, camera, 0.05f)) {
            longest.values().stream().sorted(bySize).forEach(cell -> {
                Vector3d arrow = vector.apply(voxels, cell);
                if (arrow.length() > 0.03 * most) {
                    Vector3d centre = voxels.centre(cell);
                    Vector3d tip = centre.fma(
                            2.5 * ARROW_SPACING * pixel / Math.sqrt(most * arrow.length()), arrow, new Vector3d());
                    ink.arrow(camera.project(centre), camera.project(tip), Ink.colour(scale, arrow.length()));
                }
            });
            ink.legend(scale, 0);
            return ink.image;
        }
    }

    private static Ink grey(PieceState body, PreviewCamera camera, float brightness) {
        float[] colours = new float[3 * body.mesh().vertexCount()];
        Arrays.fill(colours, brightness);
        return shaded(body, camera, colours);
    }

    private static Ink shaded(PieceState body, PreviewCamera camera, float[] colours) {

        Canvas piece = Raster.draw(body, camera, (spot, normal, out) -> {
            float lit = 0.5f + 0.5f * normal.dot(Raster.LIGHT);
            return spot.of(colours, out).mul(0.25f + 0.95f * lit * lit);
        });
        if (!body.anvil().isEndless()) {
            Vector3f grey = new Vector3f();
            Raster.draw(AnvilMesh.under(body).steel(), camera, piece, (point, normal) -> {
                float lit = 0.5f + 0.5f * normal.dot(Raster.LIGHT);
                return grey.set(BACKGROUND + ANVIL * lit * lit);
            });
        }
        return new Ink(piece.over(Canvas.Background.far((x, y, out) -> out.set(BACKGROUND)), ToneCurve.PLAIN));
    }
}
