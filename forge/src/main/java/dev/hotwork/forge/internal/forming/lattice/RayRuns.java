package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The stretches of metal along a few upright rays in each column of boxes. Ray {@code j * countX + i} is at the centre of
 * its tile. A ray's nth entry is paired with its nth exit, so two limbs that overlap a little stay two runs.
 */
final class RayRuns {
    /** Rays stand off their tiles' centres by these shares, so that none runs along a regular mesh's edge. */
    private static final double[] JITTER = {1.37e-5, 2.91e-5};

    /** Along each side of a column. */
    final int perBox;

    final int countX;
    final int countY;

    /** The rays' straightened x, and their y. */
    final double[][] places = new double[2][];

    /** Each ray's first run, from the lowest up; they end at the next ray's first. */
    final int[] firsts;

    /** For each run, its straightened bottom and its top, and the triangles there. */
    final double[] heights;

    final int[] triangles;
    private int hitCount;
    private int[] hitKeys;
    private int[] hitTriangles;
    private double[] hitHeights;

    RayRuns(SurfaceGeometry surface, LatticePlanes planes, int perBox, WorkerPool workers) {
        this.perBox = perBox;
        countX = perBox * planes.boxes(0);
        countY = perBox * planes.boxes(1);
        for (int axis = 0; axis < 2; axis++) {
            double[] family = planes.planes[axis];
            double jitter = JITTER[axis];
            places[axis] = new double[perBox * planes.boxes(axis)];
            Arrays.setAll(places[axis], ray -> {
                int box = ray / perBox;
                return family[box] + (ray % perBox + 0.5 + jitter) / perBox * (family[box + 1] - family[box]);
            });
        }
        int rays = countX * countY;
        hitKeys = new int[2 * rays];
        hitTriangles = new int[2 * rays];
        hitHeights = new double[2 * rays];
        cast(surface, planes);
        Buckets hits = new Buckets(hitKeys, hitCount, 2 * rays, workers);
        firsts = new int[rays + 1];
        heights = new double[hitCount];
        triangles = new int[hitCount];
        for (int ray = 0; ray < rays; ray++) {
            firsts[ray + 1] = pair(hits, ray, firsts[ray]);
        }
    }

    private void cast(SurfaceGeometry surface, LatticePlanes planes) {
        Mesh mesh = surface.mesh;
        // For each vertex, the first ray beyond it along x and along y.
        int[] beyond = mesh.scratch.roomForInts(2 * mesh.vertexCount());
        mesh.workers.share(mesh.vertexCount(), 12, (from, to) -> {
            findBeyond(planes.points, 0, from, to, beyond);
            findBeyond(planes.points, 1, from, to, beyond);
        });
        int[] corners = mesh.corners();
        BitSet across = mesh.workers.find(mesh.triangleCount(), 4, (from, to) -> {
            BitSet found = new BitSet(to);
            for (int t = from; t < to; t++) {
                int a = 2 * corners[3 * t];
                int b = 2 * corners[3 * t + 1];
                int c = 2 * corners[3 * t + 2];
                if (Math.min(
                                (beyond[a] ^ beyond[b]) | (beyond[a] ^ beyond[c]),
                                (beyond[a + 1] ^ beyond[b + 1]) | (beyond[a + 1] ^ beyond[c + 1]))
                        > 0) {
                    found.set(t);
                }
            }
            return found;
        });
        for (int t = across.nextSetBit(0); t >= 0; t = across.nextSetBit(t + 1)) {
            cast(planes.points, beyond, t, corners[3 * t], corners[3 * t + 1], corners[3 * t + 2]);
        }
        mesh.scratch.giveBack(beyond);
    }

    /** Vertices in a row mostly lie together, so the last one's ray is tried first. */
    private void findBeyond(double[] points, int axis, int from, int to, int[] beyond) {
        double[] rays = places[axis];
        int ray = 0;
        for (int v = from; v < to; v++) {
            double place = points[3 * v + axis];
            if ((ray < rays.length && rays[ray] <= place) || (ray > 0 && rays[ray - 1] > place)) {
                ray = LatticePlanes.countUpTo(rays, place);
            }
            beyond[2 * v + axis] = ray;
        }
    }

    /** Tries the rays that lie between a triangle's vertices. */
    private void cast(double[] p, int[] beyond, int triangle, int a, int b, int c) {
        int firstI = Math.min(beyond[2 * a], Math.min(beyond[2 * b], beyond[2 * c]));
        int endI = Math.max(beyond[2 * a], Math.max(beyond[2 * b], beyond[2 * c]));
        int firstJ = Math.min(beyond[2 * a + 1], Math.min(beyond[2 * b + 1], beyond[2 * c + 1]));
        int endJ = Math.max(beyond[2 * a + 1], Math.max(beyond[2 * b + 1], beyond[2 * c + 1]));
        for (int j = firstJ; j < endJ; j++) {
            for (int i = firstI; i < endI; i++) {
                double x = places[0][i];
                double y = places[1][j];
                double towardsA = side(p, b, c, x, y);
                double towardsB = side(p, c, a, x, y);
                double towardsC = side(p, a, b, x, y);
                boolean exits = towardsA > 0 && towardsB > 0 && towardsC > 0;
                if (exits || (towardsA < 0 && towardsB < 0 && towardsC < 0)) {
                    double height = towardsA * p[3 * a + 2] + towardsB * p[3 * b + 2] + towardsC * p[3 * c + 2];
                    add(2 * (j * countX + i) + (exits ? 1 : 0), triangle, height / (towardsA + towardsB + towardsC));
                }
            }
        }
    }

    /** Twice the signed area between an edge and a point. Swapping the edge's ends negates it exactly, so no ray slips. */
    private static double side(double[] p, int from, int to, double x, double y) {
        return (p[3 * from] - x) * (p[3 * to + 1] - y) - (p[3 * to] - x) * (p[3 * from + 1] - y);
    }

    private void add(int key, int triangle, double height) {
        if (hitCount == hitKeys.length) {
            hitKeys = Arrays.copyOf(hitKeys, 2 * hitCount);
            hitTriangles = Arrays.copyOf(hitTriangles, 2 * hitCount);
            hitHeights = Arrays.copyOf(hitHeights, 2 * hitCount);
        }
        hitKeys[hitCount] = key;
        hitTriangles[hitCount] = triangle;
        hitHeights[hitCount++] = height;
    }

    /** Makes a ray's runs, from {@code first} on, and returns where they end. */
    private int pair(Buckets hits, int ray, int first) {
        int entries = hits.first(2 * ray);
        int exits = hits.end(2 * ray);
        int end = hits.end(2 * ray + 1);
        sort(hits.items, entries, exits);
        sort(hits.items, exits, end);
        int run = first;
        for (int n = 0; entries + n < exits && exits + n < end; n++) {
            int entry = hits.items[entries + n];
            int exit = hits.items[exits + n];
            if (hitHeights[exit] > hitHeights[entry]) {
                heights[2 * run] = hitHeights[entry];
                heights[2 * run + 1] = hitHeights[exit];
                triangles[2 * run] = hitTriangles[entry];
                triangles[2 * run + 1] = hitTriangles[exit];
                run++;
            }
        }
        return run;
    }

    /** By insertion, since a ray has very few hits. */
    private void sort(int[] hits, int from, int to) {
        for (int next = from + 1; next < to; next++) {
            for (int at = next; at > from && hitHeights[hits[at]] < hitHeights[hits[at - 1]]; at--) {
                int higher = hits[at - 1];
                hits[at - 1] = hits[at];
                hits[at] = higher;
            }
        }
    }

    int runCount() {
        return firsts[countX * countY];
    }
}
