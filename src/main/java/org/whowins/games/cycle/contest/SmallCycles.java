package org.whowins.games.cycle.contest;

import java.util.stream.Stream;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.Cycles;

/** Cycles in order of size. */
final class SmallCycles {
    /** How many of the smallest inputs a protocol lists. */
    static final int SMALLEST_LISTED = 2000;

    private SmallCycles() {}

    /** Lazily, by length, then sum, then lexicographically. A weight above the count that is ever listed is left out. */
    static Stream<Cycle> all(int fewestEdges, int mostEdges, int maxWeight) {
        int heaviest = Math.min(maxWeight, SMALLEST_LISTED);
        return Stream.iterate(
                        new Layer(fewestEdges, 0), layer -> layer.edges() <= mostEdges, layer -> layer.next(heaviest))
                .flatMap(layer -> Cycles.withSum(layer.edges(), layer.sum(), heaviest).stream());
    }

    private record Layer(int edges, int sum) {
        Layer next(int maxWeight) {
            return sum < edges * maxWeight ? new Layer(edges, sum + 1) : new Layer(edges + 1, 0);
        }
    }
}
