package dev.hotwork.solver.internal.backend;

import dev.hotwork.solver.internal.kernels.CellSlots;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Keeps one real launch of each kernel, with what the JVM made of it, to try other backends on. */
public final class LaunchRecorder extends SimulatedDevice {
    /** A launch's arguments before it ran, and after. */
    public record Recording(Kernel kernel, List<Object> before, List<Object> after) {
        /** Runs it on a backend, and returns the worst {@link Discrepancy} of any of its arrays. */
        public double replay(Backend backend) {
            Launch launch = new Launch(kernel, copies(before));
            List<Object> arrays = launch.arguments().subList(1, before.size());
            Step step = new Step("replay", List.of(launch));
            int count = launch.range()[1];
            launch.range()[1] = 0;
            try (Plan plan = backend.prepare(new Program(List.of(step), arrays))) {
                launch.range()[1] = count;
                plan.run(step);
                arrays.forEach(plan::pull);
            }
            if (kernel == Kernel.STRESS_CELLS) {
                forgiveScratch((float[]) arrays.get(0), (float[]) after.get(1));
            }
            return IntStream.range(0, arrays.size())
                    .mapToDouble(n -> arrays.get(n) instanceof float[] found
                            ? Discrepancy.of(found, (float[]) after.get(n + 1), (float[]) before.get(n + 1))
                            : Arrays.equals((int[]) arrays.get(n), (int[]) after.get(n + 1)) ? 0 : 1)
                    .max()
                    .orElse(0);
        }

        /** Nothing reads a cell's rates once its step is over, and the twin leaves other numbers there. */
        private static void forgiveScratch(float[] found, float[] expected) {
            for (int at = CellSlots.RATES; at < found.length; at += CellSlots.SIZE * CellSlots.TILE) {
                System.arraycopy(expected, at, found, at, CellSlots.STRESS - CellSlots.RATES);
            }
        }
    }

    private final Map<Kernel, Recording> recordings = new EnumMap<>(Kernel.class);
    private final Map<Kernel, Integer> launches = new EnumMap<>(Kernel.class);
    private final Plan jvm = Backends.open("jvm", 1).prepare(new Program(List.of(), List.of()));

    @Override
    public String name() {
        return "recorder";
    }

    @Override
    public String device() {
        return "the JVM";
    }

    /** So that it is also given the kernels that only a GPU gets. */
    @Override
    public boolean isAccelerator() {
        return true;
    }

    /** Of each kernel, a late launch that changed something. */
    public Map<Kernel, Recording> recordings() {
        return Collections.unmodifiableMap(recordings);
    }

    @Override
    protected void run(Step step) {
        for (Launch launch : step.launches()) {
            // Copying the arrays is slow, so ever fewer launches are looked at.
            boolean looks = Integer.bitCount(launches.merge(launch.kernel(), 1, Integer::sum)) == 1
                    || !recordings.containsKey(launch.kernel());
            List<Object> before = looks ? copies(launch.arguments()) : List.of();
            jvm.run(new Step(step.name(), List.of(launch)));
            if (looks && !Arrays.deepEquals(before.toArray(), launch.arguments().toArray())) {
                recordings.put(launch.kernel(), new Recording(launch.kernel(), before, copies(launch.arguments())));
            }
        }
    }

    private static List<Object> copies(List<Object> arrays) {
        return arrays.stream().map(ProgramLayout::copyOf).toList();
    }
}
