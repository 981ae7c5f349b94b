package dev.hotwork.solver.internal.compute;

/** Something that runs kernels. */
public interface Backend extends AutoCloseable {
    String name();

    /** The hardware, for people. */
    String device();

    /** True for a GPU or other accelerator, false for a CPU, however it is reached. */
    default boolean isAccelerator() {
        return false;
    }

    /** True if {@link #prepare} is slow, so that arrays are better made with room to grow. */
    default boolean compiles() {
        return false;
    }

    /** Compiles the program and pushes its resident arrays. Every range must be empty at this point. */
    Plan prepare(Program program);

    @Override
    default void close() {}
}
