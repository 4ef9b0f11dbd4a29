package org.whowins.games.cycle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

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

    /** Every cycle of this length and total weight, in lexicographic order. */
    public static List<Cycle> withSum(int length, int sum, int maxWeight) {
        List<Cycle> all = new ArrayList<>();
        complete(new int[length], 0, sum, maxWeight, all);
        return all;
    }

    private static void complete(int[] weights, int edge, int rest, int maxWeight, List<Cycle> all) {
        if (edge == weights.length) {
            if (rest == 0) {
                all.add(Cycle.of(weights));
            }
            return;
        }
        int least = Math.max(0, rest - maxWeight * (weights.length - 1 - edge));
        for (weights[edge] = least; weights[edge] <= Math.min(rest, maxWeight); weights[edge]++) {
            complete(weights, edge + 1, rest - weights[edge], maxWeight, all);
        }
    }
}
