package dev.hotwork.forge;

import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Stock of any section. */
final class Prisms {
    private Prisms() {}

    /**
     * An outline drawn out along x (axis 0) or y (axis 1). Its corners are pairs of the other level coordinate and z, and all
     * of them can be seen from the hub.
     */
    static Shape of(int axis, DoubleBinaryOperator lengthAt, double hubAcross, double hubZ, double[] outline) {
        int corners = outline.length / 2;
        float[] positions = new float[6 * (corners + 1)];
        for (int v = 0; v < 2 * (corners + 1); v++) {
            int corner = v / 2;
            double across = corner < corners ? outline[2 * corner] : hubAcross;
            double z = corner < corners ? outline[2 * corner + 1] : hubZ;
            positions[3 * v + axis] = (float) (lengthAt.applyAsDouble(across, z) * (v % 2 - 0.5) * (1 - 2 * axis));
            positions[3 * v + 1 - axis] = (float) across;
            positions[3 * v + 2] = (float) z;
        }
        int hub = 2 * corners;
        return Shapes.of(
                positions,
                IntStream.range(0, corners)
                        .flatMap(corner -> {
                            int a = 2 * corner;
                            int b = (a + 2) % hub;
                            return IntStream.of(a, b, b + 1, a, b + 1, a + 1, hub, b, a, hub + 1, a + 1, b + 1);
                        })
                        .toArray());
    }
}
