package org.whowins.games.geography.bouquet.solver;

import java.util.Arrays;

/**
 * Solved positions, in a hash table with open addressing. An entry is the words of the used edges, then a word for the
 * two tokens. Whole keys are compared, so a collision costs time and never changes an answer.
 */
final class BouquetMemo {
    static final byte UNKNOWN = 0;
    static final byte WON = 1;
    static final byte LOST = 2;

    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final long[] key;
    private long[] keys;
    private byte[] verdicts = new byte[256];
    private int size;

    BouquetMemo(UsedEdges used) {
        key = new long[used.words.length + 1];
        keys = new long[verdicts.length * key.length];
    }

    byte get(UsedEdges used, int mover, int opponent) {
        load(used, mover, opponent);
        return verdicts[slot()];
    }

    /** Adds a position that is not yet known. */
    void put(UsedEdges used, int mover, int opponent, byte verdict) {
        load(used, mover, opponent);
        store(verdict);
        if (++size == verdicts.length / 2) {
            grow();
        }
    }

    int size() {
        return size;
    }

    private void load(UsedEdges used, int mover, int opponent) {
        for (int word = 0; word < used.words.length; word++) {
            key[word] = used.words[word];
        }
        key[used.words.length] = (long) mover << 32 | opponent;
    }

    private void store(byte verdict) {
        int slot = slot();
        System.arraycopy(key, 0, keys, slot * key.length, key.length);
        verdicts[slot] = verdict;
    }

    /** Where the key is, or else where it belongs. */
    private int slot() {
        long hash = 0;
        for (long word : key) {
            hash = Long.reverseBytes((hash ^ word) * GOLDEN_RATIO);
        }
        int mask = verdicts.length - 1;
        int slot = (int) hash & mask;
        while (verdicts[slot] != UNKNOWN && !holdsKey(slot * key.length)) {
            slot = slot + 1 & mask;
        }
        return slot;
    }

    private boolean holdsKey(int at) {
        return Arrays.equals(key, 0, key.length, keys, at, at + key.length);
    }

    private void grow() {
        long[] oldKeys = keys;
        byte[] oldVerdicts = verdicts;
        keys = new long[Math.multiplyExact(oldKeys.length, 4)];
        verdicts = new byte[oldVerdicts.length * 4];
        for (int slot = 0; slot < oldVerdicts.length; slot++) {
            if (oldVerdicts[slot] != UNKNOWN) {
                System.arraycopy(oldKeys, slot * key.length, key, 0, key.length);
                store(oldVerdicts[slot]);
            }
        }
    }
}
