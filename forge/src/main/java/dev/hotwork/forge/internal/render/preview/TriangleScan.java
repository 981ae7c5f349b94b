package dev.hotwork.forge.internal.render.preview;

import org.joml.Vector3f;

/** Goes down the rows of a grid of points, and finds the run of each that lies in a triangle. */
final class TriangleScan {
    /** A triangle reaches this share beyond its sides, so that no point falls between two. */
    private static final float SEAM = 1e-4f;

    /** What the weights of the second and the third corner gain from one point to the next along a row. */
    final float stepB;

    final float stepC;

    /** The row, and its first and last point in the triangle. */
    int y;

    int first;
    int last;

    /** The weights at that first point. */
    float towardsB;

    float towardsC;

    private final Vector3f a;
    private final Vector3f b;
    private final Vector3f c;
    private final float area;
    private final int left;
    private final int right;
    private final int bottom;

    /** The corners' x and y are in the grid's spacings. */
    TriangleScan(Vector3f a, Vector3f b, Vector3f c, int width, int height) {
        this.a = a;
        this.b = b;
        this.c = c;
        area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        stepB = (c.y - a.y) / area;
        stepC = (a.y - b.y) / area;
        left = Math.max(0, (int) Math.min(a.x, Math.min(b.x, c.x)));
        right = Math.min(width - 1, (int) Math.max(a.x, Math.max(b.x, c.x)));
        y = Math.max(0, (int) Math.min(a.y, Math.min(b.y, c.y))) - 1;
        bottom = Math.abs(area) > 0 ? Math.min(height - 1, (int) Math.max(a.y, Math.max(b.y, c.y))) : -1;
    }

    /** Moves on to the next row that has a run, and says whether there is one. */
    boolean next() {
        while (y < bottom) {
            y++;
            float leftB = ((left - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) / area;
            float leftC = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (left - a.x)) / area;
            first = left;
            last = right;
            clip(leftB, stepB);
            clip(leftC, stepC);
            clip(1 - leftB - leftC, -stepB - stepC);
            if (first <= last) {
                towardsB = leftB + (first - left) * stepB;
                towardsC = leftC + (first - left) * stepC;
                return true;
            }
        }
        return false;
    }

    /** Cuts the run down to where a weight is not negative, given that weight at the left and its step. */
    private void clip(float weight, float step) {
        double crossing = left - (weight + SEAM) / (double) step;
        if (step > 0) {
            first = Math.max(first, (int) Math.ceil(crossing));
        } else if (step < 0) {
            last = Math.min(last, (int) Math.floor(crossing));
        } else if (weight < -SEAM) {
            last = -1;
        }
    }
}
