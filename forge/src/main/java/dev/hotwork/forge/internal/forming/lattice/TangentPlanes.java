package dev.hotwork.forge.internal.forming.lattice;

import static dev.hotwork.forge.internal.forming.lattice.SurfaceFacets.A_CELL;

import dev.hotwork.forge.internal.forming.ContactPatch;
import dev.hotwork.forge.internal.tool.Steel;
import dev.hotwork.solver.internal.flow.lattice.LatticeContact;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Contacts with steel of any shape. The solver's kernels know only simple shapes, so each facet of the surface is given the
 * plane of the steel that it faces, which holds for one short stride.
 */
record TangentPlanes(LatticeLayout layout, SurfaceFacets facets, WorkZone zone, double stride) {
    /** Steel within this many strides of a facet may come to touch it. The metal can move faster than the tool. */
    private static final double REACH = 3;

    /** A facet's gap is the mean over its samples that are within this share of its width of the nearest. */
    private static final double BAND = 0.3;

    /** The least cosine between a facet and the way to the steel at which they can meet. */
    private static final double FACING = 0.2;

    /** Metal that starts inside the steel, as a chord of the mesh may, comes out at up to this share of its speed. */
    private static final double RECOVERY = 0.1;

    private static final double MOST_SHARE = 0.25;

    /** Where a facet meets steel. {@code place} is in its cell's own coordinates. */
    private record Touch(int facet, Vector3dc place, Vector3dc normal, double gap, Vector3dc velocity, double area) {}

    /** {@code steel} is the tool after some travel, and {@code rubbing} the velocity with which its surface rubs on the metal. */
    List<LatticeContact> against(DoubleFunction<Steel> steel, Vector3dc rubbing) {
        return contacts(touches(steel, rubbing), true);
    }

    /** The same, with no friction. */
    List<LatticeContact> againstSmooth(DoubleFunction<Steel> steel) {
        return contacts(touches(steel, new Vector3d()), false);
    }

    private List<Touch> touches(DoubleFunction<Steel> steel, Vector3dc rubbing) {
        List<Steel> stages = List.of(steel.apply(0), steel.apply(stride / 2), steel.apply(stride));
        List<Touch> found = new ArrayList<>();
        for (int facet : facets.all) {
            if (!layout.lattice.isGripped(facet / A_CELL)) {
                touch(facet, stages, rubbing).ifPresent(found::add);
            }
        }
        return found;
    }

    /** {@code stages} are the steel at the start, the middle and the end of the stride. */
    private Optional<Touch> touch(int facet, List<Steel> stages, Vector3dc rubbing) {
        Vector3d p = new Vector3d();
        Vector3d area = facets.area(facet, new Vector3d());
        double across = Math.max(
                layout.lattice
                        .edge(facet / A_CELL, (SurfaceFacets.axis(facet) + 1) % 3, p)
                        .length(),
                layout.lattice
                        .edge(facet / A_CELL, (SurfaceFacets.axis(facet) + 2) % 3, p)
                        .length());
        if (gap(stages.get(2), facets.position(facet, facets.first(facet, p), p)) > REACH * stride + across) {
            return Optional.empty();
        }
        List<Vector3dc> samples = facets.samples(facet);
        double[] gaps = samples.stream()
                .mapToDouble(place -> gap(stages.get(2), facets.position(facet, place, p)))
                .toArray();
        double least = Arrays.stream(gaps).min().orElseThrow();
        if (least > REACH * stride) {
            return Optional.empty();
        }
        // Detail that is finer than a facet is pressed into the mesh afterwards. The mean gap leaves room for what that
        // moves.
        Vector3d place = new Vector3d();
        Vector3d normal = new Vector3d();
        double start = 0;
        double end = 0;
        int count = 0;
        for (int n = 0; n < gaps.length; n++) {
            if (gaps[n] <= least + BAND * Math.min(across / 2, zone.thickness())) {
                place.add(samples.get(n));
                start += gap(stages.get(0), facets.position(facet, samples.get(n), p));
                end += gaps[n];
                count++;
            }
        }
        facets.position(facet, place.div(count), p);
        if (!stages.get(1).gradient(p.x, p.y, p.z, normal).normalize().isFinite()
                || -normal.dot(area) < FACING * area.length()) {
            return Optional.empty();
        }
        double gap = Math.max(0, start / count);
        double closing = (start - end) / (count * stride) + Math.min(RECOVERY, (gap - start / count) / stride);
        Vector3d moving = new Vector3d(rubbing).fma(closing - rubbing.dot(normal), normal);
        return Optional.of(new Touch(facet, place, normal, gap, moving, area.length()));
    }

    private static double gap(Steel steel, Vector3dc point) {
        return steel.distance(point.x(), point.y(), point.z());
    }

    private List<LatticeContact> contacts(List<Touch> touches, boolean rough) {
        ContactPatch patch = zone.patch();
        double[] weights = touches.stream()
                .mapToDouble(touch -> {
                    double away = patch.distanceAside(facets.position(touch.facet, touch.place, new Vector3d()))
                            / zone.thickness();
                    return touch.area / (1 + away * away);
                })
                .toArray();
        double all = Arrays.stream(weights).sum();
        List<LatticeContact> contacts = new ArrayList<>();
        for (Touch touch : touches) {
            contacts.add(new LatticeContact(
                    LatticeSlots.STOP,
                    touch.facet / A_CELL,
                    touch.place,
                    touch.place,
                    touch.place,
                    rough ? facets.areaInCell(touch.facet) : new Vector3d(),
                    Math.min(MOST_SHARE, weights[contacts.size()] / all),
                    facets.position(touch.facet, touch.place, new Vector3d()).dot(touch.normal) - touch.gap,
                    0,
                    touch.normal,
                    touch.velocity));
        }
        return contacts;
    }
}
