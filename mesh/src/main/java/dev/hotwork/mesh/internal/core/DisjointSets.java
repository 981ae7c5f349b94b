package dev.hotwork.mesh.internal.core;

/** Union-find over the numbers from 0. Each set goes by its least member. */
public final class DisjointSets {
    private final int[] parents;

    public DisjointSets(int count) {
        this(count, Scratch.NONE);
    }

    public DisjointSets(int count, Scratch lender) {
        parents = lender.roomForInts(count);
        for (int member = 0; member < count; member++) {
            parents[member] = member;
        }
    }

    /** The least member of this one's set. */
    public int first(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    public void join(int a, int b) {
        if (parents[a] == parents[b]) {
            return;
        }
        int firstOfA = first(a);
        int firstOfB = first(b);
        parents[Math.max(firstOfA, firstOfB)] = Math.min(firstOfA, firstOfB);
    }
}
