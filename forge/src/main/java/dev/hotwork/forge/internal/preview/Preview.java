package dev.hotwork.forge.internal.preview;

import dev.hotwork.mesh.internal.Bounds;
import dev.hotwork.mesh.internal.Mesh;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A three-quarter view of a piece on a dark anvil: lit steel, its own glow, a shadow, and the light that it spills. */
public final class Preview {
    private static final int WIDTH = 1280;
    private static final int HEIGHT = 720;
    /** The piece is drawn at this many samples a pixel each way. */
    private static final int SAMPLES = 2;

    private static final double FILL = 0.88;
    private static final Vector3f STEEL = new Vector3f(0.3f, 0.31f, 0.34f);
    private static final Vector3f ANVIL = new Vector3f(0.022f, 0.024f, 0.029f);
    /** In the eye's frame: x right, y down the picture, z towards the eye. */
    private static final Vector3f LIGHT = new Vector3f(-0.45f, -0.8f, 0.3f).normalize();

    private static final Vector3f HALFWAY = new Vector3f(LIGHT).add(0, 0, 1).normalize();
    /** A vertex normal further than this cosine from its triangle's lies on a crease, and is not used. */
    private static final float CREASE = 0.94f;

    private final Mesh mesh;
    private final float[] normals;
    private final float[] temperatures;
    private final Matrix4x3d view;

    private Preview(Mesh mesh, float[] normals, float[] temperatures) {
        this.mesh = mesh;
        this.normals = normals;
        this.temperatures = temperatures;
        Matrix4x3d turned =
                new Matrix4x3d().scaling(1, -1, 1).rotateX(Math.toRadians(-42)).rotateZ(Math.toRadians(18));
        Bounds seen = Bounds.of(mesh.mapped(turned), mesh.vertexCount());
        view = new Matrix4x3d()
                .translation(WIDTH / 2.0, HEIGHT / 2.0, 0)
                .scale(FILL * Math.min(WIDTH / seen.sizeX(), HEIGHT / seen.sizeY()))
                .translate(-(seen.minX() + seen.maxX()) / 2, -(seen.minY() + seen.maxY()) / 2, 0)
                .mul(turned);
    }

    public static byte[] png(Mesh mesh, float[] normals, float[] temperatures) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new Preview(mesh, normals, temperatures).draw(), "png", bytes);
        return bytes.toByteArray();
    }

    private BufferedImage draw() {
        Canvas piece = new Canvas(SAMPLES * WIDTH, SAMPLES * HEIGHT);
        Canvas spill = new Canvas(WIDTH, HEIGHT);
        Canvas shadow = new Canvas(WIDTH, HEIGHT);
        double[] seen = mesh.mapped(new Matrix4x3d().scaling(SAMPLES).mul(view));
        double[] onAnvil = mesh.mapped(new Matrix4x3d(view).scale(1, 1, 0));
        Vector3f white = new Vector3f(1);
        Vector3f glow = new Vector3f();
        for (int t = 0; t < mesh.triangleCount(); t++) {
            Vector3f a = corner(seen, t, 0);
            Vector3f b = corner(seen, t, 1);
            Vector3f c = corner(seen, t, 2);
            // The view mirrors y, which reverses the winding.
            Vector3f facing =
                    new Vector3f(c).sub(a).cross(new Vector3f(b).sub(a)).normalize();
            if (facing.z > 0) {
                piece.triangle(a, b, c, steel(t, facing));
            }
            Glow.at(temperatures[mesh.corners()[3 * t]], glow);
            spill.triangle(corner(onAnvil, t, 0), corner(onAnvil, t, 1), corner(onAnvil, t, 2), (u, v) -> glow);
            shadow.triangle(corner(onAnvil, t, 0), corner(onAnvil, t, 1), corner(onAnvil, t, 2), (u, v) -> white);
        }
        spill.blur(26);
        shadow.blur(7);
        return compose(piece, spill, shadow);
    }

    private Vector3f corner(double[] points, int triangle, int i) {
        int at = 3 * mesh.corners()[3 * triangle + i];
        return new Vector3f((float) points[at], (float) points[at + 1], (float) points[at + 2]);
    }

    private Canvas.Shader steel(int triangle, Vector3f facing) {
        Vector3f[] corners = new Vector3f[3];
        float[] heat = new float[3];
        for (int i = 0; i < 3; i++) {
            int v = mesh.corners()[3 * triangle + i];
            Vector3d normal = new Vector3d(normals[3 * v], normals[3 * v + 1], normals[3 * v + 2]);
            Vector3f smooth = new Vector3f().set(view.transformDirection(normal).normalize());
            corners[i] = smooth.dot(facing) > CREASE ? smooth : facing;
            heat[i] = temperatures[v];
        }
        Vector3f normal = new Vector3f();
        Vector3f colour = new Vector3f();
        return (u, v) -> {
            normal.set(corners[0])
                    .mul(1 - u - v)
                    .fma(u, corners[1])
                    .fma(v, corners[2])
                    .normalize();
            float lit = Math.max(0, normal.dot(LIGHT));
            float shine = (float) Math.pow(Math.max(0, normal.dot(HALFWAY)), 60);
            Glow.at(heat[0] + u * (heat[1] - heat[0]) + v * (heat[2] - heat[0]), colour);
            float reflected = (0.05f + 0.55f * lit * lit + 0.8f * shine) / (1 + 6 * colour.x);
            // True glow is equally bright every way and would hide the form, so it is shaded too.
            return colour.mul(0.16f + 1.1f * lit * lit + 0.35f * shine).fma(reflected, STEEL);
        };
    }

    private static BufferedImage compose(Canvas piece, Canvas spill, Canvas shadow) {
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        Vector3f anvil = new Vector3f();
        Vector3f sum = new Vector3f();
        Vector3f scratch = new Vector3f();
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                float fromMiddle = Vector3f.lengthSquared(x / (float) WIDTH - 0.5f, y / (float) HEIGHT - 0.5f, 0);
                anvil.set(ANVIL)
                        .mul(1 - 1.4f * fromMiddle)
                        .fma(0.13f, spill.get(y * WIDTH + x, scratch))
                        .mul(1 - 0.9f * shadow.get(y * WIDTH + x, scratch).x);
                sum.zero();
                for (int n = 0; n < SAMPLES * SAMPLES; n++) {
                    int sample = (SAMPLES * y + n / SAMPLES) * piece.width + SAMPLES * x + n % SAMPLES;
                    sum.add(piece.isCovered(sample) ? piece.get(sample, scratch) : anvil);
                }
                sum.div(SAMPLES * SAMPLES);
                image.setRGB(x, y, (encode(sum.x) << 16) | (encode(sum.y) << 8) | encode(sum.z));
            }
        }
        return image;
    }

    /** Rolls bright light off, and applies the display's gamma. */
    private static int encode(float linear) {
        return (int) Math.round(255 * Math.pow(1 - Math.exp(-1.5 * Math.max(0, linear)), 1 / 2.2));
    }
}
