package dev.hotwork.forge.internal.blow;

import dev.hotwork.forge.internal.MeshSolid;
import dev.hotwork.mesh.internal.Ends;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.mesh.internal.Smoothing;
import dev.hotwork.mesh.internal.VolumeCorrection;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.Checkpoint;
import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.flow.Alignment;
import dev.hotwork.solver.internal.flow.Scope;
import dev.hotwork.solver.internal.flow.Setup;
import dev.hotwork.solver.internal.flow.Skin;
import dev.hotwork.solver.internal.flow.Stroke;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Travel;
import dev.hotwork.solver.internal.flow.VoxelFlow;
import dev.hotwork.solver.internal.grid.GridStroke;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;

/** The strokes of both flow models: flow, volume correction, remeshing and the carrying of fields. */
final class VoxelForming implements Forming {
    /** The most that the amplitude correction scales the flow by, either way. */
    private static final double MOST_GAIN = 0.3;

    /** The share of the volume that a stroke may turn inside out before it is undone. */
    private static final double MOST_INVERTED = 5e-4;

    private final Draft draft;
    private final Survey survey;
    private final VoxelFlow flow;
    private final Budget budget;
    private Skin skin;

    VoxelForming(Draft draft, VoxelGrid grid, Swing swing, boolean plastic, Budget budget) {
        this.budget = budget;
        this.draft = draft;
        Mesh all = draft.body.mesh();
        double turn = Alignment.turn(
                all.positions(),
                all.corners(),
                all.triangleCount(),
                draft.body.edge(),
                draft.toWorld.invert(new Matrix4x3d()),
                new Plumb(draft.body, draft.toWorld).grain());
        draft.toWorld.rotateZ(turn);
        if (swing.matching()) {
            draft.holdClear();
        }
        survey = new Survey(draft, swing, turn);
        Setup setup = new Setup(
                draft.toWorld, turn, swing.matching() || draft.aim.kind() != Aim.Kind.DOWN, survey::hardness, plastic);
        Skin usual = survey.underFace();
        VoxelFlow coarse = new VoxelFlow(grid, draft.settings, setup, usual, swing);
        Optional<Skin> finer =
                survey.refined(usual, coarse.travel(), plastic ? VoxelFlow.refinement(draft.settings) : 1);
        skin = finer.orElse(usual);
        flow = finer.isPresent() ? new VoxelFlow(grid, draft.settings, setup, skin, swing) : coarse;
    }

    @Override
    public Travel travel() {
        return flow.travel();
    }

    /** The piece changes only at the very end of a stroke, so it needs a checkpoint only if another stroke follows. */
    @Override
    public void form(double[] markers) throws Unsound {
        Checkpoint undo = null;
        try {
            for (Optional<Scope> scope = scope();
                    scope.isPresent();
                    scope = flow.remaining() > 0 ? nextScope() : Optional.empty()) {
                if (undo == null && !scope.get().isLast()) {
                    undo = draft.body.checkpoint();
                }
                try (GridStroke fields = flow.stress(scope.get())) {
                    stroke(scope.get(), fields, markers);
                }
            }
            undo = null;
        } finally {
            if (undo != null) {
                undo.restore();
            }
        }
    }

    private Optional<Scope> nextScope() {
        skin = survey.underFace();
        return scope();
    }

    private Optional<Scope> scope() {
        Optional<Scope> scope = flow.scope(skin);
        Optional<Skin> section = scope.filter(Scope::bends).flatMap(bent -> survey.widened(skin));
        return section.isPresent() ? flow.scope(section.get()) : scope;
    }

    private void stroke(Scope scope, GridStroke fields, double[] markers) throws Unsound {
        skin = survey.copy(scope.limits(), skin.whole());
        Mesh mesh = draft.mesh();
        double[] before = Arrays.copyOf(mesh.positions(), 3 * mesh.vertexCount());
        double spent = flow.joules();
        Stroke stroke = flow.stroke(scope, fields, skin, markers);
        draft.lap("flow");
        if (scope.isLast()) {
            budget.check(travel());
        }
        double gain = correct(stroke);
        BitSet worked = mend(stroke, before);
        draft.lap("mesh");
        double joules = Math.max(0, flow.joules() - spent);
        double heat = draft.settings.get(Parameter.WORK_TO_HEAT) * joules;
        double mostVolume = (1 + MOST_INVERTED) * draft.mendedVolume() - draft.body.volume();
        if (!stroke.carry(MeshSolid.of(draft.patch(), draft.body.edge()), gain, around(worked), heat, mostVolume)) {
            throw new Unsound("the surface passed through itself; use a lighter blow, or lay thin metal flat");
        }
        draft.lap("fields");
        draft.graft();
    }

    /** Holds the triangles of some vertices, and all that is above them. */
    private Box around(BitSet vertices) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        Vector3d p = new Vector3d();
        vertices.stream().forEach(v -> {
            low.min(draft.mesh().position(v, p));
            high.max(p);
        });
        p.set(2 * draft.body.edge());
        return new Box(low.sub(p), high.add(p));
    }

    /** Moves the ends, corrects the volume, and returns the multiple of the stroke's motion that the correction added. */
    private double correct(Stroke stroke) throws Unsound {
        moveEnds(stroke, 0);
        double target = draft.displace(draft.body.volume(), stroke.displaced());
        double raw = draft.measure(target);
        double gain = draft.isCorrecting()
                ? VolumeCorrection.amplify(draft.mesh(), stroke.returningMotion(), raw, target, MOST_GAIN)
                : 0;
        moveEnds(stroke, gain);
        return gain;
    }

    private void moveEnds(Stroke stroke, double gain) {
        draft.patch()
                .follow(new Ends(
                        new Vector3d(1, 0, 0), stroke.middle(), stroke.shift(false, gain), stroke.shift(true, gain)));
    }

    /** Wears, tidies and remeshes the surface, and returns the worked vertices. */
    private BitSet mend(Stroke stroke, double[] before) throws Unsound {
        Mesh mesh = draft.mesh();
        BitSet worked = stroke.worked();
        worked.andNot(mesh.select(mesh::isPinned));
        Upkeep.wear(draft, travel(), before, worked, v -> 0);
        double[] at = mesh.positions();
        Smoothing.deburr(
                mesh, mesh.select(v -> worked.get(v) && stroke.isAtBorder(at[3 * v], at[3 * v + 1], at[3 * v + 2])));
        stroke.clearDies();
        if (flow.remaining() == 0) {
            Upkeep.tidy(draft, travel(), worked);
        }
        draft.mend(worked, survey.edge(), v -> {
            double[] p = mesh.positions();
            return !stroke.touchesDie(p[3 * v], p[3 * v + 1], p[3 * v + 2]);
        });
        return worked;
    }
}
