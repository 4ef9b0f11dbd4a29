package org.whowins.tools.prove.lists;

import java.util.HashMap;
import java.util.Map;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Truth;

/** Takes each comparison that a formula demands outright for granted in the rest of it. */
final class Context extends Rewriter {
    private final Map<Truth, Truth> known = new HashMap<>();

    private Context() {}

    /** An equivalent formula. */
    static Truth applyTo(Truth formula) {
        Context context = new Context();
        Truth demanded = Truth.TRUE;
        for (Truth conjunct : formula.conjuncts()) {
            boolean negated = conjunct.shape() instanceof Truth.Not;
            Truth plain = negated ? conjunct.not() : conjunct;
            if (plain.shape() instanceof Truth.Comparison
                    && plain.numbers().noneMatch(number -> number.shape() instanceof Num.Choice)) {
                context.known.put(plain, Truth.of(!negated));
                demanded = demanded.and(conjunct);
            }
        }
        return demanded.and(context.of(formula));
    }

    @Override
    protected Truth visit(Truth truth) {
        return known.containsKey(truth) ? known.get(truth) : super.visit(truth);
    }
}
