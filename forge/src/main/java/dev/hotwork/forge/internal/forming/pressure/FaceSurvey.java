package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.forge.internal.forming.Aim;
import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.BlowPlan;
import dev.hotwork.forge.internal.forming.BlowSpec;
import dev.hotwork.forge.internal.forming.BlowTransaction;
import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.forming.VerticalProbe;
import dev.hotwork.forge.internal.forming.pressure.BlowSetup.Support;
import dev.hotwork.forge.internal.tool.AnvilShape;
import dev.hotwork.forge.internal.tool.FaceShape;
import dev.hotwork.mesh.internal.core.Mesh;
import dev.hotwork.solver.internal.Box;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import java.util.Optional;
import org.joml.Matrix4x3d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A look at the metal under a face, which both flow models start from: the working frame, the travel, the contact patch
 * and what backs it. The frame has z along the blow, its origin under the face's centre, and x along the bar.
 */
public final class FaceSurvey {
    /** Points across the face, each way, at which the anvil's height is taken. */
    private static final int SOUNDINGS = 9;

    final BlowSetup setup;
    final PatchExtractor extractor;
    final WorkingSurface surface;
    final TravelPlanner planner;
    private final BlowTransaction transaction;
    private final VoxelGrid grid;
    private final BlowSpec spec;
    private final BlowPlan plan;

    private FaceSurvey(
            BlowTransaction transaction,
            VoxelGrid grid,
            BlowSpec spec,
            BlowSetup setup,
            PatchExtractor extractor,
            WorkingSurface surface,
            @Nullable BowedBar bar) {
        this.transaction = transaction;
        this.grid = grid;
        this.spec = spec;
        this.setup = setup;
        this.extractor = extractor;
        this.surface = surface;
        planner = new TravelPlanner(grid, transaction.settings, setup, surface, spec, bar);
        plan = planner.travel();
    }

    /** Turns the transaction's frame into the working frame. A blow that is {@code forLattice} gets a mesh that suits its resolution. */
    public static FaceSurvey of(BlowTransaction transaction, VoxelGrid grid, BlowSpec spec, boolean forLattice) {
        Mesh all = transaction.body.mesh();
        double turn = Alignment.turn(
                all.positions(),
                all.corners(),
                all.triangleCount(),
                transaction.body.edge(),
                transaction.toWorld.invert(new Matrix4x3d()),
                new VerticalProbe(transaction.body, transaction.toWorld).grain());
        Support support = spec.matching() || transaction.aim().kind() != Aim.Approach.DOWN
                ? Support.CRADLE
                : isOverTheFlat(transaction, spec.tool()) ? Support.FLAT_FACE : Support.ANY;
        double steel = support == Support.ANY ? highestSteel(transaction, spec.tool()) : 0;
        transaction.toWorld.rotateZ(turn);
        double lowered = spec.matching() || support == Support.ANY ? transaction.lowerFrame() : 0;
        double datum = support == Support.ANY ? lowered : 0;
        PatchExtractor extractor = new PatchExtractor(transaction, spec, turn, datum);
        BlowSetup setup = new BlowSetup(
                transaction.toWorld, turn, support, datum, Math.max(0, datum + steel), forLattice, extractor::hardness);
        FaceSurvey usual = new FaceSurvey(transaction, grid, spec, setup, extractor, extractor.underFace(), null);
        return extractor
                .refined(usual.surface, usual.plan, forLattice)
                .map(finer -> new FaceSurvey(transaction, grid, spec, setup, extractor, finer, null))
                .orElse(usual);
    }

    /** Whether the anvil is as good as an endless plane: flat under all the metal near the face, with none below it. */
    private static boolean isOverTheFlat(BlowTransaction transaction, FaceShape face) {
        AnvilShape anvil = transaction.body.anvil();
        if (anvil.isEndless()) {
            return true;
        }
        var bounds = transaction.body.bvh().bounds();
        Box near = face.within(bounds.maxZ(), 0, transaction.body.edge());
        Vector3d low = transaction.toWorld.transformPosition(
                new Vector3d(near.low().x(), near.low().y(), 0));
        Vector3d high = transaction.toWorld.transformPosition(
                new Vector3d(near.high().x(), near.high().y(), 0));
        return bounds.minZ() > -1e-3
                && anvil.isFlatAt(Math.max(low.x, bounds.minX()), Math.max(low.y, bounds.minY()))
                && anvil.isFlatAt(Math.min(high.x, bounds.maxX()), Math.min(high.y, bounds.maxY()));
    }

    /** The height at which the face's centre would bring it onto the bare anvil; minus infinity if it would pass by. */
    private static double highestSteel(BlowTransaction transaction, FaceShape face) {
        FaceShape.Underside underside = face.underside(0, 0);
        double highest = Double.NEGATIVE_INFINITY;
        for (int n = 0; n < SOUNDINGS * SOUNDINGS; n++) {
            double x = underside.reach() * (2.0 * (n % SOUNDINGS) / (SOUNDINGS - 1) - 1);
            double y = underside.reach() * (2.0 * Math.floorDiv(n, SOUNDINGS) / (SOUNDINGS - 1) - 1);
            double steel = transaction.body.anvil().top(transaction.toWorld.m30() + x, transaction.toWorld.m31() + y);
            highest = Math.max(highest, steel - Math.max(0, underside.rise(x, y)));
        }
        return highest;
    }

    public BlowSpec spec() {
        return spec;
    }

    public BlowPlan plan() {
        return plan;
    }

    /** Of the working frame from the one that the face's angle and slopes are given in, in radians. */
    public double turn() {
        return setup.turn();
    }

    /** The height of the plane that mirrors the face into a matching die. */
    public double mirror() {
        return planner.die().mirrored(0) / 2;
    }

    /** Whether the far side of the metal under the face is held wherever it lies. */
    public boolean isCradled() {
        return setup.support() == Support.CRADLE && !spec.matching();
    }

    /** That of the surface under the face; 1 for soft metal. */
    public double hardness() {
        return planner.hardness();
    }

    /** The edge length that the mark needs. */
    public double edge() {
        return extractor.edge();
    }

    /** The plan must be one that flows; likewise below. */
    public ContactPatch patch() {
        return footprint().patch();
    }

    public Backing backing() {
        return new BackingProbe(transaction, setup, footprint(), sag()).backing();
    }

    /**
     * Plans the blow again, for a bar that bends down at plastic hinges first. It is empty unless that is a slight and easy
     * bend, and leaves the blow backed.
     */
    public Optional<FaceSurvey> hinged() {
        if (setup.support() != Support.FLAT_FACE) {
            return Optional.empty();
        }
        return BowedBar.of(transaction, grid, surface, footprint(), spec.speed(), hardness())
                .map(bar -> new FaceSurvey(transaction, grid, spec, setup, extractor, surface, bar))
                .filter(bent -> bent.plan.verdict() == BlowPlan.Verdict.FLOWS
                        && bent.sag().isSlight(bent.plan, bent.footprint().thickness)
                        && bent.backing().isSolid());
    }

    Sag sag() {
        return planner.examined().map(TravelPlanner.Examined::sag).orElse(Sag.NONE);
    }

    private Footprint footprint() {
        return planner.examined().orElseThrow().print();
    }

    /** Gives the transaction a copy of the surface within a block, as fine under the face as the mark needs. */
    public void copy(Box block) {
        extractor.copy(block, surface.whole());
    }
}
