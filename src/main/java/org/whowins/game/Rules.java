package org.whowins.game;

import java.util.List;

/**
 * A game in which two players alternate. Play must end.
 *
 * @param <P> a position, as seen by the player to move
 */
@FunctionalInterface
public interface Rules<P> {
    /** The positions that one move leads to. */
    List<P> successors(P position);

    /** Whether a player who has no move wins. */
    default boolean winsWhenStuck(P position) {
        return false;
    }
}
