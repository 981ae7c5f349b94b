package dev.hotwork.forge.internal.forming.lattice;

import static dev.hotwork.forge.internal.forming.lattice.SurfaceFacets.A_CELL;

import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeContact;
import dev.hotwork.solver.internal.flow.lattice.Tongs;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The ways in which a smith keeps the struck body level and in line. Most are contacts, each of which stops one point from moving one way. They
 * have no area and so no friction, and the metal is free to grow along them.
 */
final class TongsGuides {
    /** Tongs hold this share of the way from the blow to an end, at up to this many points. */
    private static final double TONGS_LENGTH = 0.15;

    private static final int MOST_HELD = 12;

    /** They are expected to bear about this share of a blow. */
    private static final double TONGS_SHARE = 0.05;

    /**
     * Edge lengths by which an end may rise off the anvil. The lattice's facets lie a little above or below the true surface. With
     * no play, the anvil would push such a facet up while the tongs held it down, and the end would be crushed between them.
     */
    private static final double PLAY = 0.02;

    private final LatticeLayout layout;
    private final Lattice lattice;
    private final SurfaceFacets facets;
    private final ContactPatch patch;
    private final int body;
    private final double play;
    private final List<LatticeContact> found = new ArrayList<>();

    /** The facets that are kept down. The end that a blow would lever up is usually one of the bar's two ends as well. */
    private final BitSet keptDown = new BitSet();

    TongsGuides(LatticeLayout layout, SurfaceFacets facets, ContactPatch patch, int body, double edge) {
        this.layout = layout;
        this.facets = facets;
        this.patch = patch;
        this.body = body;
        lattice = layout.lattice;
        play = PLAY * edge;
    }

    List<LatticeContact> found() {
        return found;
    }

    /** The facets of the end that lies furthest along a direction; none if it is within {@code clear} of the face. */
    int[] end(Vector3dc way, double clear) {
        int[] own = IntStream.of(facets.all)
                .filter(facet -> layout.cells.bodies[facet / A_CELL] == body && lattice.fill[facet / A_CELL] > 0.2)
                .toArray();
        double[] along = new double[own.length];
        lattice.workers.each(own.length, 20, n -> along[n] = position(own[n]).dot(way));
        double furthest = Arrays.stream(along).max().orElse(0);
        int[] end = IntStream.range(0, own.length)
                .filter(n -> along[n] > furthest - TONGS_LENGTH * Math.abs(furthest))
                .map(n -> own[n])
                .toArray();
        return IntStream.of(end).allMatch(facet -> patch.distanceAside(position(facet)) > clear) ? end : new int[0];
    }

    private Vector3d position(int facet) {
        Vector3d place = facets.first(facet, new Vector3d());
        return facets.position(facet, place, place);
    }

    /**
     * Keeps an end from rising, by its upper half. A stop on its underside would fight the anvil with no metal between them to give way.
     * The play is measured from the anvil's face, so that it does not add up from blow to blow.
     */
    void keepDown(int[] end) {
        IntToDoubleFunction height = facet -> position(facet).z;
        DoubleSummaryStatistics heights = IntStream.of(end).mapToDouble(height).summaryStatistics();
        double middle = (heights.getMin() + heights.getMax()) / 2;
        int[] upper = IntStream.of(end)
                .filter(facet -> height.applyAsDouble(facet) >= middle)
                .toArray();
        double room = Math.max(0, play - Math.max(heights.getMin(), -play));
        for (int facet : some(upper)) {
            if (!keptDown.get(facet)) {
                keptDown.set(facet);
                addStop(facet / A_CELL, facets.first(facet, new Vector3d()), new Vector3d(0, 0, 1), room);
            }
        }
    }

    /** Keeps an end from moving along y. Only its middle is held, so that it can still spread. */
    void keepInLine(int[] end) {
        IntToDoubleFunction across = facet -> position(facet).y;
        DoubleSummaryStatistics sides = IntStream.of(end).mapToDouble(across).summaryStatistics();
        double middle = (sides.getMin() + sides.getMax()) / 2;
        IntToDoubleFunction aside = facet -> Math.abs(across.applyAsDouble(facet) - middle);
        double near = IntStream.of(end).mapToDouble(aside).min().orElse(0) + 0.1 * (sides.getMax() - sides.getMin());
        int[] central = IntStream.of(end)
                .filter(facet -> aside.applyAsDouble(facet) <= near)
                .toArray();
        for (int facet : some(central)) {
            addStopsAlongY(facet / A_CELL, facets.first(facet, new Vector3d()));
        }
    }

    /**
     * Keeps the low (0) or high (1) end along x from swinging, and leaves it free to slide. That is all the metal from
     * {@code clear} beyond the face, unless it is shorter than that, or some of it is gripped.
     */
    Tongs keepParallel(Tongs tongs, int side, double clear) {
        int way = 2 * side - 1;
        double start = way * (side == 0 ? patch.column().low() : patch.column().high()).x() + clear;
        IntPredicate solid = cell -> layout.cells.bodies[cell] == body && lattice.fill[cell] > 0.5;
        int[] beyond = lattice.workers.select(lattice.nodeCount, 2, node -> way * lattice.positions[3 * node] > start);
        // In the order of their cells, so that the few which the tongs take are spread evenly through the metal.
        int[] nodes = IntStream.of(beyond)
                .map(node -> lattice.firstCorner(node, solid))
                .filter(corner -> corner >= 0)
                .sorted()
                .map(corner -> lattice.corners[corner])
                .toArray();
        DoubleSummaryStatistics reach = IntStream.of(nodes)
                .mapToDouble(node -> lattice.positions[3 * node])
                .summaryStatistics();
        boolean free = IntStream.of(nodes).noneMatch(node -> lattice.gripped[node]);
        return free && reach.getMax() - reach.getMin() > clear ? tongs.guiding(lattice, side, nodes) : tongs;
    }

    private static int[] some(int[] all) {
        int count = Math.min(all.length, MOST_HELD);
        return IntStream.range(0, count).map(n -> all[n * all.length / count]).toArray();
    }

    /** Keeps the middle of the thickness along y where it is, out to some distance from the face. It may spread to both sides. */
    void keepOnEdge(double reach) {
        int layers = layout.planes.boxes(2);
        int[] rows = new int[lattice.cellCount];
        Vector3d p = new Vector3d();
        Arrays.setAll(
                rows,
                cell -> layout.cells.bodies[cell] == body && patch.distanceAside(lattice.centroid(cell, p)) < reach
                        ? layout.cells.boxes[3 * cell] * layers + layout.cells.boxes[3 * cell + 2]
                        : -1);
        Buckets sorted = new Buckets(rows, rows.length, layers * layout.planes.boxes(0), lattice.workers);
        // Every other row is enough, and holds the metal less rigidly than all would.
        for (int row = 0; row < layers * layout.planes.boxes(0); row++) {
            int[] cells = Arrays.copyOfRange(sorted.items, sorted.first(row), sorted.end(row));
            if (isUnbroken(cells) && (row / layers + row % layers) % 2 == 0) {
                int middle = cells[cells.length / 2];
                float[] centroids = lattice.centroids;
                if (lattice.fill[middle] > 0.5) {
                    addStopsAlongY(
                            middle,
                            new Vector3d(
                                    centroids[3 * middle], cells.length % 2 == 0 ? 0 : 0.5, centroids[3 * middle + 2]));
                }
            }
        }
    }

    /** Whether a row has any cells, and no air between them as there is across a tube. */
    private boolean isUnbroken(int[] row) {
        IntSummaryStatistics boxes =
                IntStream.of(row).map(cell -> layout.cells.boxes[3 * cell + 1]).summaryStatistics();
        return row.length > 0 && boxes.getMax() - boxes.getMin() < row.length;
    }

    private void addStopsAlongY(int cell, Vector3dc place) {
        addStop(cell, place, new Vector3d(0, 1, 0), 0);
        addStop(cell, place, new Vector3d(0, -1, 0), 0);
    }

    /** Keeps a place in a cell from moving along a direction by more than {@code room}. */
    private void addStop(int cell, Vector3dc place, Vector3dc direction, double room) {
        double level = -facets.position(A_CELL * cell, place, new Vector3d()).dot(direction) - room;
        found.add(new LatticeContact(
                LatticeSlots.STOP,
                cell,
                place,
                place,
                place,
                new Vector3d(),
                TONGS_SHARE / MOST_HELD,
                level,
                0,
                direction.negate(new Vector3d())));
    }
}
