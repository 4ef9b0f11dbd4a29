package org.whowins.tools.table;

import java.util.Optional;

/**
 * How a sequence repeats as far as it is known.
 *
 * @param from the index from which it does
 */
public record Period(int from, int length) {
    private static final int LEAST_REPEATS = 3;
    private static final int LONGEST = 5000;

    /** The shortest period that repeats three times and covers the later half of the values. */
    public static Optional<Period> of(int[] values) {
        for (int length = 1; length <= Math.min(LONGEST, values.length / LEAST_REPEATS); length++) {
            int from = values.length - length;
            while (from > 0 && values[from - 1] == values[from - 1 + length]) {
                from--;
            }
            if (from <= values.length / 2 && values.length - from >= Math.max(8, LEAST_REPEATS * length)) {
                return Optional.of(new Period(from, length));
            }
        }
        return Optional.empty();
    }
}
