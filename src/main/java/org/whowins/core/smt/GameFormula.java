package org.whowins.core.smt;

import java.util.List;

/**
 * A game on the positions of one length.
 *
 * @param narrowing what a starting position must meet beside its bounds
 * @param fault where the formula does not say what the game does, for some value of the parameters
 */
public record GameFormula(List<Move> moves, Term winsWhenStuck, Term narrowing, Term fault) {
    /** Whether there is a move, for some value of the parameters. */
    public Term hasMove() {
        return Term.any(moves.stream().map(Move::guard));
    }
}
