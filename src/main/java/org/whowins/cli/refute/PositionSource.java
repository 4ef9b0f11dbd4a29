package org.whowins.cli.refute;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.whowins.core.model.Case;
import org.whowins.core.model.Features;
import org.whowins.core.model.Game;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.UserGame;

/** Where {@code refute} gets its positions from. */
interface PositionSource<T extends Case> {
    Features<T> features();

    /** Asked for once, after the rule has compiled. */
    Game<T> game() throws IOException;

    default Effort effort() {
        return Effort.THOROUGH;
    }

    default Refutation<T> search(Refuter<T> refuter, long seed, List<Integer> hints) throws IOException {
        return refuter.run(seed, hints);
    }

    /** Where the positions came from, or the first that failed: as sentences, and as further keys of the object. */
    default String origin(boolean failed, ObjectNode object) {
        return "";
    }

    /** What follows the rule in the command that repeats the run. */
    default List<String> parameters() {
        return List.of();
    }

    /** The game's own random and small positions. */
    record Generated<T extends Case>(Game<T> game) implements PositionSource<T> {
        @Override
        public Features<T> features() {
            return game.features();
        }

        /** Nobody knows how slow a user's moves are, so there the search covers what it can in its time, and says what. */
        @Override
        public Refutation<T> search(Refuter<T> refuter, long seed, List<Integer> hints) {
            return game instanceof UserGame ? refuter.runWithinTime(seed, hints) : refuter.run(seed, hints);
        }
    }
}
