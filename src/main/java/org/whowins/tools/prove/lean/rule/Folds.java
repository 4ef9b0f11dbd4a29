package org.whowins.tools.prove.lean.rule;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Unreadable;

/** Gives each fold of one lemma a name, so that the rest of the lemma is arithmetic. As a rewriter it puts the names in. */
final class Folds extends Rewriter {
    /** Z3 needs some range to work on bits. This one is too wide to tell it anything that Lean would not know. */
    static final Interval ANY = new Interval(-(1L << 46), 1L << 46);

    /**
     * @param proof that the fold has this value
     * @param term the fold
     */
    record Named(Variable value, String proof, Num term) {}

    private final Map<Num, Named> named = new LinkedHashMap<>();

    static boolean isOne(Num number) {
        return number.shape() instanceof Num.Fold || number.shape() instanceof Num.First;
    }

    Collection<Named> all() {
        return named.values();
    }

    /** Names the folds of a term that have no name yet, the inner ones first. */
    List<Named> name(Term term, Set<Variable> known) {
        List<Named> added = new ArrayList<>();
        for (Num fold : term.numbers().filter(Folds::isOne).toList()) {
            Unreadable.unless(known.containsAll(fold.variables()), "one loop over the list depends on another");
            if (!named.containsKey(fold)) {
                String name = "fold" + (named.size() + 1);
                named.put(fold, new Named(new Variable(name, ANY), "is" + name, fold));
                added.add(named.get(fold));
            }
        }
        return added;
    }

    @Override
    protected Num visit(Num number) {
        return isOne(number) ? named.get(number).value : super.visit(number);
    }
}
