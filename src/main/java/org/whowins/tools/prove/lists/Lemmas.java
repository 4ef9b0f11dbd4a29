package org.whowins.tools.prove.lists;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Facts about totals. All but the first kind are instances of one lemma: a property that holds of zeros, and that adding or
 * xoring keeps, holds of the totals over a span unless it fails at some single index.
 */
record Lemmas(Totals totals, Facts.Effort effort) {
    /** A total over some span, and what each index gives to it. */
    private record Total(Op op, Num whole, UnaryOperator<Num> each) {}

    Stream<Truth> all() {
        return totals.spans().entrySet().stream().flatMap(used -> about(used.getKey(), used.getValue()).stream());
    }

    private List<Truth> about(Totals.Span span, Set<Totals.Table> used) {
        List<Truth> facts = new ArrayList<>();
        List<Total> others = new ArrayList<>(List.of(new Total(Op.ADD, span.length(), place -> Num.ONE)));
        totals.tables().stream()
                .filter(table -> !used.contains(table))
                .forEach(table -> others.add(total(table, span)));
        for (Totals.Table table : totals.tables()) {
            facts.addAll(alone(total(table, span), table.body().range(), span));
        }
        for (Totals.Table table : used) {
            Total total = total(table, span);
            others.forEach(other -> facts.addAll(together(total, other, span)));
            others.add(total);
        }
        return facts;
    }

    private static Total total(Totals.Table table, Totals.Span span) {
        return new Total(table.op(), table.over(span), table::at);
    }

    private List<Truth> alone(Total total, Interval each, Totals.Span span) {
        List<Truth> facts = new ArrayList<>();
        if (total.op == Op.ADD && each.isBounded()) {
            facts.add(span.length().times(Num.of(each.low())).atMost(total.whole));
            facts.add(total.whole.atMost(span.length().times(Num.of(each.high()))));
        }
        if (total.op == Op.XOR && span.from() == Num.ZERO) {
            // Some index has the xor's highest bit, and so gets smaller by it.
            facts.add(unless(
                    span,
                    total,
                    total,
                    (a, same) -> total.whole.atMost(Num.ZERO).or(a.atMost(a.apply(Op.XOR, total.whole)))));
        }
        if (total.op == Op.ADD || effort != Facts.Effort.FEW_LEMMAS) {
            facts.add(unless(span, total, total, (a, same) -> Num.ZERO.atMost(a)));
        }
        if (effort != Facts.Effort.FEW_LEMMAS) {
            facts.add(unless(span, total, total, (a, same) -> a.is(Num.ZERO)));
            facts.add(total.op == Op.XOR ? unless(span, total, total, (a, same) -> a.within(0, 1)) : Truth.TRUE);
        }
        return facts;
    }

    private List<Truth> together(Total one, Total other, Totals.Span span) {
        BiFunction<Num, Num, Truth> sameParity = (a, b) -> isOdd(a).iff(isOdd(b));
        List<BiFunction<Num, Num, Truth>> relations = one.op != other.op
                ? List.of(sameParity)
                : one.op == Op.XOR
                        ? List.of(Num::is)
                        : List.of(Num::is, Num::atMost, (a, b) -> b.atMost(a), sameParity);
        int count = effort == Facts.Effort.FEW_LEMMAS ? 0 : effort == Facts.Effort.MORE_LEMMAS ? 1 : relations.size();
        return relations.stream()
                .limit(count)
                .map(relation -> unless(span, one, other, relation))
                .toList();
    }

    private static Truth isOdd(Num number) {
        return number.apply(Op.MODULO, Num.of(2)).is(Num.ONE);
    }

    private static Truth unless(Totals.Span span, Total one, Total other, BiFunction<Num, Num, Truth> property) {
        Variable exception =
                new Variable("but", span.from().range().hull(span.to().range()));
        return property.apply(one.whole, other.whole)
                .or(exception
                        .inside(span.from(), span.to())
                        .and(property.apply(one.each.apply(exception), other.each.apply(exception))
                                .not()));
    }
}
