package dev.hotwork.forge.internal.forming.pressure;

import dev.hotwork.solver.internal.kernels.WindowSlots;
import dev.hotwork.solver.internal.material.Alloy;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The box in which one substep's flow is solved, and how freely metal moves in it.
 *
 * <p>A blow across most of the bar is open: the box takes the whole section, and cuts the bar just beside the face. The
 * metal beyond each cut moves as a rigid end, which is what draws a bar out. The more metal overhangs the face, the
 * more the blow is closed: mobility fades with distance from the patch, and the metal can only rise around it.
 */
final class PressureGrid {
    private static final int CELLS_ACROSS_PATCH = 14;
    /** Overhang, in patch sizes, over which a blow goes from open to closed. */
    private static final double OPEN_UNTIL = 1;

    private static final double CLOSED_FROM = 3;
    /** How far a closed blow moves metal, in patch widths. */
    private static final double CLOSED_REACH = 0.75;
    /** Two rigid ends halve the sideways mobility; pile-up is a third as easy as spread. */
    private static final double END_RESTRAINT = 0.5;

    private static final double OPEN_RISE = 3;

    /** How much wider than on the unstruck piece a patch can become, as its rim rises against the face. */
    private static final double PATCH_GROWTH = 1.2;

    /** Cells beside a closed blow's patch over which the surface becomes free to rise. */
    private static final double VENT_CELLS = 3;

    /** Cells added in each substep. A fixed count would press the same staircase into a round outline every time. */
    private static final int[] DITHER = {0, 2, -2, 4, -4, 6, 0, 2, -2, 4};

    final Span alongX;
    final Span alongY;
    final Span alongZ;
    final int nx;
    final int ny;
    final int nz;
    /** Whether metal goes on beyond the low and the high x face. */
    final boolean[] cut;
    /** Whether that metal is free to move. */
    final boolean endsMove;
    /** The section's breadth and lowest point, which lie outside the box where the blow is closed. */
    final Span breadth;

    final double lowest;
    /** The distance from the patch at which flow stops; infinite for an open blow. */
    final double reach;
    /** The length in which the flow at a cut turns into the end's translation. */
    final double blend;

    final double mobilityY;
    final double mobilityZ;

    private final DoubleBinaryOperator fromPatch;
    private final double closed;

    /** With no scope, the window is one that the stroke's own windows will fit in. */
    PressureGrid(WorkingSurface surface, Footprint print, int frame, @Nullable StrokePlan scope) {
        fromPatch = print.outline.distance();
        double edge = surface.edge;
        double bite = print.alongX.length();
        double across = print.alongY.length();
        double narrow = print.outline.narrowSide();
        double height = print.thickness;
        Span section = surface.breadth(print.alongX).including(print.alongY);
        double overhang = Math.max(print.alongY.low() - section.low(), section.high() - print.alongY.high());
        double grown = scope == null ? PATCH_GROWTH : 1;
        closed = Alloy.smoothstep(OPEN_UNTIL, CLOSED_FROM, overhang / (grown * Math.sqrt(bite * across)));
        reach = Math.min(
                Math.max(CLOSED_REACH * grown * narrow, 3 * edge) / closed,
                scope == null ? Double.POSITIVE_INFINITY : scope.room(print));

        // Metal beside or beneath the bite has to stretch too before an end can move, and a wider margin stands for
        // that.
        double margin = 0.5 * edge
                + 0.02 * bite
                + Math.max(0, (section.length() - across) / 2 - edge)
                + 0.125 * Math.max(0, height - bite);
        endsMove = margin < reach && (scope == null || !scope.enclosed);
        Span length = surface.length().including(print.alongX.padded(-0.25 * bite));
        alongX = print.alongX
                .padded(Math.min(margin, reach))
                .within(length)
                .within(scope == null ? length : scope.alongX);
        cut = new boolean[] {alongX.low() > length.low(), alongX.high() < length.high()};
        breadth = surface.breadth(alongX).including(print.alongY.padded(-0.25 * across));
        alongY = print.alongY.padded(reach).within(breadth).within(scope == null ? breadth : scope.alongY);
        Span nearX = alongX.padded(edge);
        Span nearY = alongY.padded(edge);
        Span heights = surface.span(2, nearX, nearY).including(new Span(print.top - height, print.top));
        lowest = heights.low();
        alongZ = new Span(
                Math.max(Math.max(lowest, print.fadesBelow() - 2 * reach), scope == null ? lowest : scope.floor),
                heights.high());

        nx = oddCount(alongX.length() / Math.max(edge / 2, Math.min(bite, 2 * narrow) / CELLS_ACROSS_PATCH), frame);
        ny = oddCount(alongY.length() / Math.max(edge / 2, Math.min(across, 2 * narrow) / CELLS_ACROSS_PATCH), frame);
        double layer = Math.min(height / 4, 1.5 * Math.min(hx(), hy()));
        nz = (int) Math.max(4, Math.min(WindowSlots.MOST_UP, Math.round(alongZ.length() / layer)));
        double wanted = Math.max(hx(), endsMove ? Math.min(section.length(), 2 * across) / 4 : 0);
        blend = scope == null ? wanted : Math.min(wanted, scope.blend);

        double ends = Math.min(1, (alongX.low() - length.low()) / (section.length() / 2))
                + Math.min(1, (length.high() - alongX.high()) / (section.length() / 2));
        mobilityY = StrictMath.pow(END_RESTRAINT, (1 - closed) * ends / 2);
        // On thin stock the metal must be able to travel a few cells before it rises, or the sweeps would not converge.
        double thin = Math.max(0.25 * hx() * hy() / (hz() * hz()), 0.1 * narrow * narrow / (height * height));
        mobilityZ = 1 / Math.max(thin, OPEN_RISE + closed * (1 - OPEN_RISE));
    }

    private static int oddCount(double cells, int frame) {
        int count = (int) Math.min(WindowSlots.MOST_ACROSS, 2 * Math.floor(cells / 2) + 1);
        return Math.max(
                5,
                Math.min(WindowSlots.MOST_ACROSS, count + (count > 2 * Math.abs(DITHER[frame]) ? DITHER[frame] : 0)));
    }

    double hx() {
        return alongX.length() / nx;
    }

    double hy() {
        return alongY.length() / ny;
    }

    double hz() {
        return alongZ.length() / nz;
    }

    /** Young's best factor for the slowest mode: one that is level between the dies and vanishes at the sides. */
    double overRelaxation() {
        double x = 1 / (hx() * hx());
        double y = mobilityY / (hy() * hy());
        double z = mobilityZ / (hz() * hz());
        double jacobi = (x * StrictMath.cos(Math.PI / nx) + y * StrictMath.cos(Math.PI / ny) + z) / (x + y + z);
        return Math.min(1.85, 2 / (1 + Math.sqrt(1 - jacobi * jacobi)));
    }

    /** Enough sweeps for the error, which shrinks by the factor less one in each, to fall five hundredfold. */
    int sweeps() {
        return (int) Math.max(16, StrictMath.log(2e-3) / StrictMath.log(overRelaxation() - 1));
    }

    /**
     * How freely the top of a column can rise. Most of a closed blow's metal would leave through the first free column,
     * and the rim would copy the cells' staircase; this spreads it by the distance from the patch's own outline.
     */
    double vent(int i, int j) {
        if (closed == 0) {
            return 1;
        }
        double cells = fromPatch.applyAsDouble(alongX.low() + (i + 0.5) * hx(), alongY.low() + (j + 0.5) * hy())
                / Math.max(hx(), hy());
        double open = Math.max(0, Math.min(1, (cells + 0.3) / VENT_CELLS));
        return 1 - closed * (1 - open * open);
    }

    boolean spansSection() {
        return alongY.equals(breadth) && alongZ.low() <= lowest;
    }
}
