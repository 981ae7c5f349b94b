package dev.hotwork.forge.internal.forming.lattice;

import dev.hotwork.forge.internal.forming.Backing;
import dev.hotwork.forge.internal.forming.ContactPatch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * How large the lattice's cells should be: small under the face and at the supports, where the metal flows, and ever
 * larger away from them. The figures are for the usual resolution, and were tuned on docs/validation.md's cases.
 *
 * @param rims points on the sharp edges of a flat face, for each of x and y
 * @param gripBorders points on the grip's sides, for each axis
 * @param scale of every size: 1 at the usual {@code flowResolution}, and less at a higher one
 * @param edge the mesh's edge length under the face
 */
record CellSizing(
        SurfaceGeometry surface,
        ContactPatch patch,
        Backing backing,
        LoadPath path,
        List<List<Vector3dc>> rims,
        List<List<Vector3dc>> gripBorders,
        double scale,
        double edge)
        implements Sizing {
    /** Cells across the contact patch: where it is backed, where it is not, and where the metal only bends under it. */
    private static final double ACROSS_BACKED = 9;

    private static final double ACROSS_UNBACKED = 5;
    private static final double ACROSS_BENDING = 3;

    /**
     * Metal shears off at a sharp rim. A whole cell beside it would be dragged down with the face, which would make the face
     * that much wider and its mark shallow. So the cells there are this share of the usual.
     */
    private static final double AT_RIM = 0.25;

    /** The cells at a hinge, in thicknesses. Its moment is taken at their middles, which shortens the lever by half of one. */
    private static final double AT_HINGE = 0.22;

    /** What a cell gains for each millimetre from a fine place, and from a rim. */
    private static final double GROWTH = 0.35;

    private static final double RIM_GROWTH = 0.7;

    /** The longest cell in wall thicknesses: between the face and its supports, and beyond them. */
    private static final double LONGEST_LOADED = 1.5;

    private static final double LONGEST = 6;

    /** Shares of the length in which the section changes: round a hollow, where it bends, and where it bears nothing. */
    private static final double CURVING_HOLLOW = 0.3;

    private static final double CURVING_LOADED = 0.8;
    private static final double CURVING_IDLE = 3;

    /** No cell is smaller than this many of the mesh's edges, which could not show its flow. */
    private static final double SMALLEST = 0.25;

    /** A stretch of an axis that wants cells of some size. They grow more quickly beyond {@code reach} from it. */
    private record Focus(double low, double high, double size, double growth, double reach) {
        double sizeAt(double place) {
            double away = Math.max(0, Math.max(low - place, place - high));
            return size + growth * away * (1 + 0.5 * away / reach);
        }
    }

    @Override
    public double thickness() {
        return backing.thickness();
    }

    @Override
    public Spacing along(int axis, SectionProfile profile, ToDoubleFunction<Vector3dc> straightened) {
        List<DoubleUnaryOperator> foci = new ArrayList<>();
        List<Double> places = new ArrayList<>();
        double thickness = backing.thickness();
        double narrow = Math.max(patch.outline().narrowSide(), 2 * edge);
        double reach = Math.max(narrow, path.indents() ? 0 : 2 * Math.min(thickness, 2 * surface.wall()));
        Vector3d top = new Vector3d(
                patch.outline().x(), patch.outline().y(), patch.column().high().z());
        double fine = axis < 2 ? sideways(axis) : downwards(narrow);
        double depth = path.indents() && thickness > 1.5 * narrow ? 0.25 * narrow : thickness;
        double low = straightened.applyAsDouble(new Vector3d(top)
                .setComponent(axis, axis < 2 ? patch.column().low().get(axis) : top.z - depth));
        double high = straightened.applyAsDouble(
                new Vector3d(top).setComponent(axis, patch.column().high().get(axis)));
        foci.add(new Focus(low, high, fine, GROWTH, reach)::sizeAt);
        if (axis < 2 && path.indents()) {
            for (Vector3dc rim : rims.get(axis)) {
                double place = straightened.applyAsDouble(rim);
                places.add(place);
                foci.add(
                        new Focus(place, place, AT_RIM * Math.min(fine, narrow / across()), RIM_GROWTH, reach)::sizeAt);
            }
        }
        double[] borders =
                gripBorders.get(axis).stream().mapToDouble(straightened).toArray();
        Arrays.stream(borders).forEach(places::add);
        places.addAll(profile.faces());
        for (Vector3dc support : path.supports()) {
            double place = straightened.applyAsDouble(support);
            double size = axis == 2 && patch.matched() ? fine : Math.max(fine, backing.isFirm() ? thickness / 4 : 0);
            boolean curls =
                    backing.kind() == Backing.Bearing.HOLLOW && profile.high - profile.low > 2 * surface.chords[axis];
            if (axis < 2 && !backing.isFirm() && (curls || Math.abs(support.get(axis) - top.get(axis)) > thickness)) {
                size = AT_HINGE * Math.min(thickness, 2 * surface.wall());
            }
            foci.add(outsideGrip(
                    new Focus(place, place, size, GROWTH, reach), borders, straightened.applyAsDouble(top)));
            low = Math.min(low, place);
            high = Math.max(high, place);
        }
        double from = low;
        double to = high;
        return new Spacing(
                place -> {
                    double size = limit(axis, profile, place, place >= from && place <= to, to - from, fine);
                    for (DoubleUnaryOperator focus : foci) {
                        size = Math.min(size, focus.applyAsDouble(place));
                    }
                    return scale * Math.max(size, SMALLEST * Math.min(edge, 4 * thickness / 3));
                },
                places);
    }

    /** Nothing flows in a grip. So a hinge at its border needs small cells only on the side that the blow is on. */
    private DoubleUnaryOperator outsideGrip(Focus hinge, double[] borders, double blow) {
        for (double border : borders) {
            if (Math.abs(hinge.low - border) < 2 * edge && Math.abs(blow - border) > backing.thickness()) {
                return place -> (place - border) * (blow - border) < 0 ? Double.POSITIVE_INFINITY : hinge.sizeAt(place);
            }
        }
        return hinge::sizeAt;
    }

    private double across() {
        return backing.isFirm() ? ACROSS_BACKED : ACROSS_UNBACKED;
    }

    /** Under the face, along x or y. Thin stock needs cells about as long as it is thick, within reason. */
    private double sideways(int axis) {
        double span = Math.max(
                2 * edge, patch.column().high().get(axis) - patch.column().low().get(axis));
        double thickness =
                Math.min(backing.thickness(), path.indents() ? Double.POSITIVE_INFINITY : 2 * surface.wall());
        // A hinge is much the same all across a bar, so two cells are enough there if each is narrower than the bar is
        // thick.
        double least = Math.max(thickness / 2, axis == 1 ? Math.min(0.75 * thickness, surface.chords[1] / 2) : 0);
        return path.indents()
                ? Math.max(span / (1.5 * across()), Math.min(span / across(), 0.8 * thickness))
                : Math.max(least, Math.min(span / ACROSS_BENDING, Math.max(0.75 * thickness, span / 6)));
    }

    /** One cell through a thin sheet has its true hinge moment, and three are within 3% of it. Two would be 12% too strong. */
    private double downwards(double narrow) {
        double thickness = backing.thickness();
        if (thickness < 0.7 * Math.min(sideways(0), sideways(1))) {
            return thickness;
        }
        return Math.min(thickness / 3, path.indents() ? narrow / across() : 2 * surface.wall() / 3);
    }

    /** The most that a cell may be anywhere. It must follow a curving section, and most of all one that bears the load. */
    private double limit(int axis, SectionProfile profile, double place, boolean loaded, double span, double fine) {
        double wall = surface.wall();
        double longest = loaded
                ? Math.max(LONGEST_LOADED * wall, span / 12)
                : Math.max(LONGEST * wall, (profile.high - profile.low) / 12);
        double curving = profile.changeLength(place, Math.max(wall / 2, 2 * edge));
        if (backing.kind() != Backing.Bearing.HOLLOW && (!loaded || backing.isFirm())) {
            return Math.min(longest, Math.max(CURVING_IDLE * curving, wall));
        }
        double least = Math.max(wall / 3, axis == 2 ? 0 : Math.min(fine, wall / 2));
        double share = backing.kind() == Backing.Bearing.HOLLOW ? CURVING_HOLLOW : CURVING_LOADED;
        return Math.min(longest, Math.max(share * curving, least));
    }
}
