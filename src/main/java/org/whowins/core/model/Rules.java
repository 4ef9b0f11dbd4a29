package org.whowins.core.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A game in which two players alternate. Play must end.
 *
 * @param <P> a position, as seen by the player to move
 */
@FunctionalInterface
public interface Rules<P> {
    /** The positions that one move leads to. */
    List<P> successors(P position);

    /** The same without a list. The visitor only borrows each position: it may neither keep nor change it. */
    default void forEachSuccessor(P position, Consumer<P> visitor) {
        successors(position).forEach(visitor);
    }

    /** Whether a player who has no move wins. */
    default boolean winsWhenStuck(P position) {
        return false;
    }

    /** Where play begins, given a starting position. */
    default P start(P position) {
        return position;
    }

    /** A position in play as the user knows it, without what only the solver needs. */
    default P shown(P position) {
        return position;
    }

    /** What the players are called, in play that begins here. */
    default Players players(P start) {
        return Players.IN_ORDER;
    }

    /** The move between two positions, in a game whose positions in mid-play would mean nothing to a user. */
    default Optional<MoveName> nameOfMove(P from, P to) {
        return Optional.empty();
    }

    /** What a solver throws when play comes back to a position. The first and the last of the loop are the same. */
    default RuntimeException repeats(List<P> loop) {
        return new IllegalStateException("play repeats after " + (loop.size() - 1) + " moves");
    }
}
