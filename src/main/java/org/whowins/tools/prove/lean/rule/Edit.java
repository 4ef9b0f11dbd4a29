package org.whowins.tools.prove.lean.rule;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;

/**
 * How a move changes a list: but for two places, the new entry at an index is the old one that is {@code shift} further on.
 *
 * @param mirrored whether the old list is read backwards, at the negative of that index
 */
record Edit(ListVariable before, ListVariable after, boolean mirrored, Num shift, Num one, Num other) {
    /** Empty if the move changes more. */
    static Optional<Edit> of(Context.RowDefinition next, List<Fact> premises, Advisor advisor) {
        RowTerm.Open row = next.value();
        Truth given = Truth.all(premises.stream().map(Fact::truth).filter(premise -> !premise.uses(Op::isBitwise)));
        return ListFacts.entries(row.entry())
                .flatMap(entry -> unwrapped(entry.index()).flatMap(source -> guesses(next, entry.list(), source)))
                .filter(edit -> advisor.implies(given, edit.describes(row)))
                .findFirst();
    }

    /** @param source the index of the old entry, by the new one's */
    private static Stream<Edit> guesses(Context.RowDefinition next, ListVariable before, Num source) {
        RowTerm.Open row = next.value();
        long direction = Linear.of(source).multipleOf(row.index()).orElse(0);
        if (Math.abs(direction) != 1) {
            return Stream.empty();
        }
        Num shift = Linear.gathered(source.times(Num.of(direction)).minus(row.index()));
        Stream<Num> oldEnds = Stream.of(Num.ZERO, before.length().plus(-1))
                .flatMap(end -> Linear.solve(row.index(), source, end).stream());
        List<Num> places = Stream.of(cuts(row), Stream.of(row.length().plus(-1), Num.ZERO), oldEnds)
                .flatMap(Function.identity())
                .map(Linear::gathered)
                .distinct()
                .toList();
        return IntStream.range(0, places.size())
                .boxed()
                .flatMap(last -> IntStream.rangeClosed(0, last)
                        .mapToObj(back -> new Edit(
                                before, next.name(), direction < 0, shift, places.get(last - back), places.get(last))));
    }

    private Truth describes(RowTerm.Open row) {
        Num index = row.index();
        Num source = mirrored ? Num.ZERO.minus(index.plus(shift)) : index.plus(shift);
        Truth isNew = index.inside(Num.ZERO, row.length());
        Truth same = isNew.iff(source.inside(Num.ZERO, before.length()))
                .and(isNew.implies(row.entry().is(before.at(source))));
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
