package dev.hotwork.mesh.internal.core;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** A {@link Scratch}'s arrays of one type, and which of them are on loan. */
final class ArrayShelf<A> {
    /** An array is dropped once this many jobs in a row have done without it. */
    private static final int MOST_IDLE_JOBS = 512;

    /** A loan may be this many times as long as was asked for. Small needs would otherwise tie up the large arrays. */
    private static final int MOST_OVERSIZE = 3;

    private static final int LEAST_LENGTH = 256;

    private static final long ON_SHELF = 0;

    private static final class Slot<A> {
        final A array;
        final int length;

        /** The number of its loan. */
        long loan;

        int idleJobs;

        Slot(A array, int length) {
            this.array = array;
            this.length = length;
        }
    }

    private final IntFunction<A> maker;
    private final boolean keeps;

    /** From the shortest to the longest. */
    private final List<Slot<A>> slots = new ArrayList<>();

    ArrayShelf(IntFunction<A> maker, boolean keeps) {
        this.maker = maker;
        this.keeps = keeps;
    }

    boolean keeps() {
        return keeps;
    }

    /** An array that is not kept. */
    A make(int length) {
        return maker.apply(length);
    }

    /** The shortest that is long enough. Loans are numbered upwards from 1. */
    A lend(int count, long loan) {
        Slot<A> slot = shortestFree(Math.max(LEAST_LENGTH, count));
        slot.loan = loan;
        slot.idleJobs = 0;
        return slot.array;
    }

    private Slot<A> shortestFree(int count) {
        for (int n = 0; n < slots.size() && slots.get(n).length <= (long) MOST_OVERSIZE * count; n++) {
            if (slots.get(n).length >= count && slots.get(n).loan == ON_SHELF) {
                return slots.get(n);
            }
        }
        // With room to spare, since no two blows need quite the same.
        int length = Math.max(count, count + count / 4);
        int place = 0;
        while (place < slots.size() && slots.get(place).length <= length) {
            place++;
        }
        slots.add(place, new Slot<>(make(length), length));
        return slots.get(place);
    }

    /** An array that was not lent from here is ignored. */
    @SuppressWarnings("ReferenceEquality") // They are arrays.
    void takeBack(A array) {
        for (int n = 0; n < slots.size(); n++) {
            if (slots.get(n).array == array) {
                slots.get(n).loan = ON_SHELF;
                return;
            }
        }
    }

    void reclaimSince(long mark) {
        for (Slot<A> slot : slots) {
            slot.loan = slot.loan > mark ? ON_SHELF : slot.loan;
        }
    }

    /** Takes every array back, and drops those that have long been idle. */
    void endJob() {
        reclaimSince(ON_SHELF);
        slots.forEach(slot -> slot.idleJobs++);
        slots.removeIf(slot -> slot.idleJobs > MOST_IDLE_JOBS);
    }
}
