package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Scratch;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The surface, sorted into facets: for each cell, each of the six ways that metal can face, and each quarter of the cell seen
 * from there. A facet has some samples, which are the mesh's vertices and the rays' ends, and becomes one contact.
 */
final class SurfaceFacets {
    /** Facet {@code 24 cell + 8 axis + 4 high + quarter} faces the high or the low end of an axis. */
    static final int A_CELL = 24;

    /** A vertex on an edge is a sample of each way that its normal has at least this cosine with. */
    private static final double FACING = 0.5;

    /** The facets that have any samples, in order. */
    final int[] all;

    private final Lattice lattice;
    private final Scratch scratch;

    /** For each cell that has any samples, its number among those. A fine lattice has far more cells that have none. */
    private final int[] ranks;

    /** Each {@linkplain #slot slot}'s outward area vector. */
    private final float[] areas;

    /** By rank: from a cell's own coordinates to the blow's frame. */
    private final Matrix4x3d[] maps;

    /** By slot. */
    private final Buckets samples;

    /** Each sample's facet, and in the end its slot; -1 for a ray's end or a vertex that gives none. */
    private int[] owners = {};

    /** For each sample: its place in its cell's own coordinates, and the area vector that it gives to its facet. */
    private float[] places = {};

    private float[] shares = {};
    private int count;
    private int room;

    SurfaceFacets(LatticeLayout layout) {
        lattice = layout.lattice;
        WorkerPool workers = lattice.workers;
        Mesh mesh = layout.surface.mesh;
        scratch = mesh.scratch;
        // The rays' ends come first, then each vertex as it mainly faces, and then the other ways that some face too.
        int ends = 2 * layout.runs.runCount();
        count = ends + mesh.vertexCount();
        reserve(count + count / 4);
        workers.each(layout.runs.countY, 50.0 * layout.runs.countX, j -> addRayEnds(layout, j));
        BitSet onEdges = mesh.workers.find(mesh.vertexCount(), 18, (from, to) -> addVertices(layout, ends, from, to));
        reserve(count + 2 * onEdges.cardinality());
        onEdges.stream().forEach(v -> addOtherWays(layout, v));
        ranks = new int[lattice.cellCount];
        Arrays.fill(ranks, -1);
        for (int sample = 0; sample < count; sample++) {
            if (owners[sample] >= 0) {
                ranks[owners[sample] / A_CELL] = 0;
            }
        }
        int[] cells = workers.select(lattice.cellCount, 1, cell -> ranks[cell] == 0);
        maps = new Matrix4x3d[cells.length];
        workers.each(cells.length, 40, rank -> {
            ranks[cells[rank]] = rank;
            maps[rank] = map(cells[rank]);
        });
        for (int sample = 0; sample < count; sample++) {
            owners[sample] = owners[sample] < 0 ? -1 : slot(owners[sample]);
        }
        samples = new Buckets(owners, count, A_CELL * cells.length, workers);
        areas = scratch.floats(3 * A_CELL * cells.length);
        all = workers.select(A_CELL * cells.length, 2, slot -> samples.end(slot) > samples.first(slot));
        workers.each(all.length, 5.0 * count / Math.max(1, all.length), n -> {
            addUpArea(all[n]);
            all[n] = A_CELL * cells[all[n] / A_CELL] + all[n] % A_CELL;
        });
    }

    /** A facet's number if only the cells with samples counted. */
    private int slot(int facet) {
        return A_CELL * ranks[facet / A_CELL] + facet % A_CELL;
    }

    private Matrix4x3d map(int cell) {
        return new Matrix4x3d()
                .set(
                        lattice.edge(cell, 0, new Vector3d()),
                        lattice.edge(cell, 1, new Vector3d()),
                        lattice.edge(cell, 2, new Vector3d()),
                        lattice.position(lattice.corners[8 * cell], new Vector3d()));
    }

    /** Those of one line of rays along x. They give the area of whatever faces along z, however coarse the mesh is. */
    private void addRayEnds(LatticeLayout layout, int j) {
        RayRuns runs = layout.runs;
        float[] triangles = layout.surface.triangleAreas;
        Vector3d place = new Vector3d();
        Vector3d area = new Vector3d();
        for (int i = 0, ray = j * runs.countX; i < runs.countX; i++, ray++) {
            double tile = layout.spacing(0, i) * layout.spacing(1, j);
            for (int end = 2 * runs.firsts[ray]; end < 2 * runs.firsts[ray + 1]; end++) {
                int at = 3 * runs.triangles[end];
                int cell = layout.cells.cellAtEnd(end);
                area.set(triangles[at], triangles[at + 1], triangles[at + 2]);
                if (cell >= 0 && area.maxComponent() == 2) {
                    layout.toCell(cell, place.set(runs.places[0][i], runs.places[1][j], runs.heights[end]));
                    set(end, cell, 2, end & 1, place);
                    put(area.mul(tile / Math.abs(area.z)), shares, end);
                } else {
                    owners[end] = -1;
                }
            }
        }
    }

    /** Makes each of some vertices a sample of the way that it mainly faces, and returns those that face another way too. */
    private BitSet addVertices(LatticeLayout layout, int firstSample, int from, int to) {
        BitSet onEdges = new BitSet();
        Vector3d place = new Vector3d();
        Vector3d area = new Vector3d();
        for (int v = from; v < to; v++) {
            int axis = layout.surface.vertexArea(v, area).maxComponent();
            if (!faces(area, axis)) {
                owners[firstSample + v] = -1;
                continue;
            }
            set(firstSample + v, layout.vertexCells[v], axis, area.get(axis) > 0 ? 1 : 0, layout.place(v, place));
            if (axis < 2) {
                put(area, shares, firstSample + v);
            }
            if (faces(area, axis == 0 ? 1 : 0) || faces(area, axis == 2 ? 1 : 2)) {
                onEdges.set(v);
            }
        }
        return onEdges;
    }

    private void addOtherWays(LatticeLayout layout, int vertex) {
        Vector3d area = layout.surface.vertexArea(vertex, new Vector3d());
        for (int axis = 0; axis < 3; axis++) {
            if (axis != area.maxComponent() && faces(area, axis)) {
                set(
                        count++,
                        layout.vertexCells[vertex],
                        axis,
                        area.get(axis) > 0 ? 1 : 0,
                        layout.place(vertex, new Vector3d()));
            }
        }
    }

    private static boolean faces(Vector3d area, int axis) {
        return area.get(axis) * area.get(axis) > FACING * FACING * area.lengthSquared();
    }

    private void reserve(int samples) {
        if (samples > room) {
            owners = scratch.copyOf(owners, samples);
            places = scratch.copyOf(places, 3 * samples);
            shares = scratch.copyOf(shares, 3 * samples);
            Arrays.fill(shares, 3 * room, 3 * samples, 0);
            room = samples;
        }
    }

    private void set(int sample, int cell, int axis, int high, Vector3dc place) {
        put(place, places, sample);
        int quarter = (places[3 * sample + (axis + 1) % 3] < 0.5 ? 0 : 1)
                + (places[3 * sample + (axis + 2) % 3] < 0.5 ? 0 : 2);
        owners[sample] = A_CELL * cell + 8 * axis + 4 * high + quarter;
    }

    private static void put(Vector3dc vector, float[] vectors, int sample) {
        vectors[3 * sample] = (float) vector.x();
        vectors[3 * sample + 1] = (float) vector.y();
        vectors[3 * sample + 2] = (float) vector.z();
    }

    private void addUpArea(int slot) {
        float x = 0;
        float y = 0;
        float z = 0;
        for (int listed = samples.first(slot); listed < samples.end(slot); listed++) {
            int at = 3 * samples.items[listed];
            x += shares[at];
            y += shares[at + 1];
            z += shares[at + 2];
        }
        areas[3 * slot] = x;
        areas[3 * slot + 1] = y;
        areas[3 * slot + 2] = z;
    }

    /** Where a place in a facet's cell is, in the blow's frame. The facet need have no samples. */
    Vector3d position(int facet, Vector3dc place, Vector3d out) {
        int rank = ranks[facet / A_CELL];
        return (rank >= 0 ? maps[rank] : map(facet / A_CELL)).transformPosition(place, out);
    }

    static int axis(int facet) {
        return facet % A_CELL / 8;
    }

    static boolean facesHigh(int facet) {
        return (facet & 4) != 0;
    }

    /** Outward. A facet whose samples all gave their area to others has a tiny one, along its axis. */
    Vector3d area(int facet, Vector3d out) {
        int at = 3 * slot(facet);
        out.set(areas[at], areas[at + 1], areas[at + 2]);
        return out.lengthSquared() > 0 ? out : out.setComponent(axis(facet), facesHigh(facet) ? 1e-6 : -1e-6);
    }

    /** The same, as a multiple of each of its cell's three faces. */
    Vector3d areaInCell(int facet) {
        Vector3d area = area(facet, new Vector3d());
        int cell = facet / A_CELL;
        Vector3d edge = new Vector3d();
        return new Vector3d(
                        area.dot(lattice.edge(cell, 0, edge)),
                        area.dot(lattice.edge(cell, 1, edge)),
                        area.dot(lattice.edge(cell, 2, edge)))
                .div(lattice.volume(cell));
    }

    /** Something to make least over a facet's samples, by their places in their cell. */
    interface Score {
        double of(Vector3dc place);
    }

    /** The place of the sample with the least score. */
    Vector3d best(int facet, Score score) {
        Vector3d place = new Vector3d();
        int slot = slot(facet);
        int best = 3 * samples.items[samples.first(slot)];
        double least = Double.POSITIVE_INFINITY;
        for (int listed = samples.first(slot); listed < samples.end(slot); listed++) {
            int at = 3 * samples.items[listed];
            double own = score.of(place.set(places[at], places[at + 1], places[at + 2]));
            if (own < least) {
                least = own;
                best = at;
            }
        }
        return place.set(places[best], places[best + 1], places[best + 2]);
    }

    /** That of the sample which is furthest towards its quarter's corner, if {@code sign} is 1, or from it if that is -1. */
    Vector3d outermost(int facet, int sign) {
        int slot = slot(facet);
        int first = (axis(facet) + 1) % 3;
        int second = (axis(facet) + 2) % 3;
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int listed = samples.first(slot); listed < samples.end(slot); listed++) {
            int at = 3 * samples.items[listed];
            double own = sign * (Math.abs(places[at + first] - 0.5) + Math.abs(places[at + second] - 0.5));
            if (own > most) {
                most = own;
                best = at;
            }
        }
        return new Vector3d(places[best], places[best + 1], places[best + 2]);
    }

    /** The places of all its samples. */
    List<Vector3dc> samples(int facet) {
        return IntStream.range(samples.first(slot(facet)), samples.end(slot(facet)))
                .map(listed -> 3 * samples.items[listed])
                .<Vector3dc>mapToObj(at -> new Vector3d(places[at], places[at + 1], places[at + 2]))
                .toList();
    }

    /** The place of any one sample. */
    Vector3d first(int facet, Vector3d out) {
        int at = 3 * samples.items[samples.first(slot(facet))];
        return out.set(places[at], places[at + 1], places[at + 2]);
    }

    /** From 0 in the middle of a facet's cell to 1 at the corner that its quarter lies towards. */
    static double outwardness(int facet, Vector3dc place) {
        return Math.abs(place.get((axis(facet) + 1) % 3) - 0.5) + Math.abs(place.get((axis(facet) + 2) % 3) - 0.5);
    }
}
