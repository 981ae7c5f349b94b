package dev.hotwork.forge.internal.render.preview;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import org.joml.Vector3f;

/**
 * A multisampled picture in linear light. Each pixel has two samples each way, which find the nearest triangle by themselves.
 * But a triangle is shaded only once in a pixel, and its samples there share that colour.
 */
final class Canvas {
    static final int SAMPLES = 2;

    /** Gives the colour at a point of a triangle, from the weights of its second and third corner. */
    interface TriangleShader {
        Vector3f shade(float towardsB, float towardsC);
    }

    /** What lies behind the triangles, or may rise in front of them. */
    interface Background {
        /** Writes a row of pixels: how near each is to the eye, in pixels, and its colour. */
        void shade(int y, float[] nearness, float[] rgb);

        /** One that is behind everything, and has a colour of its own at each pixel. */
        static Background far(PixelShader shader) {
            return (y, nearness, rgb) -> {
                Arrays.fill(nearness, FAR);
                Vector3f colour = new Vector3f();
                for (int x = 0; x < nearness.length; x++) {
                    put(shader.shade(x, y, colour), rgb, 3 * x);
                }
            };
        }
    }

    interface PixelShader {
        Vector3f shade(int x, int y, Vector3f out);
    }

    /** The nearness of an empty sample. */
    static final float FAR = Float.NEGATIVE_INFINITY;

    private final int width;
    private final int height;

    /** For each sample: how near its triangle is, and where its colour starts in {@link #colours}. */
    private final float[] nearness;

    private final int[] shades;
    private float[] colours;
    private int used;

    /** For each column of pixels: the colour that was last made in it. */
    private final int[] latest;

    /** The size is in pixels. */
    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        nearness = new float[SAMPLES * SAMPLES * width * height];
        Arrays.fill(nearness, FAR);
        shades = new int[nearness.length];
        colours = new float[3 * width * height];
        latest = new int[width];
        Arrays.fill(latest, -1);
    }

    /** Corners are x and y in samples, and z towards the eye in the same unit. */
    void triangle(Vector3f a, Vector3f b, Vector3f c, TriangleShader shader) {
        TriangleScan scan = new TriangleScan(a, b, c, SAMPLES * width, SAMPLES * height);
        // Colours from this one on are the triangle's own, in the row of pixels in hand.
        int own = used;
        for (int row = -1; scan.next(); row = scan.y / SAMPLES) {
            own = scan.y / SAMPLES == row ? own : used;
            paintRun(scan, a.z, b.z - a.z, c.z - a.z, own, shader);
        }
    }

    private void paintRun(TriangleScan scan, float start, float riseB, float riseC, int own, TriangleShader shader) {
        int row = scan.y * SAMPLES * width;
        for (int x = scan.first; x <= scan.last; x++) {
            float towardsB = scan.towardsB + (x - scan.first) * scan.stepB;
            float towardsC = scan.towardsC + (x - scan.first) * scan.stepC;
            float z = start + towardsB * riseB + towardsC * riseC;
            if (z > nearness[row + x]) {
                if (latest[x / SAMPLES] < own) {
                    latest[x / SAMPLES] = keep(shader.shade(towardsB, towardsC));
                }
                nearness[row + x] = z;
                shades[row + x] = latest[x / SAMPLES];
            }
        }
    }

    private int keep(Vector3f colour) {
        if (used == colours.length) {
            colours = Arrays.copyOf(colours, 2 * used);
        }
        put(colour, colours, used);
        used += 3;
        return used - 3;
    }

    /** Lays the triangles over a background, and encodes each pixel's mean of linear light for the screen. */
    BufferedImage over(Background background, ToneCurve tones) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int y = 0; y < height; y++) {
            resolveRow(y, background, tones, pixels);
        }
        return image;
    }

    static void put(Vector3f colour, float[] rgb, int at) {
        rgb[at] = colour.x;
        rgb[at + 1] = colour.y;
        rgb[at + 2] = colour.z;
    }

    private void resolveRow(int y, Background background, ToneCurve tones, int[] pixels) {
        int upper = SAMPLES * y * SAMPLES * width;
        int lower = upper + SAMPLES * width;
        float[] limits = new float[width];
        float[] behind = new float[3 * width];
        background.shade(y, limits, behind);
        float[] light = new float[3 * width];
        gather(upper, limits, behind, light);
        gather(lower, limits, behind, light);
        for (int x = 0; x < width; x++) {
            pixels[y * width + x] = tones.encode(light[3 * x], light[3 * x + 1], light[3 * x + 2]);
        }
    }

    /** Adds one row of samples to their pixels' means: each one's colour, or the background's if that is as near. */
    private void gather(int first, float[] limits, float[] behind, float[] light) {
        float share = 1f / (SAMPLES * SAMPLES);
        for (int n = 0; n < SAMPLES * width; n++) {
            int at = 3 * (n / SAMPLES);
            boolean shows = nearness[first + n] > SAMPLES * limits[n / SAMPLES];
            float[] source = shows ? colours : behind;
            int from = shows ? shades[first + n] : at;
            light[at] += share * source[from];
            light[at + 1] += share * source[from + 1];
            light[at + 2] += share * source[from + 2];
        }
    }
}
