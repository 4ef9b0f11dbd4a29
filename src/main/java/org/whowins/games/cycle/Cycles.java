package org.whowins.games.cycle;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.core.model.Shrinker;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.Shape;
import org.whowins.core.shrink.RowShrinker;

/** Random cycles. With uniform weights a long cycle has minima near both ends, so these place a few minima on purpose. */
public final class Cycles {
    /** The chance that the least weight is 0. */
    public static final double ZERO_MINIMUM = 1.0 / 3;

    private Cycles() {}

    /** A cycle whose length is uniform from 1 to {@code maxEdges}. */
    public static Cycle upTo(Random random, int maxEdges, int maxWeight) {
        return ofLength(random, 1 + random.nextInt(maxEdges), maxWeight);
    }

    /**
     * The minimum is 0 or else uniform below {@code maxWeight}, which must be at least 2. It is put on one edge, or on
     * a few, or on a long run of edges; the other edges are uniform above it.
     */
    public static Cycle ofLength(Random random, int length, int maxWeight) {
        int minimum = random.nextDouble() < ZERO_MINIMUM ? 0 : 1 + random.nextInt(maxWeight - 1);
        int[] weights = new int[length];
        Arrays.setAll(weights, edge -> minimum + 1 + random.nextInt(maxWeight - minimum));
        if (length > 0 && random.nextInt(8) == 0) {
            int from = random.nextInt(length);
            Arrays.fill(weights, from, from + 1 + random.nextInt(length - from), minimum);
        } else if (length > 0) {
            do {
                weights[random.nextInt(length)] = minimum;
            } while (random.nextBoolean());
        }
        return Cycle.of(weights);
    }

    /** Lazily, by length, then sum, then lexicographically. */
    public static Stream<Cycle> all(int fewestEdges, int mostEdges, int maxWeight) {
        return RowSpace.of(Shape.LIST, 0, maxWeight)
                .ofLengths(fewestEdges, mostEdges)
                .rows()
                .map(Cycle::of);
    }

    /** Lowers weights and drops edges, and gathers weight on an edge up to {@code maxWeight}. */
    public static Shrinker<Cycle> shrinker(int maxWeight) {
        return new RowShrinker(CycleGame.SPACE, maxWeight).of(Cycle::of);
    }
}
