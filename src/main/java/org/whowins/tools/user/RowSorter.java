package org.whowins.tools.user;

import java.util.Arrays;

/** Sorts copies of rows. The solver sees tens of millions of short ones, so those are sorted into arrays that are reused. */
final class RowSorter {
    private static final int LONGEST_REUSED = 32;

    private final int[][] ofLength = new int[LONGEST_REUSED + 1][];

    private final int from;

    /** @param from the place at which sorting begins */
    RowSorter(int from) {
        this.from = from;
        Arrays.setAll(ofLength, int[]::new);
    }

    /** The next call may overwrite the result. */
    int[] sorted(int[] row) {
        if (row.length > LONGEST_REUSED) {
            int[] copy = row.clone();
            Arrays.sort(copy, Math.min(from, copy.length), copy.length);
            return copy;
        }
        // A move changes few numbers of a sorted row, which is the best case for insertion.
        int[] sorted = ofLength[row.length];
        int largest = Integer.MIN_VALUE;
        for (int count = 0; count < row.length; count++) {
            int number = row[count];
            sorted[count] = number;
            if (number < largest) {
                sinkLast(sorted, count);
            } else if (count >= from) {
                largest = number;
            }
        }
        return sorted;
    }

    private void sinkLast(int[] sorted, int last) {
        int number = sorted[last];
        int place = last;
        for (; place > from && sorted[place - 1] > number; place--) {
            sorted[place] = sorted[place - 1];
        }
        sorted[place] = number;
    }
}
