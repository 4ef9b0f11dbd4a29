package org.whowins.tools.refute;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Standing;
import org.whowins.core.shrink.Failure;

/**
 * What a search for a counterexample came to. With nothing found the rule is not refuted, which proves nothing.
 *
 * @param range the positions that it covers, in words
 * @param cutShort whether its time ran out
 */
public record Refutation<T>(long seed, Count tally, String range, boolean cutShort, Optional<Found<T>> found) {
    /** Distinct positions that met the condition. */
    public record Count(long bySolver, long byCriterion, long unjudged) {
        public long judged() {
            return bySolver + byCriterion;
        }

        @Override
        public String toString() {
            return Counts.of(judged(), "position")
                    + (byCriterion == 0
                            ? ", judged by the solver"
                            : ": " + Counts.of(bySolver) + " judged by the solver and " + Counts.of(byCriterion)
                                    + ", beyond its reach, by the proved criterion")
                    + (unjudged == 0 ? "" : "; " + Counts.of(unjudged) + " more were too hard to judge");
        }
    }

    /**
     * @param truth who wins; empty if the rule or the condition threw
     * @param trace the first failure, then each step that jqwik accepted; the sweep may have found a smaller case yet
     */
    public record Found<T>(Failure<T> failure, Optional<Judgement> truth, Standing standing, List<T> trace) {
        public T position() {
            return failure.position();
        }

        public boolean isWhereShrinkingEnded() {
            return position().equals(trace.get(trace.size() - 1));
        }
    }
}
