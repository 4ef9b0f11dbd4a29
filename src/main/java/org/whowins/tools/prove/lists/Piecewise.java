package org.whowins.tools.prove.lists;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Brings indices into the form "the fold's index, plus or minus something", by cases. An index that wraps around, as in
 * {@code w[(i + 1) % n]}, gets a case for not wrapping, one for wrapping once, and one for the rest. A case that
 * cannot occur where the index runs is dropped.
 */
final class Piecewise extends Rewriter {
    /** Stands for a remainder that neither case describes. Nothing is known of it but its range. */
    private final Map<List<Object>, ListVariable> unknown = new HashMap<>();

    /** Where the index of each open fold runs. */
    private final Map<Num, Totals.Span> open = new HashMap<>();

    private final Set<Variable> free;

    private Piecewise(Set<Variable> free) {
        this.free = free;
    }

    /** A formula that has a model wherever the given one has. */
    static Truth applyTo(Truth formula) {
        return new Piecewise(formula.variables()).of(formula);
    }

    @Override
    protected Num arithmetic(Num.Arithmetic step) {
        Num number = of(step.left());
        Num modulus = of(step.right());
        if (!step.op().takesRemainder() || modulus.isConstant() || !free.containsAll(modulus.variables())) {
            return number.apply(step.op(), modulus);
        }
        ListVariable remainders = unknown.computeIfAbsent(
                List.of(step.op(), modulus, number.apply(step.op(), modulus).range()),
                key -> new ListVariable(
                        "rest",
                        new Variable("none", Interval.of(0)),
                        number.apply(step.op(), modulus).range()));
        Num once = number.minus(modulus);
        Num rest = remainders.at(number);
        Num unwrapped = settled(number.below(modulus))
                .choose(number, settled(once.below(modulus)).choose(once, rest));
        return settled(number.below(Num.ZERO)).choose(rest, unwrapped);
    }

    @Override
    protected Num fold(Num.Fold fold) {
        Totals.Span span = new Totals.Span(of(fold.from()), of(fold.to()));
        return Num.fold(fold.op(), of(fold.start()), span.from(), span.to(), index -> of(fold.at(opened(index, span))));
    }

    @Override
    protected Num first(Num.First first) {
        Totals.Span span = new Totals.Span(of(first.from()), of(first.to()));
        return Num.first(span.from(), span.to(), index -> of(first.at(opened(index, span))));
    }

    private Num opened(Num index, Totals.Span span) {
        open.put(index, span);
        return index;
    }

    @Override
    protected Truth comparison(Truth.Comparison comparison) {
        return settled(super.comparison(comparison));
    }

    /** A constant, if the test has one value wherever a fold's index can be. */
    private Truth settled(Truth test) {
        if (test.shape() instanceof Truth.Comparison comparison) {
            Num gap = comparison.right().minus(comparison.left());
            boolean less = comparison.relation() == Truth.Relation.LESS;
            if (isNeverNegative(gap.plus(-1))) {
                return Truth.of(less);
            }
            if (isNeverNegative(Num.of(less ? 0 : -1).minus(gap))) {
                return Truth.FALSE;
            }
        }
        return test;
    }

    /** It is least at one end of the span, and may then count on the span's not being empty. */
    private boolean isNeverNegative(Num number) {
        Linear linear = Linear.of(number);
        return number.variables().stream().filter(open::containsKey).anyMatch(index -> {
            Totals.Span span = open.get(index);
            long multiple = linear.multipleOf(index).orElse(0);
            Num least =
                    number.with(index, multiple > 0 ? span.from() : span.to().plus(-1));
            return multiple != 0
                    && Stream.of(least, least.minus(span.length().plus(-1)))
                            .anyMatch(bound -> Linear.gathered(bound).range().low() >= 0);
        });
    }

    @Override
    protected Num entry(Num.Entry entry) {
        return at(entry.list(), of(entry.index()));
    }

    private static Num at(ListVariable list, Num index) {
        return index.shape() instanceof Num.Choice choice && choice.test().nesting() == 0
                ? choice.test().choose(at(list, choice.then()), at(list, choice.otherwise()))
                : list.at(index);
    }
}
