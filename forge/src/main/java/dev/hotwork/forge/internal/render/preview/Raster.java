package dev.hotwork.forge.internal.render.preview;

import static dev.hotwork.forge.internal.render.preview.Canvas.SAMPLES;

import dev.hotwork.forge.internal.piece.Lamination;
import dev.hotwork.forge.internal.piece.PieceState;
import dev.hotwork.forge.internal.render.look.Stripes;
import dev.hotwork.forge.internal.render.scene.Part;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import java.util.function.BiFunction;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Draws a mesh onto a canvas. */
final class Raster {

    /** In the eye's frame: x right, y down the picture, z towards the eye. */
    static final Vector3fc LIGHT = new Vector3f(-0.45f, -0.8f, 0.3f).normalize();

    /** Lights a point of the surface. */
    interface Material {
        /** The normal is a unit vector in the eye's frame, on the side that is seen. */
        Vector3f shade(Spot spot, Vector3fc normal, Vector3f out);
    }

    /** A point of a triangle, which reads values given by vertex. */
    static final class Spot {
        private final int[] vertices = new int[3];
        private final float[] weights = new float[3];

        /** The layer coordinate at each corner, and how much of it one sample covers. */
        private final double[] layers = new double[3];

        private double layersASample;

        /** Takes a triangle, with its corners' places on the canvas. */
        private void enter(Mesh mesh, int triangle, Vector3fc a, Vector3fc b, Vector3fc c) {
            for (int i = 0; i < 3; i++) {
                vertices[i] = mesh.corners()[3 * triangle + i];
                layers[i] = mesh.layer(vertices[i], Layers.LAYER);
            }
            double toB = layers[1] - layers[0];
            double toC = layers[2] - layers[0];
            double area = facing(a, b, c);
            double acrossX = toB * (c.y() - a.y()) - toC * (b.y() - a.y());
            double acrossY = toC * (b.x() - a.x()) - toB * (c.x() - a.x());
            layersASample = (Math.abs(acrossX) + Math.abs(acrossY)) / (Math.abs(area) + 1e-9);
        }

        /** The etch's shade over a whole pixel here, so that layers too fine to see blend to grey without a moire. */
        float etch(@Nullable Lamination lamination) {
            double layer = layers[0] + weights[1] * (layers[1] - layers[0]) + weights[2] * (layers[2] - layers[0]);
            return Stripes.shade(lamination, layer, SAMPLES * layersASample);
        }

        Vector3f of(float[] triples, Vector3f out) {
            out.zero();
            for (int i = 0; i < 3; i++) {
                int at = 3 * vertices[i];
                out.add(weights[i] * triples[at], weights[i] * triples[at + 1], weights[i] * triples[at + 2]);
            }
            return out;
        }
    }

    private Raster() {}

    /** Draws one of a scene's plain, closed parts. The shader gets the point, with x and y in pixels, and its normal. */
    static void draw(Part part, PreviewCamera camera, Canvas canvas, BiFunction<Vector3f, Vector3f, Vector3f> shader) {
        Vector3f point = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int at = 0; at < part.triangles.length; at += 3) {
            Vector3f[] points = new Vector3f[3];
            Vector3f[] normals = new Vector3f[3];
            for (int i = 0; i < 3; i++) {
                points[i] = new Vector3f()
                        .set(camera.project(triple(part.positions, part.triangles[at + i])))
                        .mul(SAMPLES);
                normals[i] = new Vector3f()
                        .set(camera.view
                                .transformDirection(triple(part.normals, part.triangles[at + i]))
                                .normalize());
            }
            if (!(facing(points[0], points[1], points[2]) > 0)) {
                continue;
            }
            canvas.triangle(
                    points[0],
                    points[1],
                    points[2],
                    (u, v) -> shader.apply(
                            mix(points, u, v, point).div(SAMPLES),
                            mix(normals, u, v, normal).normalize()));
        }
    }

    /** Twice a triangle's area on the canvas, positive if the eye sees its outside. The view's mirrored y reverses the winding. */
    private static float facing(Vector3fc a, Vector3fc b, Vector3fc c) {
        return (c.x() - a.x()) * (b.y() - a.y()) - (c.y() - a.y()) * (b.x() - a.x());
    }

    private static Vector3d triple(float[] values, int n) {
        return new Vector3d(values[3 * n], values[3 * n + 1], values[3 * n + 2]);
    }

    private static Vector3f mix(Vector3f[] corners, float u, float v, Vector3f out) {
        Vector3f a = corners[0];
        Vector3f b = corners[1];
        Vector3f c = corners[2];
        float w = 1 - u - v;
        return out.set(w * a.x + u * b.x + v * c.x, w * a.y + u * b.y + v * c.y, w * a.z + u * b.z + v * c.z);
    }

    static Canvas draw(PieceState body, PreviewCamera camera, Material material) {
        Mesh mesh = body.mesh();
        Canvas canvas = new Canvas(PreviewCamera.WIDTH, PreviewCamera.HEIGHT);
        double[] seen = mesh.mapped(new Matrix4x3d().scaling(SAMPLES).mul(camera.view));
        float[] byCorner = Normals.byCorner(mesh);
        Spot spot = new Spot();
        Vector3f[] normals = new Vector3f[3];
        Vector3f normal = new Vector3f();
        Vector3f colour = new Vector3f();
        for (int t = 0; t < mesh.triangleCount(); t++) {
            Vector3f a = corner(mesh, seen, t, 0);
            Vector3f b = corner(mesh, seen, t, 1);
            Vector3f c = corner(mesh, seen, t, 2);
            float facing = facing(a, b, c);
            if (!(facing > 0) && mesh.isClosed()) {
                continue;
            }
            for (int i = 0; i < 3; i++) {
                Vector3d own = triple(byCorner, 3 * t + i);
                normals[i] =
                        new Vector3f().set(camera.view.transformDirection(own).normalize(Math.signum(facing)));
            }
            spot.enter(mesh, t, a, b, c);
            canvas.triangle(a, b, c, (u, v) -> {
                spot.weights[0] = 1 - u - v;
                spot.weights[1] = u;
                spot.weights[2] = v;
                mix(normals, u, v, normal).normalize();
                return material.shade(spot, normal, colour);
            });
        }
        return canvas;
    }

    static Vector3f corner(Mesh mesh, double[] points, int triangle, int i) {
        int at = 3 * mesh.corners()[3 * triangle + i];
        return new Vector3f((float) points[at], (float) points[at + 1], (float) points[at + 2]);
    }
}
