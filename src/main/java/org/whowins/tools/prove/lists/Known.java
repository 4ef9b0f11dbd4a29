package org.whowins.tools.prove.lists;

import java.util.List;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;

/** Numbers that are known not to be negative at some place in a term, and the comparisons that follow from them. */
record Known(List<Num> notNegative) {
    static final Known NOTHING = new Known(List.of());

    /** A comparison is settled by adding up at most so many facts. */
    private static final int MOST_ADDED = 3;

    /** With what a test says of indices. */
    Known and(Truth test) {
        Known known = this;
        for (Truth conjunct : test.conjuncts()) {
            boolean negated = conjunct.shape() instanceof Truth.Not;
            if ((negated ? conjunct.not() : conjunct).shape() instanceof Truth.Comparison comparison
                    && isOfIndices(conjunct)) {
                known = new Known(Stream.concat(known.notNegative.stream(), known.factsOf(comparison, negated))
                        .toList());
            }
        }
        return known;
    }

    static boolean isOfIndices(Term term) {
        return term.nesting() == 0 && term.numbers().noneMatch(number -> number.shape() instanceof Num.Entry);
    }

    private Stream<Num> factsOf(Truth.Comparison comparison, boolean negated) {
        Num gap = comparison.right().minus(comparison.left());
        Num opposite = Num.ZERO.minus(gap);
        if (comparison.relation() == Truth.Relation.LESS) {
            return Stream.of(negated ? opposite : gap.plus(-1));
        }
        return negated
                ? Stream.of(gap, opposite).filter(this::isNeverNegative).map(positive -> positive.plus(-1))
                : Stream.of(gap, opposite);
    }

    /** A constant if the facts settle the test, and otherwise the test. */
    Truth settled(Truth test) {
        if (test.shape() instanceof Truth.Comparison comparison && isOfIndices(test)) {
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

    private boolean isNeverNegative(Num number) {
        return isAtLeastASum(number, MOST_ADDED);
    }

    private boolean isAtLeastASum(Num number, int room) {
        Num gathered = Linear.gathered(number);
        return gathered.range().low() >= 0
                || room > 0
                        && notNegative.stream()
                                .filter(fact -> fact.mentionsAny(gathered.variables()))
                                .anyMatch(fact -> isAtLeastASum(gathered.minus(fact), room - 1));
    }
}
