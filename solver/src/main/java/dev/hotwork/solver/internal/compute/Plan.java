package dev.hotwork.solver.internal.compute;

/** A {@link Program} made ready on a backend. It belongs to one thread at a time. */
public interface Plan extends AutoCloseable {
    void run(Step step);

    /** Copies every resident array from the host to the device. */
    default void push() {}

    /** Copies one resident array from the device to the host. */
    default void pull(Object array) {}

    @Override
    default void close() {}
}
