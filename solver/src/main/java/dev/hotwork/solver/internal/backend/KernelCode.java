package dev.hotwork.solver.internal.backend;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The code behind a kernel on the JVM: its source and perhaps a twin.
 *
 * <p>Until the JIT has compiled it, Vector API code is a hundred times as slow as plain Java. So the source runs until
 * a background thread has warmed the twin on made-up arrays and seen it keep up. The bits are the same either way.
 */
final class KernelCode {
    /** About how many times as fast a twin is as its source. */
    private static final double TWIN_GAIN = 5;

    /**
     * Warming a twin takes the JIT some tenths of a second. It starts once the source has done about this many nanoseconds of
     * work, so that a program which strikes a blow or two does not pay for it.
     */
    private static final double WORTH_TRAINING = 2e7;

    private static final Trainer TRAINER = new Trainer();

    private final Kernel kernel;
    private final @Nullable Method twin;

    /** Made at the first call, since a program uses few of the kernels. */
    private volatile @Nullable MethodHandle source;

    /** The twin's, once it has taken over. */
    private volatile @Nullable MethodHandle trained;

    private volatile @Nullable CompletableFuture<Void> training;

    /** Rough nanoseconds, until the training starts. */
    private final DoubleAdder worked = new DoubleAdder();

    KernelCode(Kernel kernel, @Nullable Method twin) {
        this.kernel = kernel;
        this.twin = twin;
    }

    private MethodHandle source() {
        MethodHandle made = source;
        if (made == null) {
            made = handle(kernel.method());
            source = made;
        }
        return made;
    }

    /** Takes the range, and then the other arguments in one array. */
    private static MethodHandle handle(Method method) {
        try {
            return MethodHandles.lookup().unreflect(method).asSpreader(Object[].class, method.getParameterCount() - 1);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(method + " is not public", e);
        }
    }

    /** Rough nanoseconds an iteration. */
    double cost() {
        return kernel.cost() / (runsTwin() ? TWIN_GAIN : 1);
    }

    boolean runsTwin() {
        return trained != null;
    }

    /** {@code cells} is how many cells, columns or points the range covers. */
    void call(int[] range, int cells, Object[] arrays) {
        CompletableFuture<Void> begun = training;
        if (twin != null && begun == null) {
            worked.add((double) cells * kernel.cost());
            if (worked.sum() > WORTH_TRAINING) {
                train(twin);
            }
        } else if (begun != null && !begun.isDone()) {
            TRAINER.noteMissed((double) cells * kernel.cost());
        }
        MethodHandle fast = trained;
        call(fast == null ? source() : fast, range, arrays);
    }

    private void call(MethodHandle code, int[] range, Object[] arrays) {
        try {
            code.invokeExact(range, arrays);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("kernel " + kernel + " failed", e);
        }
    }

    boolean hasTwin() {
        return twin != null;
    }

    /** Returns true once its twin has taken over or has been given up, or false as soon as it is told not to go on. */
    boolean warmUp(BooleanSupplier goOn) {
        train(Objects.requireNonNull(twin));
        return TRAINER.await(Objects.requireNonNull(training), goOn);
    }

    private synchronized void train(Method method) {
        if (training == null) {
            training = TRAINER.submit(urgent -> {
                MethodHandle fast = handle(method);
                JitWarmUp warming = new JitWarmUp(kernel, urgent);
                BiConsumer<int[], Object[]> twinned = (range, arrays) -> call(fast, range, arrays);
                if (warming.keepsUp(twinned, (range, arrays) -> call(source(), range, arrays))) {
                    trained = fast;
                    warming.finish(twinned);
                }
                return runsTwin();
            });
        }
    }
}
