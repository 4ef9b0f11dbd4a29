package org.whowins.tools.prove.lists;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.whowins.core.smt.term.Bounds;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Linear;
import org.whowins.core.smt.term.ListVariable;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Rewriter;
import org.whowins.core.smt.term.Term;
import org.whowins.core.smt.term.Truth;
import org.whowins.core.smt.term.Variable;

/**
 * Writes sums and xors as differences of running totals. A body is cut where it compares its index with something, and shifted
 * until it reads the list at its own index, so that the folds before and after a move share their tables.
 */
final class Totals {
    /** The index of every table's body. */
    private final Variable index = Variable.index();

    private final Map<List<Object>, Table> tables = new LinkedHashMap<>();
    private final Map<Span, Set<Table>> spans = new LinkedHashMap<>();

    /** The running total of a body: 0 at index 0, and from each index to the next combined with the body there. */
    record Table(Op op, Variable index, Num body, ListVariable running) {
        Num at(Num place) {
            return body.with(index, place);
        }

        Num over(Span span) {
            return running.at(span.to).apply(op == Op.ADD ? Op.SUBTRACT : op, running.at(span.from));
        }
    }

    /** The indices from {@code from} up to {@code to}, which is no less. */
    record Span(Num from, Num to) {
        Num length() {
            return to.minus(from);
        }

        private Num nearest(Num place) {
            return place.max(from).min(to);
        }
    }

    Collection<Table> tables() {
        return tables.values();
    }

    /** Each span that occurs, with the tables that it occurs with. */
    Map<Span, Set<Table>> spans() {
        return spans;
    }

    /** An equal number in which this fold no longer occurs. */
    Num of(Num.Fold fold) {
        return total(fold.op(), new Span(fold.from(), fold.from().max(fold.to())), fold.at(index));
    }

    private Num total(Op op, Span span, Num body) {
        if (body == Num.ZERO || span.from.below(span.to) == Truth.FALSE) {
            return Num.ZERO;
        }
        if (body.shape() instanceof Num.Choice choice && !choice.test().mentions(index)) {
            return choice.test().choose(total(op, span, choice.then()), total(op, span, choice.otherwise()));
        }
        return cuts(index, body)
                .findFirst()
                .map(test -> cut(op, span, body, test))
                .orElseGet(() -> linear(op, span, body));
    }

    /** The comparisons in a term that say where the index is. */
    static Stream<Truth> cuts(Variable index, Term body) {
        return body.truths()
                .filter(test -> test.shape() instanceof Truth.Comparison comparison
                        && body.variables().containsAll(test.variables())
                        && Linear.solve(index, comparison.left(), comparison.right())
                                .isPresent());
    }

    private Num cut(Op op, Span span, Num body, Truth test) {
        Num holds = Rewriter.granting(test).of(body);
        Num fails = Rewriter.granting(test.not()).of(body);
        Bounds where = Bounds.exact(index, test);
        Num begin = where.low().map(span::nearest).orElse(span.from);
        Num end = where.high().map(high -> span.nearest(high.plus(1))).orElse(span.to);
        Num inside = where.low().isPresent() && where.high().isPresent()
                ? begin.below(end).choose(holds.with(index, where.low().get()), Num.ZERO)
                : total(op, new Span(begin, end), holds);
        return total(op, new Span(span.from, begin), fails)
                .apply(op, inside)
                .apply(op, total(op, new Span(end, span.to), fails));
    }

    /** A sum of multiples is the same multiples of sums. */
    private Num linear(Op op, Span span, Num body) {
        if (op != Op.ADD) {
            return shifted(op, span, body);
        }
        Linear parts = Linear.of(body);
        Num total = span.length().times(Num.of(parts.constant()));
        for (Map.Entry<Num, Long> part : parts.multiples().entrySet()) {
            total = total.plus(shifted(op, span, part.getKey()).times(Num.of(part.getValue())));
        }
        return total;
    }

    private Num shifted(Op op, Span span, Num body) {
        for (Num place : places(index, body)) {
            Linear linear = Linear.of(place);
            Num offset = linear.without(index).toNum();
            long direction = linear.multipleOf(index).orElse(0);
            Span moved = direction == 1
                    ? new Span(span.from.plus(offset), span.to.plus(offset))
                    : new Span(offset.plus(1).minus(span.to), offset.plus(1).minus(span.from));
            if (Math.abs(direction) == 1
                    && moved.from.within(Variable.INDICES).and(moved.to.within(Variable.INDICES)) == Truth.TRUE) {
                return tabled(op, moved, body.with(index, direction == 1 ? index.minus(offset) : offset.minus(index)));
            }
        }
        return tabled(op, span, body);
    }

    /** Where a term reads a list, as far as that depends on the index and on no inner one. */
    static List<Num> places(Variable index, Term body) {
        return body.numbers()
                .flatMap(
                        number -> number.shape() instanceof Num.Entry entry ? Stream.of(entry.index()) : Stream.empty())
                .filter(place -> place.mentions(index) && body.variables().containsAll(place.variables()))
                .distinct()
                .toList();
    }

    private Num tabled(Op op, Span span, Num shiftedBody) {
        Num body = new Gathering().of(shiftedBody);
        Table table = tables.computeIfAbsent(List.of(op, body), absent -> {
            Interval range = op == Op.ADD
                    ? Interval.ALL
                    : Interval.of(0).hull(body.range()).apply(op, body.range());
            return new Table(op, index, body, new ListVariable("total", new Variable("none", Interval.of(0)), range));
        });
        spans.computeIfAbsent(span, absent -> new LinkedHashSet<>()).add(table);
        return table.over(span);
    }

    /** Gathers like terms in each index, so that equal bodies become one term. */
    private static final class Gathering extends Rewriter {
        @Override
        protected Num entry(Num.Entry entry) {
            return entry.list().at(Linear.gathered(of(entry.index())));
        }
    }
}
