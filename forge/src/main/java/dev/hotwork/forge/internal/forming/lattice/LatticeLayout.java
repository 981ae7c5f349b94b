package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.BlowRejectedException;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.grid.MemoryBudget;
import java.util.Arrays;
import java.util.BitSet;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A lattice laid over a surface, and the cell that each vertex or other point belongs to. */
final class LatticeLayout {
    /** Rays along each side of a column: usually, and at the most, where a thin part slips between fewer. */
    private static final int RAYS = 4;

    private static final int MOST_RAYS = 16;

    /** What laying a lattice takes for each ray, at most. */
    private static final double BYTES_A_RAY = 400;

    /** In edge lengths. */
    private static final double HAIRLINE = 0.5;

    final SurfaceGeometry surface;
    final LatticePlanes planes;
    final RayRuns runs;
    final LatticeCells cells;
    final Lattice lattice;

    /** For each vertex: the cell of the metal just under it. */
    final int[] vertexCells;

    /** The vertices of cavities and specks too small for the rays or the remesher, which simply ride with the metal around them. */
    final BitSet hairlines;

    private LatticeLayout(
            SurfaceGeometry surface,
            LatticePlanes planes,
            int rays,
            double wall,
            BitSet hairlines,
            WorkerPool workers) {
        this.hairlines = hairlines;
        this.surface = surface;
        this.planes = planes;
        double rayCount = (double) rays * rays * planes.boxes(0) * planes.boxes(1);
        MemoryBudget.require(
                rayCount, "lattice rays", BYTES_A_RAY + 20.0 * planes.boxes(2), "use a lower flowResolution");
        runs = new RayRuns(surface, planes, rays, workers);
        LatticeCells all = LatticeCells.of(surface, planes, runs, wall, workers);
        // More rays may yet find the metal that a scrap hangs by, but there are no more.
        cells = rays < MOST_RAYS ? all : all.withoutScraps();
        lattice = cells.lattice;
        vertexCells = VertexEmbedding.of(surface.mesh, planes, runs, cells);
        hairlines.stream().forEach(v -> vertexCells[v] = locate(surface.mesh.position(v, new Vector3d())));
    }

    static LatticeLayout over(SurfaceGeometry surface, Sizing sizing, WorkerPool workers) throws BlowRejectedException {
        LatticePlanes planes = new LatticePlanes(surface, sizing);
        double wall = Math.min(surface.wall(), 2 * sizing.thickness());
        BitSet hairlines = surface.hairlines(HAIRLINE * sizing.edge());
        for (int rays = RAYS; rays <= MOST_RAYS; rays *= 2) {
            LatticeLayout layout = new LatticeLayout(surface, planes, rays, wall, hairlines, workers);
            if (layout.holdsTogether()) {
                return layout;
            }
        }
        throw new BlowRejectedException(
                "the lattice could not follow the piece's thinnest parts; raise flowResolution");
    }

    /** Whether every vertex has a cell, and those of each shell are all in one body of cells. */
    private boolean holdsTogether() {
        int[] bodies = new int[surface.shellCount];
        Arrays.fill(bodies, -1);
        for (int v = 0; v < surface.mesh.vertexCount(); v++) {
            int known = bodies[surface.shells[v]];
            if (vertexCells[v] < 0 || (known >= 0 && known != cells.bodies[vertexCells[v]])) {
                return false;
            }
            if (known < 0) {
                bodies[surface.shells[v]] = cells.bodies[vertexCells[v]];
            }
        }
        return true;
    }

    /**
     * The cell of the metal that is nearest to a point of the blow's frame. It looks at ever wider rings of rays, until no
     * further one could hold nearer metal.
     */
    int locate(Vector3dc place) {
        Vector3dc point = planes.straighten(new Vector3d(place));
        int nearI = nearestRay(0, point.x());
        int nearJ = nearestRay(1, point.y());
        int layer = planes.box(2, point.z());
        int best = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int ring = 0, last = Math.max(runs.countX, runs.countY); ring <= last; ring++) {
            for (int j = Math.max(0, nearJ - ring); j <= nearJ + ring && j < runs.countY; j++) {
                for (int i = nearI - ring; i <= nearI + ring; i += Math.abs(j - nearJ) == ring ? 1 : 2 * ring) {
                    if (i < 0 || i >= runs.countX) {
                        continue;
                    }
                    double aside = ring == 0
                            ? 0
                            : Math.abs(runs.places[0][i] - point.x()) + Math.abs(runs.places[1][j] - point.y());
                    int ray = j * runs.countX + i;
                    for (int run = runs.firsts[ray]; run < runs.firsts[ray + 1]; run++) {
                        double below = runs.heights[2 * run] - point.z();
                        double above = point.z() - runs.heights[2 * run + 1];
                        double outside = below > 0 ? below : above > 0 ? above : 0;
                        double score = aside + outside;
                        if (score < least && cells.cell(run, layer) >= 0) {
                            least = score;
                            best = cells.cell(run, layer);
                        }
                    }
                }
            }
            // Metal on the nearest ray is good enough if the point is within a few rays' spacing of it.
            if (least < (ring + 1) * (spacing(0, nearI) + spacing(1, nearJ)) / 2) {
                break;
            }
        }
        return best;
    }

    /** The cells of one joined body. */
    int[] cellsOf(int body) {
        return lattice.workers.select(lattice.cellCount, 1, cell -> cells.bodies[cell] == body);
    }

    private int nearestRay(int axis, double place) {
        int box = planes.box(axis, place);
        return runs.perBox * box
                + Math.max(0, Math.min(runs.perBox - 1, (int) (runs.perBox * planes.share(axis, box, place))));
    }

    /** Of the rays along an axis, at one of them. */
    double spacing(int axis, int ray) {
        int box = ray / runs.perBox;
        return (planes.planes[axis][box + 1] - planes.planes[axis][box]) / runs.perBox;
    }

    /** Turns a straightened point into a cell's own coordinates. */
    Vector3d toCell(int cell, Vector3d point) {
        return point.set(
                planes.share(0, cells.boxes[3 * cell], point.x),
                planes.share(1, cells.boxes[3 * cell + 1], point.y),
                planes.share(2, cells.boxes[3 * cell + 2], point.z));
    }

    /** A vertex, in its cell's own coordinates. */
    Vector3d place(int vertex, Vector3d out) {
        return toCell(
                vertexCells[vertex],
                out.set(planes.points[3 * vertex], planes.points[3 * vertex + 1], planes.points[3 * vertex + 2]));
    }
}
