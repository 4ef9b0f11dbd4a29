package org.whowins.tools.prove.lists;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Brings indices into the form "the fold's index, plus or minus something", by cases. An index that wraps around, as in
 * {@code w[(i + 1) % n]}, gets a case for not wrapping, one for wrapping once, and one for the rest.
 */
final class Piecewise extends Rewriter {
    /** Stands for a remainder that neither case describes. Nothing is known of it but its range. */
    private final Map<List<Object>, ListVariable> unknown = new HashMap<>();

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
        return number.below(Num.ZERO)
                .choose(
                        rest,
                        number.below(modulus).choose(number, once.below(modulus).choose(once, rest)));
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
