package org.whowins.tools.prove;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Move;
import org.whowins.tools.user.formula.Overflow;
import org.whowins.tools.user.formula.Reading;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Says which positions are starting ones. It may take in more than the game's {@code where} and the user's {@code --given} let
 * in, since that only widens the theorem.
 *
 * @param readsState whether the moves look at something that code which is not read could change
 */
record Hypotheses(Statement statement, Queries queries, boolean readsState) {
    Opening opening(AnyPosition position, Reading<List<Move>> begins) {
        RowSpace starts = statement.starts();
        Truth bounded = withinBounds(position.row(), starts)
                .and(position.isArranged(starts.shape()))
                .and(Num.of(starts.shortest()).atMost(position.row().length()));
        List<Reading<Truth>> conditions = new ArrayList<>(List.of(own(position, bounded)));
        statement
                .given()
                .ifPresent(given -> conditions.add(exact(overflow -> given.read(position.row(), overflow), bounded)));
        return new Opening(
                position,
                bounded.and(Truth.all(
                        conditions.stream().map(condition -> condition.result().or(condition.fault())))),
                conditions.stream().map(Reading::result).toList(),
                begins,
                statement.rule().read(position.row(), Overflow.IS_A_FAULT));
    }

    private static Truth withinBounds(RowTerm row, RowSpace starts) {
        return row instanceof RowTerm.Fixed fixed
                ? Truth.all(IntStream.range(0, fixed.numbers().size())
                        .mapToObj(place -> fixed.numbers().get(place).within(starts.low(place), starts.high(place))))
                : row.all(number -> number.within(starts.low(), starts.high()));
    }

    private Reading<Truth> own(AnyPosition position, Truth bounded) {
        try {
            Reading<Truth> condition =
                    exact(overflow -> statement.game().terms(overflow).condition(position.row()), bounded);
            Unreadable.unless(
                    !readsState || condition.fault() == Truth.FALSE,
                    "the condition of where() may fail, and could then change what the moves look at");
            return condition;
        } catch (Unreadable unread) {
            if (readsState) {
                throw unread;
            }
            return Reading.of(Truth.TRUE);
        }
    }

    /** A condition that overflows still means something, and that is what the user is promised. */
    private Reading<Truth> exact(Function<Overflow, Reading<Truth>> condition, Truth bounded) {
        Reading<Truth> plain = condition.apply(Overflow.IS_A_FAULT);
        return queries.example("the conditions on a starting position can overflow", bounded.and(plain.fault()))
                        .isEmpty()
                ? Reading.of(plain.result())
                : condition.apply(Overflow.WRAPS);
    }
}
