package org.whowins.refute;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.whowins.engine.Failure;
import org.whowins.game.Standing;

/** What a search for a counterexample came to. With nothing found the rule is not refuted, which proves nothing. */
public record Refutation<T>(long seed, Tally tally, Optional<Found<T>> found) {
    /** Distinct positions that met the condition. */
    public record Tally(long bySolver, long byCriterion, long unjudged) {
        public long judged() {
            return bySolver + byCriterion;
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%,d position%s", judged(), judged() == 1 ? "" : "s")
                    + (byCriterion == 0
                            ? ", judged by the solver"
                            : String.format(
                                    Locale.ROOT,
                                    ": %,d judged by the solver and %,d, beyond its reach, by the proved criterion",
                                    bySolver,
                                    byCriterion))
                    + (unjudged == 0 ? "" : String.format(Locale.ROOT, "; %,d more were too hard to judge", unjudged));
        }
    }

    /** @param trace the first failure, then each step that jqwik accepted; the sweep may have found a smaller case yet */
    public record Found<T>(Failure<T> mishap, Standing standing, List<T> trace) {
        public T position() {
            return mishap.position();
        }

        public boolean isWhereShrinkingEnded() {
            return position().equals(trace.get(trace.size() - 1));
        }
    }
}
