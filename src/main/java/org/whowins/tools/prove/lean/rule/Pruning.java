package org.whowins.tools.prove.lean.rule;

import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Truth;

/**
 * Drops each test whose outcome is settled by the tests before it. A formula that was read from bytecode repeats them on every
 * path, which is hard on a reader and on Lean. The result is equal to the formula for all values.
 */
final class Pruning extends Rewriter {
    /** A formula with more different parts would take too many questions. */
    private static final int LARGEST = 600;

    /** A formula of this size is asked about as a whole before its parts are. */
    private static final int WORTH_A_QUESTION = 24;

    private final Advisor advisor;
    private final Truth given;

    private Pruning(Advisor advisor, Truth given) {
        this.advisor = advisor;
        this.given = given;
    }

    Pruning(Advisor advisor) {
        this(advisor, Truth.TRUE);
    }

    private Pruning where(Truth more) {
        return new Pruning(advisor, given.and(more));
    }

    RowTerm of(RowTerm row) {
        return row.rewritten(
                row instanceof RowTerm.Open open ? where(open.index().inside(Num.ZERO, open.length())) : this);
    }

    @Override
    protected Num visit(Num number) {
        return number.subterms().size() > LARGEST ? number : super.visit(number);
    }

    @Override
    protected Truth visit(Truth truth) {
        Truth settled =
                truth.size() >= WORTH_A_QUESTION && truth.shape() instanceof Truth.Junction ? settled(truth) : truth;
        return settled.isConstant() || truth.subterms().size() > LARGEST ? settled : super.visit(truth);
    }

    private Truth settled(Truth test) {
        if (given == Truth.TRUE || test.isConstant()) {
            return test;
        }
        return advisor.implies(given, test) ? Truth.TRUE : advisor.implies(given, test.not()) ? Truth.FALSE : test;
    }

    @Override
    protected Truth junction(Truth.Junction junction) {
        Truth left = of(junction.left());
        return junction.both()
                ? left.and(where(left).of(junction.right()))
                : left.or(where(left.not()).of(junction.right()));
    }

    /** A loop's end is read as no less than its beginning. */
    @Override
    protected Truth comparison(Truth.Comparison comparison) {
        if (comparison.relation() == Truth.Relation.LESS
                && comparison.right().shape() instanceof Num.Arithmetic end
                && end.op() == Op.MAX
                && advisor.implies(given, end.right().atMost(comparison.left()))) {
            return of(comparison.left().below(end.left()));
        }
        return settled(super.comparison(comparison));
    }

    @Override
    protected Num choice(Num.Choice choice) {
        Truth test = of(choice.test());
        return test.choose(where(test).of(choice.then()), where(test.not()).of(choice.otherwise()));
    }

    /** A fold must come out the same wherever it stands, so that it gets one name. */
    @Override
    protected Num fold(Num.Fold fold) {
        return Num.fold(fold.op(), fold.start(), fold.from(), fold.to(), fold::at);
    }

    @Override
    protected Num first(Num.First first) {
        return Num.first(first.from(), first.to(), first::at);
    }
}
