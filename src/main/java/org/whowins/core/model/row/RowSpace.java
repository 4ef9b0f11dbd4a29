package org.whowins.core.model.row;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;

/** The rows of {@code shortest} to {@code longest} numbers from {@code low} to {@code high} that meet a condition. */
public record RowSpace(Shape shape, int low, int high, int shortest, int longest, Predicate<int[]> condition) {
    private static final int MOST_TRIED = 500_000;
    private static final Predicate<int[]> ANY = row -> true;

    /** Every row of this shape that has at least one number. */
    public static RowSpace of(Shape shape, int low, int high) {
        return shape instanceof Shape.Tuple tuple
                ? new RowSpace(
                        shape, low, high, tuple.names().size(), tuple.names().size(), ANY)
                : new RowSpace(shape, low, high, 1, Integer.MAX_VALUE, ANY);
    }

    public RowSpace between(int least, int most) {
        return new RowSpace(shape, least, most, shortest, longest, condition);
    }

    public RowSpace ofLengths(int fewest, int most) {
        return new RowSpace(shape, low, high, fewest, most, condition);
    }

    /** Those of these rows that also meet another condition. */
    public RowSpace where(Predicate<int[]> holds) {
        return new RowSpace(shape, low, high, shortest, longest, condition.and(holds));
    }

    /** The same bounds without the condition. */
    public RowSpace ofAnyKind() {
        return new RowSpace(shape, low, high, shortest, longest, ANY);
    }

    /** A multiset's numbers in every order. */
    public RowSpace inAnyOrder() {
        return ascending() ? new RowSpace(Shape.LIST, low, high, shortest, longest, condition) : this;
    }

    /** Whether order does not matter, so that a row is kept sorted. */
    public boolean ascending() {
        return shape instanceof Shape.Multiset;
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
        return shape.arranged(row);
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
            count = ascending() ? count * (spread + place) / place : count * (spread + 1);
        }
        return count;
    }

    /** Every row, lazily and in {@link RowOrder}. */
    public Stream<int[]> rows() {
        RowWalk walk = new RowWalk(this);
        return Stream.iterate(walk.first(shortest), row -> row.length <= longest, row -> {
                    int[] next = walk.next(row);
                    return next == null ? walk.first(row.length + 1) : next;
                })
                .filter(condition);
    }

    /** The first rows of one length: at most so many, and none whose weight is more than {@code spread} above the first's. */
    public List<int[]> smallest(int length, int most, int spread) {
        List<int[]> found = new ArrayList<>();
        ofLengths(length, length)
                .ofAnyKind()
                .rows()
                .limit(MOST_TRIED)
                .takeWhile(row -> found.isEmpty() || RowOrder.weight(row) - RowOrder.weight(found.get(0)) <= spread)
                .filter(condition)
                .limit(most)
                .forEachOrdered(found::add);
        return found;
    }

    /** The rows of one length and {@link RowOrder#weight}. */
    public Stream<int[]> rows(int length, long weight) {
        RowWalk walk = new RowWalk(this);
        return Stream.iterate(
                        walk.first(length, weight), row -> row != null && RowOrder.weight(row) == weight, walk::next)
                .filter(condition);
    }

    /** The bounds in words, such as "1 to 3 numbers from 0 to 7". */
    public String describe() {
        return numbers() + " from " + Counts.of(low) + " to " + Counts.of(high);
    }

    private String numbers() {
        if (shape instanceof Shape.Tuple tuple) {
            return String.join(", ", tuple.names());
        }
        if (longest == Integer.MAX_VALUE) {
            return "any count of numbers";
        }
        return (shortest == longest ? "" : shortest + " to ") + Counts.of(longest, "number");
    }
}
