package dev.hotwork.solver.internal.kernels.simd;

import java.util.List;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * Where the twins are. A public method with a kernel's name in one of these classes replaces that kernel.
 *
 * <p>Each does its source's arithmetic in its source's order, with no fused multiply-add, and hands it the last few
 * cells. So the bits are the same wherever threads divide the range. Comparisons stand in for {@code min} and {@code
 * max}, whose care for NaN costs several instructions a call.
 */
public final class SimdKernels {
    static final VectorSpecies<Float> LANES = FloatVector.SPECIES_PREFERRED;

    /** An array's header takes the room of this many floats. */
    private static final int HEADER = 4;

    private SimdKernels() {}

    public static List<Class<?>> classes() {
        return List.of(
                StressTwins.class,
                HeatTwins.class,
                PressureTwins.class,
                DisplacementTwins.class,
                AdvectionTwins.class,
                CellTwins.class);
    }

    public static int bits() {
        return LANES.vectorBitSize();
    }

    static FloatVector at(float[] array, int index) {
        return FloatVector.fromArray(LANES, array, index);
    }

    /** Between 0 and the most. */
    static FloatVector limited(FloatVector value, float most) {
        FloatVector zero = FloatVector.zero(LANES);
        FloatVector top = zero.broadcast(most);
        FloatVector raised = zero.blend(value, zero.lt(value));
        return top.blend(raised, raised.lt(top));
    }

    static FloatVector blended(FloatVector from, FloatVector to, FloatVector along) {
        return from.add(to.sub(from).mul(along));
    }

    /**
     * The first index from this one at which a vector lies within one cache line, in an array that starts on a line. The default
     * garbage collector places large arrays so. In any other array the index is no better and no worse than the rest.
     */
    static int aligned(int index) {
        return inVectors(index + HEADER) - HEADER;
    }

    /** What is left of a range from this index on. */
    static int[] tail(int[] range, int end) {
        return new int[] {end, range[0] + range[1] - end};
    }

    /** From one cell to the next along an axis. */
    static int stride(int axis, int row, int plane) {
        return axis == 0 ? 1 : axis == 1 ? row : plane;
    }

    /** A count, raised to a whole number of vectors. */
    static int inVectors(int count) {
        return LANES.loopBound(count + LANES.length() - 1);
    }
}
