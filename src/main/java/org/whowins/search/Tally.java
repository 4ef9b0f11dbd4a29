package org.whowins.search;

import java.util.List;
import java.util.Optional;

/**
 * What a search found among the positions with one number of edges, or in all.
 *
 * @param edges the number of edges; for a total, the largest
 * @param positions distinct positions
 * @param wins how many of them the first player wins, by the solver
 */
public record Tally(int edges, long positions, long wins, long mismatches, Optional<Mismatch> smallest) {
    public static Tally empty(int edges) {
        return new Tally(edges, 0, 0, 0, Optional.empty());
    }

    public static Tally total(List<Tally> tallies) {
        return tallies.stream().reduce(empty(0), Tally::plus);
    }

    /** Adds positions that have as many edges as these, or more. */
    public Tally plus(Tally later) {
        Optional<Mismatch> least = smallest.or(later::smallest);
        if (edges == later.edges && later.smallest.isPresent()) {
            least = least.map(later.smallest.get()::smaller);
        }
        return new Tally(
                later.edges, positions + later.positions, wins + later.wins, mismatches + later.mismatches, least);
    }
}
