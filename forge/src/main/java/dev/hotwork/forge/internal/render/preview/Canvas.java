package dev.hotwork.forge.internal.render.preview;

import java.util.Arrays;
import org.joml.Vector3f;

/** A picture in linear light, with a depth buffer. */
final class Canvas {
    /** Gives the colour at a point of a triangle, from the weights of its second and third corner. */
    interface TriangleShader {
        Vector3f shade(float towardsB, float towardsC);
    }

    /** A triangle reaches this share beyond its sides, so that no pixel falls between two. */
    private static final float SEAM = 1e-4f;

    final int width;
    final int height;
    final float[] rgb;
    private final float[] nearness;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        rgb = new float[3 * width * height];
        nearness = new float[width * height];
        Arrays.fill(nearness, Float.NEGATIVE_INFINITY);
    }

    boolean isCovered(int pixel) {
        return nearness[pixel] > Float.NEGATIVE_INFINITY;
    }

    boolean hides(int pixel, float z) {
        return nearness[pixel] >= z;
    }

    /** Paints a pixel unless something nearer to the eye is there. */
    void put(int pixel, Vector3f colour, float z) {
        if (z > nearness[pixel]) {
            nearness[pixel] = z;
            set(pixel, colour);
        }
    }

    Vector3f get(int pixel, Vector3f out) {
        return out.set(rgb[3 * pixel], rgb[3 * pixel + 1], rgb[3 * pixel + 2]);
    }

    void set(int pixel, Vector3f colour) {
        rgb[3 * pixel] = colour.x;
        rgb[3 * pixel + 1] = colour.y;
        rgb[3 * pixel + 2] = colour.z;
    }

    /** Corners are x and y in pixels, and z towards the eye. */
    void triangle(Vector3f a, Vector3f b, Vector3f c, TriangleShader shader) {
        float area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        // What each weight gains from one pixel to the next along a row.
        float stepB = (c.y - a.y) / area;
        float stepC = (a.y - b.y) / area;
        int left = Math.max(0, (int) Math.min(a.x, Math.min(b.x, c.x)));
        int right = Math.min(width - 1, (int) Math.max(a.x, Math.max(b.x, c.x)));
        int bottom = Math.min(height - 1, (int) Math.max(a.y, Math.max(b.y, c.y)));
        for (int y = Math.max(0, (int) Math.min(a.y, Math.min(b.y, c.y))); y <= bottom; y++) {
            float firstB = ((left - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
            float firstC = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (left - a.x)) / area;
            int skipped = Math.max(
                    stepsOutside(firstB, stepB),
                    Math.max(stepsOutside(firstC, stepC), stepsOutside(1 - firstB - firstC, -stepB - stepC)));
            boolean entered = false;
            for (int n = skipped; n <= right - left; n++) {
                float towardsB = firstB + n * stepB;
                float towardsC = firstC + n * stepC;
                if (towardsB >= -SEAM && towardsC >= -SEAM && towardsB + towardsC <= 1 + SEAM) {
                    entered = true;
                    float z = a.z + towardsB * (b.z - a.z) + towardsC * (c.z - a.z);
                    int pixel = y * width + left + n;
                    if (z > nearness[pixel]) {
                        nearness[pixel] = z;
                        set(pixel, shader.shade(towardsB, towardsC));
                    }
                } else if (entered) {
                    break;
                }
            }
        }
    }

    /** For how many pixels a weight that rises by a step is surely still too low to be in the triangle. */
    private static int stepsOutside(float weight, float step) {
        return step > 0 ? Math.max(0, (int) ((-2 * SEAM - weight) / step)) : 0;
    }

    /** Three box blurs each way, which come close to a Gaussian. */
    void blur(int radius) {
        float[] between = new float[rgb.length];
        for (int pass = 0; pass < 3; pass++) {
            for (int y = 0; y < height; y++) {
                for (int channel = 0; channel < 3; channel++) {
                    slideAlong(rgb, between, 3 * y * width + channel, radius);
                }
            }
            slideDown(between, rgb, radius);
        }
    }

    /** Slides a window along one channel of a row, and writes its means. Beyond the picture is black. */
    private void slideAlong(float[] from, float[] to, int start, int radius) {
        double share = 1.0 / (2 * radius + 1);
        double sum = 0;
        for (int x = -radius; x < width; x++) {
            sum += x + radius < width ? from[start + 3 * (x + radius)] : 0;
            sum -= x > radius ? from[start + 3 * (x - radius - 1)] : 0;
            if (x >= 0) {
                to[start + 3 * x] = (float) (sum * share);
            }
        }
    }

    /** The same down all the columns at once. */
    private void slideDown(float[] from, float[] to, int radius) {
        double share = 1.0 / (2 * radius + 1);
        double[] sums = new double[3 * width];
        for (int y = -radius; y < height; y++) {
            if (y + radius < height) {
                addRow(from, y + radius, share, sums);
            }
            if (y > radius) {
                addRow(from, y - radius - 1, -share, sums);
            }
            if (y >= 0) {
                putRow(sums, to, y);
            }
        }
    }

    private static void addRow(float[] from, int y, double weight, double[] sums) {
        for (int n = 0; n < sums.length; n++) {
            sums[n] += weight * from[y * sums.length + n];
        }
    }

    private static void putRow(double[] sums, float[] to, int y) {
        for (int n = 0; n < sums.length; n++) {
            to[y * sums.length + n] = (float) sums[n];
        }
    }
}
