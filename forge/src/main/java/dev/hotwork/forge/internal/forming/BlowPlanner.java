package dev.hotwork.forge.internal.forming;

import dev.hotwork.forge.Model;
import dev.hotwork.forge.internal.forming.lattice.LatticeForming;
import dev.hotwork.forge.internal.forming.pressure.FaceSurvey;
import dev.hotwork.forge.internal.forming.pressure.VoxelForming;
import dev.hotwork.forge.internal.forming.surface.SurfaceForming;
import dev.hotwork.forge.internal.heat.VertexHeat;
import dev.hotwork.solver.internal.grid.VoxelGrid;
import java.util.Optional;

/** Plans how far a blow will go, and chooses the flow model that can solve it. */
final class BlowPlanner {
    /** The lattice gets this many tries at closing a gap under the face, before it is given all the rest of the blow. */
    private static final int MOST_CLOSINGS = 3;

    /** A gap is worth closing by itself if its least is this share of its mean, and the second share of the thickness. */
    private static final double EVEN = 0.3;

    private static final double SLIGHT = 0.03;

    /** Whether a lap forms, or a solve stalls, can turn on where the cells fall. So a rejected blow gets other cells. */
    enum Attempt {
        FIRST(1),
        COARSER(1.3),
        COARSEST(1.8);

        private final double coarseness;

        Attempt(double coarseness) {
            this.coarseness = coarseness;
        }
    }

    private final BlowTransaction transaction;

    private final Attempt attempt;
    private boolean usesVoxels;
    private int closings;

    BlowPlanner(BlowTransaction transaction, Model model, Attempt attempt) {
        this.attempt = attempt;
        this.transaction = transaction;
        usesVoxels = model == Model.VOXEL && attempt == Attempt.FIRST;
    }

    FlowModel plan(BlowSpec spec, Seat seat) throws BlowRejectedException {
        transaction.takeAim();
        FlowModel flow = transaction.body.interior() instanceof VertexHeat heat
                ? new SurfaceForming(transaction, heat, spec)
                : throughSolid(spec, seat);
        transaction.lap("aim");
        return flow;
    }

    private FlowModel throughSolid(BlowSpec spec, Seat seat) throws BlowRejectedException {
        VoxelGrid grid = transaction.body.interior().grid().orElseThrow();
        FaceSurvey survey = FaceSurvey.of(transaction, grid, spec, !usesVoxels);
        // The voxels' wider flank would catch on the walls of a mark that the lattice has already made.
        if (usesVoxels && survey.plan().height() > transaction.reached() + transaction.body.edge()) {
            usesVoxels = false;
            transaction.takeAim();
            survey = FaceSurvey.of(transaction, grid, spec, true);
        }
        transaction.noteContact(survey.plan());
        if (survey.plan().verdict() != BlowPlan.Verdict.FLOWS) {
            return new VoxelForming(transaction, grid, survey);
        }
        transaction.welding.notePatch(survey.patch(), transaction.toWorld);
        if (seat.stance() == Seat.Stance.FALLS) {
            throw BlowRejectedException.unborne();
        }
        Backing backing = survey.backing();
        if (usesVoxels && backing.isSolid()) {
            return new VoxelForming(transaction, grid, survey);
        }
        // A blow by energy is a player's, and has to fit in a frame. Hinges close a gap far sooner than a lattice.
        if (usesVoxels
                && spec.measure() == BlowSpec.Measure.ENERGY
                && backing.kind() == Backing.Bearing.GAP
                && seat.stance() != Seat.Stance.TOPPLES) {
            Optional<FaceSurvey> hinged = survey.hinged();
            if (hinged.isPresent()) {
                return new VoxelForming(transaction, grid, hinged.get());
            }
        }
        return new LatticeForming(transaction, grid, survey, backing, seat, gapToClose(backing), attempt.coarseness);
    }

    /**
     * Metal bends through air under a small force, and is then squashed under a large one. No lattice suits both, so the
     * first ends where the air does. In the {@code voxel} model the voxels then take the rest, once that is backed.
     */
    private double gapToClose(Backing backing) {
        boolean onFace = backing.kind() == Backing.Bearing.GAP;
        if ((!onFace && backing.kind() != Backing.Bearing.HOLLOW) || closings == MOST_CLOSINGS) {
            return Double.POSITIVE_INFINITY;
        }
        if (backing.leastGap() > Math.max(EVEN * backing.gap(), SLIGHT * backing.thickness())) {
            closings += backing.leastGap() < backing.thickness() ? 1 : 0;
            return backing.leastGap();
        }
        if (onFace && usesVoxels) {
            closings++;
            return backing.gap();
        }
        return Double.POSITIVE_INFINITY;
    }
}
