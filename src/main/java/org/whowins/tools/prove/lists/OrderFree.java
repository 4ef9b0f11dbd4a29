package org.whowins.tools.prove.lists;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.RowTerm;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;
import org.whowins.tools.user.formula.Unreadable;

/**
 * Makes of a term about a list the same term about those of its entries that meet a test. That works only for a term that does
 * not depend on the order of the entries, and so also shows that it does not. Others throw {@link Unreadable}.
 */
public final class OrderFree extends Rewriter {
    private final ListVariable list;
    private final RowTerm.Filtered row;

    /** The entries that the open folds are at. */
    private final Map<Num, Num> current = new HashMap<>();

    public OrderFree(ListVariable list, RowTerm.Filtered row) {
        this.list = list;
        this.row = row;
    }

    public static boolean holds(ListVariable list, Term term) {
        OrderFree same = new OrderFree(list, new RowTerm.Filtered(list.whole(), Truth.TRUE));
        try {
            return (term instanceof Num number ? same.of(number) : same.of((Truth) term)) != null;
        } catch (Unreadable ordered) {
            return false;
        }
    }

    private static Unreadable ordered() {
        return new Unreadable(
                "the rule depends on the order of the numbers, which the proof for every length does not follow in this game");
    }

    @Override
    protected Num variable(Variable variable) {
        if (current.containsKey(variable)) {
            throw ordered();
        }
        return variable == list.length() ? row.length() : variable;
    }

    @Override
    protected Num entry(Num.Entry entry) {
        return Optional.ofNullable(current.get(entry.index())).orElseThrow(OrderFree::ordered);
    }

    private Num opened(Num index) {
        current.put(index, row.whole().at(index));
        return index;
    }

    private void requireWhole(Num from, Num to) {
        if (from != Num.ZERO || to != list.length()) {
            throw ordered();
        }
    }

    @Override
    protected Num fold(Num.Fold fold) {
        requireWhole(fold.from(), fold.to());
        Num start = of(fold.start());
        return Num.fold(
                fold.op(),
                start,
                Num.ZERO,
                row.whole().length(),
                index -> row.keeps(index).choose(of(fold.at(opened(index))), start));
    }

    @Override
    protected Num first(Num.First first) {
        throw ordered();
    }

    /** That the first index of some kind is below the length says only that there is one. */
    @Override
    protected Truth comparison(Truth.Comparison comparison) {
        if (!(comparison.left().shape() instanceof Num.First first) || comparison.right() != list.length()) {
            return super.comparison(comparison);
        }
        requireWhole(first.from(), first.to());
        Num length = row.whole().length();
        Truth exists = Num.first(Num.ZERO, length, index -> row.keeps(index).and(of(first.at(opened(index)))))
                .below(length);
        return comparison.relation() == Truth.Relation.LESS ? exists : exists.not();
    }
}
