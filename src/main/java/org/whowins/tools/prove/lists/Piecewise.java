package org.whowins.tools.prove.lists;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Brings indices into the form "the fold's index, plus or minus something", by cases. An index that wraps around, as in
 * {@code w[(i + 1) % n]}, gets a case for not wrapping, one for wrapping once, and one for the rest. A case that
 * cannot occur at its place is dropped, so each place where more is known has a rewriter of its own.
 */
final class Piecewise extends Rewriter {
    /** Stands for a remainder that neither case describes. Nothing is known of it but its range. */
    private final Map<List<Object>, ListVariable> unknown;

    private final Set<Variable> free;
    private final Known known;

    /** It knows nothing, and rewrites once the terms that no fold's index occurs in. */
    private final Piecewise outermost;

    private Piecewise(Set<Variable> free) {
        this.free = free;
        unknown = new HashMap<>();
        known = Known.NOTHING;
        outermost = this;
    }

    private Piecewise(Piecewise outer, Known known) {
        free = outer.free;
        unknown = outer.unknown;
        outermost = outer.outermost;
        this.known = known;
    }

    /** A formula that has a model wherever the given one has. */
    static Truth applyTo(Truth formula) {
        return new Piecewise(formula.variables()).of(formula);
    }

    private Piecewise where(Truth test) {
        Known more = known.and(test);
        return more.equals(known) ? this : new Piecewise(this, more);
    }

    private boolean isClosed(Term term) {
        return free.containsAll(term.variables());
    }

    @Override
    protected Num visit(Num number) {
        return this != outermost && isClosed(number) ? outermost.of(number) : super.visit(number);
    }

    @Override
    protected Num arithmetic(Num.Arithmetic step) {
        Num number = of(step.left());
        Num modulus = of(step.right());
        if (!step.op().takesRemainder() || modulus.isConstant() || !isClosed(modulus)) {
            return number.apply(step.op(), modulus);
        }
        Interval range = number.apply(step.op(), modulus).range();
        ListVariable remainders = unknown.computeIfAbsent(
                List.of(step.op(), modulus, range),
                key -> new ListVariable("rest", new Variable("none", Interval.of(0)), range));
        Num once = Linear.gathered(number.minus(modulus));
        Num rest = remainders.at(number);
        Num unwrapped = known.settled(number.below(modulus))
                .choose(
                        Linear.gathered(number),
                        known.settled(once.below(modulus)).choose(once, rest));
        return known.settled(number.below(Num.ZERO)).choose(rest, unwrapped);
    }

    @Override
    protected Num choice(Num.Choice choice) {
        Truth test = of(choice.test());
        return test.isConstant() || this == outermost
                ? super.choice(choice)
                : test.choose(where(test).of(choice.then()), where(test.not()).of(choice.otherwise()));
    }

    @Override
    protected Num fold(Num.Fold fold) {
        Num from = of(fold.from());
        Num to = of(fold.to());
        return Num.fold(
                fold.op(),
                of(fold.start()),
                from,
                to,
                index -> inside(index, from, to).of(fold.at(index)));
    }

    @Override
    protected Num first(Num.First first) {
        Num from = of(first.from());
        Num to = of(first.to());
        return Num.first(from, to, index -> inside(index, from, to).of(first.at(index)));
    }

    private Piecewise inside(Num index, Num from, Num to) {
        return new Piecewise(this, known.and(index.inside(from, to)));
    }

    @Override
    protected Truth comparison(Truth.Comparison comparison) {
        return compared(comparison.relation(), of(comparison.left()), of(comparison.right()));
    }

    private Truth compared(Truth.Relation relation, Num left, Num right) {
        if (left.shape() instanceof Num.Choice choice && Known.isOfIndices(left) && !isClosed(left)) {
            return choice.test()
                    .choose(
                            where(choice.test()).compared(relation, choice.then(), right),
                            where(choice.test().not()).compared(relation, choice.otherwise(), right));
        }
        Truth test = relation == Truth.Relation.LESS ? left.below(right) : left.is(right);
        return test.shape() instanceof Truth.Not ? known.settled(test.not()).not() : known.settled(test);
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
