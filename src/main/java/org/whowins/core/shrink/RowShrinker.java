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
        int[] sizes = Arrays.stream(row).map(RowShrinker::size).toArray();
        int floor = Arrays.stream(sizes).reduce(size(space.origin()), Math::min);
        int[] excess = Arrays.stream(sizes).map(size -> size - floor).toArray();
        Function<int[], int[]> restored = lower -> signedLike(row, lower, floor);
        int ceiling = Arrays.stream(row).reduce(gathered, Math::max);
        RowSpace allowed =
                space.between(Arrays.stream(row).reduce(space.origin(), Math::min), Math.max(space.origin(), ceiling));
        return new Candidates<int[]>()
                        .addAll(Drops.wide(row), same -> same)
                        .addAll(Lowerings.together(excess), restored)
                        .addAll(Drops.keepingTheSum(row, ceiling), same -> same)
                        .addAll(Drops.narrow(row), same -> same)
                        .addAll(Lowerings.inBlocks(excess), restored)
                        .addAll(Lowerings.oneByOne(excess), restored)
                        .addAll(space.ascending() ? new Candidates<>() : reordered(excess), restored)
                        .addAll(
                                Lowerings.inPairs(excess, Arrays.stream(sizes).reduce(ceiling, Math::max) - floor),
                                restored)
                        .stream()
                        .map(space::arranged)
                        .filter(candidate -> RowOrder.smaller(candidate, row) && allowed.contains(candidate));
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
