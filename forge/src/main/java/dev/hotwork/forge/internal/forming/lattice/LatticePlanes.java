package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.eclipse.collections.impl.list.mutable.primitive.DoubleArrayList;
import org.joml.Vector3d;

/**
 * The three families of planes that cut a piece into boxes. The planes across x slide along y and z, and those across y
 * along z, so that a bowed piece stays in the same rows. A point with those slides taken off is called straightened.
 */
final class LatticePlanes {
    /** Planes that are asked for by name must be at least this share of a cell apart. */
    private static final double LEAST_APART = 0.45;

    /** Cells along one axis, beyond which a piece is too fine for any lattice. */
    private static final int MOST_CELLS = 4000;

    /** The straightened places of each family's planes, in order. */
    final double[][] planes = new double[3][];

    /** The straightened vertices. */
    final double[] points;

    private double[] yByX = {};
    private double[] zByX = {};
    private double[] zByY = {};

    LatticePlanes(SurfaceGeometry surface, Sizing sizing) {
        points = surface.mesh.scratch.copyOf(surface.mesh.positions(), 3 * surface.mesh.vertexCount());
        double window = Math.max(surface.wall() / 2, 2 * sizing.edge());
        SectionProfile alongX = new SectionProfile(surface, points, 0);
        planes[0] = space(alongX, sizing.along(0, alongX, point -> point.x()));
        Workers workers = surface.mesh.workers;
        yByX = alongX.shear(planes[0], 1, window);
        zByX = alongX.shear(planes[0], 2, window);
        if (isSheared(yByX) || isSheared(zByX)) {
            workers.share(surface.mesh.vertexCount(), 15, this::slideByX);
        }
        SectionProfile alongY = new SectionProfile(surface, points, 1);
        planes[1] = space(alongY, sizing.along(1, alongY, point -> point.y() - offset(0, yByX, point.x())));
        zByY = alongY.shear(planes[1], 2, window);
        if (isSheared(zByY)) {
            workers.share(surface.mesh.vertexCount(), 10, this::slideByY);
        }
        SectionProfile alongZ = new SectionProfile(surface, points, 2);
        planes[2] = space(alongZ, sizing.along(2, alongZ, point -> straighten(new Vector3d(point)).z));
    }

    private void slideByX(int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
            int box = box(0, points[at]);
            double share = share(0, box, points[at]);
            points[at + 1] -= yByX[box] + share * (yByX[box + 1] - yByX[box]);
            points[at + 2] -= zByX[box] + share * (zByX[box + 1] - zByX[box]);
        }
    }

    private void slideByY(int from, int to) {
        for (int at = 3 * from; at < 3 * to; at += 3) {
            points[at + 2] -= offset(1, zByY, points[at + 1]);
        }
    }

    private static boolean isSheared(double[] offsets) {
        return Arrays.stream(offsets).anyMatch(offset -> offset != 0);
    }

    /** Puts planes at the piece's ends and at as many of the named places as fit, and fills in between them. */
    private static double[] space(SectionProfile profile, Sizing.Spacing spacing) {
        List<Double> fixed = new ArrayList<>(List.of(profile.low, profile.high));
        for (double place : spacing.places()) {
            double apart = LEAST_APART * spacing.size().applyAsDouble(place);
            if (place > profile.low
                    && place < profile.high
                    && fixed.stream().allMatch(other -> Math.abs(other - place) > apart)) {
                fixed.add(place);
            }
        }
        fixed.sort(null);
        DoubleArrayList planes = DoubleArrayList.newListWith(profile.low);
        for (int n = 1; n < fixed.size(); n++) {
            fill(planes, fixed.get(n), spacing.size());
        }
        return planes.toArray();
    }

    /** Adds planes up to a place, so that each cell is the same multiple, near 1, of the size that is wanted there. */
    private static void fill(DoubleArrayList planes, double end, DoubleUnaryOperator size) {
        DoubleArrayList places = DoubleArrayList.newListWith(planes.getLast());
        DoubleArrayList counts = DoubleArrayList.newListWith(0);
        while (places.getLast() < end) {
            double from = places.getLast();
            double to =
                    Math.min(end, from + Math.max(size.applyAsDouble(from), (end - planes.getLast()) / MOST_CELLS) / 4);
            places.add(to);
            counts.add(counts.getLast() + (to - from) / size.applyAsDouble((from + to) / 2));
        }
        int cells = (int) Math.max(1, Math.min(MOST_CELLS, Math.rint(counts.getLast())));
        for (int cell = 1, step = 1; cell < cells; cell++) {
            double count = counts.getLast() * cell / cells;
            while (counts.get(step) < count) {
                step++;
            }
            double share = (counts.get(step) - count) / (counts.get(step) - counts.get(step - 1));
            planes.add(places.get(step) - share * (places.get(step) - places.get(step - 1)));
        }
        planes.add(end);
    }

    int boxes(int axis) {
        return planes[axis].length - 1;
    }

    /** The box along an axis that holds a straightened place, or the nearest. */
    int box(int axis, double place) {
        return Math.max(0, Math.min(boxes(axis), countUpTo(planes[axis], place)) - 1);
    }

    /** How many of some rising places are not beyond another. */
    static int countUpTo(double[] places, double place) {
        int count = 0;
        for (int step = Integer.highestOneBit(places.length); step > 0; step >>= 1) {
            int next = Math.min(places.length, count + step);
            count = places[next - 1] <= place ? next : count;
        }
        return count;
    }

    /** How far through a box that place is. */
    double share(int axis, int box, double place) {
        return (place - planes[axis][box]) / (planes[axis][box + 1] - planes[axis][box]);
    }

    private double offset(int axis, double[] offsets, double place) {
        int box = box(axis, place);
        return offsets[box] + share(axis, box, place) * (offsets[box + 1] - offsets[box]);
    }

    Vector3d straighten(Vector3d point) {
        point.y -= offset(0, yByX, point.x);
        point.z -= offset(0, zByX, point.x) + offset(1, zByY, point.y);
        return point;
    }

    /** Writes where three planes meet, in the blow's frame. */
    void corner(int i, int j, int k, double[] out, int at) {
        out[at] = planes[0][i];
        out[at + 1] = planes[1][j] + yByX[i];
        out[at + 2] = planes[2][k] + zByX[i] + zByY[j];
    }
}
