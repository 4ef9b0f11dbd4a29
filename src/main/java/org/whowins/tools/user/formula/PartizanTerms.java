package org.whowins.tools.user.formula;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.whowins.core.model.row.PartizanRules;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;

/** What {@link PartizanRules} run, as terms: the turn stands before the numbers of each position in play. */
public record PartizanTerms(GameTerms left, GameTerms right) implements GameTerms {
    @Override
    public Interval numbers() {
        return left.numbers();
    }

    @Override
    public Reading<Truth> condition(RowTerm position) {
        return left.condition(position);
    }

    @Override
    public Reading<List<Move>> start(RowTerm position) {
        Reading<List<Move>> begins = left.start(position);
        return new Reading<>(
                handedTo(PartizanRules.LEFT, Truth.TRUE, begins.result()).toList(),
                begins.events(),
                begins.readsState());
    }

    @Override
    public Reading<List<Move>> moves(RowTerm position) {
        Truth isLeft = isLeft(position);
        return either(
                position,
                GameTerms::moves,
                (ofLeft, ofRight) -> Stream.concat(
                                handedTo(PartizanRules.RIGHT, isLeft, ofLeft),
                                handedTo(PartizanRules.LEFT, isLeft.not(), ofRight))
                        .toList());
    }

    @Override
    public Reading<Truth> winsWhenStuck(RowTerm position) {
        return either(position, GameTerms::winsWhenStuck, isLeft(position)::choose);
    }

    private static Truth isLeft(RowTerm position) {
        return position.at(Num.ZERO).is(Num.of(PartizanRules.LEFT));
    }

    /** Reads a method for both players. What happens in it counts only on that player's turn. */
    private <R> Reading<R> either(
            RowTerm position, BiFunction<GameTerms, RowTerm, Reading<R>> method, BinaryOperator<R> joined) {
        Truth isLeft = isLeft(position);
        RowTerm numbers = fixed(position).from(1);
        Reading<R> ofLeft = method.apply(left, numbers);
        Reading<R> ofRight = method.apply(right, numbers);
        return new Reading<>(
                joined.apply(ofLeft.result(), ofRight.result()),
                Stream.concat(
                                ofLeft.events().stream().map(event -> event.when(isLeft::and)),
                                ofRight.events().stream().map(event -> event.when(isLeft.not()::and)))
                        .toList(),
                ofLeft.readsState() || ofRight.readsState());
    }

    private static Stream<Move> handedTo(int turn, Truth when, List<Move> moves) {
        return moves.stream()
                .map(move -> new Move(
                        move.place(),
                        move.parameters(),
                        when.and(move.guard()),
                        fixed(move.next()).behind(List.of(Num.of(turn)))));
    }

    private static RowTerm.Fixed fixed(RowTerm row) {
        if (row instanceof RowTerm.Fixed fixed) {
            return fixed;
        }
        throw new Unreadable("the length of a position in play depends on the numbers");
    }
}
