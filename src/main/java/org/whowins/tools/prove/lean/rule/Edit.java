package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;

/** How a move changes a list: but for two places, the new entry at an index is the old one that is {@code shift} further on. */
record Edit(ListVariable before, ListVariable after, Num shift, Num one, Num other) {
    /** Empty if the move changes more. */
    static Optional<Edit> of(Context.RowDefinition next, List<Fact> premises, Advisor advisor) {
        RowTerm.Open row = next.value();
        List<Num.Entry> copied = row.entry()
                .numbers()
                .map(Num::shape)
                .filter(Num.Entry.class::isInstance)
                .map(Num.Entry.class::cast)
                .filter(entry -> entry.index().mentions(row.index()))
                .toList();
        Truth given = Truth.all(premises.stream().map(Fact::truth).filter(premise -> !premise.uses(Op::isBitwise)));
        for (Num.Entry entry : copied) {
            Num shift = Linear.gathered(
                    unwrapped(entry.index()).findFirst().orElseThrow().minus(row.index()));
            Num length = entry.list().length();
            List<Num> places = Stream.concat(
                            cuts(row),
                            Stream.of(
                                    row.length().plus(-1),
                                    Num.ZERO.minus(shift),
                                    length.minus(shift).plus(-1),
                                    Num.ZERO))
                    .map(Linear::gathered)
                    .distinct()
                    .toList();
            Optional<Edit> found = IntStream.range(0, shift.mentions(row.index()) ? 0 : places.size())
                    .boxed()
                    .flatMap(last -> IntStream.rangeClosed(0, last)
                            .mapToObj(first -> new Edit(
                                    entry.list(), next.name(), shift, places.get(last - first), places.get(last))))
                    .filter(edit -> advisor.implies(given, edit.describes(row)))
                    .findFirst();
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Truth describes(RowTerm.Open row) {
        Num index = row.index();
        Truth isNew = index.inside(Num.ZERO, row.length());
        Truth same = isNew.iff(index.plus(shift).inside(Num.ZERO, before.length()))
                .and(isNew.implies(row.entry().is(before.at(index.plus(shift)))));
        return index.is(one).or(index.is(other)).or(same);
    }

    /** Where a row's formula has a case for a single index. */
    static Stream<Num> cuts(RowTerm.Open row) {
        return row.entry()
                .truths()
                .map(Truth::shape)
                .filter(Truth.Comparison.class::isInstance)
                .map(Truth.Comparison.class::cast)
                .flatMap(test -> Linear.solve(row.index(), test.left(), test.right()).stream());
    }

    /** What an index is if it wraps around at most once, as in {@code w[(i + 1) % n]}. */
    static Stream<Num> unwrapped(Num index) {
        return index.shape() instanceof Num.Arithmetic step && step.op() == Op.MODULO
                ? Stream.of(step.left(), step.left().minus(step.right()))
                : Stream.of(index);
    }
}
