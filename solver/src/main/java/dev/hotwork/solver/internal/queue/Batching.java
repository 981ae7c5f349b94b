package dev.hotwork.solver.internal.queue;

import dev.hotwork.solver.internal.backend.Launch;
import dev.hotwork.solver.internal.backend.Program;
import dev.hotwork.solver.internal.backend.ProgramLayout;
import dev.hotwork.solver.internal.backend.Step;
import dev.hotwork.solver.internal.backend.WorkerPool;
import dev.hotwork.solver.internal.queue.CommandQueue.Prefix;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Gathers steps and writes into batches, and keeps their journal. Before each step it compares the host's arrays with what
 * the device was last given, so only what has changed is sent. Zeros are sent as a length alone.
 */
final class Batching {
    /** Numbers are looked at this many at a time, since a run costs as much as four. */
    private static final int GRAIN = 8;

    /** A long write is cut into pieces of this many numbers, which the threads make into parcels. Any such fits the inbox. */
    private static final int PIECE = 1 << 17;

    private static final float[] FLOAT_ZEROS = new float[GRAIN];
    private static final int[] INT_ZEROS = new int[GRAIN];

    /** A step's place in the program, the numbers of all its arrays, and those of the host's among them. */
    @SuppressWarnings("ArrayRecordComponent") // Nothing compares two.
    private record Uses(int step, BitSet arrays, int[] hostArrays) {}

    private final ArrayNumbers numbers;
    private final WorkerPool workers;
    private final IdentityHashMap<Step, Uses> uses = new IdentityHashMap<>();

    /** Each of the host's arrays as the device will have it. */
    private final Map<Integer, Object> given = new HashMap<>();

    private final List<Batch> unsent = new ArrayList<>();
    private CommandJournal journal = CommandJournal.EMPTY;
    private Batch open = new Batch();

    /** The arrays that the open batch's steps use. A write to any other can still go ahead of them. */
    private final BitSet inUse = new BitSet();

    private int unsentCalls;

    Batching(Program program, ArrayNumbers numbers, WorkerPool workers) {
        this.workers = workers;
        this.numbers = numbers;
        IntStream.of(numbers.hostArrays).forEach(n -> given.put(n, ProgramLayout.copyOf(numbers.array(n))));
        for (Step step : program.steps()) {
            BitSet arrays = new BitSet();
            step.launches().stream()
                    .map(Launch::arguments)
                    .forEach(all -> all.forEach(array -> arrays.set(numbers.number(array))));
            int[] hosts = IntStream.of(numbers.hostArrays).filter(arrays::get).toArray();
            uses.put(step, new Uses(uses.size(), arrays, hosts));
        }
    }

    void add(Step step) {
        Uses used = Objects.requireNonNull(uses.get(step), "the step is not in this program");
        IntStream.of(used.hostArrays).forEach(this::writeChanges);
        int[] counts =
                step.launches().stream().mapToInt(launch -> launch.range()[1]).toArray();
        open.calls.add(new Batch.Call(used.step, counts));
        inUse.or(used.arrays);
        unsentCalls++;
    }

    /** Brings the device up to date with all the host's arrays, whether or not a step needs them. */
    void writeAllChanges() {
        IntStream.of(numbers.hostArrays).forEach(this::writeChanges);
    }

    private void writeChanges(int number) {
        Object now = numbers.array(number);
        Object before = Objects.requireNonNull(given.get(number));
        int length = Array.getLength(now);
        for (int from = 0, skip; (skip = mismatch(now, from, before, from, length - from)) >= 0; ) {
            from += skip;
            int end = from;
            while (end < length && mismatch(now, end, before, end, Math.min(GRAIN, length - end)) >= 0) {
                end = Math.min(length, end + GRAIN);
            }
            write(now, from, end - from);
            System.arraycopy(now, from, before, from, end - from);
            from = end;
        }
    }

    /** It goes by the bits, so a zero's sign counts. */
    private static int mismatch(Object first, int a, Object second, int b, int count) {
        return first instanceof int[] ints
                ? Arrays.mismatch(ints, a, a + count, (int[]) second, b, b + count)
                : Arrays.mismatch((float[]) first, a, a + count, (float[]) second, b, b + count);
    }

    void write(Object array, int from, int count) {
        int number = numbers.number(array);
        int pieces = count / PIECE;
        if (pieces > 0) {
            Batch[] batches = new Batch[pieces];
            workers.each(pieces, 3.0 * PIECE, piece -> {
                batches[piece] = new Batch();
                int end = from + PIECE * (piece + 1);
                for (int start = end - PIECE; start < end; ) {
                    start = addRun(batches[piece].parcel, number, start, end);
                }
            });
            for (Batch batch : batches) {
                seal();
                open = batch;
            }
        }
        for (int start = from + PIECE * pieces; start < from + count; ) {
            if (inUse.get(number) || open.parcel.size() > StagedProgram.FULL_PARCEL) {
                seal();
            }
            start = addRun(open.parcel, number, start, from + count);
        }
    }

    /** Adds the longest run, of zeros or of other values, that starts at one place and stops by another. Returns its end. */
    private int addRun(Parcel parcel, int number, int start, int end) {
        Object array = numbers.array(number);
        boolean zeros = isZero(array, start, end);
        int next = start;
        while (next < end && next - start < Parcel.LONGEST && isZero(array, next, end) == zeros) {
            next = Math.min(end, next + GRAIN);
        }
        if (zeros) {
            parcel.addZeros(number, start, next - start);
        } else {
            parcel.addValues(number, array, start, next - start);
        }
        return next;
    }

    private static boolean isZero(Object array, int from, int end) {
        return mismatch(array, from, array instanceof int[] ? INT_ZEROS : FLOAT_ZEROS, 0, Math.min(GRAIN, end - from))
                < 0;
    }

    private void seal() {
        if (!open.parcel.isEmpty() || !open.calls.isEmpty()) {
            journal = journal.then(open);
            unsent.add(open);
            open = new Batch();
            inUse.clear();
        }
    }

    /** Starts a new journal, from the host's copies of these and of all its own arrays. What was not yet sent never is. */
    void restart(List<Prefix> live) {
        takeUnsent();
        journal = CommandJournal.EMPTY;
        live.forEach(part -> write(part.array(), 0, part.length()));
        writeHostArrays();
    }

    private void writeHostArrays() {
        seal();
        for (int number : numbers.hostArrays) {
            Object array = numbers.array(number);
            write(array, 0, Array.getLength(array));
            ProgramLayout.copy(array, Objects.requireNonNull(given.get(number)));
        }
        seal();
    }

    /** Goes on from another journal, all of which has then to be sent. */
    void resume(CommandJournal mark) {
        takeUnsent();
        journal = mark;
        unsent.addAll(mark.batches());
        // That leaves the device with the host's arrays as they were then.
        writeHostArrays();
    }

    CommandJournal journal() {
        seal();
        return journal;
    }

    /** The same, but for the batch that is still open. */
    CommandJournal sealed() {
        return journal;
    }

    int unsentCalls() {
        return unsentCalls;
    }

    List<Batch> takeUnsent() {
        seal();
        List<Batch> taken = List.copyOf(unsent);
        unsent.clear();
        unsentCalls = 0;
        return taken;
    }
}
