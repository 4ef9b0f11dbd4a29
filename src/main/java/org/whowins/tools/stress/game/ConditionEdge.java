package org.whowins.tools.stress.game;

import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.whowins.core.model.row.RowSpace;

/** Finds the largest rows that a condition allows, such as a limit on the sum. A draw seldom meets such a limit, and never reaches it. */
record ConditionEdge(RowSpace space) {
    /** The greatest length, or less if the condition lets in the lightest short rows and not the lightest long ones. */
    int longest() {
        LongFunction<int[]> lightest = length -> space.clamped((int) length, place -> 0);
        boolean reached = allows(lightest.apply(space.longest())) || allows(lightest.apply(space.longest() - 1L));
        return reached ? space.longest() : (int) lastAllowed(space.shortest(), space.longest(), lightest);
    }

    /** The row itself if it is allowed. Otherwise its numbers are lowered in proportion, just far enough, if that helps. */
    int[] fitted(int[] row) {
        if (allows(row)) {
            return row;
        }
        int[] arranged = space.arranged(row.clone());
        long total = IntStream.range(space.firstOther(), row.length)
                .mapToLong(place -> Math.abs(excess(row, place)))
                .sum();
        LongFunction<int[]> scaled = part -> scaled(arranged, (double) part / Math.max(1, total));
        return scaled.apply(lastAllowed(0, total, scaled));
    }

    /** What rounding takes from one number is carried to the next, so that every sum can be met. */
    private int[] scaled(int[] row, double factor) {
        int[] scaled = row.clone();
        double carried = 0;
        for (int place = space.firstOther(); place < row.length; place++) {
            double wanted = excess(row, place) * factor + carried;
            scaled[place] = space.clamp(space.origin() + Math.round(wanted));
            carried = wanted - excess(scaled, place);
        }
        return scaled;
    }

    private long excess(int[] row, int place) {
        return (long) row[place] - space.origin();
    }

    /** By halving at the geometric mean, since limits lie far below the bounds. It is {@code most} if not even the row for {@code least} is allowed. */
    private long lastAllowed(long least, long most, LongFunction<int[]> rows) {
        if (!allows(rows.apply(least))) {
            return most;
        }

        long allowed = least;
        long refused = most;
        while (refused - allowed > 1) {
            long next = (long) Math.sqrt((allowed + 1.0) * refused);
            next = Math.max(allowed + 1, Math.min(refused - 1, next));
            if (allows(rows.apply(next))) {
                allowed = next;
            } else {
                refused = next;
            }
        }
        return allowed;
    }

    private boolean allows(int[] row) {
        return space.contains(space.arranged(row.clone()));
    }
}
