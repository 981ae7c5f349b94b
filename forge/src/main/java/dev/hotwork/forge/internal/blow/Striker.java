package dev.hotwork.forge.internal.blow;

import dev.hotwork.forge.Model;
import dev.hotwork.forge.internal.Body;
import dev.hotwork.forge.internal.heat.Lumped;
import dev.hotwork.mesh.internal.Mesh;
import dev.hotwork.solver.internal.Parameter;
import dev.hotwork.solver.internal.Settings;
import dev.hotwork.solver.internal.flow.Swing;
import dev.hotwork.solver.internal.flow.Travel;
import dev.hotwork.solver.internal.plastic.Diverged;
import java.time.Duration;
import java.util.Map;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Takes one blow through its model on a copy of the surface near it, and gives the piece the result only if it is sound. */
public final class Striker {
    /**
     * What a blow did. Volumes are mm3.
     *
     * @param rawError what the flow gained, before any correction
     * @param onShell whether the piece is open, and so has no thickness to stop at
     * @param caveat what the model left out of a blow that it struck, if anything
     * @param failure why it was undone, if it was
     */
    public record Report(
            Travel travel,
            Vector3dc contact,
            double displaced,
            double rawError,
            boolean onShell,
            Map<String, Duration> phases,
            @Nullable String caveat,
            @Nullable String failure) {
        /** Whether the piece changed. */
        public boolean forged() {
            return failure == null && travel.verdict() == Travel.Verdict.FLOWS;
        }
    }

    private Striker() {}

    /** The aim must have been laid on the piece. {@code markers} are world points that ride with the metal. */
    public static Report strike(Body body, Model model, Settings settings, Swing swing, Aim aim, double[] markers) {
        boolean onShell = !body.mesh().isClosed();
        if (aim.kind() == Aim.Kind.RAY) {
            return new Report(Travel.miss(), aim.point(), 0, 0, onShell, Map.of(), null, null);
        }
        Report report = withinBudget(body, model, settings, swing, aim, markers);
        // Whether a lap forms can turn on where the flow's cells fall, so a blow that made one gets another grid.
        double finer = settings.get(Parameter.FLOW_RESOLUTION) + 1;
        if (model == Model.VISCOPLASTIC
                && Draft.FOLDED.equals(report.failure())
                && finer <= Parameter.FLOW_RESOLUTION.most()) {
            return withinBudget(
                    body, model, settings.with(Parameter.FLOW_RESOLUTION.key(), finer), swing, aim, markers);
        }
        return report;
    }

    private static Report withinBudget(
            Body body, Model model, Settings settings, Swing swing, Aim aim, double[] markers) {
        Budget budget = new Budget(swing, settings, model == Model.VISCOPLASTIC);
        Report report;
        do {
            report = attempt(new Draft(body, settings, aim), model, budget, markers);
        } while (budget.wasMissed());
        return report;
    }

    private static Report attempt(Draft draft, Model model, Budget budget, double[] markers) {
        Body body = draft.body;
        boolean onShell = !draft.isSolid();
        Swing swing = budget.nextSwing();
        Forming forming = body.interior() instanceof Lumped lumped
                ? new SurfaceForming(draft, lumped, swing)
                : new VoxelForming(
                        draft, body.interior().grid().orElseThrow(), swing, model == Model.VISCOPLASTIC, budget);
        Travel travel = forming.travel();
        Vector3d contact = draft.toWorld.transformPosition(travel.contact(), new Vector3d());
        draft.lap("aim");
        if (travel.verdict() == Travel.Verdict.FLOWS) {
            double[] riding = Mesh.mapped(markers, markers.length / 3, draft.toWorld.invert(new Matrix4x3d()));
            try {
                forming.form(riding);
                draft.finish();
            } catch (Unsound | Diverged e) {
                return new Report(travel, contact, 0, 0, onShell, draft.phases(), null, e.getMessage());
            }
            System.arraycopy(Mesh.mapped(riding, markers.length / 3, draft.toWorld), 0, markers, 0, markers.length);
        }
        String caveat = swing.matching() && model == Model.SURFACE
                ? "the surface model has no matching anvil, so it dented only the struck side"
                : null;
        return new Report(
                forming.travel(), contact, draft.displaced, draft.rawError, onShell, draft.phases(), caveat, null);
    }
}
