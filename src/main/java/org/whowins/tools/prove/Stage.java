package org.whowins.tools.prove;

import java.util.List;
import java.util.function.Function;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Event;
import org.whowins.tools.user.formula.GameTerms;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Reading;

/**
 * The game on the positions of one length.
 *
 * @param events those of the moves
 */
public record Stage(
        AnyPosition position, List<Move> moves, List<Event> events, Reading<Truth> stuck, boolean readsState) {
    static Stage read(GameTerms game, AnyPosition position) {
        Reading<List<Move>> moves = game.moves(position.row());
        Reading<Truth> stuck = game.winsWhenStuck(position.row());
        return new Stage(position, moves.result(), moves.events(), stuck, moves.readsState() || stuck.readsState());
    }

    static Stage unread(AnyPosition position) {
        return new Stage(position, List.of(), List.of(), Reading.of(Truth.FALSE), false);
    }

    /** Whether a player without a move wins. */
    public Truth winsWhenStuck() {
        return stuck.result();
    }

    /** That there is a move, for some value of the parameters. */
    Truth hasMove() {
        return Truth.any(moves.stream().map(Move::guard));
    }

    /** That some move, for some value of its parameters, leads to a position that meets a test. */
    Truth leadsTo(Function<RowTerm, Truth> test) {
        return Truth.any(moves.stream().map(move -> move.guard().and(test.apply(move.next()))));
    }
}
