package dev.hotwork.mesh.internal.core;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Lends the working arrays of a blow, so that the next blow can use them again and leave no garbage.
 *
 * <p>An array may be longer than was asked for. Unless only room was asked for, that part holds zeros or a copy. The rest must not
 * be read, so nothing passes from one borrower to the next. Any thread may borrow an array or give one back.
 */
public final class Scratch implements AutoCloseable {
    /** Keeps nothing: every array is new, and exactly as long as was asked for. */
    public static final Scratch NONE = new Scratch(false);

    /** A longer array is always new. Holding it would raise the most memory that a blow on a huge piece needs. */
    private static final int LONGEST_KEPT = 1 << 20;

    /** All pieces share those that are not in use, and the collector takes them if memory runs short. */
    private static final Deque<SoftReference<Scratch>> CLOSED = new ArrayDeque<>();

    private final ArrayShelf<double[]> doubles;
    private final ArrayShelf<float[]> floats;
    private final ArrayShelf<int[]> ints;

    /** How many loans have been made. */
    private long loans;

    private Scratch(boolean keeps) {
        doubles = new ArrayShelf<>(double[]::new, keeps);
        floats = new ArrayShelf<>(float[]::new, keeps);
        ints = new ArrayShelf<>(int[]::new, keeps);
    }

    /** One that is the caller's until it is closed. */
    public static Scratch open() {
        synchronized (CLOSED) {
            while (!CLOSED.isEmpty()) {
                Scratch latest = CLOSED.pop().get();
                if (latest != null) {
                    return latest;
                }
            }
        }
        return new Scratch(true);
    }

    public double[] doubles(int count) {
        double[] array = borrow(doubles, count);
        Arrays.fill(array, 0, count, 0);
        return array;
    }

    public float[] floats(int count) {
        float[] array = borrow(floats, count);
        Arrays.fill(array, 0, count, 0);
        return array;
    }

    public int[] ints(int count) {
        int[] array = borrow(ints, count);
        Arrays.fill(array, 0, count, 0);
        return array;
    }

    /** One that may hold anything, for a caller who writes each number before reading it. Likewise the next two. */
    public double[] roomForDoubles(int count) {
        return borrow(doubles, count);
    }

    public float[] roomForFloats(int count) {
        return borrow(floats, count);
    }

    public int[] roomForInts(int count) {
        return borrow(ints, count);
    }

    /** As {@link Arrays#copyOf}, but for the length. Likewise the next two. */
    public double[] copyOf(double[] source, int count) {
        if (!doubles.keeps()) {
            return Arrays.copyOf(source, count);
        }
        double[] array = borrow(doubles, count);
        int copied = Math.min(count, source.length);
        System.arraycopy(source, 0, array, 0, copied);
        Arrays.fill(array, copied, count, 0);
        return array;
    }

    public float[] copyOf(float[] source, int count) {
        if (!floats.keeps()) {
            return Arrays.copyOf(source, count);
        }
        float[] array = borrow(floats, count);
        int copied = Math.min(count, source.length);
        System.arraycopy(source, 0, array, 0, copied);
        Arrays.fill(array, copied, count, 0);
        return array;
    }

    public int[] copyOf(int[] source, int count) {
        if (!ints.keeps()) {
            return Arrays.copyOf(source, count);
        }
        int[] array = borrow(ints, count);
        int copied = Math.min(count, source.length);
        System.arraycopy(source, 0, array, 0, copied);
        Arrays.fill(array, copied, count, 0);
        return array;
    }

    private <A> A borrow(ArrayShelf<A> shelf, int count) {
        if (count == 0 || count > LONGEST_KEPT || !shelf.keeps()) {
            return shelf.make(count);
        }
        synchronized (this) {
            return shelf.lend(count, ++loans);
        }
    }

    /** Ends a loan early, so that the array can serve again while it is in the cache. Likewise the next two. */
    public void giveBack(double[] array) {
        giveBack(doubles, array);
    }

    public void giveBack(float[] array) {
        giveBack(floats, array);
    }

    public void giveBack(int[] array) {
        giveBack(ints, array);
    }

    private <A> void giveBack(ArrayShelf<A> shelf, A array) {
        if (shelf.keeps()) {
            synchronized (this) {
                shelf.takeBack(array);
            }
        }
    }

    /** This moment, for {@link #reclaimSince}. */
    public synchronized long mark() {
        return loans;
    }

    /** Ends every loan that was made after a mark. No thread may still be using one of those arrays. */
    public synchronized void reclaimSince(long mark) {
        doubles.reclaimSince(mark);
        floats.reclaimSince(mark);
        ints.reclaimSince(mark);
    }

    /** Ends all its loans. It must be closed only once. */
    @Override
    public void close() {
        if (!doubles.keeps()) {
            return;
        }
        synchronized (this) {
            doubles.endJob();
            floats.endJob();
            ints.endJob();
        }
        synchronized (CLOSED) {
            CLOSED.push(new SoftReference<>(this));
        }
    }
}
