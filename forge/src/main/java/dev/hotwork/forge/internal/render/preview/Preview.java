package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Colouring;
import dev.hotwork.forge.internal.render.scene.AnvilMesh;
import dev.hotwork.forge.internal.render.scene.Floor;
import dev.hotwork.forge.internal.render.scene.Part;
import dev.hotwork.mesh.internal.core.Mesh;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A piece as it looks: lit metal, its own glow, a shadow, and the light that it spills. */
public final class Preview {
    static final Vector3fc HALFWAY = new Vector3f(Raster.LIGHT).add(0, 0, 1).normalize();

    private static final Vector3fc TABLE = new Vector3f(0.022f, 0.024f, 0.029f);

    /** Millimetres below the anvil's face down to which metal still shades and lights it. */
    private static final double BELOW_FACE = 5;

    /** The share of the picture that a piece takes on its own. */
    private static final double FILL = 0.88;

    /** Light from all around. An etched piece gets more, so that the bands on its sides can be read too. */
    private static final float AMBIENT = 0.04f;

    private static final float ETCH_AMBIENT = 0.2f;

    private final PreviewCamera camera;
    private final Canvas drawn;

    /** The piece's light and shadow on the plane z = 0. */
    private final Haze spill = new Haze(PreviewCamera.WIDTH, PreviewCamera.HEIGHT);

    private final Haze shadow = new Haze(PreviewCamera.WIDTH, PreviewCamera.HEIGHT);

    private Preview(PieceState body, PreviewCamera camera) {
        this(body, camera, Colouring.metal(body), Colouring.emission(body.surfaceTemperatures()), AMBIENT);
    }

    /** With each vertex's own colour and light, and the share of its colour that shows in the shade. */
    private Preview(PieceState body, PreviewCamera camera, float[] metal, float[] emission, float ambient) {
        this.camera = camera;
        Vector3f own = new Vector3f();
        drawn = Raster.draw(body, camera, (spot, normal, out) -> {
            float lit = Math.max(0, normal.dot(Raster.LIGHT));
            float shine = (float) Math.pow(Math.max(0, normal.dot(HALFWAY)), 60);
            spot.of(metal, own).mul(spot.etch(body.lamination()));
            spot.of(emission, out);
            // Bright metal mirrors a window above the eye, and scale only scatters the light.
            float mirrored = own.z * (float) eighthPower(Math.max(0, normal.dot(HALFWAY)));
            float reflected = (ambient + 0.3f * lit * lit + 0.55f * mirrored + 0.5f * shine) / (1 + 40 * out.x);
            // True glow is equally bright every way and would hide the form, so it is shaded too.
            return out.mul(0.16f + 1.1f * lit * lit + 0.35f * shine).fma(reflected, own);
        });
        cast(body.mesh(), emission);
    }

    /** On a dark plane, or on its anvil in the dark if that is finite. */
    static BufferedImage look(PieceState body) {
        return alone(body, new Preview(body, new PreviewCamera(body.mesh(), FILL)));
    }

    /** The same, as if the piece were cold, polished and etched. */
    static BufferedImage etch(PieceState body) {
        float[] metal = Colouring.polished(body);
        PreviewCamera camera = new PreviewCamera(body.mesh(), FILL);
        return alone(body, new Preview(body, camera, metal, new float[metal.length], ETCH_AMBIENT));
    }

    private static BufferedImage alone(PieceState body, Preview preview) {
        boolean onPlane = body.anvil().isEndless();
        if (!onPlane) {
            preview.draw(AnvilMesh.under(body).steel(), Preview::nearFace);
        }
        return preview.over(Canvas.Background.far((x, y, out) -> preview.underPiece(
                x, y, onPlane ? 1 : 0, out.set(onPlane ? TABLE : Backdrop.DARK).mul(PreviewCamera.vignette(x, y)))));
    }

    /** On an anvil's parts, of which the steel comes first, on a ground. */
    public static BufferedImage scene(PieceState body, List<Part> stand, Floor floor) {
        Preview preview = new Preview(body, PreviewCamera.withAnvil(body.mesh(), body.anvil(), 0.74));
        preview.draw(stand.get(0), body.anvil().isEndless() ? level -> level > 0.999f ? 1 : 0 : Preview::nearFace);
        stand.stream().skip(1).forEach(part -> preview.draw(part, level -> 0));
        return preview.over(new Backdrop(floor, stand, preview.camera));
    }

    /** The piece's light and shadow fade round an edge or a horn, as that falls away from the plane that they lie on. */
    private static double nearFace(double level) {
        return eighthPower(Math.max(0, level));
    }

    private static double eighthPower(double value) {
        double square = value * value;
        return square * square * square * square;
    }

    /** {@code catches} gives the share of the piece's light and shadow at a point, from the z of its normal. */
    private void draw(Part part, DoubleUnaryOperator catches) {
        Vector3f up = new Vector3f()
                .set(camera.view.transformDirection(new Vector3d(0, 0, 1)).normalize());
        Vector3f colour = new Vector3f();
        Raster.draw(part, camera, drawn, (point, normal) -> {
            float lit = Math.max(0, normal.dot(Raster.LIGHT));
            int x = Math.max(0, Math.min(PreviewCamera.WIDTH - 1, (int) point.x));
            int y = Math.max(0, Math.min(PreviewCamera.HEIGHT - 1, (int) point.y));
            colour.set(part.finish.colour()).mul((0.05f + 0.22f * lit * lit) * PreviewCamera.vignette(x, y));
            return underPiece(x, y, (float) catches.applyAsDouble(normal.dot(up)), colour);
        });
    }

    /** Gives a colour some share of the piece's light and shadow at a pixel. */
    private Vector3f underPiece(int x, int y, float share, Vector3f colour) {
        if (share == 0) {
            return colour;
        }
        float unshaded = 1 - 0.9f * shadow.at(x, y, 0);
        float glow = 0.13f * share * unshaded;
        return colour.mul(1 - share + share * unshaded)
                .add(glow * spill.at(x, y, 0), glow * spill.at(x, y, 1), glow * spill.at(x, y, 2));
    }

    private BufferedImage over(Canvas.Background background) {
        return drawn.over(background, ToneCurve.FILM);
    }

    private void cast(Mesh mesh, float[] emission) {
        double[] flat = mesh.mapped(new Matrix4x3d(camera.view).scale(1, 1, 0));
        Vector3f white = new Vector3f(1);
        Vector3f glow = new Vector3f();
        for (int t = 0; t < mesh.triangleCount(); t++) {
            if (hangsBelowTheFace(mesh, t)) {
                continue;
            }
            Vector3f a = Raster.corner(mesh, flat, t, 0);
            Vector3f b = Raster.corner(mesh, flat, t, 1);
            Vector3f c = Raster.corner(mesh, flat, t, 2);
            int at = 3 * mesh.corners()[3 * t];
            glow.set(emission[at], emission[at + 1], emission[at + 2]);
            spill.triangle(a, b, c, glow);
            shadow.triangle(a, b, c, white);
        }
        spill.blur(6);
        shadow.blur(2);
    }

    /** Metal under the horn or beside the anvil throws no shadow up onto it. */
    private static boolean hangsBelowTheFace(Mesh mesh, int triangle) {
        return mesh.positions()[3 * mesh.corners()[3 * triangle] + 2] < -BELOW_FACE;
    }
}
