package dev.hotwork.solver.internal.backend;

import java.util.function.DoublePredicate;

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

    /** The driver's name and version, if the backend has one. */
    default String driver() {
        return "";
    }

    /** Whether its kernels work on copies of the host's arrays. */
    default boolean hasOwnMemory() {
        return compiles();
    }

    /** The backend for some work: this one, unless it chooses by trial. It need not be closed. */
    default Backend chosenFor(Race race) {
        return this;
    }

    /** Whether work may go on elsewhere once its device has failed. One that was asked for by name runs or fails. */
    default boolean fallsBack() {
        return false;
    }

    /** Hears that its device has failed, and returns a backend on which the data can be made again. It need not be closed. */
    default Backend afterFailure(Unavailable why) {
        return Backends.open("jvm", 1);
    }

    /** Waits until the backend runs at its full speed. It gives the same results before that. */
    default void warmUp() {
        warmUp(share -> true);
    }

    /** The same, for as long as {@code goOn} agrees, which hears the share that is done. False if it did not. */
    default boolean warmUp(DoublePredicate goOn) {
        return true;
    }

    /** The threads that host code may share its loops among. */
    default WorkerPool workerPool() {
        return WorkerPool.ALONE;
    }

    /** Compiles the program and pushes its resident arrays. A device runs each step once, which must change nothing. */
    Plan prepare(Program program);

    @Override
    default void close() {}
}
