package org.whowins.core.shrink;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;

/**
 * Proposes rows of a space that are smaller in {@link RowOrder}. What is lowered is a number's excess over the one
 * nearest to 0, and it keeps its sign.
 *
 * @param gathered how high a number may grow to save others; it may always grow to the row's greatest
 */
public record RowShrinker(RowSpace space, int gathered) implements Shrinker<int[]> {
    public <T extends Row> Shrinker<T> of(Function<int[], T> position) {
        return value -> smaller(value.toArray()).map(position);
    }

    @Override
    public Stream<int[]> smaller(int[] row) {
        int[] others = Arrays.copyOfRange(row, space.firstOther(), row.length);
        RowSpace allowed = space.between(
                Arrays.stream(others).reduce(space.origin(), Math::min), Math.max(space.origin(), ceiling(others)));
        Candidates<int[]> candidates =
                new Candidates<int[]>().addAll(candidates(others), fewer -> behindParameters(row, fewer));
        if (space.firstOther() > 0) {
            // The parameters fall as the numbers of a list do: alone, and together with those that they are tied to.
            candidates
                    .add(space.firstOther(), place -> space.clamped(row.length, at -> at == place ? 0 : row[at]))
                    .addAll(
                            new RowShrinker(space.hull(), gathered).candidates(row),
                            lower -> lower.length == row.length
                                    ? space.clamped(row.length, place -> lower[place])
                                    : row.clone());
        }
        return candidates.stream()
                .map(space::arranged)
                .filter(candidate -> RowOrder.smaller(candidate, row) && allowed.contains(candidate));
    }

    private int[] behindParameters(int[] row, int[] others) {
        int[] whole = Arrays.copyOf(row, space.firstOther() + others.length);
        System.arraycopy(others, 0, whole, space.firstOther(), others.length);
        return whole;
    }

    private int ceiling(int[] row) {
        return Arrays.stream(row).reduce(gathered, Math::max);
    }

    /** For a row without parameters. They need not lie in the space, or be smaller. */
    private Candidates<int[]> candidates(int[] row) {
        int[] sizes = Arrays.stream(row).map(RowShrinker::size).toArray();
        int floor = Arrays.stream(sizes).reduce(size(space.origin()), Math::min);
        int[] excess = Arrays.stream(sizes).map(size -> size - floor).toArray();
        Function<int[], int[]> restored = lower -> signedLike(row, lower, floor);
        int ceiling = ceiling(row);
        return new Candidates<int[]>()
                .addAll(Drops.wide(row), same -> same)
                .addAll(Lowerings.together(excess), restored)
                .addAll(Drops.keepingTheSum(row, ceiling), same -> same)
                .addAll(Drops.narrow(row), same -> same)
                .addAll(Lowerings.inBlocks(excess), restored)
                .addAll(Lowerings.oneByOne(excess), restored)
                .addAll(space.ascending() ? new Candidates<>() : reordered(excess), restored)
                .addAll(Lowerings.inPairs(excess, Arrays.stream(sizes).reduce(ceiling, Math::max) - floor), restored);
    }

    private static Candidates<int[]> reordered(int[] row) {
        int n = row.length;
        return new Candidates<int[]>()
                .add(Math.min(n, 1), only -> allButOneCut(row, n - 1))
                .add(Math.min(n, 1), only -> allButOneCut(row, 0))
                .add(() -> rearranged(row, place -> n - 1 - place))
                .add(() -> Arrays.stream(row).sorted().toArray())
                .add(n, turn -> rearranged(row, place -> (place + turn) % n))
                .add(n - 1, left -> swapped(row, left, left + 1))
                .add(n - 2, left -> swapped(row, left, left + 2));
    }

    /** A tie that reaches an end of the row falls to 0 and leaves that end behind, which flips that side's parity. */
    private static int[] allButOneCut(int[] row, int kept) {
        int[] cut = new int[row.length];
        cut[kept] = row[kept];
        return cut;
    }

    private static int[] swapped(int[] row, int a, int b) {
        return rearranged(row, place -> place == a ? b : place == b ? a : place);
    }

    private static int[] rearranged(int[] row, IntUnaryOperator source) {
        return IntStream.range(0, row.length)
                .map(place -> row[source.applyAsInt(place)])
                .toArray();
    }

    private static int size(int number) {
        return Math.abs(Math.max(-Integer.MAX_VALUE, number));
    }

    private static int[] signedLike(int[] row, int[] excess, int floor) {
        int[] signed = new int[excess.length];
        Arrays.setAll(signed, place -> (row[place] < 0 ? -1 : 1) * (excess[place] + floor));
        return signed;
    }
}
