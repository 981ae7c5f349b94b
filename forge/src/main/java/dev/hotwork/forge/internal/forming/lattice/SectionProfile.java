package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.Mesh;
import java.util.ArrayList;
import java.util.List;

/** How a piece's section changes along one axis, from its triangles, sorted into bins. */
final class SectionProfile {
    private static final int BINS = 128;

    /** A triangle is square to the axis if its normal's cosine with it is over this, squared. */
    private static final double SQUARE = 0.98;

    /** A face that is square to the axis is worth a plane if it is this share of the section. */
    private static final double LARGE_FACE = 0.2;

    /** The steepest that the lattice is sheared, and the least share of the slanting area that shearing must do away with. */
    private static final double STEEPEST = 0.6;

    private static final double WORTHWHILE = 0.25;

    /** The triangles are summed in this many parts, so that the rounding is the same on any number of threads. */
    private static final int PARTS = 4;

    /** What a bin holds: the area that is square to the axis, and its moment along it. */
    private static final int FACE = 0;

    private static final int FACE_MOMENT = 1;

    /** The section's area, and the shadow of the slanting triangles. */
    private static final int SECTION = 2;

    private static final int SLANTING = 3;

    /** Then, for each later axis, the three sums of a least-squares fit of the surface's slope along that. */
    private static final int SLOPES = 4;

    private static final int PRODUCTS = 0;
    private static final int SQUARES = 1;
    private static final int OWN = 2;
    private static final int SLOPE_SUMS = 3;
    private static final int SUMS = SLOPES + 2 * SLOPE_SUMS;

    final double low;
    final double high;
    private final int axis;

    /** For each bin, {@link #SUMS} numbers. All but the first two are running sums, which are up to the bin's start. */
    private final double[] sums = new double[SUMS * (BINS + 1)];

    /** {@code points} are the vertices, as far as they have been sheared. */
    SectionProfile(SurfaceGeometry surface, double[] points, int axis) {
        this.axis = axis;
        Mesh mesh = surface.mesh;
        double least = Double.POSITIVE_INFINITY;
        double most = Double.NEGATIVE_INFINITY;
        for (int at = axis; at < 3 * mesh.vertexCount(); at += 3) {
            least = points[at] < least ? points[at] : least;
            most = points[at] > most ? points[at] : most;
        }
        low = Math.max(least, surface.kept.low().get(axis));
        high = Math.min(most, surface.kept.high().get(axis));
        double[][] parts = new double[PARTS][];
        mesh.workers.share(PARTS, 10.0 * mesh.triangleCount() / PARTS, (from, to) -> {
            for (int part = from; part < to; part++) {
                parts[part] = mesh.scratch.doubles(SUMS * BINS);
                gather(
                        surface,
                        points,
                        mesh.triangleCount() * part / PARTS,
                        mesh.triangleCount() * (part + 1) / PARTS,
                        parts[part]);
            }
        });
        for (int bin = 0; bin < SUMS * BINS; bin += SUMS) {
            for (int slot = 0; slot < SUMS; slot++) {
                double sum = 0;
                for (double[] part : parts) {
                    sum += part[bin + slot];
                }
                if (slot < SECTION) {
                    sums[bin + slot] = sum;
                } else {
                    sums[bin + SUMS + slot] = sums[bin + slot] + sum;
                }
            }
        }
        // A surface that is open at its low end lacks the face that would have started the section.
        double opening = Math.max(0, -sum(SECTION, BINS));
        for (int bin = 0; bin <= BINS; bin++) {
            sums[SUMS * bin + SECTION] += opening;
        }
    }

    /** Adds some triangles to their own bins. */
    private void gather(SurfaceGeometry surface, double[] points, int from, int to, double[] bins) {
        int[] corners = surface.mesh.corners();
        float[] areas = surface.triangleAreas;
        double density = BINS / (high - low);
        int second = (axis + 1) % 3;
        int third = (axis + 2) % 3;
        for (int h = 3 * from; h < 3 * to; h += 3) {
            double own = areas[h + axis];
            double place = (points[3 * corners[h] + axis]
                            + points[3 * corners[h + 1] + axis]
                            + points[3 * corners[h + 2] + axis])
                    * (1 / 3.0);
            int bin = SUMS * Math.max(0, Math.min(BINS - 1, (int) ((place - low) * density)));
            double shadow = Math.abs(own);
            double a = areas[h + second];
            double b = areas[h + third];
            if (shadow > 0) {
                bins[bin + SECTION] -= own;
                if (own * own > SQUARE * (own * own + a * a + b * b)) {
                    bins[bin + FACE] += shadow;
                    bins[bin + FACE_MOMENT] += shadow * place;
                } else {
                    bins[bin + SLANTING] += shadow;
                }
            }
            if (axis < 2) {
                addSlope(own, a, b, bins, bin + SLOPES);
            }
            if (axis < 1) {
                addSlope(own, b, a, bins, bin + SLOPES + SLOPE_SUMS);
            }
        }
    }

    /** From a triangle's area along this axis, a later one, and the third. Only those that face along the later one have a say. */
    private static void addSlope(double own, double along, double third, double[] bins, int at) {
        double size = Math.abs(along);
        if (size > 0.5 * (Math.abs(own) + Math.abs(third))) {
            double slope = own / size;
            bins[at + PRODUCTS] += slope * along;
            bins[at + SQUARES] += size;
            bins[at + OWN] += slope * own;
        }
    }

    private double sum(int slot, int bin) {
        return sums[SUMS * bin + slot];
    }

    private int border(double place) {
        return (int) Math.max(0, Math.min(BINS, Math.rint((place - low) * BINS / (high - low))));
    }

    /** The distance in which the section near a place is replaced by a quite different one. Infinite in plain stock. */
    double changeLength(double place, double window) {
        int from = Math.min(BINS - 1, border(place - window / 2));
        int to = Math.max(from + 1, border(place + window / 2));
        double section = Math.max(sum(SECTION, (from + to) / 2), Math.max(sum(SECTION, from), sum(SECTION, to)));
        double change = sum(SLANTING, to) - sum(SLANTING, from);
        return change > 1e-6 * section
                ? section * (to - from) * (high - low) / (BINS * change)
                : Double.POSITIVE_INFINITY;
    }

    /** Where the large faces are that lie square to the axis. */
    List<Double> faces() {
        List<Double> found = new ArrayList<>();
        for (int bin = 0; bin < BINS; bin++) {
            if (sum(FACE, bin) > LARGE_FACE * Math.max(sum(SECTION, bin), sum(SECTION, bin + 1)) + 1e-9) {
                found.add(sum(FACE_MOMENT, bin) / sum(FACE, bin));
            }
        }
        return found;
    }

    /**
     * How far to slide each of some planes along a later axis, so that the lattice follows a bowed piece. Each slope is
     * the one that leaves the surface most nearly parallel to the lattice. All are 0 if that would gain little.
     */
    double[] shear(double[] planes, int along, double window) {
        int fit = SLOPES + SLOPE_SUMS * (along - axis - 1);
        double[] offsets = new double[planes.length];
        double gained = 0;
        for (int plane = 1; plane < planes.length; plane++) {
            double reach = Math.max(window, planes[plane] - planes[plane - 1]) / 2;
            double middle = (planes[plane] + planes[plane - 1]) / 2;
            int from = Math.min(BINS - 1, border(middle - reach));
            int to = Math.max(from + 1, border(middle + reach));
            double slope = -(sum(fit + PRODUCTS, to) - sum(fit + PRODUCTS, from))
                    / (sum(fit + SQUARES, to) - sum(fit + SQUARES, from) + 1e-12);
            slope = Math.max(-STEEPEST, Math.min(STEEPEST, slope));
            offsets[plane] = offsets[plane - 1] + slope * (planes[plane] - planes[plane - 1]);
            gained += slope
                    * slope
                    * (sum(fit + SQUARES, border(planes[plane])) - sum(fit + SQUARES, border(planes[plane - 1])));
        }
        boolean worthwhile = gained > WORTHWHILE * sum(fit + OWN, BINS) + 1e-7 * sum(fit + SQUARES, BINS);
        return worthwhile ? offsets : new double[planes.length];
    }
}
