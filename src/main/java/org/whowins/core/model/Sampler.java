package org.whowins.core.model;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;

/** Chooses the positions that one search tries: random ones, simpler ones, and all small ones. */
public interface Sampler<T> {
    /**
     * @param hints numbers near which the rule is likely to go wrong; there may be none
     * @throws Budget.Exhausted if the time ran out during the draw
     */
    T draw(Random random, List<Integer> hints, Budget budget);

    Shrinker<T> shrinker();

    /** About how many numbers it takes to write the position down. */
    int size(T position);

    /**
     * Offers positions smaller than {@code bound}, smallest first, until the visitor returns false. Where they are too
     * many, it may leave some out.
     *
     * @param most about how many positions to offer
     * @return whether none was left out before the place where it stopped
     */
    boolean sweep(Optional<T> bound, long most, Predicate<T> visitor);

    /** The search tells of each position that it gave to the oracle, and whether it got an answer. */
    default void tried(T position, boolean judged) {}

    /** Which positions can be tried or, if that depends on the search, which were. It ends the sentence "The search covers ...". */
    String range();
}
