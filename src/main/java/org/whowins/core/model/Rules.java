package org.whowins.core.model;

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

    /** Where play begins, given a starting position. */
    default P start(P position) {
        return position;
    }

    /** What a solver throws when play comes back to a position. The first and the last of the loop are the same. */
    default RuntimeException repeats(List<P> loop) {
        return new IllegalStateException("play repeats after " + (loop.size() - 1) + " moves");
    }
}
