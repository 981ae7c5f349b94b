package dev.hotwork.forge.internal.piece;

import dev.hotwork.mesh.internal.core.Workers;
import dev.hotwork.solver.internal.backend.WorkerPool;

/** A backend's threads, as the mesh module sees them. The two modules do not know of each other. */
public record PoolWorkers(WorkerPool pool) implements Workers {
    @Override
    public void share(int count, double nanoseconds, RangeWork work) {
        pool.share(count, nanoseconds, work::run);
    }
}
