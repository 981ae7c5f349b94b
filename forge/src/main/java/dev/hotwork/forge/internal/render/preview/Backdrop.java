package dev.hotwork.forge.internal.render.preview;

import dev.hotwork.forge.internal.render.scene.Floor;
import dev.hotwork.forge.internal.render.scene.GroundShader;
import dev.hotwork.forge.internal.render.scene.Part;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Matrix4x3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws a scene's ground, in a dim light and with the shadow of what stands on it. */
final class Backdrop implements Canvas.Background {
    static final Vector3fc DARK = new Vector3f(0.004f, 0.0045f, 0.006f);

    /** Millimetres in front of the piece at which the rays start, so that no hill is behind them. */
    private static final double STAND_BACK = 1e5;

    /** Where the ground's finest detail is several pixels wide, only points up to this many pixels apart are shaded. */
    private static final int MOST_STRIDE = 4;

    /** The share of a length on level ground that the camera's slant leaves. */
    private static final double FORESHORTENED = 0.7;

    /** Ground that recedes by more than this between neighbouring points, in strides, may have a hill's outline between them. */
    private static final float STEEPEST = 4;

    /** The numbers for each point: red, green, blue and nearness. */
    private static final int NUMBERS = 4;

    private final PreviewCamera camera;
    private final @Nullable GroundShader shader;
    private final Haze shadow;
    private final Matrix4x3dc toWorld;
    private final Vector3dc heading;
    private final double start;
    private final int stride;
    private final int columns;

    /** Those points, row by row. */
    private final float[] points;

    Backdrop(Floor floor, List<Part> stand, PreviewCamera camera) {
        this.camera = camera;
        shader = GroundShader.of(floor).orElse(null);
        shadow = shadow(floor, stand, camera);
        toWorld = camera.view.invert(new Matrix4x3d());
        heading = toWorld.transformDirection(new Vector3d(0, 0, -1));
        start = STAND_BACK / heading.length();
        double detail = shader == null ? 0 : FORESHORTENED * shader.finestDetail() / heading.length();
        stride = (int) Math.max(1, Math.min(MOST_STRIDE, detail));
        columns = PreviewCamera.WIDTH / stride + 2;
        points = new float[NUMBERS * columns * (PreviewCamera.HEIGHT / stride + 2)];
        IntStream.range(0, points.length / NUMBERS).parallel().forEach(this::shadePoint);
    }

    private void shadePoint(int point) {
        Vector3f colour = new Vector3f();
        points[NUMBERS * point + 3] = trace(point % columns * stride, point / columns * stride, colour);
        Canvas.put(colour, points, NUMBERS * point);
    }

    @Override
    public void shade(int y, float[] nearness, float[] rgb) {
        Vector3f colour = new Vector3f();
        for (int left = 0, at = NUMBERS * (y / stride * columns);
                left < nearness.length;
                left += stride, at += NUMBERS) {
            int end = Math.min(nearness.length, left + stride);
            if (isSmooth(at + 3)) {
                float down = y % stride / (float) stride;
                for (int channel = 0; channel < 3; channel++) {
                    blend(at + channel, down, rgb, 3 * left + channel, 3, end - left);
                }
                blend(at + 3, down, nearness, left, 1, end - left);
            } else {
                for (int x = left; x < end; x++) {
                    nearness[x] = trace(x, y, colour);
                    Canvas.put(colour, rgb, 3 * x);
                }
            }
        }
    }

    /** Whether the ground goes on unbroken from the point with this nearness to those beside and below it. */
    private boolean isSmooth(int at) {
        float most = STEEPEST * stride;
        int below = at + NUMBERS * columns;
        return Math.abs(points[at] - points[at + NUMBERS]) < most
                && Math.abs(points[at] - points[below]) < most
                && Math.abs(points[below] - points[below + NUMBERS]) < most;
    }

    /** Writes one of the numbers for some pixels between a point and the next, a share of the way down to the next row. */
    private void blend(int at, float down, float[] out, int first, int step, int count) {
        int below = at + NUMBERS * columns;
        float left = points[at] + down * (points[below] - points[at]);
        float rise = (points[at + NUMBERS] + down * (points[below + NUMBERS] - points[at + NUMBERS]) - left) / stride;
        for (int n = 0; n < count; n++) {
            out[first + n * step] = left + n * rise;
        }
    }

    /** Follows a pixel's own ray, writes the ground's colour there, and returns its nearness. */
    float trace(int x, int y, Vector3f colour) {
        colour.set(DARK);
        Vector3d origin = toWorld.transformPosition(new Vector3d(x, y, start));
        GroundShader.Sample hit = shader == null ? null : shader.hit(origin, heading, heading.length(), 0);
        if (hit == null) {
            return Canvas.FAR;
        }
        float shaded = shadow.at(Math.min(x, PreviewCamera.WIDTH - 1), Math.min(y, PreviewCamera.HEIGHT - 1), 0);
        colour.lerp(
                lit(hit).mul(PreviewCamera.vignette(x, y) * (1 - 0.8f * shaded)).add(hit.emission()), hit.opacity());
        return (float) (start - hit.distance());
    }

    private Vector3f lit(GroundShader.Sample hit) {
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

    private static Haze shadow(Floor floor, List<Part> stand, PreviewCamera camera) {
        Haze shadow = new Haze(PreviewCamera.WIDTH, PreviewCamera.HEIGHT);
        Vector3f white = new Vector3f(1);
        double level = floor.heightAt(0, 0);
        for (Part part : stand) {
            IntFunction<Vector3f> corner = at -> new Vector3f()
                    .set(camera.project(new Vector3d(
                            part.positions[3 * part.triangles[at]],
                            part.positions[3 * part.triangles[at] + 1],
                            level)));
            for (int at = 0; at < part.triangles.length; at += 3) {
                shadow.triangle(corner.apply(at), corner.apply(at + 1), corner.apply(at + 2), white);
            }
        }
        shadow.blur(6);
        return shadow;
    }
}
