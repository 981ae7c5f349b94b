package dev.hotwork.forge.internal.forming.lattice;

import static dev.hotwork.forge.internal.forming.lattice.SurfaceFacets.A_CELL;

import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.tool.RigidTool;
import dev.hotwork.solver.internal.flow.lattice.Buckets;
import dev.hotwork.solver.internal.flow.lattice.Lattice;
import dev.hotwork.solver.internal.flow.lattice.LatticeContact;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Finds the facets that may come to touch a tool, a cradle or other metal during a stroke. */
final class ContactSearch {
    /** A facet may turn enough in a stroke to meet a tool if the cosine of its angle from that is over this. */
    private static final double MAY_FACE = -0.15;

    /** One that is edge-on to a tool counts only within this many thicknesses of it, where it may roll onto it. */
    private static final double ROLLS = 0.2;

    /** The gap that two surfaces of metal keep, in edge lengths, since their triangles are not as flat as their facets. */
    private static final double SKIN = 0.03;

    /** A facet is far from a tool beyond this share of the travel, and twice its own width. */
    private static final double FAR = 0.5;

    /** No contact is expected to bear more of the blow than this. */
    private static final double MOST_SHARE = 0.25;

    /** A contact before its share is known. {@code weight} is what its share goes by. */
    private record Candidate(
            int facet,
            Vector3dc outer,
            Vector3dc nearest,
            Vector3dc inner,
            double gap,
            double weight,
            int otherCell,
            Vector3dc other) {}

    private final LatticeLayout layout;
    private final Lattice lattice;
    private final SurfaceFacets facets;
    private final ContactPatch patch;
    private final double thickness;
    private final double travel;

    /** The facets that look down on other metal. */
    private final BitSet covering = new BitSet();

    private final List<LatticeContact> found = new ArrayList<>();

    /** {@code travel} is about how far the tools will close. */
    ContactSearch(LatticeLayout layout, SurfaceFacets facets, ContactPatch patch, double thickness, double travel) {
        this.layout = layout;
        this.patch = patch;
        this.thickness = thickness;
        this.travel = travel;
        lattice = layout.lattice;
        this.facets = facets;
    }

    List<LatticeContact> found() {
        return found;
    }

    private double weight(int facet, Vector3dc point) {
        double away = patch.distanceAside(point) / thickness;
        return facets.area(facet, new Vector3d()).length() / (1 + away * away);
    }

    void againstTool(int number, RigidTool tool) {
        boolean stands = tool.motion().lengthSquared() == 0;
        @Nullable Candidate[] candidates = new Candidate[facets.all.length];
        lattice.workers.each(candidates.length, 400, n -> {
            // Metal in the grip cannot move towards a tool that stands still.
            if (!stands || !lattice.isGripped(facets.all[n] / A_CELL)) {
                candidates[n] = meeting(facets.all[n], tool);
            }
        });
        add(number, Arrays.stream(candidates).filter(Objects::nonNull).toList());
    }

    /** Null if the two cannot meet. Far ends swing much further than the face moves, so the search widens away from it. */
    private @Nullable Candidate meeting(int facet, RigidTool tool) {
        Vector3d p = new Vector3d();
        Vector3d normal = new Vector3d();
        double gap = distance(tool, facets.position(facet, facets.first(facet, p), p));
        double size = Math.sqrt(facets.area(facet, normal).length());
        double swing = lattice.isGripped(facet / A_CELL) ? 0 : 0.5 * (travel + patch.distanceAside(p));
        double reach = travel + swing + 0.1 * thickness;
        if (gap > reach + 3 * size + layout.surface.wall()) {
            return null;
        }
        double step = 0.05 * thickness;
        double facing = (gap - distance(tool, p.fma(step, normal.normalize()))) / step;
        // Beside a rim the first sample may face the hammer's side, while others are under its face.
        boolean along = normal.dot(tool.motion()) < -0.4 * tool.motion().length();
        if (facing > MAY_FACE || along) {
            Candidate candidate = nearest(facet, tool, gap > FAR * travel + 2 * size);
            if (candidate.gap < (facing > 0.2 || along ? reach : Math.min(travel, ROLLS * thickness))) {
                return candidate;
            }
        }
        return null;
    }

    private static double distance(RigidTool tool, Vector3dc point) {
        return tool.distance(point.x(), point.y(), point.z());
    }

    /** What is nearest now says little of where a facet will touch a tool that is still {@code far} from it. */
    private Candidate nearest(int facet, RigidTool tool, boolean far) {
        Vector3d p = new Vector3d();
        Vector3dc outer = facets.outermost(facet, 1);
        Vector3dc inner = facets.outermost(facet, -1);
        // Of samples that are equally near, it takes one half way along the path.
        Vector3dc nearest = facets.best(
                facet,
                place -> (far ? 0 : distance(tool, facets.position(facet, place, p)))
                        + 1e-3 * thickness * Math.abs(SurfaceFacets.outwardness(facet, place) - 0.5));
        double gap = distance(tool, facets.position(facet, nearest, p));
        return new Candidate(facet, outer, nearest, inner, gap, weight(facet, p), 0, outer);
    }

    /** The underside of the lowest metal near the patch, which {@link #againstMetal} must have told from the rest. */
    void againstCradle() {
        List<Candidate> candidates = new ArrayList<>();
        Vector3d p = new Vector3d();
        for (int facet : facing(2, false)) {
            if (!covering.get(facet)) {
                Vector3dc outer = facets.outermost(facet, 1);
                if (patch.distanceAside(facets.position(facet, outer, p)) < thickness) {
                    candidates.add(
                            new Candidate(facet, outer, outer, outer, 0, weight(facet, p), 0, new Vector3d(0, 0, 1)));
                }
            }
        }
        add(LatticeSlots.STOP, candidates);
    }

    /** Pairs each facet that faces up an axis with the next that faces back, in the same quarter of the same row of boxes. */
    void againstMetal(double edge) {
        List<Candidate> candidates = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            int[] backs = facing(axis, false);
            int[] rows = IntStream.of(backs).map(this::row).toArray();
            int rowCount = 4 * layout.planes.boxes((axis + 1) % 3) * layout.planes.boxes((axis + 2) % 3);
            Buckets byRow = new Buckets(rows, rows.length, rowCount, lattice.workers);
            for (int facet : facing(axis, true)) {
                pair(facet, backs, byRow, candidates);
            }
        }
        add(LatticeSlots.PAIR, candidates, SKIN * edge);
    }

    /** The facets that face the high or the low end of an axis. */
    private int[] facing(int axis, boolean high) {
        return IntStream.of(facets.all)
                .filter(facet -> SurfaceFacets.axis(facet) == axis && SurfaceFacets.facesHigh(facet) == high)
                .toArray();
    }

    private int row(int facet) {
        int axis = SurfaceFacets.axis(facet);
        int[] boxes = layout.cells.boxes;
        int cell = facet / A_CELL;
        return 4
                        * (boxes[3 * cell + (axis + 1) % 3] * layout.planes.boxes((axis + 2) % 3)
                                + boxes[3 * cell + (axis + 2) % 3])
                + facet % 4;
    }

    /** {@code byRow} sorts {@code backs}, the facets that face the other way. */
    private void pair(int facet, int[] backs, Buckets byRow, List<Candidate> candidates) {
        int axis = SurfaceFacets.axis(facet);
        int cell = facet / A_CELL;
        Candidate best = null;
        int bestFacet = 0;
        int row = row(facet);
        for (int listed = byRow.first(row); listed < byRow.end(row); listed++) {
            int other = backs[byRow.items[listed]];
            int otherCell = other / A_CELL;
            if (layout.cells.boxes[3 * otherCell + axis] < layout.cells.boxes[3 * cell + axis] - 1
                    || shareANode(cell, otherCell)) {
                continue;
            }
            Vector3dc own =
                    facets.best(facet, place -> -place.get(axis) - 0.01 * SurfaceFacets.outwardness(facet, place));
            Vector3d point = facets.position(facet, own, new Vector3d());
            // The other point is straight across, on the plane of the other facet.
            Vector3d across = facets.best(
                    other, place -> place.distanceSquared(new Vector3d(own).setComponent(axis, place.get(axis))));
            Vector3d normal = facets.areaInCell(other);
            double rise = normal.dot(new Vector3d(own).sub(across).setComponent(axis, 0)) / normal.get(axis);
            across = new Vector3d(own).setComponent(axis, across.get(axis) - Math.max(-0.5, Math.min(0.5, rise)));
            double gap = facets.position(other, across, new Vector3d())
                    .sub(point)
                    .dot(facets.area(facet, new Vector3d()).normalize());
            if (gap > -0.25 * layout.lattice.wall && (best == null || gap < best.gap)) {
                best = new Candidate(facet, own, own, own, gap, weight(facet, point), otherCell, across);
                bestFacet = other;
            }
        }
        if (best != null) {
            covering.set(bestFacet, axis == 2);
            if (best.gap < 3 * travel + layout.lattice.wall) {
                candidates.add(best);
            }
        }
    }

    private boolean shareANode(int first, int second) {
        for (int pair = 0; pair < 64; pair++) {
            if (lattice.corners[8 * first + pair / 8] == lattice.corners[8 * second + pair % 8]) {
                return true;
            }
        }
        return false;
    }

    private void add(int kind, List<Candidate> candidates) {
        add(kind, candidates, 0);
    }

    /** Those that touch first share the blow among themselves. The others would share it with all. */
    private void add(int kind, List<Candidate> candidates, double skin) {
        double touching =
                candidates.stream().mapToDouble(Candidate::gap).min().orElse(0) + 0.1 * Math.min(travel, thickness);
        double first = candidates.stream()
                .filter(it -> it.gap <= touching)
                .mapToDouble(Candidate::weight)
                .sum();
        double all = candidates.stream().mapToDouble(Candidate::weight).sum();
        LatticeContact[] contacts = new LatticeContact[candidates.size()];
        lattice.workers.each(contacts.length, 80, n -> {
            Candidate it = candidates.get(n);
            contacts[n] = new LatticeContact(
                    kind,
                    it.facet / A_CELL,
                    it.outer,
                    it.nearest,
                    it.inner,
                    facets.areaInCell(it.facet),
                    Math.min(MOST_SHARE, it.weight / (it.gap <= touching ? first : all)),
                    kind == LatticeSlots.STOP
                            ? facets.position(it.facet, it.outer, new Vector3d()).z
                            : Math.min(skin, it.gap),
                    it.otherCell,
                    it.other);
        });
        found.addAll(Arrays.asList(contacts));
    }
}
