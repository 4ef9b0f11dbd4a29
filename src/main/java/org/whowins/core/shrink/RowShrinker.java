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
 * Proposes rows of a space that are smaller in {@link RowOrder}. What is lowered is a number's excess over the least.
 *
 * @param gathered how high a number may grow to save others; it may always grow to the row's greatest
 */
public record RowShrinker(RowSpace space, int gathered) implements Shrinker<int[]> {
    public <T extends Row> Shrinker<T> of(Function<int[], T> position) {
        return value -> smaller(value.toArray()).map(position);
    }

    @Override
    public Stream<int[]> smaller(int[] row) {
        int floor = Arrays.stream(row).reduce(space.origin(), Math::min);
        int ceiling = Arrays.stream(row).reduce(gathered, Math::max);
        int[] excess = raised(row, -floor);
        Function<int[], int[]> restored = lower -> raised(lower, floor);
        RowSpace allowed = space.between(floor, ceiling);
        return new Candidates<int[]>()
                        .addAll(Drops.wide(row), same -> same)
                        .addAll(Lowerings.together(excess), restored)
                        .addAll(Drops.keepingTheSum(row, ceiling), same -> same)
                        .addAll(Drops.narrow(row), same -> same)
                        .addAll(Lowerings.inBlocks(excess), restored)
                        .addAll(Lowerings.oneByOne(excess), restored)
                        .addAll(space.ascending() ? new Candidates<>() : reordered(excess), restored)
                        .addAll(Lowerings.inPairs(excess, ceiling - floor), restored)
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

    private static int[] raised(int[] row, int amount) {
        return amount == 0
                ? row
                : Arrays.stream(row).map(value -> value + amount).toArray();
    }
}
