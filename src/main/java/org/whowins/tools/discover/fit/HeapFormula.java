package org.whowins.tools.discover.fit;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.discover.language.Family;
import org.whowins.tools.discover.language.Lexicon;
import org.whowins.tools.discover.language.Quantity;
import org.whowins.tools.discover.language.Sign;
import org.whowins.tools.discover.language.Vocabulary;

/** Fits a formula to the Grundy values of one heap. */
public final class HeapFormula {
    /** A formula this cheap is plainer than any table. */
    private static final int PLAIN = 4;

    /** No work that a heap gets would list dearer formulas. */
    private static final int DEAREST = 9;

    private static final long WORK = 150_000;

    /** A formula may differ by the heap's remainder up to this, as it does by parity where only coprime amounts are taken. */
    private static final int MOST_CASES = 3;

    /** So many of the smallest heaps may be exceptions, since they have too few moves to follow the pattern. */
    private static final int EXCEPTIONS = 2;

    private static final int COST_OF_CASE = 3;

    /** A longer table is clearer as an array than as a chain of choices. */
    private static final int LONGEST_CHAIN = 2;

    /** A table must hold its threshold and period so often. */
    private static final int REPEATS_SEEN = 3;

    private final Lexicon lexicon;
    private final Num heap;
    private final List<Num> others;
    private final List<int[]> rows;
    private final int[] heaps;
    private final int[] values;

    /**
     * @param others what else the value may depend on
     * @param rows on which the words are evaluated; without other words their heaps rise by one
     */
    public HeapFormula(Lexicon lexicon, Num heap, List<Num> others, List<int[]> rows, int[] values) {
        this.lexicon = lexicon;
        this.heap = heap;
        this.others = others;
        this.rows = rows;
        this.values = values;
        heaps = rows.stream()
                .mapToLong(lexicon.code(heap))
                .mapToInt(Math::toIntExact)
                .toArray();
    }

    /** The plainest that it finds. */
    public Optional<Quantity> fit(Budget budget) {
        if (rows.isEmpty()) {
            return Optional.empty();
        }
        Set<Family> families = others.isEmpty() ? EnumSet.allOf(Family.class) : EnumSet.of(Family.PRODUCTS);
        List<Quantity> named = Stream.concat(Stream.of(heap), others.stream())
                .map(name -> new Quantity(name, 1))
                .toList();
        Quantities all = new Quantities(new Vocabulary(lexicon, named, families), rows);
        Budget listing = budget.limitedToWork(others.isEmpty() ? WORK : (1 + others.size()) * WORK);
        return cheapest(all, PLAIN, at -> true, listing)
                .or(this::periodic)
                .or(() -> cheapest(all, DEAREST, at -> true, listing))
                .or(() -> oneStepFurther(all))
                .or(() -> IntStream.rangeClosed(1, others.isEmpty() ? MOST_CASES : 0)
                        .boxed()
                        .flatMap(modulus -> byRemainder(all, modulus, listing).stream())
                        .findFirst());
    }

    /** The cheapest number that is the Grundy value in some of the rows. */
    private Optional<Quantity> cheapest(Quantities all, int dearest, IntPredicate among, Budget listing) {
        int[] places = IntStream.range(0, values.length).filter(among).toArray();
        for (int cost = 1; cost <= dearest; cost++) {
            for (Quantities.Valued one : listed(all, cost, listing)) {
                if (Arrays.stream(places).allMatch(at -> one.values()[at] == values[at])) {
                    return Optional.of(new Quantity(one.term().get(), cost));
                }
            }
        }
        return Optional.empty();
    }

    /** A listed number combined with a name or a constant. Most such fail on the first heaps, so this is far quicker than listing. */
    private Optional<Quantity> oneStepFurther(Quantities all) {
        for (int cost = 1; cost <= DEAREST; cost++) {
            for (Quantities.Valued a : all.listed(cost)) {
                for (Quantities.Valued b : all.listed(1)) {
                    Optional<Sign> sign = signBetween(a, b);
                    if (sign.isPresent()) {
                        return Optional.of(new Quantity(
                                sign.get().of(a.term().get(), b.term().get()),
                                cost + 1 + sign.get().cost()));
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Sign> signBetween(Quantities.Valued a, Quantities.Valued b) {
        for (Sign sign : Sign.values()) {
            int at = 0;
            boolean defined = !sign.divides() || b.range().low() >= 1;
            while (defined && at < values.length && sign.apply(a.values()[at], b.values()[at]) == values[at]) {
                at++;
            }
            if (at == values.length && sign.range(a.range(), b.range()).isBounded()) {
                return Optional.of(sign);
            }
        }
        return Optional.empty();
    }

    /** As many as the work allows. */
    private static List<Quantities.Valued> listed(Quantities all, int cost, Budget listing) {
        try {
            return all.costing(cost, listing);
        } catch (Budget.Exhausted enough) {
            return all.listed(cost);
        }
    }

    private Optional<Quantity> byRemainder(Quantities all, int modulus, Budget listing) {
        List<Quantity> cases = IntStream.range(0, modulus)
                .boxed()
                .flatMap(remainder ->
                        cheapest(all, DEAREST, at -> at >= EXCEPTIONS && heaps[at] % modulus == remainder, listing)
                                .stream())
                .toList();
        if (cases.size() < modulus) {
            return Optional.empty();
        }
        Quantity formula = cases.get(modulus - 1);
        for (int remainder = modulus - 2; remainder >= 0; remainder--) {
            formula = choice(remainder(modulus).is(Num.of(remainder)), cases.get(remainder), formula);
        }
        for (int at = 0; at < Math.min(EXCEPTIONS, values.length); at++) {
            if (lexicon.code(formula.term()).applyAsLong(rows.get(at)) != values[at]) {
                formula = choice(heap.is(Num.of(heaps[at])), Quantity.constant(values[at]), formula);
            }
        }
        return Optional.of(formula);
    }

    private static Quantity choice(Truth test, Quantity then, Quantity otherwise) {
        return new Quantity(test.choose(then.term(), otherwise.term()), COST_OF_CASE + then.cost() + otherwise.cost());
    }

    private Num remainder(int modulus) {
        return heap.apply(Op.REMAINDER, Num.of(modulus));
    }

    /** Values that repeat beyond a threshold, perhaps rising by a step in each period. */
    private Optional<Quantity> periodic() {
        for (int end = 1; others.isEmpty() && REPEATS_SEEN * end <= values.length; end++) {
            for (int from = 0; from < end; from++) {
                int period = end - from;
                int step = values[end] - values[from];
                if (0 <= step
                        && step <= period
                        && IntStream.range(end, values.length)
                                .allMatch(at -> values[at] == values[at - period] + step)) {
                    return Optional.of(repeating(from, period, step));
                }
            }
        }
        return Optional.empty();
    }

    /** Values that rise as fast as the heap are written as the heap plus a correction, which the prover finds easier. */
    private Quantity repeating(int from, int period, int step) {
        Num trend =
                step == period ? heap : heap.apply(Op.DIVIDE, Num.of(period)).times(Num.of(step));
        ToLongFunction<int[]> trendAt = lexicon.code(trend);
        int[] corrections = new int[period];
        for (int at = from; at < from + period; at++) {
            corrections[heaps[at] % period] = values[at] - (int) trendAt.applyAsLong(rows.get(at));
        }
        Quantity correction = lookUp(corrections, remainder(period));
        Quantity beyond = new Quantity(trend.plus(correction.term()), 1 + correction.cost());
        return from == 0
                ? beyond
                : choice(
                        heap.below(Num.of(heaps[from])),
                        lookUp(Arrays.copyOf(values, from), heap.plus(-heaps[0])),
                        beyond);
    }

    /** An entry of a table. A word is evaluated even in the branch that is not taken, so any index must do. */
    private Quantity lookUp(int[] table, Num index) {
        if (table.length > 1 && IntStream.range(0, table.length).allMatch(at -> table[at] == at)) {
            return new Quantity(index, 2);
        }
        if (table.length <= LONGEST_CHAIN) {
            Num chain = Num.of(table[table.length - 1]);
            for (int at = table.length - 2; at >= 0; at--) {
                chain = index.is(Num.of(at)).choose(Num.of(table[at]), chain);
            }
            return new Quantity(chain, table.length);
        }
        ToLongFunction<int[]> place = lexicon.code(index);
        IntSummaryStatistics range = Arrays.stream(table).summaryStatistics();
        String entries = Arrays.stream(table).mapToObj(String::valueOf).collect(Collectors.joining(", "));
        return new Quantity(
                lexicon.intWord(
                        "new int[] {" + entries + "}[" + lexicon.javaAsInt(index) + "]",
                        new Interval(range.getMin(), range.getMax()),
                        row -> table[Math.floorMod(place.applyAsLong(row), table.length)]),
                table.length);
    }
}
