package org.whowins.games.geography.solver;

/**
 * Answers to questions about sets of edges. An entry is a word that holds the question and its answer, and then the
 * whole set, so a hit is never a coincidence of hashes. The table doubles until it meets its size; from then on a new
 * entry pushes out the one with the fewest edges among its neighbours, which is the cheapest to work out again.
 */
public final class Memo {
    public static final int UNKNOWN = -1;

    private static final int FIRST_SLOTS = 64;
    private static final int NEIGHBOURS = 4;
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private final int words;
    private final long mostWords;
    private long[] table;
    private int slots = FIRST_SLOTS;
    private int entries;

    public Memo(int words, long bytes) {
        this.words = words;
        mostWords = Math.min(bytes / Long.BYTES, 1L << 30);
        table = new long[slots * (words + 1)];
    }

    /** Packs two numbers below 2^30 and a kind into a word that is not 0 and whose lowest bit is clear. */
    public static long question(boolean kind, int one, int other) {
        return (kind ? 3L : 2L) << 62 | (long) one << 31 | (long) other << 1;
    }

    /** 1 for yes, 0 for no, or {@link #UNKNOWN}. The set is {@code sets[at ..]}. */
    public int get(long question, long[] sets, int at) {
        int home = home(question, sets, at);
        for (int step = 0; step < NEIGHBOURS; step++) {
            int entry = (home ^ step) * (words + 1);
            if ((table[entry] & ~1L) == question && holds(entry, sets, at)) {
                return (int) table[entry] & 1;
            }
        }
        return UNKNOWN;
    }

    public void put(long question, long[] sets, int at, boolean answer) {
        if (++entries > slots / 2 && 2L * table.length <= mostWords) {
            grow();
        }
        store(question | (answer ? 1 : 0), sets, at);
    }

    private void grow() {
        long[] old = table;
        table = new long[2 * old.length];
        slots *= 2;
        for (int entry = 0; entry < old.length; entry += words + 1) {
            if (old[entry] != 0) {
                store(old[entry], old, entry + 1);
            }
        }
    }

    private void store(long answered, long[] sets, int at) {
        int home = home(answered & ~1L, sets, at);
        int chosen = 0;
        int fewest = Integer.MAX_VALUE;
        for (int step = 0; step < NEIGHBOURS && fewest > 0; step++) {
            int entry = (home ^ step) * (words + 1);
            int size = 0;
            for (int word = 1; word <= words; word++) {
                size += Long.bitCount(table[entry + word]);
            }
            if (size < fewest) {
                fewest = size;
                chosen = entry;
            }
        }
        table[chosen] = answered;
        for (int word = 0; word < words; word++) {
            table[chosen + 1 + word] = sets[at + word];
        }
    }

    private boolean holds(int entry, long[] sets, int at) {
        for (int word = 0; word < words; word++) {
            if (table[entry + 1 + word] != sets[at + word]) {
                return false;
            }
        }
        return true;
    }

    private int home(long question, long[] sets, int at) {
        long hash = question * MIX;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ hash >>> 29 ^ sets[at + word]) * MIX;
        }
        return (int) ((hash ^ hash >>> 32) * MIX >>> 33) & slots - 1;
    }
}
