package org.whowins.core.model.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rows of {@code shortest} to {@code longest} numbers from {@code low} to {@code high} that meet a condition.
 *
 * @param ascending whether order does not matter, so that a row is kept sorted
 */
public record RowSpace(int low, int high, boolean ascending, int shortest, int longest, Predicate<int[]> condition) {
    private static final int MOST_TRIED = 500_000;
    private static final Predicate<int[]> ANY = row -> true;

    /** Every row of at least one number. */
    public RowSpace(int low, int high, boolean ascending) {
        this(low, high, ascending, 1, Integer.MAX_VALUE, ANY);
    }

    public RowSpace between(int least, int most) {
        return new RowSpace(least, most, ascending, shortest, longest, condition);
    }

    public RowSpace ofLengths(int fewest, int most) {
        return new RowSpace(low, high, ascending, fewest, most, condition);
    }

    /** The same bounds without the condition. */
    public RowSpace ofAnyKind() {
        return new RowSpace(low, high, ascending, shortest, longest, ANY);
    }

    /** The number that is nearest to 0, where games are easiest to solve. */
    public int origin() {
        return clamp(0);
    }

    /** The rows whose numbers are at most so far from the {@link #origin}. */
    public RowSpace within(long distance) {
        return between(clamp(origin() - distance), clamp(origin() + distance));
    }

    /** How far the row's farthest number is from the {@link #origin}. */
    public long distance(int[] row) {
        long distance = 0;
        for (int value : row) {
            distance = Math.max(distance, Math.abs((long) value - origin()));
        }
        return distance;
    }

    public int clamp(long value) {
        return (int) Math.max(low, Math.min(high, value));
    }

    /** The same array, sorted if order does not matter. */
    public int[] arranged(int[] row) {
        if (ascending) {
            Arrays.sort(row);
        }
        return row;
    }

    /** Of a row that is {@link #arranged}. */
    public boolean contains(int[] row) {
        for (int value : row) {
            if (value < low || value > high) {
                return false;
            }
        }
        return shortest <= row.length && row.length <= longest && condition.test(row);
    }

    /** How many rows there are, before the condition. */
    public double count() {
        return IntStream.rangeClosed(shortest, longest).mapToDouble(this::count).sum();
    }

    /** How many rows of one length there are, before the condition. */
    public double count(int length) {
        double count = 1;
        double spread = (double) high - low;
        for (int place = 1; place <= length && count < Double.MAX_VALUE; place++) {
            count = ascending ? count * (spread + place) / place : count * (spread + 1);
        }
        return count;
    }

    /** Every row, lazily and in {@link RowOrder}. */
    public Stream<int[]> rows() {
        return Stream.iterate(first(shortest), row -> row.length <= longest, row -> {
                    int[] next = next(row);
                    return next == null ? first(row.length + 1) : next;
                })
                .filter(condition);
    }

    /** The first rows of one length: at most so many, and none whose sum is more than {@code spread} above the first's. */
    public List<int[]> smallest(int length, int most, int spread) {
        List<int[]> found = new ArrayList<>();
        ofLengths(length, length)
                .ofAnyKind()
                .rows()
                .limit(MOST_TRIED)
                .takeWhile(row -> found.isEmpty() || RowOrder.sum(row) - RowOrder.sum(found.get(0)) <= spread)
                .filter(condition)
                .limit(most)
                .forEachOrdered(found::add);
        return found;
    }

    /** The rows of one length and sum. */
    public Stream<int[]> rows(int length, long sum) {
        int[] first = new int[length];
        return Stream.iterate(
                        fill(first, 0, sum) ? first : null, row -> row != null && RowOrder.sum(row) == sum, this::next)
                .filter(condition);
    }

    int[] first(int length) {
        int[] row = new int[length];
        Arrays.fill(row, low);
        return row;
    }

    /** The next row of the same length, whatever the condition says; null after the last. */
    int[] next(int[] before) {
        int[] row = before.clone();
        long rest = 0;
        for (int place = row.length - 1; place >= 0; place--) {
            rest += before[place];
            if (before[place] < high && fill(row, place + 1, rest - ++row[place])) {
                return row;
            }
        }
        return fill(row, 0, rest + 1) ? row : null;
    }

    /** Writes the lexicographically first numbers with this sum from a place on, and tells whether there are any. */
    private boolean fill(int[] row, int from, long sum) {
        long rest = sum;
        for (int place = from; place < row.length; place++) {
            long after = row.length - place - 1;
            long least = Math.max(ascending && place > 0 ? row[place - 1] : low, rest - high * after);
            if (least > Math.min(high, ascending ? Math.floorDiv(rest, after + 1) : rest - low * after)) {
                return false;
            }
            row[place] = (int) least;
            rest -= least;
        }
        return rest == 0;
    }
}
