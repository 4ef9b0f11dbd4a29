package org.whowins.tools.prove.lists;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Move;

/** Formulas that a winning move's parameters often have in a list of any length. They are made of the folds in the rule. */
public final class ListArguments {
    /** A number of the move's own, or a constant, is tried with offsets up to this, and any other with an offset of 1. */
    private static final int GREATEST_OFFSET = 4;

    private static final int MOST_PER_MOVE = 4000;

    private final ListVariable list;
    private final Set<Num> folds = new LinkedHashSet<>();

    public ListArguments(ListVariable list, Truth won) {
        this.list = list;
        won.numbers()
                .filter(number -> number.shape() instanceof Num.Fold || number.shape() instanceof Num.First)
                .filter(number -> Set.of(list.length()).containsAll(number.variables()))
                .forEach(folds::add);
        folds.add(list.whole().fold(Op.MAX, Num.of(Integer.MIN_VALUE), (at, entry) -> entry));
    }

    /** One formula for each parameter, in terms of the list alone; the simplest first. */
    public List<List<Num>> of(Move move) {
        Stream<List<Num>> choices = Stream.of(List.of());
        for (Variable parameter : move.parameters()) {
            choices = choices.flatMap(earlier -> {
                Truth guard = new Substitution()
                        .putAll(move.parameters().subList(0, earlier.size()), earlier)
                        .of(move.guard());
                return candidates(parameter, move, guard)
                        .distinct()
                        .map(last ->
                                Stream.concat(earlier.stream(), Stream.of(last)).toList());
            });
        }
        return choices.limit(MOST_PER_MOVE).toList();
    }

    private Stream<Num> candidates(Variable parameter, Move move, Truth guard) {
        boolean isIndex = Stream.concat(Stream.of(move.guard()), move.next().terms().stream())
                .anyMatch(term -> !Totals.places(parameter, term).isEmpty());
        List<Num> read = guard.numbers()
                .flatMap(
                        number -> number.shape() instanceof Num.Entry entry ? Stream.of(entry.index()) : Stream.empty())
                .filter(index -> Set.of(list.length()).containsAll(index.variables()))
                .toList();
        return Stream.concat(
                isIndex ? indices() : Stream.empty(), isIndex && read.isEmpty() ? Stream.empty() : values(read));
    }

    private Stream<Num> indices() {
        Num last = list.length().plus(-1);
        Stream<Num> marked = Stream.concat(
                Stream.of(Num.ZERO, last),
                folds.stream()
                        .flatMap(number -> number.shape() instanceof Num.Fold fold
                                ? tests(fold, number)
                                        .map(test ->
                                                Num.first(fold.from(), fold.to(), index -> test.apply(fold.at(index))))
                                : Stream.of(number, last.minus(number))));
        return Stream.concat(
                marked,
                folds.stream().filter(ListArguments::isCount).map(count -> leastCounted((Num.Fold) count.shape())));
    }

    /** The index of the least entry among those that a count counts. */
    private Num leastCounted(Num.Fold count) {
        Num none = Num.of(list.entries().high() + 1);
        UnaryOperator<Num> counted = index -> count.at(index).is(Num.ZERO).choose(none, list.at(index));
        Num least = Num.fold(Op.MIN, none, count.from(), count.to(), counted);
        return Num.first(count.from(), count.to(), index -> counted.apply(index).is(least));
    }

    /** What makes an index stand out in a fold, given what it adds there. */
    private static Stream<Function<Num, Truth>> tests(Num.Fold fold, Num total) {
        Stream<Function<Num, Truth>> counted =
                Stream.of(part -> part.is(Num.ZERO).not(), part -> part.is(Num.ZERO));
        return switch (fold.op()) {
            case XOR ->
                Stream.concat(Stream.of(part -> part.apply(Op.XOR, total).below(part)), counted);
            case ADD -> counted;
            default -> Stream.of(part -> part.is(total));
        };
    }

    /** @param read the indices at which the move looks at the list */
    private Stream<Num> values(List<Num> read) {
        List<Num> plain =
                Stream.concat(Stream.of(Num.ZERO), read.stream().map(list::at)).toList();
        List<Num> amounts = folds.stream().filter(number -> !isCount(number)).toList();
        List<Num> bases = new ArrayList<>(amounts);
        for (Num index : read) {
            List<Num> aims =
                    amounts.stream().flatMap(number -> aims(number, index)).toList();
            bases.addAll(aims);
            Stream.concat(amounts.stream(), aims.stream())
                    .forEach(aim -> bases.add(list.at(index).minus(aim)));
        }
        return IntStream.rangeClosed(0, GREATEST_OFFSET)
                .boxed()
                .flatMap(offset -> Stream.concat(plain.stream(), offset <= 1 ? bases.stream() : Stream.empty())
                        .flatMap(base -> Stream.of(base.plus(offset), base.plus(-offset))));
    }

    /** A count of entries fits small piles by chance, and is seldom what a move leaves. */
    private static boolean isCount(Num number) {
        return number.shape() instanceof Num.Fold fold
                && fold.op() == Op.ADD
                && fold.body().range().isWithin(0, 1);
    }

    /** The fold over all other indices: what the entry at this one must match. */
    private Stream<Num> aims(Num number, Num index) {
        if (!(number.shape() instanceof Num.Fold fold)) {
            return Stream.empty();
        }
        Num own = fold.at(index);
        return switch (fold.op()) {
            case XOR ->
                Stream.of(own.apply(Op.XOR, number), list.at(index).minus(own).plus(own.apply(Op.XOR, number)));
            case ADD -> Stream.of(number.minus(own));
            default ->
                Stream.of(Num.fold(
                        fold.op(),
                        fold.start(),
                        fold.from(),
                        fold.to(),
                        other -> other.is(index).choose(fold.start(), fold.at(other))));
        };
    }
}
