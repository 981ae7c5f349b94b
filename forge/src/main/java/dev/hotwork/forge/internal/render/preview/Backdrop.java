package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.internal.render.scene.Floor;
import dev.hotwork.forge.internal.render.scene.GroundShader;
import dev.hotwork.forge.internal.render.scene.Part;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Draws a scene's ground, in a dim light and with the shadow of what stands on it. */
final class Backdrop {
    static final Vector3fc DARK = new Vector3f(0.004f, 0.0045f, 0.006f);

    /** Millimetres in front of the piece at which the rays start, so that no hill is behind them. */
    private static final double STAND_BACK = 1e5;

    private Backdrop() {}

    /** Returns the ground by pixel, and also paints it onto the canvas wherever it hides something there. */
    static Canvas draw(Floor floor, List<Part> stand, PreviewCamera camera, Canvas drawn) {
        Canvas ground = shadow(floor, stand, camera);
        GroundShader shader = GroundShader.of(floor).orElse(null);
        Matrix4x3d toWorld = camera.view.invert(new Matrix4x3d());
        Vector3dc heading = toWorld.transformDirection(new Vector3d(0, 0, -1));
        double pixelWidth = heading.length();
        double start = STAND_BACK / pixelWidth;
        IntStream.range(0, PreviewCamera.WIDTH * PreviewCamera.HEIGHT)
                .parallel()
                .forEach(pixel -> {
                    int x = pixel % PreviewCamera.WIDTH;
                    int y = pixel / PreviewCamera.WIDTH;
                    Vector3d origin = toWorld.transformPosition(new Vector3d(x, y, start));
                    GroundShader.Sample hit = shader == null
                                    || (drawn.isCovered(Raster.sample(x, y, 0))
                                            && isHidden(drawn, x, y, start - shader.distance(origin, heading)))
                            ? null
                            : shader.hit(origin, heading, pixelWidth, 0);
                    Vector3f colour = new Vector3f(DARK);
                    if (hit != null) {
                        float light = PreviewCamera.vignette(pixel) * (1 - 0.8f * ground.rgb[3 * pixel]);
                        colour.lerp(shade(hit, camera).mul(light).add(hit.emission()), hit.opacity());
                        for (int n = 0; n < Raster.SAMPLES * Raster.SAMPLES; n++) {
                            drawn.put(Raster.sample(x, y, n), colour, (float)
                                    (Raster.SAMPLES * (start - hit.distance())));
                        }
                    }
                    ground.set(pixel, colour);
                });
        return ground;
    }

    /** Whether all of a pixel shows something that is nearer than a point, in pixels towards the eye. */
    private static boolean isHidden(Canvas drawn, int x, int y, double nearness) {
        for (int n = 0; n < Raster.SAMPLES * Raster.SAMPLES; n++) {
            if (!drawn.hides(Raster.sample(x, y, n), (float) (Raster.SAMPLES * nearness))) {
                return false;
            }
        }
        return true;
    }

    private static Vector3f shade(GroundShader.Sample hit, PreviewCamera camera) {
        Vector3f normal = new Vector3f()
                .set(camera.view.transformDirection(new Vector3d(hit.normal())).normalize());
        float lit = Math.max(0, normal.dot(Raster.LIGHT));
        float smooth = 1 - hit.roughness();
        float shine = smooth * smooth * (float) Math.pow(Math.max(0, normal.dot(Preview.HALFWAY)), 4 + 20 * smooth);
        Vector3f mirrored = new Vector3f(0.04f).lerp(hit.albedo(), hit.metallic());
        return new Vector3f(hit.albedo())
                .mul((0.02f + 0.13f * lit * lit * lit) * (1 - 0.5f * hit.metallic()))
                .fma(0.4f * shine, mirrored);
    }

    private static Canvas shadow(Floor floor, List<Part> stand, PreviewCamera camera) {
        Canvas shadow = new Canvas(PreviewCamera.WIDTH, PreviewCamera.HEIGHT);
        Vector3f white = new Vector3f(1);
        double level = floor.heightAt(0, 0);
        for (Part part : stand) {
            IntFunction<Vector3f> corner = at -> new Vector3f()
                    .set(camera.project(new Vector3d(
                            part.positions[3 * part.triangles[at]],
                            part.positions[3 * part.triangles[at] + 1],
                            level)));
            for (int at = 0; at < part.triangles.length; at += 3) {
                shadow.triangle(corner.apply(at), corner.apply(at + 1), corner.apply(at + 2), (u, v) -> white);
            }
        }
        shadow.blur(24);
        return shadow;
    }
}
