package org.whowins.tools.user.bytecode;

import java.util.Optional;
import java.util.function.Function;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * An array of unknown length into which each round of a loop writes at one index.
 *
 * @param unknown stands for its entries at the start of a round
 * @param initial the array before the loop
 * @param next the array at the end of a round, in terms of the unknown and the counter
 * @param counter numbers the rounds
 * @param first the counter's value in the first round
 */
record Filling(ListVariable unknown, RowTerm initial, RowTerm next, Variable counter, Num first) {
    /** The array at the start of the round with a given counter; empty if the writes follow no pattern that is known. */
    Optional<Function<Num, RowTerm>> solved() {
        Variable index = Variable.index();
        Num entry = next.at(index);
        for (Truth test : entry.truths().toList()) {
            if (test.shape() instanceof Truth.Comparison equal
                    && equal.relation() == Truth.Relation.EQUAL
                    && Rewriter.granting(test.not()).of(entry) == unknown.at(index)) {
                return Linear.solve(index, equal.left(), equal.right())
                        .filter(written -> !written.mentions(unknown.length()))
                        .flatMap(written -> solved(
                                written, Rewriter.granting(test).of(entry).with(index, written)));
            }
        }
        return Optional.empty();
    }

    private Optional<Function<Num, RowTerm>> solved(Num written, Num value) {
        if (!written.mentions(counter)) {
            return Optional.of(value)
                    .filter(any -> !value.mentions(unknown.length()))
                    .map(any -> round -> initial.mapped((at, old) ->
                            first.below(round).and(at.is(written)).choose(value.with(counter, round.plus(-1)), old)));
        }
        // No index is written twice, so what a round finds at its own index is still the initial entry.
        boolean readsOthers = value.numbers()
                .anyMatch(number ->
                        number.shape() instanceof Num.Entry read && read.list() == unknown && read.index() != written);
        Variable index = Variable.index();
        Num fromInitial = new Substitution().put(unknown, initial).of(value);
        return Linear.solve(counter, written, index)
                .filter(any -> !readsOthers)
                .map(writer -> round -> initial.mapped((at, old) -> {
                    Num when = writer.with(index, at);
                    return when.inside(first, round).choose(fromInitial.with(counter, when), old);
                }));
    }
}
