package dev.hotwork.solver.internal.flow.lattice;

import dev.hotwork.solver.internal.backend.Backend;
import dev.hotwork.solver.internal.backend.Race;
import dev.hotwork.solver.internal.backend.Unavailable;
import dev.hotwork.solver.internal.grid.MemoryBudget;
import dev.hotwork.solver.internal.kernels.ControlSlots;
import dev.hotwork.solver.internal.kernels.LatticeSlots;
import dev.hotwork.solver.internal.queue.CommandQueue;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Solves strokes on a backend. It allocates and compiles at its first solve, and again when a lattice outgrows it. */
public final class LatticeSolver implements AutoCloseable {
    /** The steps between two renewals of the penalties, which cost about as much as three. */
    public static final int STEPS_A_ROUND = 8;

    /**
     * Between two looks at its status, a device runs this many rounds, or half as many as it has so far. Those after the
     * stroke's end are wasted, so no batch has more than the second number of cells times rounds.
     */
    private static final int LEAST_BATCH = 12;

    private static final int MOST_IN_A_BATCH = 100_000;

    /** No device is raced on fewer cells. A hand blow has fewer, and is over before its launches could pay. */
    private static final int LEAST_RACED = 5000;

    private static final int RACED_ROUNDS = 3;

    private record Prepared(LatticeArrays arrays, LatticeSteps steps, CommandQueue queue) {
        void start(LatticePacking packing) {
            queue.reset(packing.write(arrays, steps));
            queue.run(steps.lay);
            queue.run(steps.tune);
        }

        /** Runs some rounds, and brings back the control. */
        void run(int rounds) {
            for (int round = 0; round < rounds; round++) {
                steps.round.forEach(queue::run);
            }
            queue.read(arrays.control, 0, ControlSlots.SIZE);
            queue.finish();
        }
    }

    private final Backend backend;

    /** For each backend that has been chosen. */
    private final IdentityHashMap<Backend, Prepared> prepared = new IdentityHashMap<>();

    public LatticeSolver(Backend backend) {
        this.backend = backend;
    }

    /** The memory that its arrays now take. */
    public double bytes() {
        return prepared.values().stream()
                .mapToDouble(ready -> ready.arrays.room.bytes())
                .sum();
    }

    /** Why a device was left for the JVM, if it was. After {@link #close}, the next solve tries it again. */
    public @Nullable Unavailable failure() {
        return prepared.values().stream()
                .map(ready -> ready.queue.failure())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    public LatticeSolution solve(LatticeProblem problem) {
        LatticePacking packing = new LatticePacking(problem);
        Prepared ready = reserve(backend.chosenFor(new FirstRounds(packing)), packing.sizes);
        ready.start(packing);
        float[] control = ready.arrays.control;
        int rounds = 0;
        do {
            int most = ready.queue.isOnHost() ? 1 : Math.max(1, MOST_IN_A_BATCH / packing.sizes.cells());
            int batch = Math.min(most, Math.max(LEAST_BATCH, rounds / 2));
            ready.run(batch);
            rounds += batch;
            // A device that has stopped counting would otherwise keep this going for ever.
        } while (control[ControlSlots.STATUS] == ControlSlots.RUNNING
                && (int) control[ControlSlots.ALL_ROUNDS] == rounds);
        return packing.read(ready.arrays, ready.queue);
    }

    /** The stroke itself makes the race: its first round is compared, and the next few are timed. */
    private final class FirstRounds implements Race {
        private final LatticePacking packing;

        FirstRounds(LatticePacking packing) {
            this.packing = packing;
        }

        @Override
        public String name() {
            return "a lattice of " + Integer.highestOneBit(packing.sizes.cells()) + " cells";
        }

        @Override
        public boolean isWorthRunning() {
            return packing.sizes.cells() >= LEAST_RACED;
        }

        @Override
        public Showing run(Backend runner) {
            Prepared ready = reserve(runner, packing.sizes);
            ready.start(packing);
            ready.run(1);
            float[] velocities = packing.readNodes(ready.arrays, ready.queue, LatticeSlots.NODE_VELOCITY);
            long start = System.nanoTime();
            ready.run(RACED_ROUNDS);
            return new Showing(System.nanoTime() - start, velocities);
        }
    }

    private Prepared reserve(Backend chosen, LatticeSizes needed) {
        Prepared ready = prepared.get(chosen);
        if (ready == null || !ready.arrays.room.holds(needed)) {
            // Where compiling is slow, arrays are made with room to grow.
            LatticeSizes least =
                    ready != null ? ready.arrays.room : chosen.compiles() ? LatticeSizes.ROOMY : LatticeSizes.NONE;
            LatticeSizes room = least.atLeast(needed, chosen.compiles() ? 0.5 : 0.2);
            MemoryBudget.require(
                    room.cells(), "lattice cells", room.bytes() / room.cells(), "use a lower flowResolution");
            if (ready != null) {
                prepared.remove(chosen);
                ready.queue.close();
            }
            LatticeArrays arrays = new LatticeArrays(room, chosen.isAccelerator());
            LatticeSteps steps = new LatticeSteps(arrays);
            ready = new Prepared(arrays, steps, CommandQueue.open(chosen, steps.program()));
            prepared.put(chosen, ready);
        }
        return ready;
    }

    @Override
    public void close() {
        List<Prepared> old = List.copyOf(prepared.values());
        prepared.clear();
        old.forEach(ready -> ready.queue.close());
    }
}
