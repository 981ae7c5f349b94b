package dev.hotwork.forge.internal.forming.beam;

import dev.hotwork.mesh.internal.core.Scratch;
import java.util.Arrays;

/**
 * Finds the cheapest values of some unknowns, none negative, under limits of the form {@code a . x <= b}. No cost may be
 * negative. So all zeros is the cheapest start, and each pivot mends one broken limit for the least rise in cost.
 */
final class DualSimplex {
    /** A limit that is broken by less than this holds, and a smaller coefficient is rounding. */
    private static final double TOLERANCE = 1e-9;

    private final int unknowns;
    private final int limits;

    /** A row for each limit and a last one of costs. Each has a column for each variable at zero, and then its bound. */
    private final double[] tableau;

    private final int width;

    /** The variable of each row and of each column. The unknowns are numbered first, and then each limit's slack. */
    private final int[] basic;

    private final int[] atZero;

    DualSimplex(int unknowns, int limits, Scratch scratch) {
        this.unknowns = unknowns;
        this.limits = limits;
        width = unknowns + 1;
        tableau = scratch.doubles((limits + 1) * width);
        basic = new int[limits];
        atZero = new int[unknowns];
        Arrays.setAll(basic, row -> unknowns + row);
        Arrays.setAll(atZero, column -> column);
    }

    void setCost(int unknown, double cost) {
        tableau[limits * width + unknown] = cost;
    }

    void setCoefficient(int limit, int unknown, double value) {
        tableau[limit * width + unknown] = value;
    }

    void setBound(int limit, double value) {
        tableau[limit * width + unknowns] = value;
    }

    /** Returns the unknowns. Some values must meet all the limits. */
    double[] solve() {
        for (int pivots = 0; ; pivots++) {
            // The worst limit first is quick, but could cycle. Bland's rule, the lowest-numbered first, cannot.
            int row = broken(pivots > limits + unknowns);
            if (row < 0) {
                break;
            }
            pivot(row, cheapestFor(row));
        }
        double[] values = new double[unknowns];
        for (int row = 0; row < limits; row++) {
            if (basic[row] < unknowns) {
                values[basic[row]] = Math.max(0, bound(row));
            }
        }
        return values;
    }

    private double bound(int row) {
        return tableau[row * width + unknowns];
    }

    /** A row whose variable is negative, or -1. */
    private int broken(boolean lowestNumbered) {
        int chosen = -1;
        for (int row = 0; row < limits; row++) {
            if (bound(row) < -TOLERANCE
                    && (chosen < 0 || (lowestNumbered ? basic[row] < basic[chosen] : bound(row) < bound(chosen)))) {
                chosen = row;
            }
        }
        return chosen;
    }

    /** The column that raises a row's variable at the least cost. */
    private int cheapestFor(int row) {
        int chosen = -1;
        double least = Double.POSITIVE_INFINITY;
        for (int column = 0; column < unknowns; column++) {
            double gain = -tableau[row * width + column];
            if (gain > TOLERANCE) {
                double cost = Math.max(0, tableau[limits * width + column]) / gain;
                if (chosen < 0 || cost < least || (cost == least && atZero[column] < atZero[chosen])) {
                    chosen = column;
                    least = cost;
                }
            }
        }
        if (chosen < 0) {
            throw new IllegalStateException("the limits contradict each other");
        }
        return chosen;
    }

    /** Exchanges the variables of a row and a column. */
    private void pivot(int row, int column) {
        int own = row * width;
        double inverse = 1 / tableau[own + column];
        tableau[own + column] = 1;
        for (int at = own; at < own + width; at++) {
            tableau[at] *= inverse;
        }
        for (int other = 0; other <= limits * width; other += width) {
            double factor = tableau[other + column];
            if (other != own && factor != 0) {
                tableau[other + column] = 0;
                for (int n = 0; n < width; n++) {
                    tableau[other + n] -= factor * tableau[own + n];
                }
            }
        }
        int entering = atZero[column];
        atZero[column] = basic[row];
        basic[row] = entering;
    }
}
