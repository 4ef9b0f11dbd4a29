package org.whowins.core.model.row;

import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import org.whowins.core.model.Sampler;

/**
 * The pass of {@link Sampler#sweep} over rows, in {@link RowOrder}. Of a length that has too many rows it offers the
 * lightest. All the rows that it may offer are used only where they may reach the bound.
 *
 * @param work what judging has cost so far, counted in rows; it counts as rows offered
 */
public record RowSweep(RowSpace space, LongSupplier work) {
    private static final int MOST_LENGTHS = 12;

    /** Where the bound is out of reach, whole lengths get this part of the rows. */
    private static final int WITHOUT_HOPE = 4;

    /** This part is shared by the lengths that cannot be finished. */
    private static final int SAMPLED = 25;

    private enum End {
        LAST_ROW,
        OUT_OF_ROWS,
        /** By the bound or the visitor. */
        STOPPED
    }

    private record Pass(End end, long rowsLeft) {}

    /** @param most about how many rows to offer */
    public boolean run(Optional<int[]> bound, long most, Predicate<int[]> visitor) {
        int boundLength = bound.map(row -> row.length).orElse(Integer.MAX_VALUE);
        int lengths = Math.min(MOST_LENGTHS, space.longest() - space.shortest() + 1);
        int lastLength = Math.min(boundLength, space.shortest() + lengths - 1);
        boolean inReach = lastLength == boundLength
                && space.ofLengths(space.shortest(), boundLength - 1).count() <= most;
        long left = inReach ? most : most / WITHOUT_HOPE;
        boolean complete = true;
        for (int length = space.shortest(); length <= lastLength; length++) {
            if (!complete || length < boundLength && space.count(length) > left) {
                left = most / SAMPLED / (length == boundLength ? 1 : lengths);
            }
            Pass pass = pass(length, left, bound, visitor);
            if (pass.end == End.STOPPED) {
                return complete;
            }
            complete &= pass.end == End.LAST_ROW;
            left = pass.rowsLeft;
        }
        return false;
    }

    private Pass pass(int length, long rows, Optional<int[]> bound, Predicate<int[]> visitor) {
        RowWalk walk = new RowWalk(space);
        long left = rows;
        for (int[] row = walk.first(length); row != null; row = walk.next(row)) {
            if (bound.isPresent() && RowOrder.SMALLEST_FIRST.compare(row, bound.get()) >= 0) {
                return new Pass(End.STOPPED, left);
            }
            if (left <= 0) {
                return new Pass(End.OUT_OF_ROWS, left);
            }
            long before = work.getAsLong();
            if (space.condition().test(row) && !visitor.test(row)) {
                return new Pass(End.STOPPED, left);
            }
            left -= 1 + work.getAsLong() - before;
        }
        return new Pass(End.LAST_ROW, left);
    }
}
