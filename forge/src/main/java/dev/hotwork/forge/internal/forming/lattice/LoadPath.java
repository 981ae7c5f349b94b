package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.tool.RigidTool;
import dev.hotwork.solver.internal.flow.lattice.LatticeProblem.Guess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A first idea of how a blow is borne, from statics. It says where the lattice should be fine, and gives the solver the
 * scales to start from. The answer depends on it only through the cells' sizes.
 *
 * @param supports the nearest places on each side of the contact patch where the anvil or a grip bears on the metal
 * @param arm the lever from the patch to the nearest of them
 * @param indents whether the face sinks into the metal about as readily as that bends away
 * @param guess for a flow stress of 1 MPa
 */
record LoadPath(List<Vector3dc> supports, double arm, boolean indents, Guess guess) {
    /** A face takes about this many times the flow stress to sink in. */
    private static final double CONSTRAINT = 1.5;

    /** It leaves a mark worth resolving unless that takes this many times the force that bends the piece. */
    private static final double MARKS = 2.5;

    static LoadPath of(
            SurfaceGeometry surface,
            ContactPatch patch,
            Backing backing,
            boolean cradled,
            RigidTool support,
            IntPredicate gripped) {
        Vector3dc centre = new Vector3d(
                patch.outline().x(), patch.outline().y(), patch.column().high().z());
        double thickness = backing.thickness();
        List<Vector3dc> supports = backing.isFirm() || cradled
                ? List.of(new Vector3d(centre)
                        .setComponent(2, patch.column().low().z()))
                : supports(surface, centre, 0.02 * thickness, support, gripped);
        double arm = supports.stream()
                .mapToDouble(point -> Vector3d.length(point.x() - centre.x(), point.y() - centre.y(), 0))
                .min()
                .orElse(0);
        if (backing.kind() == Backing.Bearing.HOLLOW) {
            arm = Math.max(arm, (centre.z() - patch.column().low().z()) / 4);
        }
        double denting = CONSTRAINT * patch.area();
        double width = Math.min(surface.chords[0], surface.chords[1]);
        double depth = Math.min(thickness, 2 * surface.wall());
        double bending = Math.max(width, patch.outline().narrowSide()) * depth * depth / (2 * arm + 1e-9);
        Guess guess = denting < bending
                ? new Guess(denting, 1 / Math.min(thickness, 2 * patch.outline().narrowSide()))
                : new Guess(bending, 1 / (4 * arm + depth));
        return new LoadPath(supports, arm, denting < MARKS * bending, guess);
    }

    /** The nearest vertex towards each of -x, +x, -y and +y that touches the support or is gripped. */
    private static List<Vector3dc> supports(
            SurfaceGeometry surface, Vector3dc centre, double touching, RigidTool support, IntPredicate gripped) {
        double[] p = surface.mesh.positions();
        int count = surface.mesh.vertexCount();
        double[] gaps = surface.mesh.scratch.roomForDoubles(count);
        BitSet inGrip = surface.mesh.workers.find(count, 20, (from, to) -> {
            BitSet some = new BitSet();
            double nearest = Double.POSITIVE_INFINITY;
            for (int v = from; v < to; v++) {
                // Only a vertex that is about as near as the nearest can count.
                boolean near = surface.vertexAreas[3 * v + 2] <= 0
                        && support.isWithin(p[3 * v], p[3 * v + 1], p[3 * v + 2], nearest + touching);
                gaps[v] = near ? support.distance(p[3 * v], p[3 * v + 1], p[3 * v + 2]) : Double.POSITIVE_INFINITY;
                nearest = gaps[v] < nearest ? gaps[v] : nearest;
                if (gripped.test(v)) {
                    some.set(v);
                }
            }
            return some;
        });
        double least = Double.POSITIVE_INFINITY;
        for (int v = 0; v < count; v++) {
            least = gaps[v] < least ? gaps[v] : least;
        }
        // The grip has places of its own after the anvil's, since it may hold the piece down behind an edge.
        int[] nearest = new int[5];
        double[] distances = new double[5];
        Arrays.fill(distances, Double.POSITIVE_INFINITY);
        for (int v = 0; v < count; v++) {
            boolean held = inGrip.get(v);
            if (held || gaps[v] < least + touching) {
                double x = p[3 * v] - centre.x();
                double y = p[3 * v + 1] - centre.y();
                int side = held ? 4 : Math.abs(x) > Math.abs(y) ? (x < 0 ? 0 : 1) : y < 0 ? 2 : 3;
                double distance =
                        x * x + y * y + (held ? (p[3 * v + 2] - centre.z()) * (p[3 * v + 2] - centre.z()) : 0);
                if (distance < distances[side]) {
                    distances[side] = distance;
                    nearest[side] = v;
                }
            }
        }
        List<Vector3dc> found = new ArrayList<>();
        for (int side = 0; side < nearest.length; side++) {
            if (distances[side] < Double.POSITIVE_INFINITY) {
                found.add(surface.mesh.position(nearest[side], new Vector3d()));
            }
        }
        return found;
    }
}
