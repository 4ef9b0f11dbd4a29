package org.whowins.tools.user.bytecode;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * A number that a loop passes on, and the formula for its value in any round.
 *
 * @param unknown stands for its value at the start of a round
 * @param initial its value before the loop
 * @param next its value at the end of a round, in terms of the unknown and the counter
 * @param counter numbers the rounds
 * @param first the counter's value in the first round
 */
record Recurrence(Variable unknown, Num initial, Num next, Variable counter, Num first) {
    private static final List<Op> FOLDING = List.of(Op.ADD, Op.XOR, Op.MIN, Op.MAX);

    /** Its value at the start of the round with a given counter; empty if it follows no pattern that is known. */
    Optional<UnaryOperator<Num>> solved() {
        if (!next.mentions(unknown)) {
            return Optional.of(round -> first.below(round).choose(in(next, round.plus(-1)), initial));
        }
        if (!isIndex(counter)) {
            return Optional.empty();
        }
        return FOLDING.stream()
                .flatMap(op -> operand(op, next).map(operand -> folded(op, operand)).stream())
                .findFirst()
                .or(this::flag)
                .or(this::bestIndex);
    }

    /** Whether a fold can run over it. */
    static boolean isIndex(Num number) {
        return number.range().isWithin(Variable.INDICES.low(), Variable.INDICES.high());
    }

    private Num in(Num term, Num round) {
        return term.with(counter, round);
    }

    private UnaryOperator<Num> folded(Op op, Num operand) {
        return round -> Num.fold(op, initial, first, round, index -> in(operand, index));
    }

    /** The number that the operation must combine with the unknown to give the result. */
    private Optional<Num> operand(Op op, Num result) {
        if (result == unknown) {
            return Optional.of(op == Op.ADD || op == Op.XOR ? Num.ZERO : initial);
        }
        if (result.size() > Summary.LARGEST_TERM) {
            return Optional.empty();
        }
        if (result.shape() instanceof Num.Choice choice && !choice.test().mentions(unknown)) {
            return operand(op, choice.then())
                    .flatMap(then -> operand(op, choice.otherwise())
                            .map(otherwise -> choice.test().choose(then, otherwise)));
        }
        if (!(result.shape() instanceof Num.Arithmetic step)) {
            return Optional.empty();
        }
        if ((step.op() == op || op == Op.ADD && step.op() == Op.SUBTRACT)
                && !step.right().mentions(unknown)) {
            return operand(op, step.left()).map(left -> combined(step.op(), left, step.right()));
        }
        return step.op() == op && !step.left().mentions(unknown)
                ? operand(op, step.right()).map(right -> combined(op, right, step.left()))
                : Optional.empty();
    }

    /** A minimum or a maximum already has the initial value as its start. */
    private Num combined(Op op, Num inner, Num other) {
        return (op == Op.MIN || op == Op.MAX) && inner == initial ? other : inner.apply(op, other);
    }

    /** A boolean that, once it has some value, keeps it. */
    private Optional<UnaryOperator<Num>> flag() {
        for (Num kept : List.of(Num.ZERO, Num.ONE)) {
            Num fromOther = next.with(unknown, Num.ONE.minus(kept));
            if (initial.range().isWithin(0, 1)
                    && fromOther.range().isWithin(0, 1)
                    && next.with(unknown, kept) == kept) {
                return Optional.of(round -> Num.first(
                                first, round, index -> in(fromOther, index).is(kept))
                        .below(round)
                        .choose(kept, initial));
            }
        }
        return Optional.empty();
    }

    /** As in {@code if (w[i] > w[best]) best = i}, where the first of equals wins, or with {@code >=} the last. */
    private Optional<UnaryOperator<Num>> bestIndex() {
        if (!(next.shape() instanceof Num.Choice choice
                && choice.test().shape() instanceof Truth.Comparison comparison
                && comparison.relation() == Truth.Relation.LESS
                && Set.of(unknown, counter).equals(new HashSet<>(List.of(choice.then(), choice.otherwise()))))) {
            return Optional.empty();
        }
        boolean heldIsLeft = comparison.left().mentions(unknown);
        Num held = heldIsLeft ? comparison.left() : comparison.right();
        Num key = heldIsLeft ? comparison.right() : comparison.left();
        if (held.mentions(counter) || held.with(unknown, counter) != key) {
            return Optional.empty();
        }
        boolean firstWins = choice.then() == counter;
        Op better = heldIsLeft == firstWins ? Op.MAX : Op.MIN;
        Num initialKey = held.with(unknown, initial);
        return Optional.of(round -> {
            Num best = Num.fold(better, initialKey, first, round, index -> in(key, index));
            if (firstWins && initial == first && initialKey == in(key, first)) {
                return first.below(round)
                        .choose(Num.first(first, round, index -> in(key, index).is(best)), initial);
            }
            if (firstWins) {
                return best.is(initialKey)
                        .choose(
                                initial,
                                Num.first(first, round, index -> in(key, index).is(best)));
            }
            Num none = first.plus(-1);
            Num last = Num.fold(
                    Op.MAX, none, first, round, index -> in(key, index).is(best).choose(index, none));
            return last.is(none).choose(initial, last);
        });
    }
}
