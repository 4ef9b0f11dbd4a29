package org.whowins.game.row;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.game.Game;

/** The non-empty rows of numbers from {@code low} to {@code high}: all of them, or only those that ascend. */
public record RowSpace(int low, int high, boolean ascending) {
    private static final int LONGEST_SWEPT = 12;

    /**
     * As {@link Game#sweep}, in {@link RowOrder}. Of a length that has too many rows it offers the lightest. The whole
     * budget is spent only where that may reach the bound.
     */
    public boolean sweep(Optional<int[]> bound, long budget, Predicate<int[]> visitor) {
        int boundLength = bound.map(row -> row.length).orElse(Integer.MAX_VALUE);
        boolean inReach = boundLength <= LONGEST_SWEPT
                && IntStream.range(1, boundLength).mapToDouble(this::count).sum() <= budget;
        long left = inReach ? budget : budget / 4;
        boolean complete = true;
        for (int length = 1; length <= Math.min(boundLength, LONGEST_SWEPT); length++) {
            boolean whole = complete && (length == boundLength || count(length) <= left);
            Walk walk = new Walk(length, whole ? left : budget / 300, bound, visitor);
            walk.run();
            if (walk.arrived) {
                return complete;
            }
            complete &= !walk.cutShort;
            left = walk.quota;
        }
        return false;
    }

    private double count(int length) {
        double count = 1;
        for (int place = 1; place <= length; place++) {
            count = ascending ? count * (high - low + place) / place : count * (high - low + 1);
        }
        return count;
    }

    /** The rows of one length, by sum and then lexicographically. */
    private final class Walk {
        final int[] row;
        final Optional<int[]> bound;
        final Predicate<int[]> visitor;
        long quota;
        boolean arrived;
        boolean cutShort;

        Walk(int length, long quota, Optional<int[]> bound, Predicate<int[]> visitor) {
            this.row = new int[length];
            this.quota = quota;
            this.bound = bound;
            this.visitor = visitor;
        }

        void run() {
            for (int sum = low * row.length; sum <= high * row.length && !arrived && !cutShort; sum++) {
                fill(0, sum);
            }
        }

        private void fill(int place, int sum) {
            if (place == row.length) {
                offer();
                return;
            }
            int after = row.length - place - 1;
            int least = Math.max(ascending && place > 0 ? row[place - 1] : low, sum - high * after);
            int most = Math.min(high, ascending ? sum / (after + 1) : sum - low * after);
            for (int value = least; value <= most && !arrived && !cutShort; value++) {
                row[place] = value;
                fill(place + 1, sum - value);
            }
        }

        private void offer() {
            if (bound.isPresent() && RowOrder.SMALLEST_FIRST.compare(row, bound.get()) >= 0) {
                arrived = true;
            } else if (quota == 0) {
                cutShort = true;
            } else {
                quota--;
                arrived = !visitor.test(row);
            }
        }
    }
}
