package org.whowins.games.geography.solver;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;

/**
 * What the searches of small simple graphs have learnt, in two tables: who wins the positions that {@link ShapeSearch} has solved, and
 * the whole graphs of {@link Subgraphs}. A key does not refer to a graph's own names, so one instance serves a whole stream and all its threads.
 *
 * <p>An entry of the first table is one word with the key and the answer, so a race can lose an entry but never alter one. That table is
 * in parts, which grow apart from each other; a full one forgets the position with the fewest edges.
 */
public final class Shapes {
    private static final VarHandle ENTRY = MethodHandles.arrayElementVarHandle(long[].class);
    private static final int MOST_PARTS = 16;
    private static final int NEIGHBOURS = 8;

    /** One new entry in so many is counted, since the threads would contend for the counts. */
    private static final int SAMPLE = 8;

    final Subgraphs subgraphs;

    private final long[][] parts;
    private final AtomicIntegerArray entries;
    private final int mostSlots;

    /** @param allBytes the size at which it starts to forget; a quarter is for the {@link Subgraphs} */
    public Shapes(long allBytes) {
        subgraphs = new Subgraphs(allBytes / 4);
        long bytes = allBytes - allBytes / 4;
        parts = new long[(int) Long.highestOneBit(Math.max(1, Math.min(MOST_PARTS, bytes >> 22)))][];
        entries = new AtomicIntegerArray(parts.length);
        mostSlots = (int) Math.max(NEIGHBOURS, Math.min(bytes / Long.BYTES / parts.length - NEIGHBOURS, 1 << 28))
                & -NEIGHBOURS;
        Arrays.setAll(parts, index -> new long[Math.min(mostSlots, 8 * NEIGHBOURS)]);
    }

    /** How many questions the table of whole graphs has answered, for a check that means to reach it. */
    public long answersFromWholeGraphs() {
        return subgraphs.answers.sum();
    }

    /** 1 for won, 0 for lost, or {@link Memo#UNKNOWN}. A key is positive and below 2^62. */
    int get(long key) {
        long hash = AdjacencyMatrix.hash(key);
        long[] part = parts[(int) hash & parts.length - 1];
        int home = home(hash, part);
        for (int slot = home; slot < home + NEIGHBOURS; slot++) {
            long entry = (long) ENTRY.getOpaque(part, slot);
            if (entry >>> 1 == key) {
                return (int) entry & 1;
            }
        }
        return Memo.UNKNOWN;
    }

    /** Starts to fetch a key's entry from memory, so that several fetches can overlap. The result means nothing. */
    long touch(long key) {
        long hash = AdjacencyMatrix.hash(key);
        long[] part = parts[(int) hash & parts.length - 1];
        int home = home(hash, part);
        return part[home] ^ part[home + NEIGHBOURS - 1];
    }

    void put(long key, boolean wins) {
        long hash = AdjacencyMatrix.hash(key);
        int index = (int) hash & parts.length - 1;
        long[] part = parts[index];
        if ((hash >> 8 & SAMPLE - 1) == 0
                && part.length < mostSlots
                && entries.incrementAndGet(index) >= part.length / SAMPLE * 2 / 3) {
            grow(index, part);
        }
        store(key << 1 | (wins ? 1 : 0), parts[index]);
    }

    private synchronized void grow(int index, long[] old) {
        if (parts[index] != old) {
            return;
        }
        long[] part = new long[Math.min(mostSlots, 2 * old.length)];
        for (int slot = 0; slot < old.length; slot++) {
            long entry = (long) ENTRY.getOpaque(old, slot);
            if (entry != 0) {
                store(entry, part);
            }
        }
        parts[index] = part;
    }

    private static void store(long entry, long[] part) {
        int home = home(AdjacencyMatrix.hash(entry >>> 1), part);
        int least = Integer.MAX_VALUE;
        for (int step = 0; step < NEIGHBOURS; step++) {
            least = Math.min(least, Long.bitCount(part[home + step]) * NEIGHBOURS + step);
        }
        ENTRY.setOpaque(part, home + least % NEIGHBOURS, entry);
    }

    private static int home(long hash, long[] part) {
        return (int) ((hash >>> Integer.SIZE) * part.length >>> Integer.SIZE) & -NEIGHBOURS;
    }
}
