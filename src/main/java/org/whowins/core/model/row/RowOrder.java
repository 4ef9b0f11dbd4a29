package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.Comparator;

/** What "smaller" means for a row of numbers. */
public final class RowOrder {
    /** Fewer numbers, then a smaller sum, then lexicographic. No chain descends in it for ever. */
    public static final Comparator<int[]> SMALLEST_FIRST = Comparator.<int[]>comparingInt(row -> row.length)
            .thenComparingLong(RowOrder::sum)
            .thenComparing(Arrays::compare);

    private RowOrder() {}

    public static boolean smaller(int[] candidate, int[] row) {
        return candidate.length > 0 && SMALLEST_FIRST.compare(candidate, row) < 0;
    }

    public static long sum(int[] row) {
        long sum = 0;
        for (int value : row) {
            sum += value;
        }
        return sum;
    }
}
