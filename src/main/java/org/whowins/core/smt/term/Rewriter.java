package org.whowins.core.smt.term;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Builds each term again from its rewritten parts. A subclass changes the steps that it cares about. */
public abstract class Rewriter extends Visitor<Num, Truth> {
    /** Takes each conjunct of a fact for true, wherever it occurs. */
    public static Rewriter granting(Truth fact) {
        Map<Truth, Truth> known = new HashMap<>();
        for (Truth conjunct : fact.conjuncts()) {
            known.put(conjunct, Truth.TRUE);
            known.put(conjunct.not(), Truth.FALSE);
        }
        return new Rewriter() {
            @Override
            protected Truth visit(Truth truth) {
                return known.containsKey(truth) ? known.get(truth) : super.visit(truth);
            }
        };
    }

    @Override
    protected Num constant(long value) {
        return Num.of(value);
    }

    @Override
    protected Num variable(Variable variable) {
        return variable;
    }

    @Override
    protected Num arithmetic(Num.Arithmetic step) {
        return of(step.left()).apply(step.op(), of(step.right()));
    }

    @Override
    protected Num choice(Num.Choice choice) {
        Truth test = of(choice.test());
        return test.isConstant()
                ? of(test == Truth.TRUE ? choice.then() : choice.otherwise())
                : test.choose(of(choice.then()), of(choice.otherwise()));
    }

    @Override
    protected Num entry(Num.Entry entry) {
        return entry.list().at(of(entry.index()));
    }

    /** The body is opened with a new index, so that nothing put into it can be captured. */
    @Override
    protected Num fold(Num.Fold fold) {
        return Num.fold(fold.op(), of(fold.start()), of(fold.from()), of(fold.to()), index -> of(fold.at(index)));
    }

    @Override
    protected Num first(Num.First first) {
        return Num.first(of(first.from()), of(first.to()), index -> of(first.at(index)));
    }

    @Override
    protected Truth literal(boolean value) {
        return Truth.of(value);
    }

    @Override
    protected Truth not(Truth operand) {
        return of(operand).not();
    }

    @Override
    protected Truth junction(Truth.Junction junction) {
        return Simplifier.junction(junction.both(), of(junction.left()), of(junction.right()));
    }

    @Override
    protected Truth comparison(Truth.Comparison comparison) {
        return Simplifier.comparison(comparison.relation(), of(comparison.left()), of(comparison.right()));
    }

    @Override
    protected Truth forAll(Truth.ForAll all) {
        Substitution renaming = new Substitution();
        List<Variable> renamed = all.variables().stream()
                .map(variable -> new Variable(variable.name(), variable.range()))
                .toList();
        return of(renaming.putAll(all.variables(), renamed).of(all.body())).forAll(renamed);
    }
}
