package org.whowins.core.solver.heap;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * How a sequence repeats.
 *
 * @param from the least index from which it does: the preperiod
 */
public record Period(int from, int length) {
    private static final int LEAST_REPEATS = 3;
    private static final int LEAST_COVERED = 8;

    /** The shortest period that repeats three times and covers the later half of the values. It may end after them. */
    public static Optional<Period> seenIn(int[] values, int count) {
        return shortest(
                values,
                count,
                period -> period.from <= count / 2
                        && count - period.from >= Math.max(LEAST_COVERED, (long) LEAST_REPEATS * period.length));
    }

    /**
     * The shortest convincing period with which the first {@code count} values end, of at most half their number. This
     * is the Z algorithm, run from the last value backwards, so it takes linear time.
     */
    static Optional<Period> shortest(int[] values, int count, Predicate<Period> convincing) {
        int last = count - 1;
        int[] matching = new int[count / 2 + 1];
        int farthestShift = 0;
        int farthestEnd = 0;
        for (int shift = 1; shift < matching.length; shift++) {
            int matched = shift < farthestEnd ? Math.min(farthestEnd - shift, matching[shift - farthestShift]) : 0;
            while (shift + matched < count && values[last - matched] == values[last - shift - matched]) {
                matched++;
            }
            matching[shift] = matched;
            if (shift + matched > farthestEnd) {
                farthestShift = shift;
                farthestEnd = shift + matched;
            }
            Period period = new Period(count - shift - matched, shift);
            if (convincing.test(period)) {
                return Optional.of(period);
            }
        }
        return Optional.empty();
    }

    /** The least index that this period gives the same value. */
    public int earliest(int index) {
        return index < from ? index : from + (index - from) % length;
    }
}
