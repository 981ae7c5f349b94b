package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.beam.PlasticBeam;
import dev.hotwork.forge.internal.tool.AnvilShape;
import dev.hotwork.mesh.internal.core.Bounds;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import dev.hotwork.solver.internal.transfer.DropProfile;
import java.util.Optional;
import org.joml.Matrix4x3d;

/** A loose bar that stands clear of the anvil's face where it is struck, measured as a {@link PlasticBeam} along x. */
final class BowedBar {
    /** Nodes to a length of the bar's thickness. A bar that would get under one is too long for the most nodes. */
    private static final double NODES_A_THICKNESS = 4;

    private static final int MOST_NODES = 128;
    private static final int RAYS_ACROSS = 32;

    /** A hinge's strain rate is taken as the face's speed over this many thicknesses, which is a usual span. */
    private static final double SPAN = 8;

    private final WorkingSurface surface;

    /** The x of the first node. */
    private final double start;

    private final PlasticBeam beam;

    /** From the lowest metal to the highest, at each node. */
    private final double[] heights;

    /**
     * What a row of rays across the bar finds.
     *
     * @param y with {@code z}, the centroid
     * @param modulus the moment at which it yields, over the flow stress
     */
    private record Section(double y, double z, double bottom, double top, double modulus) {}

    private BowedBar(WorkingSurface surface, double start, PlasticBeam beam, double[] heights) {
        this.surface = surface;
        this.start = start;
        this.beam = beam;
        this.heights = heights;
    }

    /**
     * Empty unless the piece is a beam: a single loose solid, all over the anvil's face, in line with the blow, and hardly wider
     * than the footprint. A plate would dish, and a crooked bar twist.
     *
     * @param speed of the face, mm/s
     * @param hardness multiplies the flow stress
     */
    static Optional<BowedBar> of(
            BlowTransaction transaction,
            VoxelGrid grid,
            WorkingSurface surface,
            Footprint print,
            double speed,
            double hardness) {
        Span length = surface.whole.length;
        int nodes = (int) Math.min(MOST_NODES, 2 + NODES_A_THICKNESS * length.length() / print.thickness);
        double spacing = length.length() / nodes;
        if (spacing > print.thickness
                || surface.whole.width() > print.alongY.length() + 2 * print.thickness
                || !liesLooseOnTheFace(transaction)) {
            return Optional.empty();
        }
        HeightMap rays = castAtWhole(transaction, surface, nodes);
        double aside = Math.max(print.thickness, surface.whole.width() / 2);
        double[] moments = new double[nodes];
        double[] heights = new double[nodes];
        float[] centroids = new float[3 * nodes];
        double[] clearances = new double[nodes];
        for (int n = 0; n < nodes; n++) {
            Section section = section(rays, n);
            clearances[n] = Math.max(0, section.bottom);
            // An end is no hinge, and the rays may miss it if it is pointed.
            if (n == 0 || n == nodes - 1) {
                continue;
            }
            if (!(Math.abs(section.y - print.outline.y()) < aside)) {
                return Optional.empty();
            }
            moments[n] = section.modulus;
            heights[n] = section.top - section.bottom;
            centroids[3 * n] = (float) rays.columnX(n);
            centroids[3 * n + 1] = (float) section.y;
            centroids[3 * n + 2] = (float) section.z;
        }
        VoxelGrid.Samples metal = grid.sample(transaction.toWorld, centroids);
        for (int n = 1; n < nodes - 1; n++) {
            if (Double.isNaN(metal.temperature(n))) {
                // The section is hollow, or forked.
                return Optional.empty();
            }
            moments[n] *= hardness
                    * grid.alloy()
                            .flowStress()
                            .at(metal.temperature(n), metal.strain(n), speed / (SPAN * print.thickness));
        }
        PlasticBeam beam = new PlasticBeam(spacing, moments, clearances);
        return Optional.of(new BowedBar(surface, rays.columnX(0), beam, heights));
    }

    private static boolean liesLooseOnTheFace(BlowTransaction transaction) {
        AnvilShape anvil = transaction.body.anvil();
        Bounds bounds = transaction.body.bvh().bounds();
        return transaction.body.grip().isEmpty()
                && anvil.isFlatAt(bounds.minX(), bounds.minY())
                && anvil.isFlatAt(bounds.maxX(), bounds.maxY())
                && transaction.body.solidCount() == 1;
    }

    private static HeightMap castAtWhole(BlowTransaction transaction, WorkingSurface surface, int rows) {
        Mesh mesh = transaction.body.mesh();
        Matrix4x3d toWorking = transaction.toWorld.invert(new Matrix4x3d());
        WorkingSurface whole = new WorkingSurface(
                Mesh.mapped(mesh.positions(), mesh.vertexCount(), toWorking, surface.scratch),
                mesh.vertexCount(),
                mesh.corners(),
                mesh.triangleCount(),
                surface.edge,
                Box.ALL,
                surface.whole);
        return new HeightMap(whole, surface.whole.length, rows, whole.span(1, Span.ALL, Span.ALL), RAYS_ACROSS);
    }

    /** Its centroid is NaN if the rays meet no metal. */
    private static Section section(HeightMap rays, int row) {
        double area = 0;
        double y = 0;
        double z = 0;
        double top = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        for (int ray = row; ray < rays.rays(); ray += rays.nx) {
            if (rays.hits(ray)) {
                area += rays.thickness(ray);
                y += rays.thickness(ray) * rays.y(ray);
                z += rays.thickness(ray) * (rays.top[ray] + rays.bottom[ray]) / 2;
                top = Math.max(top, rays.top[ray]);
                bottom = Math.min(bottom, rays.bottom[ray]);
            }
        }
        // Each fibre bears the flow stress, at its distance from the neutral axis.
        double modulus = 0;
        for (int ray = row; ray < rays.rays(); ray += rays.nx) {
            if (rays.hits(ray)) {
                double over = rays.top[ray] - z / area;
                double under = rays.bottom[ray] - z / area;
                modulus += rays.dy * (over * Math.abs(over) - under * Math.abs(under)) / 2;
            }
        }
        return new Section(y / area, z / area, bottom, top, modulus);
    }

    /** How it bends as a face comes down to a footprint, where denting takes this many MPa. */
    Sag under(Footprint print, double pressure) {
        int nodes = heights.length;
        double[] depths = new double[nodes];
        double[] forces = new double[nodes];
        HeightMap map = print.map;
        double onARay = pressure * map.dx * map.dy;
        for (int i = 0; i < map.nx; i++) {
            int n = (int) Math.max(0, Math.min(nodes - 1, Math.rint((map.columnX(i) - start) / beam.spacing())));
            for (int ray = i; ray < map.rays(); ray += map.nx) {
                if (print.pressed[ray] > 0) {
                    forces[n] += onARay;
                    // A running mean.
                    depths[n] += (print.pressed[ray] - depths[n]) * onARay / forces[n];
                }
            }
        }
        long mark = surface.scratch.mark();
        PlasticBeam.Collapse collapse = beam.under(depths, forces, surface.scratch);
        surface.scratch.reclaimSince(mark);
        double[] drops = collapse.drops();
        double skew = 0;
        for (int n = 1; n < nodes; n++) {
            double slope = Math.abs(drops[n] - drops[n - 1]) / beam.spacing();
            skew = Math.max(skew, slope * Math.max(heights[n], heights[n - 1]) / 2);
        }
        // There may be lower metal between the nodes.
        DropProfile drop = AnvilDrop.stoppedAtAnvil(surface, new DropProfile(start, beam.spacing(), drops));
        return new Sag(drop, travel(drop, print), collapse.millijoules() / 1000, skew);
    }

    /** How much of the way to a footprint the face goes by the drop alone. */
    private static double travel(DropProfile drop, Footprint print) {
        if (drop.isZero()) {
            return 0;
        }
        double dent = 0;
        for (int ray = 0; ray < print.map.rays(); ray++) {
            if (print.pressed[ray] > dent) {
                dent = Math.max(dent, print.pressed[ray] - Math.max(0, drop.at(print.map.x(ray))));
            }
        }
        return print.deepest - dent;
    }
}
