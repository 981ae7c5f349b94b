package dev.hotwork.forge.internal.forming.beam;

import dev.hotwork.mesh.internal.core.Scratch;
import java.util.stream.IntStream;

/**
 * A bar over the anvil, as a row of evenly spaced nodes with rigid links between them. Each inner node is a plastic hinge,
 * which turns only under its full moment. Tongs keep both ends from rising.
 *
 * <p>Under a face, each node either goes down or is dented. The beam takes the shape that needs the least work of hinges
 * and dents together, which is the upper-bound theorem of plasticity. That is a linear programme.
 *
 * @param spacing of the nodes, in mm
 * @param moments at which each node's section yields, in N mm
 * @param clearances how far each node can go down before it meets the anvil
 */
@SuppressWarnings("ArrayRecordComponent") // Beams are never compared.
public record PlasticBeam(double spacing, double[] moments, double[] clearances) {
    /** The mJ that lowering an end by a millimetre is taken to cost, so that an end which need not move stays put. */
    private static final double END_COST = 1e-6;

    /** Drops are rounded to this many mm, so that the nodes which stay put do so exactly. */
    private static final double GRAIN = 1e-6;

    /**
     * A bent shape.
     *
     * @param drops how far each node goes down
     * @param millijoules the work of the hinges
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Collapse(double[] drops, double millijoules) {}

    /**
     * Bends it under a face.
     *
     * @param depths how far the face would sink in at each node, if the beam did not bend
     * @param forces the newtons that denting takes at each node; 0 where the face does not bear
     */
    public Collapse under(double[] depths, double[] forces, Scratch scratch) {
        int nodes = moments.length;
        int[] pressed = IntStream.range(0, nodes).filter(n -> forces[n] > 0).toArray();
        // The unknowns: each end's drop or inner node's sagging, then each node's hogging, and then the dents.
        DualSimplex programme = new DualSimplex(2 * nodes + pressed.length, nodes + pressed.length, scratch);
        for (int n = 0; n < nodes; n++) {
            double cost = isEnd(n) ? END_COST : moments[n] / spacing;
            programme.setCost(n, cost);
            programme.setCost(nodes + n, cost);
            limitDrop(programme, n, n, 1, clearances[n]);
        }
        for (int k = 0; k < pressed.length; k++) {
            // The drop and the dent together must get the metal out of the face's way.
            limitDrop(programme, nodes + k, pressed[k], -1, -depths[pressed[k]]);
            programme.setCoefficient(nodes + k, 2 * nodes + k, -1);
            programme.setCost(2 * nodes + k, forces[pressed[k]]);
        }
        return shape(programme.solve());
    }

    /** Writes the limit that a sign times a node's drop is at most some bound. */
    private void limitDrop(DualSimplex programme, int limit, int node, int sign, double bound) {
        for (int cause = 0; cause < moments.length; cause++) {
            double effect = sign * influence(cause, node);
            programme.setCoefficient(limit, cause, effect);
            programme.setCoefficient(limit, moments.length + cause, isEnd(cause) ? 0 : -effect);
        }
        programme.setBound(limit, bound);
    }

    /** The drop of a node when an end drops by 1, or when a hinge sags by 1 mm a link while the ends stay put. */
    private double influence(int cause, int node) {
        int last = moments.length - 1;
        if (isEnd(cause)) {
            return 1 - Math.abs(node - cause) / (double) last;
        }
        return Math.min(cause, node) * (double) (last - Math.max(cause, node)) / last;
    }

    private boolean isEnd(int node) {
        return node == 0 || node == moments.length - 1;
    }

    private Collapse shape(double[] unknowns) {
        int nodes = moments.length;
        double[] drops = new double[nodes];
        double work = 0;
        for (int cause = 0; cause < nodes; cause++) {
            double amount = unknowns[cause] - unknowns[nodes + cause];
            work += isEnd(cause) ? 0 : moments[cause] * Math.abs(amount) / spacing;
            for (int node = 0; node < nodes && amount != 0; node++) {
                drops[node] += amount * influence(cause, node);
            }
        }
        for (int node = 0; node < nodes; node++) {
            drops[node] = GRAIN * (double) Math.round(drops[node] / GRAIN);
        }
        return new Collapse(drops, work);
    }
}
