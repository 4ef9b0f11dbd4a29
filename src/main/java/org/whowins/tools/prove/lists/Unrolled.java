package org.whowins.tools.prove.lists;

import java.util.List;
import java.util.stream.LongStream;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Substitution;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Spells out the folds and quantifiers of a formula about a short list, index by index. It looks at the first few indices only, so
 * a model of the result is a candidate, which must be checked against the formula.
 */
public final class Unrolled extends Rewriter {
    /** A move may make a list a little longer. */
    private static final int ROOM_TO_GROW = 2;

    private final List<Num> indices;

    private Unrolled(int length) {
        indices = LongStream.range(0, length + ROOM_TO_GROW).mapToObj(Num::of).toList();
    }

    public static Truth of(Truth formula, ListVariable list, List<Variable> entries) {
        return new Unrolled(entries.size())
                .of(new Substitution()
                        .put(list, new RowTerm.Fixed(List.copyOf(entries)))
                        .of(formula));
    }

    @Override
    protected Num fold(Num.Fold fold) {
        Num total = of(fold.start());
        for (Num index : indices) {
            Truth inside = of(index.inside(fold.from(), fold.to()));
            if (inside != Truth.FALSE) {
                total = total.apply(fold.op(), inside.choose(of(fold.at(index)), of(fold.start())));
            }
        }
        return total;
    }

    @Override
    protected Num first(Num.First first) {
        Num found = of(first.from().max(first.to()));
        for (int at = indices.size() - 1; at >= 0; at--) {
            Num index = indices.get(at);
            found = of(index.inside(first.from(), first.to()).and(first.at(index)))
                    .choose(index, found);
        }
        return found;
    }

    @Override
    protected Truth forAll(Truth.ForAll all) {
        Truth holds = all.body();
        for (Variable variable : all.variables()) {
            Truth body = holds;
            holds = Truth.all(
                    indices.stream().map(index -> index.within(variable.range()).implies(body.with(variable, index))));
        }
        return of(holds);
    }
}
