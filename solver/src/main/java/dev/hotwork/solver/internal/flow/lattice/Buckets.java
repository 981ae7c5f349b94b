package dev.hotwork.solver.internal.flow.lattice;

import dev.hotwork.solver.internal.backend.WorkerPool;
import org.jspecify.annotations.Nullable;

/**
 * The numbers from 0, sorted by a key each. Those of one key keep their order. It is a counting sort in which each thread takes
 * a range of the keys, and looks only at those blocks of items that may have any.
 */
public final class Buckets {
    private static final int BLOCK = 1024;

    public final int[] items;
    private final int[] firsts;

    /** Of the first {@code count} keys, which are below {@code keyCount}. An item with a negative key is left out. */
    public Buckets(int[] keys, int count, int keyCount, WorkerPool workers) {
        firsts = new int[keyCount + 2];
        int blocks = (count + BLOCK - 1) / BLOCK;
        int[] least = new int[blocks];
        int[] most = new int[blocks];
        workers.each(blocks, BLOCK, block -> {
            int low = keyCount;
            int high = -1;
            for (int item = BLOCK * block; item < Math.min(count, BLOCK * (block + 1)); item++) {
                low = Math.min(low, keys[item] & Integer.MAX_VALUE);
                high = Math.max(high, keys[item]);
            }
            least[block] = low;
            most[block] = high;
        });
        int parts = workers.partsFor(count);
        workers.run(parts, part -> sweep(keys, count, least, most, border(part, parts), border(part + 1, parts), null));
        for (int key = 2; key < firsts.length; key++) {
            firsts[key] += firsts[key - 1];
        }
        int[] sorted = new int[firsts[keyCount + 1]];
        workers.run(
                parts, part -> sweep(keys, count, least, most, border(part, parts), border(part + 1, parts), sorted));
        items = sorted;
    }

    private int border(int part, int parts) {
        return (int) ((firsts.length - 2L) * part / parts);
    }

    /** Places the items whose keys are from {@code low} up to {@code high}, or only counts them if there is no room yet. */
    private void sweep(int[] keys, int count, int[] least, int[] most, int low, int high, int @Nullable [] sorted) {
        for (int block = 0; block < least.length; block++) {
            int end = least[block] < high && most[block] >= low ? Math.min(count, BLOCK * (block + 1)) : 0;
            for (int item = BLOCK * block; item < end; item++) {
                int key = keys[item];
                if (key >= low && key < high) {
                    if (sorted == null) {
                        firsts[key + 2]++;
                    } else {
                        sorted[firsts[key + 1]++] = item;
                    }
                }
            }
        }
    }

    /** Where a key's items start. They end where the next key's start. */
    public int first(int key) {
        return firsts[key];
    }

    public int end(int key) {
        return firsts[key + 1];
    }
}
