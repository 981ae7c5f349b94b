package dev.hotwork.solver.internal.backend;

/** A launch with its arguments laid out once, so that calling it allocates nothing. */
final class Task implements Runnable {
    private static final ThreadLocal<int[]> PARTS = ThreadLocal.withInitial(() -> new int[2]);

    final Launch launch;
    final int[] range;

    private final int grain;
    private final KernelCode body;
    private final Object[] arrays;
    private final WorkerPool workerPool;
    private final WorkerPool.Share share = this::callPart;

    Task(Launch launch, KernelCode body, WorkerPool workerPool) {
        this.launch = launch;
        this.range = launch.range();
        this.grain = launch.kernel().grain();
        this.body = body;
        this.arrays = launch.arguments().stream().skip(1).toArray();
        this.workerPool = workerPool;
    }

    /** Rough nanoseconds for the whole range. */
    double work() {
        return range[1] * cost();
    }

    private double cost() {
        return body.cost() * launch.cellsAnIteration();
    }

    /** Runs the whole range, on as many threads as pay. */
    @Override
    public void run() {
        workerPool.share((range[1] + grain - 1) / grain, grain * cost(), share);
    }

    private void callPart(int from, int to) {
        int[] part = PARTS.get();
        part[0] = range[0] + grain * from;
        part[1] = Math.min(range[1], grain * to) - grain * from;
        call(part);
    }

    /** Runs {from, count} on this thread. */
    void call(int[] part) {
        body.call(part, part[1] * launch.cellsAnIteration(), arrays);
    }
}
