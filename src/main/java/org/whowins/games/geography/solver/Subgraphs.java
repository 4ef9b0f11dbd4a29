package org.whowins.games.geography.solver;

import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;

/**
 * What {@link SubgraphSearch} has solved, for a whole stream and all its threads. An entry is a key and two words. The key is
 * written last and never changes, so readers need no lock. A full table takes no more.
 */
final class Subgraphs {
    private static final int WORDS = 3;

    /** Together they cost about as much as the search of one graph on 9 vertices. */
    private static final int TRIES_FOR_A_GRAPH = 32;

    final LongAdder answers = new LongAdder();
    private final int mostSlots;
    private final AtomicLong tries = new AtomicLong(-TRIES_FOR_A_GRAPH);
    private volatile AtomicLongArray table = new AtomicLongArray(WORDS * 4);
    private volatile int entries;

    Subgraphs(long bytes) {
        mostSlots = (int) Math.min(bytes / Long.BYTES / WORDS, 1 << 28);
    }

    /** New entries repay only a long stream, so each graph but the first earns a few tries at one. */
    void countAGraph() {
        tries.addAndGet(TRIES_FOR_A_GRAPH);
    }

    /** Spends a try, if there is one and room for its entry. */
    boolean mayTry() {
        return !isFull() && tries.getAndUpdate(left -> Math.max(0, left - 1)) > 0;
    }

    /** Whether the key, which is not 0, is there. If so, its two words are written to {@code into}. */
    boolean get(long key, long[] into) {
        AtomicLongArray now = table;
        int entry = find(key, now);
        if (now.get(entry) != key) {
            return false;
        }
        into[0] = now.getPlain(entry + 1);
        into[1] = now.getPlain(entry + 2);
        return true;
    }

    synchronized void put(long key, long[] words) {
        if (isFull() || table.get(find(key, table)) == key) {
            return;
        }
        if (isCrowded(table.length() / WORDS)) {
            AtomicLongArray old = table;
            AtomicLongArray grown = new AtomicLongArray(WORDS * Math.min(mostSlots, old.length() / WORDS * 2));
            for (int entry = 0; entry < old.length(); entry += WORDS) {
                store(old.getPlain(entry), old.getPlain(entry + 1), old.getPlain(entry + 2), grown);
            }
            table = grown;
        }
        store(key, words[0], words[1], table);
        entries++;
    }

    private boolean isFull() {
        return isCrowded(mostSlots);
    }

    private boolean isCrowded(int slots) {
        return entries >= slots / 4 * 3;
    }

    private static void store(long key, long first, long second, AtomicLongArray table) {
        if (key != 0) {
            int entry = find(key, table);
            table.setPlain(entry + 1, first);
            table.setPlain(entry + 2, second);
            table.setRelease(entry, key);
        }
    }

    /** The key's entry, or the empty one where it would go. */
    private static int find(long key, AtomicLongArray table) {
        int entry = WORDS
                * (int) ((AdjacencyMatrix.hash(key) >>> Integer.SIZE) * (table.length() / WORDS) >>> Integer.SIZE);
        for (long held = table.get(entry); held != key && held != 0; held = table.get(entry)) {
            entry = entry + WORDS == table.length() ? 0 : entry + WORDS;
        }
        return entry;
    }
}
