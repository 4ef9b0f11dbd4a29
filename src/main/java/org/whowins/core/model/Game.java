package org.whowins.core.model;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** All that a search needs to know of one game. A game may keep a memo, so it serves one search at a time. */
public interface Game<T extends Case> {
    /** What the command line calls it. */
    String name();

    Features<T> features();

    /** @param hints numbers near which the rule is likely to go wrong; there may be none */
    T draw(Random random, List<Integer> hints);

    /** Which positions can be tried or, if that depends on the search so far, which were. It ends the sentence "The search covers ...". */
    String range();

    Shrinker<T> shrinker();

    /** About how many numbers it takes to write the position down. */
    int size(T position);

    /** Who wins, quickly. Empty if nobody can tell; the position then counts as not tried. */
    Optional<Judgement> judge(T position);

    /** Whether {@link #judge} knows positions of any size. */
    default boolean hasCriterion() {
        return false;
    }

    /** Who wins the final counterexample, which is worth more of the solver's time. */
    default Judgement confirm(T position) {
        return judge(position).orElseThrow(() -> new LimitReached("the solver cannot confirm " + position));
    }

    /**
     * Offers positions smaller than {@code bound}, smallest first, until the visitor returns false. Where they are too
     * many, it may leave some out.
     *
     * @param budget about how many positions to offer at most
     * @return whether none was left out before the place where it stopped
     */
    boolean sweep(Optional<T> bound, long budget, Predicate<T> visitor);

    /** Best play, a sentence to a move. */
    List<String> line(T position);
}
