package org.whowins.tools.prove;

import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.tools.user.UserGame;

/** Guesses who wins the positions in play, where a user's rule speaks of the starting ones only. Its guess is then proved. */
public interface Widening {
    Widening NONE = (statement, solved, budget) -> Optional.empty();

    /** A position in play whose winner is known. */
    record Solved(int[] row, boolean won) {}

    /**
     * A rule in the names of the game's {@link UserGame#vocabularyInPlay}, which is right on all these positions.
     *
     * @param solved all of one length, unless the proof is for every length
     */
    Optional<String> guess(Statement statement, List<Solved> solved, Budget budget);
}
