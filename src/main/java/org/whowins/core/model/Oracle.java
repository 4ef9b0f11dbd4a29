package org.whowins.core.model;

import java.util.List;
import java.util.Optional;

/** Says who wins a position. It can be asked in any order: earlier questions may save it work, and decide nothing else. */
public interface Oracle<T> {
    /** Who wins, quickly. Empty if nobody can tell within the budget; the position then counts as not tried. */
    Optional<Judgement> judge(T position, Budget budget);

    /** A second look at the final counterexample, which is worth more of the solver's time. */
    default Judgement confirm(T position, Judgement earlier) {
        return earlier;
    }

    /** Best play, a sentence to a move. It is empty if that takes more than the budget. */
    List<String> line(T position, Budget budget);

    /** Whether {@link #judge} knows positions of any size. */
    default boolean hasCriterion() {
        return false;
    }

    /** Whether it runs a user's moves, of which nobody knows how slow they are. */
    default boolean mayBeSlow() {
        return false;
    }
}
