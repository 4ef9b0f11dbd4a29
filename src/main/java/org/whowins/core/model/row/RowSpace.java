package org.whowins.core.model.row;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;

/**
 * The rows of {@code shortest} to {@code longest} numbers that meet a condition. A row begins with the shape's parameters, which have
 * their own bounds, and the other numbers are from {@code low} to {@code high}. A row's <em>length</em> includes the parameters. Its
 * <em>count</em>, which is what users see, does not.
 */
public record RowSpace(Shape shape, int low, int high, int shortest, int longest, Predicate<int[]> condition) {
    private static final int MOST_TRIED = 500_000;
    private static final Predicate<int[]> ANY = row -> true;

    /** Every row of this shape that has at least one number. */
    public static RowSpace of(Shape shape, int low, int high) {
        return shape instanceof Shape.Tuple tuple
                ? new RowSpace(
                        shape, low, high, tuple.names().size(), tuple.names().size(), ANY)
                : new RowSpace(shape, low, high, shape.firstOther() + 1, Integer.MAX_VALUE, ANY);
    }

    /** With other bounds for the numbers that are no parameters. */
    public RowSpace between(int least, int most) {
        return new RowSpace(shape, least, most, shortest, longest, condition);
    }

    public RowSpace ofLengths(int fewest, int most) {
        return new RowSpace(shape, low, high, fewest, most, condition);
    }

    /** The rows that have so many numbers beside the parameters. */
    public RowSpace ofCounts(int fewest, int most) {
        return ofLengths(lengthOf(fewest), lengthOf(most));
    }

    private int lengthOf(int count) {
        return (int) Math.min(Integer.MAX_VALUE, (long) count + firstOther());
    }

    /** The least count. */
    public int fewest() {
        return shortest - firstOther();
    }

    /** The greatest count. Like {@link #longest}, it is the greatest int where there is no limit. */
    public int most() {
        return longest == Integer.MAX_VALUE ? longest : longest - firstOther();
    }

    /** The place of the first number that is no parameter. */
    public int firstOther() {
        return shape.firstOther();
    }

    /** The rows without their parameters, and so without the condition. */
    public RowSpace others() {
        return new RowSpace(shape.with(List.of()), low, high, fewest(), most(), ANY);
    }

    /** Lists of these lengths that hold every row: each place may have any number that some place may. */
    public RowSpace hull() {
        return new RowSpace(
                Shape.LIST,
                shape.parameters().stream().map(Parameter::low).reduce(low, Math::min),
                shape.parameters().stream().map(Parameter::high).reduce(high, Math::max),
                shortest,
                longest,
                ANY);
    }

    /** The least number that may stand at a place. */
    public int low(int place) {
        return place < firstOther() ? shape.parameters().get(place).low() : low;
    }

    public int high(int place) {
        return place < firstOther() ? shape.parameters().get(place).high() : high;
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
        return ascending()
                ? new RowSpace(Shape.LIST.with(shape.parameters()), low, high, shortest, longest, condition)
                : this;
    }

    /** Whether order does not matter, so that a row is kept sorted. */
    public boolean ascending() {
        return shape instanceof Shape.Multiset;
    }

    /** The number that is nearest to 0, where games are easiest to solve. */
    public int origin() {
        return clamp(0);
    }

    public int origin(int place) {
        return clamp(place, 0);
    }

    /** The rows whose numbers are at most so far from their {@link #origin}. */
    public RowSpace within(long distance) {
        return between(clamp(origin() - distance), clamp(origin() + distance))
                .withParameters(one -> one.between(one.clamp(0) - distance, one.clamp(0) + distance));
    }

    /** With each parameter kept between two numbers, or as near to them as it can be. */
    public RowSpace withParametersBetween(long least, long most) {
        return withParameters(one -> one.between(least, most));
    }

    private RowSpace withParameters(UnaryOperator<Parameter> change) {
        return new RowSpace(
                shape.with(shape.parameters().stream().map(change).toList()), low, high, shortest, longest, condition);
    }

    /** How far the row's farthest number is from the {@link #origin}. */
    public long distance(int[] row) {
        long distance = 0;
        for (int place = 0; place < row.length; place++) {
            distance = Math.max(distance, Math.abs((long) row[place] - origin(place)));
        }
        return distance;
    }

    public int clamp(long value) {
        return (int) Math.max(low, Math.min(high, value));
    }

    public int clamp(int place, long value) {
        return (int) Math.max(low(place), Math.min(high(place), value));
    }

    /** A new row, with the number nearest to what is wanted at each place. */
    public int[] clamped(int length, IntToLongFunction wanted) {
        int[] row = new int[length];
        Arrays.setAll(row, place -> clamp(place, wanted.applyAsLong(place)));
        return row;
    }

    /** The same array, sorted if order does not matter. */
    public int[] arranged(int[] row) {
        return shape.arranged(row);
    }

    /** Of a row that is {@link #arranged}. */
    public boolean contains(int[] row) {
        for (int place = 0; place < row.length; place++) {
            if (row[place] < low(place) || row[place] > high(place)) {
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
        for (Parameter parameter : shape.parameters()) {
            count *= 1.0 + parameter.high() - parameter.low();
        }
        double spread = (double) high - low;
        for (int place = 1; place <= length - firstOther() && count < Double.MAX_VALUE; place++) {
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
        String parameters = shape.parameters().stream()
                .map(one -> one.name() + bounds(one.low(), one.high()) + ", ")
                .collect(Collectors.joining());
        return (parameters.isEmpty() ? "" : parameters + "and ") + numbers() + bounds(low, high);
    }

    private static String bounds(int least, int most) {
        return " from " + Counts.of(least) + " to " + Counts.of(most);
    }

    private String numbers() {
        if (shape instanceof Shape.Tuple tuple) {
            return String.join(", ", tuple.others());
        }
        if (longest == Integer.MAX_VALUE) {
            return "any count of numbers";
        }
        return (shortest == longest ? "" : fewest() + " to ") + Counts.of(most(), "number");
    }
}
