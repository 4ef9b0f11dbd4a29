package org.whowins.games.geography.bouquet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;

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
        List<Bouquet> all = new ArrayList<>(List.of(Bouquet.of()));
        for (int next = 0; next < all.size(); next++) {
            Bouquet base = all.get(next);
            int longest = base.lengths().stream().reduce(shortest, Math::max);
            for (int length = longest; base.edges() + length <= maxEdges; length++) {
                List<Integer> lengths = new ArrayList<>(base.lengths());
                lengths.add(length);
                all.add(new Bouquet(lengths));
            }
        }
        all.sort(Comparator.comparingLong(Bouquet::edges));
        return all;
    }
}
