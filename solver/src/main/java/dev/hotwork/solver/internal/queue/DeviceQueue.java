package dev.hotwork.solver.internal.queue;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Backends;
import dev.hotwork.solver.internal.backend.Plan;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.Step;
import dev.hotwork.solver.internal.backend.Unavailable;
import dev.hotwork.solver.internal.queue.Courier.WantedRun;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds steps back until the host needs a result, and then sends all that they need in one copy. If the device fails, it
 * makes their journal again on the JVM, and goes on there.
 */
final class DeviceQueue implements CommandQueue {
    /** No more steps than this wait to be sent. */
    private static final int MOST_WAITING = 256;

    /** A journal is a burden once it would take this many launches to make again, or has gained this many numbers. */
    private static final int MOST_LAUNCHES = 10_000;

    private static final int MOST_NUMBERS = 1 << 23;

    private final Backend backend;
    private final Program program;
    private final ArrayNumbers numbers;
    private final Batching batching;
    private final Plan plan;
    private final Courier courier;
    private final List<WantedRun> requests = new ArrayList<>();

    /** Of the journal as it was started. */
    private long firstSize;

    private @Nullable HostQueue host;
    private @Nullable Unavailable failure;

    DeviceQueue(Backend backend, Program program) {
        this.backend = backend;
        this.program = program;
        numbers = new ArrayNumbers(program);
        batching = new Batching(program, numbers, backend.workerPool());
        StagedProgram staged = new StagedProgram(program, numbers);
        plan = backend.prepare(staged.program);
        courier = new Courier(staged, numbers, plan);
        // The device's ranges start empty, whatever the host's hold.
        reset(List.of());
    }

    @Override
    public void run(Step step) {
        if (host != null) {
            host.run(step);
            return;
        }
        batching.add(step);
        if (batching.unsentCalls() >= MOST_WAITING) {
            finish();
        }
    }

    @Override
    public void write(Object array, int from, int count) {
        if (host == null) {
            batching.write(array, from, count);
        }
    }

    @Override
    public void read(float[] array, int from, int count) {
        for (int at = from; at < from + count && host == null; at += Parcel.LONGEST) {
            requests.add(new WantedRun(numbers.number(array), at, Math.min(Parcel.LONGEST, from + count - at)));
        }
    }

    @Override
    public void finish() {
        try {
            if (host == null) {
                courier.carry(batching.takeUnsent(), requests);
            }
        } catch (RuntimeException e) {
            fallBack(new Unavailable(
                    backend.device() + " failed (" + Backends.rootCause(e)
                            + "); check its driver, or use another backend",
                    e));
        } finally {
            requests.clear();
        }
    }

    private void fallBack(Unavailable why) {
        failure = why;
        HostQueue next = new HostQueue(backend.afterFailure(why), program);
        host = next;
        next.rewind(batching.journal());
        batching.restart(List.of());
    }

    @Override
    public void reset(List<Prefix> live) {
        if (host == null) {
            batching.restart(live);
            firstSize = batching.journal().size;
        }
    }

    @Override
    public boolean isBurdened() {
        CommandJournal journal = batching.sealed();
        return journal.launches > MOST_LAUNCHES || journal.size > 2 * firstSize + MOST_NUMBERS;
    }

    @Override
    public void forget(List<Prefix> live) {
        live.forEach(part -> read((float[]) part.array(), 0, part.length()));
        batching.writeAllChanges();
        finish();
        reset(live);
        // The device has all that already.
        batching.takeUnsent();
    }

    @Override
    public @Nullable CommandJournal mark() {
        return host == null ? batching.journal() : null;
    }

    @Override
    public void rewind(CommandJournal mark) {
        if (host == null) {
            batching.resume(mark);
        } else {
            host.rewind(mark);
        }
    }

    @Override
    public CommandQueue grown(Program larger) {
        if (host != null) {
            return host.grown(larger);
        }
        CommandQueue next = CommandQueue.open(backend, larger);
        next.rewind(batching.journal());
        return next;
    }

    @Override
    public boolean isOnHost() {
        return host != null;
    }

    @Override
    public @Nullable Unavailable failure() {
        return failure;
    }

    @Override
    public void close() {
        try {
            plan.close();
        } catch (RuntimeException e) {
            // A device that has been lost may not free its memory either.
            if (failure == null) {
                throw e;
            }
            failure.addSuppressed(e);
        }
    }
}
