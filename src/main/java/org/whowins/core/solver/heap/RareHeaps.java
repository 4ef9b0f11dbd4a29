package org.whowins.core.solver.heap;

import java.util.Arrays;

/**
 * The heaps of the less common of two colours. A heap's key is its value with the lowest bit of its size appended, and
 * its colour is the parity of the key's bits under a mask. Keys add by xor, so a split whose key is odd has one heap of
 * each colour, and is found by looking at the rare heaps alone. Any mask gives right values. In many games there is one
 * that leaves only a few hundred rare heaps.
 */
final class RareHeaps {
    /** With more rare heaps than one in so many, looking at them first costs more than it saves. */
    private static final int LEAST_RARITY = 6;

    private final int mask;
    private final boolean oddIsRare;
    private int[] heaps = new int[16];
    private int[] values = new int[16];
    private int count;

    private RareHeaps(int mask, boolean oddIsRare) {
        this.mask = mask;
        this.oddIsRare = oddIsRare;
    }

    /** The mask 0 makes no heap rare and no split odd, so every split is looked at. */
    static RareHeaps none() {
        return new RareHeaps(0, true);
    }

    /**
     * The rare heaps below {@code end}, under the mask that leaves the fewest.
     *
     * @param valueBound a power of two above every value
     */
    static RareHeaps among(int[] values, int end, int valueBound) {
        int[] surplus = evenLessOdd(values, end, valueBound);
        int mask = 1;
        for (int other = 2; other < surplus.length; other++) {
            if (Math.abs(surplus[other]) > Math.abs(surplus[mask])) {
                mask = other;
            }
        }
        if ((end - Math.abs(surplus[mask])) / 2 > end / LEAST_RARITY) {
            return none();
        }
        RareHeaps rare = new RareHeaps(mask, surplus[mask] > 0);
        for (int heap = 1; heap < end; heap++) {
            rare.offer(heap, values[heap]);
        }
        return rare;
    }

    /** For each mask, how many more heaps are even than odd: the Walsh-Hadamard transform of the keys' counts. */
    private static int[] evenLessOdd(int[] values, int end, int valueBound) {
        int[] sums = new int[2 * valueBound];
        for (int heap = 1; heap < end; heap++) {
            sums[key(heap, values[heap])]++;
        }
        for (int bit = 1; bit < sums.length; bit *= 2) {
            for (int low = 0; low < sums.length; low++) {
                if ((low & bit) == 0) {
                    int high = sums[low | bit];
                    sums[low | bit] = sums[low] - high;
                    sums[low] += high;
                }
            }
        }
        return sums;
    }

    private static int key(int size, int value) {
        return value << 1 | size & 1;
    }

    /** Whether every split of this size that has this value must have a rare heap. */
    boolean isOdd(int size, int value) {
        return Integer.bitCount(key(size, value) & mask) % 2 == 1;
    }

    /** Keeps the next heap if it is rare. */
    void offer(int heap, int value) {
        if (isOdd(heap, value) == oddIsRare) {
            if (count == heaps.length) {
                heaps = Arrays.copyOf(heaps, 2 * count);
                values = Arrays.copyOf(values, 2 * count);
            }
            heaps[count] = heap;
            values[count++] = value;
        }
    }

    /**
     * Sets {@code marks[v]} to {@code mark} for the value v of each split that has a rare heap.
     *
     * @return how many splits that took
     */
    int markSplits(Splits splits, int[] allValues, int[] marks, int mark) {
        int smaller = countBelow(splits.lastPart() + 1);
        int firstLarger = countBelow(splits.total() - splits.lastPart());
        int end = countBelow(splits.total());
        markBetween(0, smaller, splits.total(), allValues, marks, mark);
        markBetween(firstLarger, end, splits.total(), allValues, marks, mark);
        return smaller + end - firstLarger;
    }

    private void markBetween(int first, int end, int total, int[] allValues, int[] marks, int mark) {
        for (int index = first; index < end; index++) {
            marks[values[index] ^ allValues[total - heaps[index]]] = mark;
        }
    }

    private int countBelow(int heap) {
        if (count == 0 || heaps[count - 1] < heap) {
            return count;
        }
        int found = Arrays.binarySearch(heaps, 0, count, heap);
        return found < 0 ? -found - 1 : found;
    }
}
