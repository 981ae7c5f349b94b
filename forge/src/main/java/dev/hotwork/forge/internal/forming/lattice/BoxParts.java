package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.DisjointSets;
import java.util.Arrays;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;

/**
 * The connected parts of the metal in each box. The planes cut each ray's runs into fragments, and fragments on neighbouring
 * rays join where their runs overlap. No part leaves its box, so threads can each take a row of the boxes' columns.
 */
final class BoxParts {
    /** A part's moments: its fill, and the first and second moments of that along each axis. */
    static final int MOMENTS = 7;

    /** Runs on neighbouring rays join if they overlap by this share of the shorter. */
    private static final double OVERLAP = 0.2;

    final int count;

    /** For each part, its box along each axis. */
    final int[] boxes;

    /** For each part, as if its box were the unit cube. */
    final double[] moments;

    /** Parts in neighbouring boxes that are joined: the lower along an axis, the higher, and that axis. */
    final int[] joints;

    private final SurfaceGeometry surface;
    private final LatticePlanes planes;
    private final RayRuns runs;

    /** For each run: the layer that its bottom is in, and its first fragment. It has one for each layer that it enters. */
    private final int[] layers;

    private final int[] firstFragments;

    /** For each fragment. */
    private final int[] parts;

    /** What to do with a number of fragments of two joined runs, from one of each run upwards. */
    private interface Overlap {
        void join(int earlier, int later, int count);
    }

    BoxParts(SurfaceGeometry surface, LatticePlanes planes, RayRuns runs, WorkerPool workers) {
        this.surface = surface;
        this.planes = planes;
        this.runs = runs;
        layers = new int[runs.runCount()];
        firstFragments = new int[runs.runCount() + 1];
        workers.each(layers.length, 20, run -> {
            double rounding = 1e-6 * (runs.heights[2 * run + 1] - runs.heights[2 * run]);
            layers[run] = planes.box(2, runs.heights[2 * run] + rounding);
            firstFragments[run + 1] = planes.box(2, runs.heights[2 * run + 1] - rounding) - layers[run] + 1;
        });
        for (int run = 0; run < layers.length; run++) {
            firstFragments[run + 1] += firstFragments[run];
        }
        parts = new int[firstFragments[layers.length]];
        int rows = planes.boxes(1);
        double nanosecondsARow = 10.0 * parts.length / rows;
        int[] firstParts = new int[rows + 1];
        workers.each(rows, nanosecondsARow, row -> firstParts[row + 1] = number(row));
        for (int row = 0; row < rows; row++) {
            firstParts[row + 1] += firstParts[row];
        }
        count = firstParts[rows];
        boxes = new int[3 * count];
        moments = new double[MOMENTS * count];
        workers.each(rows, nanosecondsARow, row -> measure(row, firstParts[row]));
        IntArrayList[] found = new IntArrayList[rows];
        int[] lastJoined = new int[3 * count];
        Arrays.fill(lastJoined, -1);
        workers.each(rows, nanosecondsARow / 2, row -> found[row] = findJoints(row, lastJoined));
        IntArrayList all = new IntArrayList(
                Arrays.stream(found).mapToInt(IntArrayList::size).sum());
        Arrays.stream(found).forEach(all::addAll);
        joints = all.toArray();
    }

    private int firstRay(int row) {
        return row * runs.perBox * runs.countX;
    }

    /** Gives the fragments of a row their parts, numbered from 0 for now, and returns how many those are. */
    private int number(int row) {
        int first = firstFragments[runs.firsts[firstRay(row)]];
        DisjointSets joined = new DisjointSets(firstFragments[runs.firsts[firstRay(row + 1)]] - first);
        Overlap uniting = (earlier, later, fragments) -> {
            for (int n = 0; n < fragments; n++) {
                joined.unite(earlier + n - first, later + n - first);
            }
        };
        for (int ray = firstRay(row); ray < firstRay(row + 1); ray++) {
            for (int run = runs.firsts[ray]; run < runs.firsts[ray + 1]; run++) {
                if (ray % runs.perBox > 0) {
                    meet(run, ray - 1, uniting);
                }
                if (ray >= firstRay(row) + runs.countX) {
                    meet(run, ray - runs.countX, uniting);
                }
            }
        }
        int[] numbers = joined.numbered(WorkerPool.ALONE);
        System.arraycopy(numbers, 0, parts, first, numbers.length);
        return Arrays.stream(numbers).max().orElse(-1) + 1;
    }

    /** The joints that lead into a row's parts. {@code lastJoined} has each part's latest along each axis, to spare repeats. */
    private IntArrayList findJoints(int row, int[] lastJoined) {
        IntArrayList found = new IntArrayList();
        Overlap[] along = new Overlap[3];
        Arrays.setAll(along, axis -> (earlier, later, fragments) -> {
            for (int n = 0; n < fragments; n++) {
                if (lastJoined[3 * parts[earlier + n] + axis] != parts[later + n]) {
                    lastJoined[3 * parts[earlier + n] + axis] = parts[later + n];
                    found.addAll(parts[earlier + n], parts[later + n], axis);
                }
            }
        });
        for (int ray = firstRay(row); ray < firstRay(row + 1); ray++) {
            for (int run = runs.firsts[ray]; run < runs.firsts[ray + 1]; run++) {
                along[2].join(firstFragments[run], firstFragments[run] + 1, endLayer(run) - layers[run] - 1);
                if (ray % runs.countX > 0 && ray % runs.perBox == 0) {
                    meet(run, ray - 1, along[0]);
                }
                if (row > 0 && ray < firstRay(row) + runs.countX) {
                    meet(run, ray - runs.countX, along[1]);
                }
            }
        }
        return found;
    }

    /** Finds where a run is joined to those of a neighbouring ray. */
    private void meet(int run, int ray, Overlap overlap) {
        for (int other = runs.firsts[ray]; other < runs.firsts[ray + 1]; other++) {
            if (areJoined(run, other)) {
                int first = Math.max(layers[run], layers[other]);
                overlap.join(
                        fragment(other, first), fragment(run, first), Math.min(endLayer(run), endLayer(other)) - first);
            }
        }
    }

    private boolean areJoined(int a, int b) {
        double[] z = runs.heights;
        double overlap = (z[2 * a + 1] < z[2 * b + 1] ? z[2 * a + 1] : z[2 * b + 1])
                - (z[2 * a] > z[2 * b] ? z[2 * a] : z[2 * b]);
        return (overlap > OVERLAP * (z[2 * a + 1] - z[2 * a]) || overlap > OVERLAP * (z[2 * b + 1] - z[2 * b]))
                && (touches(a, shell(2 * b)) || touches(a, shell(2 * b + 1)));
    }

    /** Whether one of a run's ends is on a shell. */
    private boolean touches(int run, int shell) {
        return shell(2 * run) == shell || shell(2 * run + 1) == shell;
    }

    /** The shell at a run's bottom or top, which are numbered as their heights are. */
    int shell(int end) {
        return surface.shells[surface.mesh.corners()[3 * runs.triangles[end]]];
    }

    private int endLayer(int run) {
        return layers[run] + firstFragments[run + 1] - firstFragments[run];
    }

    private int fragment(int run, int layer) {
        return firstFragments[run] + layer - layers[run];
    }

    /** The part of a run's metal in a layer, or in the nearest layer that it enters. */
    int part(int run, int layer) {
        return parts[fragment(run, Math.max(layers[run], Math.min(endLayer(run) - 1, layer)))];
    }

    /** Numbers a row's parts on from {@code firstPart}, and writes their boxes and moments. */
    private void measure(int row, int firstPart) {
        double tile = 1.0 / runs.perBox;
        for (int ray = firstRay(row); ray < firstRay(row + 1); ray++) {
            int column = ray % runs.countX / runs.perBox;
            double x = (ray % runs.perBox + 0.5) * tile;
            double y = (ray / runs.countX % runs.perBox + 0.5) * tile;
            for (int run = runs.firsts[ray]; run < runs.firsts[ray + 1]; run++) {
                for (int layer = layers[run]; layer < endLayer(run); layer++) {
                    double low = layer > layers[run] ? 0 : planes.share(2, layer, runs.heights[2 * run]);
                    double high = layer + 1 < endLayer(run) ? 1 : planes.share(2, layer, runs.heights[2 * run + 1]);
                    int part = firstPart + parts[fragment(run, layer)];
                    parts[fragment(run, layer)] = part;
                    boxes[3 * part] = column;
                    boxes[3 * part + 1] = row;
                    boxes[3 * part + 2] = layer;
                    double fill = (high - low) * tile * tile;
                    moments[MOMENTS * part] += fill;
                    addMoments(MOMENTS * part + 1, fill, x, tile);
                    addMoments(MOMENTS * part + 3, fill, y, tile);
                    addMoments(MOMENTS * part + 5, fill, (low + high) / 2, high - low);
                }
            }
        }
    }

    private void addMoments(int at, double fill, double middle, double width) {
        moments[at] += fill * middle;
        moments[at + 1] += fill * (middle * middle + width * width * (1 / 12.0));
    }
}
