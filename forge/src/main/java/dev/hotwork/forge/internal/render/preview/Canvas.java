package dev.hotwork.forge.internal.render.preview;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;
import java.util.stream.IntStream;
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

    /** What lies behind the triangles, or may rise in front of them. Several threads may ask it at once. */
    interface Background {
        /**
         * Writes its colour at a pixel, and returns how near to the eye it is there, in pixels. It can spare itself the
         * colour if that is under {@code hidden}.
         */
        float shade(int x, int y, float hidden, Vector3f colour);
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
        colours[used] = colour.x;
        colours[used + 1] = colour.y;
        colours[used + 2] = colour.z;
        used += 3;
        return used - 3;
    }

    /** Lays the triangles over a background, and encodes each pixel's mean of linear light for the screen. */
    BufferedImage over(Background background, ToneCurve tones) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        IntStream.range(0, height).parallel().forEach(y -> resolveRow(y, background, tones, pixels));
        return image;
    }

    private void resolveRow(int y, Background background, ToneCurve tones, int[] pixels) {
        Vector3f behind = new Vector3f();
        Vector3f mean = new Vector3f();
        for (int x = 0; x < width; x++) {
            int upper = SAMPLES * (y * SAMPLES * width + x);
            int lower = upper + SAMPLES * width;
            float furthest = further(
                    further(nearness[upper], nearness[upper + 1]), further(nearness[lower], nearness[lower + 1]));
            float limit = SAMPLES * background.shade(x, y, furthest / SAMPLES, behind);
            mean.zero();
            add(upper, limit, behind, mean);
            add(upper + 1, limit, behind, mean);
            add(lower, limit, behind, mean);
            add(lower + 1, limit, behind, mean);
            pixels[y * width + x] = tones.encode(mean.mul(1f / (SAMPLES * SAMPLES)));
        }
    }

    private static float further(float one, float other) {
        return one < other ? one : other;
    }

    /** Adds a sample's colour, or the background's if that is as near. */
    private void add(int sample, float limit, Vector3f behind, Vector3f sum) {
        boolean shows = nearness[sample] > limit;
        sum.x += shows ? colours[shades[sample]] : behind.x;
        sum.y += shows ? colours[shades[sample] + 1] : behind.y;
        sum.z += shows ? colours[shades[sample] + 2] : behind.z;
    }
}
