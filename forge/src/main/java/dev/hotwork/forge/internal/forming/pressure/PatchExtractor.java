package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.forming.BlowSpec;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.VerticalProbe;
import dev.hotwork.forge.internal.heat.Hardness;
import dev.hotwork.forge.internal.tool.FaceShape;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.mesh.internal.patch.PatchView;
import dev.hotwork.mesh.internal.remesh.Remesher;
import dev.hotwork.mesh.internal.spatial.Extremes;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.settings.Parameter;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Copies the parts of a piece that a blow needs into its transaction, as finely as its mark needs them. */
final class PatchExtractor {
    /** Dent radii out to which a small mark gets a finer mesh. */
    private static final double REFINED_REACH = 2;

    /** A section this many times as wide as the face is looked at only under the face, unless it bends. */
    private static final double WIDE = 3;

    private final BlowTransaction transaction;
    private final FaceShape tool;

    /** Holds all the metal that the face can meet. */
    private final Box underFace;

    /** The edge length under the face, and the ball within which the mesh is brought to it. */
    private double edge;

    private Vector3dc centre = new Vector3d();
    private double refined;
    private IntToDoubleFunction hardness = v -> 1;

    /** {@code turn} is that of the transaction's frame from the face's, and heights are measured from {@code datum}. */
    PatchExtractor(BlowTransaction transaction, BlowSpec spec, double turn, double datum) {
        this.transaction = transaction;
        tool = spec.tool();
        edge = transaction.body.edge();
        VerticalProbe probe = new VerticalProbe(transaction.body, transaction.toWorld);
        double top = probe.at(0, 0).map(VerticalProbe.Sounding::top).orElse(Double.NEGATIVE_INFINITY);
        underFace = tool.within(
                probe.ceiling() - Math.min(top, datum + spec.lowestTip(top - datum, transaction.settings)), turn, edge);
    }

    double edge() {
        return edge;
    }

    /** Takes in the piece as it is now, and copies the surface under the face. */
    WorkingSurface underFace() {
        Mesh all = transaction.body.mesh();
        Matrix4x3d toDraft = transaction.toWorld.invert(new Matrix4x3d());
        Extremes extremes = new Extremes(transaction.body.bvh(), toDraft);
        Vector3d low = new Vector3d(extremes.least(0), 0, 0);
        Vector3d high = new Vector3d(extremes.most(0), 0, 0);
        extremes.restrict(underFace.low().x(), underFace.high().x());
        low.y = extremes.least(1);
        high.y = extremes.most(1);

        PieceExtent whole = new PieceExtent(
                all.positions(),
                all.vertexCount(),
                toDraft,
                new Box(low, high),
                transaction.body.workerPool(),
                transaction.scratch);
        return look(whole.width() > WIDE * 2 * underFace.high().y() ? underFace : section(), whole);
    }

    /** A surface that will not be moved. */
    private WorkingSurface look(Box box, PieceExtent whole) {
        PatchView excerpt = transaction.body.excerpt(transaction.toWorld, box, transaction.scratch);
        hardness = v -> Hardness.of(transaction.body.mesh(), excerpt.source(v));
        return new WorkingSurface(
                excerpt.positions, excerpt.vertexCount, excerpt.corners, excerpt.triangleCount, edge, box, whole);
    }

    /** Of a vertex of the latest surface. */
    double hardness(int vertex) {
        return hardness.applyAsDouble(vertex);
    }

    /** The whole section under the face, if the surface is less than that. */
    Optional<WorkingSurface> widened(WorkingSurface surface) {
        return surface.limits().equals(underFace) ? Optional.of(look(section(), surface.whole())) : Optional.empty();
    }

    private Box section() {
        return underFace.between(1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** The same surface made finer, if the blow's mark is too small for it. Later copies are then as fine. */
    Optional<WorkingSurface> refined(WorkingSurface surface, BlowPlan travel, boolean forLattice) {
        // A shallow blow on a ridge touches little, but leaves no more detail than its face has.
        double own = tool.patchRadius(travel.distance());
        // On a point that is far smaller than the face, the voxels' flow needs half the usual edges.
        double deep = forLattice ? 0 : Math.min(2 * travel.radius(), own / 2);
        // A finer lattice than usual needs a mesh to match.
        double resolution = transaction.settings.get(Parameter.FLOW_RESOLUTION) / Parameter.FLOW_RESOLUTION.byDefault();
        double refinement = forLattice ? Math.max(1, resolution) : 1;
        double mark = Math.max(travel.radius(), travel.distance() < edge ? own : deep);
        double finest = transaction.edgeFor(mark / refinement, travel.distance());
        if (travel.verdict() != BlowPlan.Verdict.FLOWS || finest == edge) {
            return Optional.empty();
        }
        centre = travel.contact();
        refined = REFINED_REACH * travel.radius() + edge;
        edge = finest;
        return Optional.of(copy(surface.limits(), surface.whole()));
    }

    WorkingSurface copy(Box box, PieceExtent whole) {
        transaction.copy(box);
        Mesh mesh = transaction.mesh();
        hardness = v -> Hardness.of(mesh, v);
        Vector3d p = new Vector3d();
        if (refined > 0) {
            Remesher.subdivide(mesh, edge, v -> mesh.position(v, p).distanceSquared(centre) < refined * refined);
        }
        return new WorkingSurface(
                mesh.positions(), mesh.vertexCount(), mesh.corners(), mesh.triangleCount(), edge, box, whole);
    }
}
