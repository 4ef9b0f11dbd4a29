package org.whowins.tools.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.report.Json;

/** Where {@code refute} gets its positions from. */
public interface PositionSource<T extends Case> {
    /**
     * @param origin where the positions came from, or the first that failed, in sentences; may be empty
     * @param facts the same as keys for JSON
     */
    record Searched<T>(Refutation<T> refutation, String origin, ObjectNode facts) {}

    Game<T> game();

    /** The limit where the user has set none. */
    default Budget usualBudget() {
        return Budget.of(Refuter.USUAL_TIME);
    }

    default Effort effort() {
        return Effort.THOROUGH;
    }

    Searched<T> search(Refuter<T> refuter, long seed, List<Integer> hints, Budget budget) throws IOException;

    /** The game's own random and small positions. */
    record Generated<T extends Case>(Game<T> game) implements PositionSource<T> {
        /** Nobody knows how slow a user's moves are, so there the search covers what it can in its time, and says what. */
        @Override
        public Searched<T> search(Refuter<T> refuter, long seed, List<Integer> hints, Budget budget) {
            Refutation<T> refutation = game.oracle().mayBeSlow()
                    ? refuter.runWithinTime(seed, hints, budget)
                    : refuter.run(seed, hints, budget);
            return new Searched<>(refutation, "", Json.object());
        }
    }
}
