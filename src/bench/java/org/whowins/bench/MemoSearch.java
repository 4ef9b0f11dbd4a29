package org.whowins.bench;

import org.whowins.core.solver.Retrograde;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;

/** The baseline for {@code search cycle}: the same comparison, made with the hash-map memo. */
public final class MemoSearch {
    private MemoSearch() {}

    /** Takes the number of edges and the largest weight, and prints as {@code search --json} does. */
    public static void main(String[] args) {
        long positions = compare(Integer.parseInt(args[0]), Integer.parseInt(args[1]));
        System.out.println("{\"positions\":" + positions + "}");
    }

    /** Returns the number of positions. */
    static long compare(int edges, int maxWeight) {
        Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);
        int[] weights = new int[edges];
        do {
            if (solver.wins(Cycle.of(weights)) != CycleCriterion.firstPlayerWins(weights)) {
                throw new IllegalStateException("a mismatch at " + Cycle.of(weights));
            }
        } while (advance(weights, maxWeight));
        return solver.solved();
    }

    private static boolean advance(int[] weights, int maxWeight) {
        for (int edge = 0; edge < weights.length; edge++) {
            if (++weights[edge] <= maxWeight) {
                return true;
            }
            weights[edge] = 0;
        }
        return false;
    }
}
