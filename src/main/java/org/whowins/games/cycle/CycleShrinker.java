package org.whowins.games.cycle;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.game.Shrinker;
import org.whowins.game.row.Candidates;
import org.whowins.game.row.Drops;
import org.whowins.game.row.Lowerings;
import org.whowins.game.row.RowOrder;

/** Proposes cycles of at least one edge that are smaller in {@link RowOrder}. */
public final class CycleShrinker implements Shrinker<Cycle> {
    private final int maxWeight;

    /** No candidate has an edge heavier than the heaviest of the cycle it came from. */
    public CycleShrinker() {
        this(0);
    }

    /** Weight may be gathered on an edge up to {@code maxWeight}, to save other edges. */
    public CycleShrinker(int maxWeight) {
        this.maxWeight = maxWeight;
    }

    @Override
    public Stream<Cycle> smaller(Cycle cycle) {
        int[] w = cycle.toArray();
        int n = w.length;
        int ceiling = Arrays.stream(w).reduce(maxWeight, Math::max);
        return new Candidates<int[]>()
                        .addAll(Drops.wide(w), row -> row)
                        .addAll(Lowerings.together(w), row -> row)
                        .addAll(Drops.keepingTheSum(w, ceiling), row -> row)
                        .addAll(Drops.narrow(w), row -> row)
                        .addAll(Lowerings.inBlocks(w), row -> row)
                        .addAll(Lowerings.oneByOne(w), row -> row)
                        .add(Math.min(n, 1), only -> allButOneCut(w, n - 1))
                        .add(Math.min(n, 1), only -> allButOneCut(w, 0))
                        .add(() -> rearranged(w, edge -> n - 1 - edge))
                        .add(() -> Arrays.stream(w).sorted().toArray())
                        .add(n, turn -> rearranged(w, edge -> (edge + turn) % n))
                        .add(n - 1, left -> swapped(w, left, left + 1))
                        .add(n - 2, left -> swapped(w, left, left + 2))
                        .addAll(Lowerings.inPairs(w, ceiling), row -> row)
                        .stream()
                        .filter(candidate -> RowOrder.smaller(candidate, w))
                        .map(Cycle::of);
    }

    /** A tie that reaches an end of the cycle falls to 0 and leaves that end behind, which flips that side's parity. */
    private static int[] allButOneCut(int[] w, int kept) {
        int[] cut = new int[w.length];
        cut[kept] = w[kept];
        return cut;
    }

    private static int[] swapped(int[] w, int a, int b) {
        return rearranged(w, edge -> edge == a ? b : edge == b ? a : edge);
    }

    private static int[] rearranged(int[] w, IntUnaryOperator source) {
        return IntStream.range(0, w.length)
                .map(edge -> w[source.applyAsInt(edge)])
                .toArray();
    }
}
