package org.whowins.tools.search.cycle;

import org.whowins.criterion.CycleCriterion;
import org.whowins.criterion.Minimum;

/** A rule for the cycle game that sees only the length, the least weight, and its first and last index from 0. */
@FunctionalInterface
public interface SummaryCriterion {
    SummaryCriterion PROVED = CycleCriterion::firstPlayerWins;

    boolean firstPlayerWins(int n, int min, int first, int last);

    /** The rule on these weights. A cycle with no edges is summarised by zeros. */
    default boolean judge(int[] weights) {
        if (weights.length == 0) {
            return firstPlayerWins(0, 0, 0, 0);
        }
        Minimum min = Minimum.of(weights);
        return firstPlayerWins(weights.length, min.weight, min.first, min.last);
    }
}
