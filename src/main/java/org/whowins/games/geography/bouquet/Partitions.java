package org.whowins.games.geography.bouquet;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Stream;

/** The ways to share out edges among simple cycles, made one at a time since there can be too many to hold. */
final class Partitions {
    private Partitions() {}

    /** The ascending lengths of every bouquet with exactly this many edges, in lexicographic order. */
    static Stream<int[]> of(int edges) {
        if (edges < Bouquets.SHORTEST) {
            return edges == 0 ? Stream.of(new int[0]) : Stream.empty();
        }
        return Stream.iterate(completed(new int[0], 0, Bouquets.SHORTEST, edges), Objects::nonNull, Partitions::next);
    }

    /** How many there are, for each number of edges up to this one. Exact below 2^53. */
    static double[] counts(int maxEdges) {
        double[] counts = new double[maxEdges + 1];
        counts[0] = 1;
        for (int length = Bouquets.SHORTEST; length <= maxEdges; length++) {
            for (int edges = length; edges <= maxEdges; edges++) {
                counts[edges] += counts[edges - length];
            }
        }
        return counts;
    }

    private static int[] next(int[] lengths) {
        int kept = lengths.length - 2;
        return kept < 0 ? null : completed(lengths, kept, lengths[kept] + 1, lengths[kept] + lengths[kept + 1]);
    }

    /** The first {@code kept} lengths, and then the first way to share the rest among cycles of at least {@code least}. */
    private static int[] completed(int[] lengths, int kept, int least, int rest) {
        int[] all = Arrays.copyOf(lengths, kept + rest / least);
        Arrays.fill(all, kept, all.length, least);
        all[all.length - 1] += rest % least;
        return all;
    }
}
