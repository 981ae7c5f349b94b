package dev.hotwork.forge.internal.render.preview;

import org.joml.Vector3f;

/** A soft glow or shadow over a picture: shapes that are drawn on a coarse grid, and blurred. */
final class Haze {
    /** Pixels from one point of the grid to the next. */
    static final int SPACING = 4;

    private final int width;
    private final int height;
    private final float[] rgb;

    /** The size is the picture's, in pixels. */
    Haze(int pictureWidth, int pictureHeight) {
        width = pictureWidth / SPACING + 2;
        height = pictureHeight / SPACING + 2;
        rgb = new float[3 * width * height];
    }

    /** Corners are x and y in pixels. */
    void triangle(Vector3f a, Vector3f b, Vector3f c, Vector3f colour) {
        TriangleScan scan = new TriangleScan(onGrid(a), onGrid(b), onGrid(c), width, height);
        while (scan.next()) {
            for (int at = 3 * (scan.y * width + scan.first); at <= 3 * (scan.y * width + scan.last); at += 3) {
                Canvas.put(colour, rgb, at);
            }
        }
    }

    private static Vector3f onGrid(Vector3f corner) {
        return new Vector3f(corner.x / SPACING, corner.y / SPACING, 0);
    }

    /** Three box blurs each way, which come close to a Gaussian. The radius is in spacings. */
    void blur(int radius) {
        float[] between = new float[rgb.length];
        for (int pass = 0; pass < 3; pass++) {
            for (int line = 0; line < 3 * height; line++) {
                slide(rgb, between, line / 3 * 3 * width + line % 3, 3, width, radius);
            }
            for (int line = 0; line < 3 * width; line++) {
                slide(between, rgb, line, 3 * width, height, radius);
            }
        }
    }

    /** Slides a window along one channel of a row or a column, and writes its means. Beyond the grid is black. */
    private static void slide(float[] from, float[] to, int start, int stride, int count, int radius) {
        double share = 1.0 / (2 * radius + 1);
        double sum = 0;
        for (int n = -radius; n < count; n++) {
            sum += n + radius < count ? from[start + stride * (n + radius)] : 0;
            sum -= n > radius ? from[start + stride * (n - radius - 1)] : 0;
            if (n >= 0) {
                to[start + stride * n] = (float) (sum * share);
            }
        }
    }

    /** Red (0), green or blue at a pixel of the picture. */
    float at(int x, int y, int channel) {
        int at = 3 * (y / SPACING * width + x / SPACING) + channel;
        float across = x % SPACING * (1f / SPACING);
        float upper = rgb[at] + across * (rgb[at + 3] - rgb[at]);
        at += 3 * width;
        float lower = rgb[at] + across * (rgb[at + 3] - rgb[at]);
        return upper + y % SPACING * (1f / SPACING) * (lower - upper);
    }
}
