package org.whowins.core.model.row;

import java.util.Arrays;
import java.util.Comparator;

/** What "smaller" means for a row of numbers. */
public final class RowOrder {
    /** Fewer numbers, then a smaller {@link #weight}, then lexicographic. No chain descends in it for ever. */
    public static final Comparator<int[]> SMALLEST_FIRST = Comparator.<int[]>comparingInt(row -> row.length)
            .thenComparingLong(RowOrder::weight)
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

    /** The sum without signs, so that small positions are those near 0 whatever the lower bound is. */
    public static long weight(int[] row) {
        long weight = 0;
        for (int value : row) {
            weight += Math.abs((long) value);
        }
        return weight;
    }
}
