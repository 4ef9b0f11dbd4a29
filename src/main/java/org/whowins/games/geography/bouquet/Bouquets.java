package org.whowins.games.geography.bouquet;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowShrinker;

/** Bouquets of simple cycles, which have at least three edges each. */
public final class Bouquets {
    public static final int SHORTEST = 3;

    private Bouquets() {}

    /** The number of cycles is uniform from 1, and each length is uniform from 3. */
    public static Bouquet upTo(Random random, int maxCycles, int maxLength) {
        return Bouquet.of(random.ints(1 + random.nextInt(maxCycles), SHORTEST, maxLength + 1)
                .toArray());
    }

    /** Every bouquet with at most this many edges, the empty one included, fewest edges first. */
    public static List<Bouquet> all(int maxEdges) {
        return all(maxEdges, SHORTEST);
    }

    /** The same with cycles from another length: 1 allows loops and double edges. */
    public static List<Bouquet> all(int maxEdges, int shortest) {
        return IntStream.rangeClosed(0, maxEdges)
                .boxed()
                .flatMap(edges -> withEdges(edges, shortest))
                .map(Bouquet::of)
                .toList();
    }

    /** The ascending lengths of every bouquet with exactly this many edges. */
    public static Stream<int[]> withEdges(int edges, int shortest) {
        RowSpace space = RowSpace.of(Shape.MULTISET, shortest, Integer.MAX_VALUE);
        return IntStream.rangeClosed(0, edges / shortest).boxed().flatMap(cycles -> space.rows(cycles, edges));
    }

    /** How many bouquets there are, for each number of edges up to this one. Exact below 2^53. */
    public static double[] counts(int maxEdges) {
        double[] counts = new double[maxEdges + 1];
        counts[0] = 1;
        for (int length = SHORTEST; length <= maxEdges; length++) {
            for (int edges = length; edges <= maxEdges; edges++) {
                counts[edges] += counts[edges - length];
            }
        }
        return counts;
    }

    /** Simple cycles stay simple, and are merged into ones of up to {@code maxLength} edges. */
    public static Shrinker<Bouquet> shrinker(int maxLength) {
        return new RowShrinker(BouquetGame.SPACE, maxLength).of(Bouquet::of);
    }
}
