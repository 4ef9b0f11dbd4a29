package org.whowins.tools.user.formula;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.TermCases;
import org.whowins.core.smt.term.Truth;

class PartizanTermsTest extends TermCases {
    /** A player who leaves so much, throws on that number, and is stuck with a win on it. */
    private record Player(Num own, boolean readsState) implements GameTerms {
        @Override
        public Interval numbers() {
            return Interval.INT;
        }

        @Override
        public Reading<Truth> condition(RowTerm position) {
            return winsWhenStuck(position);
        }

        @Override
        public Reading<List<Move>> start(RowTerm position) {
            return Reading.of(List.of(new Move("here", List.of(), Truth.TRUE, position)));
        }

        @Override
        public Reading<List<Move>> moves(RowTerm position) {
            Event thrown = new Event(
                    Event.Kind.THROW, "here", "", winsWhenStuck(position).result());
            return new Reading<>(start(new RowTerm.Fixed(List.of(own))).result(), List.of(thrown), readsState);
        }

        @Override
        public Reading<Truth> winsWhenStuck(RowTerm position) {
            return Reading.of(position.at(Num.ZERO).is(own));
        }
    }

    private final GameTerms game = new PartizanTerms(new Player(b, false), new Player(c, true));

    private RowTerm inPlay(int turn) {
        return new RowTerm.Fixed(List.of(of(turn), a));
    }

    private static List<List<Term>> legal(Reading<List<Move>> moves) {
        return moves.result().stream()
                .filter(move -> move.guard() == Truth.TRUE)
                .map(move -> move.next().terms())
                .toList();
    }

    @Test
    void eachPlayerHasTheMovesFaultsAndEndsOfThatTurn() {
        for (int turn : List.of(PartizanRules.LEFT, PartizanRules.RIGHT)) {
            Num own = turn == PartizanRules.LEFT ? b : c;
            Reading<List<Move>> moves = game.moves(inPlay(turn));
            assertEquals(List.of(List.of(of(PartizanRules.LEFT + PartizanRules.RIGHT - turn), own)), legal(moves));
            assertSame(a.is(own), moves.fault());
            assertEquals(Reading.of(a.is(own)), game.winsWhenStuck(inPlay(turn)));
            assertTrue(moves.readsState());
        }
    }

    @Test
    void leftBegins() {
        RowTerm start = new RowTerm.Fixed(List.of(a));
        assertEquals(List.of(inPlay(PartizanRules.LEFT).terms()), legal(game.start(start)));
        assertEquals(
                List.of(a.is(b), Interval.INT), List.of(game.condition(start).result(), game.numbers()));
        assertThrows(Unreadable.class, () -> game.start(w.whole()));
    }
}
