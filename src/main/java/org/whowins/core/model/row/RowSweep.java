package org.whowins.core.model.row;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Sampler;

/**
 * The pass of {@link Sampler#sweep} over rows, in {@link RowOrder}. Of a length that has too many rows it offers the
 * lightest. The whole budget is spent only where that may reach the bound.
 *
 * @param work what judging has cost so far, counted in rows; it is taken from the budget too
 */
public record RowSweep(RowSpace space, LongSupplier work) {
    private static final int MOST_LENGTHS = 12;

    /** This part of the budget is shared by the lengths that cannot be finished. */
    private static final int SAMPLED = 25;

    public boolean run(Optional<int[]> bound, long budget, Predicate<int[]> visitor) {
        int boundLength = bound.map(row -> row.length).orElse(Integer.MAX_VALUE);
        int lengths = Math.min(MOST_LENGTHS, space.longest() - space.shortest() + 1);
        int end = space.shortest() + lengths;
        boolean inReach = boundLength < end
                && IntStream.range(space.shortest(), boundLength)
                                .mapToDouble(space::count)
                                .sum()
                        <= budget;
        long left = inReach ? budget : budget / 4;
        boolean complete = true;
        RowWalk walk = new RowWalk(space);
        for (int length = space.shortest(); length < end && length <= boundLength; length++) {
            if (!complete || length < boundLength && space.count(length) > left) {
                left = budget / SAMPLED / (length == boundLength ? 1 : lengths);
            }
            int[] row = walk.first(length);
            for (; row != null; row = walk.next(row)) {
                if (length == boundLength && !RowOrder.smaller(row, bound.get())) {
                    return complete;
                }
                if (left <= 0) {
                    break;
                }
                long before = work.getAsLong();
                if (space.condition().test(row) && !visitor.test(row)) {
                    return complete;
                }
                left -= 1 + work.getAsLong() - before;
            }
            complete &= row == null;
        }
        return false;
    }
}
