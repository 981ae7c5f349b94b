package dev.hotwork.solver.internal.compute;

/**
 * The maths that kernels may call, with the same bits on every JVM. The device build swaps it for {@code TornadoMath},
 * so the names must match that class's.
 */
public final class FloatMath {
    private FloatMath() {}

    public static float exp(float x) {
        return (float) StrictMath.exp(x);
    }

    public static float log(float x) {
        return (float) StrictMath.log(x);
    }

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    public static float abs(float x) {
        return Math.abs(x);
    }

    public static float min(float a, float b) {
        return Math.min(a, b);
    }

    public static int min(int a, int b) {
        return Math.min(a, b);
    }

    public static float max(float a, float b) {
        return Math.max(a, b);
    }

    public static int max(int a, int b) {
        return Math.max(a, b);
    }
}
