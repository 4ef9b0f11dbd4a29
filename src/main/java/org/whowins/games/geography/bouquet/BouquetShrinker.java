package org.whowins.games.geography.bouquet;

import java.util.Arrays;
import java.util.stream.Stream;
import org.whowins.game.Shrinker;
import org.whowins.game.row.Candidates;
import org.whowins.game.row.Drops;
import org.whowins.game.row.Lowerings;
import org.whowins.game.row.RowOrder;

/** Proposes bouquets of at least one cycle that are smaller in {@link RowOrder}. Simple cycles stay simple. */
public final class BouquetShrinker implements Shrinker<Bouquet> {
    private final int maxLength;

    /** No candidate has a cycle longer than the longest of the bouquet it came from. */
    public BouquetShrinker() {
        this(0);
    }

    /** Cycles may be merged into ones of up to {@code maxLength} edges. */
    public BouquetShrinker(int maxLength) {
        this.maxLength = maxLength;
    }

    @Override
    public Stream<Bouquet> smaller(Bouquet bouquet) {
        int[] lengths = bouquet.toArray();
        int floor = Arrays.stream(lengths).reduce(Bouquets.SHORTEST, Math::min);
        int ceiling = Arrays.stream(lengths).reduce(maxLength, Math::max);
        // What is shrunk is the excess over the shortest length allowed. Even cuts shorten a cycle by twos.
        int[] excess = raised(lengths, -floor);
        return new Candidates<int[]>()
                        .addAll(Drops.wide(lengths), row -> row)
                        .addAll(Lowerings.together(excess), row -> raised(row, floor))
                        .addAll(Drops.keepingTheSum(lengths, ceiling), row -> row)
                        .addAll(Drops.narrow(lengths), row -> row)
                        .addAll(Lowerings.inBlocks(excess), row -> raised(row, floor))
                        .addAll(Lowerings.oneByOne(excess), row -> raised(row, floor))
                        .addAll(Lowerings.inPairs(excess, ceiling - floor), row -> raised(row, floor))
                        .stream()
                        .map(Bouquet::of)
                        .filter(candidate -> RowOrder.smaller(candidate.toArray(), lengths));
    }

    private static int[] raised(int[] row, int amount) {
        return Arrays.stream(row).map(value -> value + amount).toArray();
    }
}
