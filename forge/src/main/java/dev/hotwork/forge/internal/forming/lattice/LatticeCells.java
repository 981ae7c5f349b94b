package dev.hotwork.forge.internal.forming.lattice;

import static dev.hotwork.forge.internal.forming.lattice.BoxParts.MOMENTS;

import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import dev.hotwork.solver.internal.flow.lattice.DisjointSets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import java.util.Arrays;

/**
 * Makes cells of connected metal. Each {@linkplain BoxParts part of a box} is a cell, unless it is very small, and joined cells
 * share the nodes of the face between them. So air carries no force, however narrow it is along the blow.
 */
final class LatticeCells {
    /** A part is given to a neighbour if it is under this share as full, or fills under the second share of its box. */
    private static final double SLIVER = 0.2;

    private static final double CRUMB = 0.01;

    final Lattice lattice;

    /** For each cell, its box along each axis. */
    final int[] boxes;

    /** For each cell, the number of the joined body of cells that it is in. */
    final int[] bodies;

    private final LatticePlanes planes;
    private final BoxParts parts;

    /** For each part; -1 if its metal is too little to count. */
    private final int[] cells;

    /** For each part: the part whose cell it belongs to, or -1. */
    private final int[] hosts;

    private final Flakes flakes;

    static LatticeCells of(
            SurfaceGeometry surface, LatticePlanes planes, RayRuns runs, double wall, WorkerPool workers) {
        BoxParts parts = new BoxParts(surface, planes, runs, workers);
        int[] hosts = absorbSlivers(parts, planes);
        DisjointSets joined = new DisjointSets(hosts.length);
        workers.each(parts.joints.length / 3, 8, n -> joined.unite(parts.joints[3 * n], parts.joints[3 * n + 1]));
        Flakes flakes = new Flakes(parts, planes, runs.runCount(), surface.shellCount);
        flakes.drop(hosts, joined::find);
        return new LatticeCells(planes, parts, hosts, flakes, wall, workers);
    }

    /** The same without the flakes that hang on by slivers alone, whose cells share no node with their solid's. */
    LatticeCells withoutScraps() {
        int[] kept = hosts.clone();
        flakes.drop(kept, part -> cells[part] < 0 ? -1 : bodies[cells[part]]);
        return Arrays.equals(kept, hosts)
                ? this
                : new LatticeCells(planes, parts, kept, flakes, lattice.wall, lattice.workers);
    }

    private LatticeCells(
            LatticePlanes planes, BoxParts parts, int[] hosts, Flakes flakes, double wall, WorkerPool workers) {
        this.planes = planes;
        this.parts = parts;
        this.hosts = hosts;
        this.flakes = flakes;
        // Cells are numbered along the bar, as the solver's nodes are, so that a thread finds both in its own cache.
        int[] columns = new int[parts.count];
        Arrays.setAll(columns, part -> hosts[part] == part ? parts.boxes[3 * part] : -1);
        Buckets byColumn = new Buckets(columns, parts.count, planes.boxes(0), workers);
        int[] kept = Arrays.copyOf(byColumn.items, byColumn.end(planes.boxes(0) - 1));
        // The parts that are cells come first, and then the rest.
        int[] numbers = new int[parts.count];
        for (int cell = 0; cell < kept.length; cell++) {
            numbers[kept[cell]] = cell;
        }
        for (int part = 0, other = kept.length; part < parts.count; part++) {
            if (hosts[part] != part) {
                numbers[part] = other++;
            }
        }
        cells = new int[parts.count];
        Arrays.setAll(cells, part -> hosts[part] < 0 ? -1 : numbers[hosts[part]]);
        boxes = new int[3 * kept.length];
        lattice = withNodes(numbers, kept.length, wall, workers);
        workers.each(kept.length, 20, cell -> describe(cell, kept[cell]));
        workers.each(lattice.nodeCount, 15, this::placeNode);
        bodies = bodies(lattice);
    }

    /** The cell of a run's metal in a layer, or in the nearest layer that it enters; -1 if it has none. */
    int cell(int run, int layer) {
        return cells[parts.part(run, layer)];
    }

    /** The cell at a run's bottom or top, which are numbered as their heights are. */
    int cellAtEnd(int end) {
        return cell(end / 2, (end & 1) == 0 ? 0 : Integer.MAX_VALUE);
    }

    /**
     * Gives each sliver's metal to its fullest neighbour, whose motion it then follows. Returns each part's host: itself, that
     * neighbour, or -1 for a speck with no fuller neighbour.
     */
    private static int[] absorbSlivers(BoxParts parts, LatticePlanes planes) {
        int[] partBoxes = parts.boxes;
        double[] moments = parts.moments;
        int[] fullest = new int[parts.count];
        Arrays.setAll(fullest, part -> part);
        for (int at = 0; at < parts.joints.length; at += 3) {
            for (int side = 0; side < 2; side++) {
                int part = parts.joints[at + side];
                int other = parts.joints[at + 1 - side];
                fullest[part] = moments[MOMENTS * other] > moments[MOMENTS * fullest[part]] ? other : fullest[part];
            }
        }
        int[] hosts = new int[fullest.length];
        for (int part = 0; part < hosts.length; part++) {
            double fill = moments[MOMENTS * part];
            double beside = moments[MOMENTS * fullest[part]];
            hosts[part] = fill < SLIVER * beside || (fill < CRUMB && fill < beside)
                    ? fullest[part]
                    : fill < CRUMB * CRUMB ? -1 : part;
        }
        // A host is fuller than its guest, so a line of them comes to an end.
        for (int part = 0; part < hosts.length; part++) {
            while (hosts[part] >= 0 && hosts[hosts[part]] != hosts[part]) {
                hosts[part] = hosts[hosts[part]];
            }
        }
        for (int part = 0; part < hosts.length; part++) {
            int host = hosts[part];
            if (host != part && host >= 0) {
                double fill = moments[MOMENTS * part];
                moments[MOMENTS * host] += fill;
                for (int axis = 0; axis < 3; axis++) {
                    double[] family = planes.planes[axis];
                    double start = planes.share(axis, partBoxes[3 * host + axis], family[partBoxes[3 * part + axis]]);
                    double width =
                            planes.share(axis, partBoxes[3 * host + axis], family[partBoxes[3 * part + axis] + 1])
                                    - start;
                    double first = moments[MOMENTS * part + 1 + 2 * axis];
                    double second = moments[MOMENTS * part + 2 + 2 * axis];
                    moments[MOMENTS * host + 1 + 2 * axis] += start * fill + width * first;
                    moments[MOMENTS * host + 2 + 2 * axis] +=
                            start * start * fill + 2 * start * width * first + width * width * second;
                }
            }
        }
        return hosts;
    }

    /** Slivers take part in the sharing of corners, so that cells which meet only through one still share an edge. */
    private Lattice withNodes(int[] numbers, int cellCount, double wall, WorkerPool workers) {
        DisjointSets shared = new DisjointSets(8 * numbers.length);
        workers.each(parts.joints.length / 3, 40, n -> {
            int lower = 8 * numbers[parts.joints[3 * n]];
            int higher = 8 * numbers[parts.joints[3 * n + 1]];
            int across = 1 << parts.joints[3 * n + 2];
            for (int corner = 0; corner < 8; corner++) {
                if ((corner & across) == 0) {
                    shared.unite(lower + corner + across, higher + corner);
                }
            }
        });
        int[] corners = Arrays.copyOf(shared.numbered(workers), 8 * cellCount);
        return new Lattice(corners, Arrays.stream(corners).max().orElse(-1) + 1, wall, workers);
    }

    private void describe(int cell, int part) {
        double[] moments = parts.moments;
        int at = MOMENTS * part;
        lattice.fill[cell] = (float) moments[at];
        for (int axis = 0; axis < 3; axis++) {
            boxes[3 * cell + axis] = parts.boxes[3 * part + axis];
            double mean = moments[at + 1 + 2 * axis] / moments[at];
            lattice.centroids[3 * cell + axis] = (float) Math.max(0, Math.min(1, mean));
            lattice.variances[3 * cell + axis] =
                    (float) Math.max(0, moments[at + 2 + 2 * axis] / moments[at] - mean * mean);
        }
    }

    private void placeNode(int node) {
        int corner = lattice.cornersAt.items[lattice.cornersAt.first(node)];
        int at = 3 * node;
        for (int axis = 0; axis < 3; axis++) {
            lattice.planes[at + axis] = boxes[3 * (corner / 8) + axis] + (corner >> axis & 1);
        }
        planes.corner(lattice.planes[at], lattice.planes[at + 1], lattice.planes[at + 2], lattice.positions, at);
    }

    private static int[] bodies(Lattice lattice) {
        DisjointSets joined = new DisjointSets(lattice.cellCount);
        Buckets corners = lattice.cornersAt;
        lattice.workers.each(lattice.nodeCount, 40, node -> {
            for (int listed = corners.first(node) + 1; listed < corners.end(node); listed++) {
                joined.unite(corners.items[listed] / 8, corners.items[corners.first(node)] / 8);
            }
        });
        return joined.numbered(lattice.workers);
    }
}
