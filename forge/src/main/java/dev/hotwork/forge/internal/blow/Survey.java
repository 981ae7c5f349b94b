package dev.hotwork.forge.internal.blow;

import dev.hotwork.forge.internal.heat.Hardness;
import dev.hotwork.mesh.internal.Excerpt;
import dev.hotwork.mesh.internal.Extremes;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.mesh.internal.Remesher;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.flow.Skin;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Tool;
import dev.hotwork.solver.internal.flow.Travel;
import dev.hotwork.solver.internal.flow.Whole;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Copies the parts of a piece that a {@code voxel} blow needs into its draft, as finely as its mark needs them. */
final class Survey {
    /** Dent radii out to which a small mark gets a finer mesh. */
    private static final double REFINED_REACH = 2;

    /** A section this many times as wide as the face is looked at only under the face, unless it bends. */
    private static final double WIDE = 3;

    private final Draft draft;
    private final Tool tool;

    /** Holds all the metal that the face can meet. */
    private final Box underFace;

    /** The edge length under the face, and the ball within which the mesh is brought to it. */
    private double edge;

    private Vector3dc centre = new Vector3d();
    private double refined;
    private IntToDoubleFunction hardness = v -> 1;

    /** {@code turn} is that of the draft's frame from the face's. */
    Survey(Draft draft, Swing swing, double turn) {
        this.draft = draft;
        tool = swing.tool();
        edge = draft.body.edge();
        Plumb plumb = new Plumb(draft.body, draft.toWorld);
        double top = plumb.at(0, 0).map(Plumb.Column::top).orElse(Double.NEGATIVE_INFINITY);
        underFace = tool.within(plumb.ceiling() - Math.min(top, swing.lowestTip(top, draft.settings)), turn, edge);
    }

    double edge() {
        return edge;
    }

    /** Takes in the piece as it is now, and copies the surface under the face. */
    Skin underFace() {
        Mesh all = draft.body.mesh();
        Matrix4x3d toDraft = draft.toWorld.invert(new Matrix4x3d());
        Extremes extremes = new Extremes(draft.body.bvh(), toDraft);
        Vector3d low = new Vector3d(extremes.least(0), 0, 0);
        Vector3d high = new Vector3d(extremes.most(0), 0, 0);
        extremes.restrict(underFace.low().x(), underFace.high().x());
        low.y = extremes.least(1);
        high.y = extremes.most(1);

        Whole whole = new Whole(all.positions(), all.vertexCount(), toDraft, new Box(low, high), draft.body.crew());
        return look(whole.width() > WIDE * 2 * underFace.high().y() ? underFace : section(), whole);
    }

    /** A skin that will not be moved. */
    private Skin look(Box box, Whole whole) {

        Excerpt excerpt = draft.body.excerpt(draft.toWorld, box);
        hardness = v -> Hardness.of(draft.body.mesh(), excerpt.source(v));
        return new Skin(
                excerpt.positions, excerpt.vertexCount, excerpt.corners, excerpt.corners.length / 3, edge, box, whole);
    }

    /** Of a vertex of the latest skin. */
    double hardness(int vertex) {
        return hardness.applyAsDouble(vertex);
    }

    /** The whole section under the face, if the skin is less than that. */
    Optional<Skin> widened(Skin skin) {
        return skin.limits().equals(underFace) ? Optional.of(look(section(), skin.whole())) : Optional.empty();
    }

    private Box section() {
        return underFace.between(1, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /**
     * The same skin made finer, if the blow's mark is too small for it. Later copies are then as fine.
     *
     * @param refinement how many times the usual number of edges a mark needs
     */
    Optional<Skin> refined(Skin skin, Travel travel, double refinement) {
        // A shallow blow on a ridge touches little, but leaves no more detail than its face has.
        double mark = travel.distance() < edge
                ? Math.max(travel.radius(), tool.patchRadius(travel.distance()))
                : travel.radius();
        double finest = draft.edgeFor(mark / refinement, travel.distance());
        if (travel.verdict() != Travel.Verdict.FLOWS || finest == edge) {
            return Optional.empty();
        }
        centre = travel.contact();
        refined = REFINED_REACH * travel.radius() + edge;
        edge = finest;
        return Optional.of(copy(skin.limits(), skin.whole()));
    }

    Skin copy(Box box, Whole whole) {
        draft.copy(box);
        Mesh mesh = draft.mesh();
        hardness = v -> Hardness.of(mesh, v);
        Vector3d p = new Vector3d();
        if (refined > 0) {
            Remesher.subdivide(mesh, edge, v -> mesh.position(v, p).distanceSquared(centre) < refined * refined);
        }
        return new Skin(mesh.positions(), mesh.vertexCount(), mesh.corners(), mesh.triangleCount(), edge, box, whole);
    }
}
