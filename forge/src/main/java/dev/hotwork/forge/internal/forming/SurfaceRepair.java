package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.internal.heat.Hardness;
import dev.hotwork.mesh.internal.core.Layers;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.core.Normals;
import dev.hotwork.mesh.internal.core.Stretch;
import dev.hotwork.mesh.internal.core.TriangleList;
import dev.hotwork.mesh.internal.remesh.Creases;
import dev.hotwork.mesh.internal.remesh.Smoothing;
import dev.hotwork.solver.internal.settings.Parameter;
import dev.hotwork.solver.internal.settings.Settings;
import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** What a stroke does to the surface besides moving it: the layers' wear, smoothing and the edge constraint. */
public final class SurfaceRepair {
    /** The edge constraint reaches this many dent radii from the hit. */
    private static final double CONSTRAINT_REACH = 1.5;

    private SurfaceRepair() {}

    /**
     * Adds a stroke's strain, work hardening and polish. Several threads may ask the two functions at once.
     *
     * @param before the positions before the stroke
     * @param squash each vertex's strain from thinning, where its surface does not show it
     * @param burnished the vertices that gain polish as they move
     */
    public static void wear(
            BlowTransaction transaction,
            BlowPlan travel,
            double[] before,
            BitSet worked,
            IntToDoubleFunction squash,
            IntPredicate burnished) {
        Mesh mesh = transaction.mesh();
        double[][] measured = new double[2][];
        try (TriangleList around = TriangleList.around(mesh, worked)) {
            mesh.workers.both(
                    15.0 * around.count,
                    () -> measured[0] = Stretch.since(mesh, before, worked, around),
                    () -> measured[1] = Normals.volumeGradients(mesh, around));
        }
        double[] stretch = measured[0];
        double[] gradients = measured[1];
        double cold = travel.coldShare();
        double polishRate = transaction.settings.get(Parameter.POLISH_RATE);
        mesh.workers.share(mesh.vertexCount(), 25.0 * worked.cardinality() / mesh.vertexCount(), (from, to) -> {
            Vector3d move = new Vector3d();
            Vector3d normal = new Vector3d();
            for (int v = worked.nextSetBit(from); v >= 0 && v < to; v = worked.nextSetBit(v + 1)) {
                double strain = Math.max(stretch[v], squash.applyAsDouble(v));
                mesh.setLayer(v, Layers.STRAIN, mesh.layer(v, Layers.STRAIN) + strain);
                if (cold > 0) {
                    Hardness.work(mesh, v, cold * strain, transaction.settings);
                }
                double area = normal.set(gradients[3 * v], gradients[3 * v + 1], gradients[3 * v + 2])
                        .length();
                mesh.position(v, move).sub(before[3 * v], before[3 * v + 1], before[3 * v + 2]);
                double moved = area > 0 && burnished.test(v) ? Math.abs(move.dot(normal)) / area : 0;
                mesh.setLayer(v, Layers.POLISH, Math.min(1, mesh.layer(v, Layers.POLISH) + polishRate * moved));
            }
        });
        mesh.scratch.giveBack(stretch);
        mesh.scratch.giveBack(gradients);
    }

    /** Smooths and straightens around a blow's last stroke. Whatever it moves joins the worked vertices. */
    public static void tidy(BlowTransaction transaction, BlowPlan travel, BitSet worked) {
        Settings settings = transaction.settings;
        double since = transaction.body.secondsSinceBlow();
        boolean hurried = settings.isOn(Parameter.ADAPTIVE_SMOOTHING)
                && since > 0
                && since < settings.get(Parameter.MIN_SMOOTHING_INTERVAL);
        if (!hurried && settings.get(Parameter.SMOOTHING_ALPHA) > 0) {
            BitSet inBulge = near(transaction.mesh(), worked, travel, 1 + settings.get(Parameter.BULGE_RATIO));
            Smoothing.smooth(transaction.mesh(), inBulge, settings.get(Parameter.SMOOTHING_ALPHA));
        }
        if (settings.isOn(Parameter.EDGE_CONSTRAINT)) {
            BitSet near = near(transaction.mesh(), transaction.mesh().vertices(), travel, CONSTRAINT_REACH);
            Creases.straighten(transaction.mesh(), near, settings.get(Parameter.EDGE_THRESHOLD));
            worked.or(near);
        }
    }

    /** Those of some vertices that are within some dent radii of the hit, or of the line that the face came along to it. */
    private static BitSet near(Mesh mesh, BitSet among, BlowPlan travel, double radii) {
        double[] p = mesh.positions();
        Vector3dc hit = travel.contact();
        double reach = radii * travel.radius();
        return mesh.select(
                among,
                v -> !mesh.isPinned(v)
                        && hit.distanceSquared(p[3 * v], p[3 * v + 1], Math.min(hit.z(), p[3 * v + 2]))
                                < reach * reach);
    }
}
