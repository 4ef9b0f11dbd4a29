package org.whowins.tools.prove.lean.rule;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Writes each division as one that rounds down and has no negative divisor, since Lean's own {@code /} and {@code %} are then
 * the same. It tells the signs apart only where a negative number may occur.
 */
final class Flooring extends Rewriter {
    private final Advisor advisor;
    private final Truth given;

    /** Where each open index runs. */
    private final Map<Num, Truth> spans = new HashMap<>();

    /** @param given holds wherever the terms matter */
    Flooring(Advisor advisor, Truth given) {
        this.advisor = advisor;
        this.given = given;
    }

    RowTerm of(RowTerm row) {
        Unreadable.unless(!(row instanceof RowTerm.Filtered), "a move keeps only some entries of a list of any length");
        if (row instanceof RowTerm.Open open) {
            opened(open.index(), Num.ZERO, open.length());
        }
        return row.rewritten(this);
    }

    private Num opened(Num index, Num from, Num to) {
        spans.put(index, index.inside(from, to));
        return index;
    }

    @Override
    protected Num fold(Num.Fold fold) {
        return Num.fold(
                fold.op(),
                of(fold.start()),
                of(fold.from()),
                of(fold.to()),
                index -> of(fold.at(opened(index, fold.from(), fold.to()))));
    }

    @Override
    protected Num first(Num.First first) {
        return Num.first(
                of(first.from()), of(first.to()), index -> of(first.at(opened(index, first.from(), first.to()))));
    }

    @Override
    protected Num arithmetic(Num.Arithmetic step) {
        if (!step.op().divides()) {
            return super.arithmetic(step);
        }
        Num left = of(step.left());
        Num right = of(step.right());
        Op floored = step.op().takesRemainder() ? Op.MODULO : Op.FLOOR_DIVIDE;
        Function<Num, Num> byPositive = divisor -> step.op() == floored
                ? left.apply(floored, divisor)
                : isNegative(left).choose(minus(minus(left).apply(floored, divisor)), left.apply(floored, divisor));
        Num byNegative =
                switch (step.op()) {
                    case REMAINDER -> byPositive.apply(minus(right));
                    case DIVIDE -> minus(byPositive.apply(minus(right)));
                    case MODULO -> minus(minus(left).apply(floored, minus(right)));
                    default -> minus(left).apply(floored, minus(right));
                };
        return isNegative(right).choose(byNegative, byPositive.apply(right));
    }

    private static Num minus(Num number) {
        return Num.ZERO.minus(number);
    }

    private Truth isNegative(Num number) {
        Truth negative = number.below(Num.ZERO);
        Truth within = Truth.all(number.variables().stream().map(index -> spans.getOrDefault(index, Truth.TRUE)));
        return negative.isConstant() || !advisor.implies(given.and(within), negative.not()) ? negative : Truth.FALSE;
    }
}
