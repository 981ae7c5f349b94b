package dev.hotwork.solver.internal.flow.lattice;

import dev.hotwork.solver.internal.backend.WorkerPool;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * Union-find over the numbers from 0. A set is known by its least member, so the order of the unions makes no difference, and
 * several threads may make them at once.
 */
public final class DisjointSets {
    private static final VarHandle DROP = MethodHandles.arrayElementVarHandle(int[].class);

    /** How much less than each member its parent is. A new array so starts with each member alone. */
    private final int[] drops;

    public DisjointSets(int count) {
        drops = new int[count];
    }

    public int find(int member) {
        int at = member;
        for (int drop = drops[at]; drop > 0; drop = drops[at]) {
            int further = drops[at - drop];
            if (further > 0) {
                // Threads may race to shorten a path, since any ancestor will do for a parent.
                drops[at] = drop + further;
            }
            at -= drop + further;
        }
        return at;
    }

    public void unite(int first, int second) {
        int a = find(first);
        int b = find(second);
        while (a != b && !DROP.compareAndSet(drops, Math.max(a, b), 0, Math.abs(a - b))) {
            a = find(a);
            b = find(b);
        }
    }

    /** For each member, the number of its set. Sets are numbered from 0, in the order of their least members. */
    public int[] numbered(WorkerPool workers) {
        int[] numbers = new int[drops.length];
        int[] least = workers.select(drops.length, 1, member -> drops[member] == 0);
        for (int set = 0; set < least.length; set++) {
            numbers[least[set]] = set;
        }
        workers.share(drops.length, 3, (from, to) -> {
            for (int member = from; member < to; member++) {
                numbers[member] = numbers[find(member)];
            }
        });
        return numbers;
    }
}
