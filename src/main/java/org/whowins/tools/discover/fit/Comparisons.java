package org.whowins.tools.discover.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Num;
import org.whowins.core.smt.term.Op;
import org.whowins.core.smt.term.Truth;
import org.whowins.tools.discover.language.NumberProperty;
import org.whowins.tools.discover.language.Vocabulary;

/** Lists the comparisons that a vocabulary can make, cheapest first, and keeps one for each behaviour on a sample. */
final class Comparisons {
    /** About 150 MB. */
    private static final int MOST_KEPT = 1_500_000;

    /** A rule seldom divides by more than a sum of two names, as {@code s % (k + 1)} does. */
    private static final int DEAREST_DIVISOR = 3;

    /** A comparison that is needed in only one branch of a rule is cheap, or else it is an accident. */
    private static final int MOST_SCANNED = 200_000;

    private final Vocabulary vocabulary;
    private final Quantities quantities;
    private final int size;
    private final Bits all;
    private final List<Clause> kept = new ArrayList<>();
    private final Map<Bits, Clause> byBits = new HashMap<>();

    /** The first word of each one's bits, which rules most of them out of a scan. */
    private long[] heads = new long[Bits.MOST];

    Comparisons(Vocabulary vocabulary, List<int[]> sample) {
        this.vocabulary = vocabulary;
        quantities = new Quantities(vocabulary, sample);
        size = sample.size();
        all = Bits.of(size, at -> true);
    }

    Bits all() {
        return all;
    }

    /** Adds those of one cost. Each pair of numbers is a unit of work. */
    void grow(int cost, Budget budget) {
        for (NumberProperty property : vocabulary.properties()) {
            for (Quantities.Valued a : quantities.costing(cost - property.cost(), budget)) {
                budget.spend(1);
                if (property.takes(a.range())) {
                    keep(
                            Bits.of(size, at -> property.holds(a.values()[at])),
                            cost,
                            () -> property.of(a.term().get(), a.range(), vocabulary.lexicon()));
                }
            }
        }
        for (int right = 1; right <= cost - 2; right++) {
            for (Quantities.Valued b : quantities.costing(right, budget)) {
                compareWith(b, right, cost, budget);
            }
        }
    }

    private void compareWith(Quantities.Valued b, int costOfB, int cost, Budget budget) {
        boolean divides = costOfB <= DEAREST_DIVISOR && b.range().low() >= 1;
        boolean isTheCheaperSide = 2 * costOfB < cost;
        if (!divides && !isTheCheaperSide || kept.size() > MOST_KEPT) {
            return;
        }
        for (Quantities.Valued a : quantities.costing(cost - 1 - costOfB, budget)) {
            budget.spend(1);
            if (isTheCheaperSide) {
                keepOrders(a, b, cost);
            }
            if (divides) {
                keep(
                        Bits.of(size, at -> a.values()[at] % b.values()[at] == 0),
                        cost,
                        () -> a.term().get().apply(Op.REMAINDER, b.term().get()).is(Num.ZERO));
            }
        }
    }

    private void keepOrders(Quantities.Valued a, Quantities.Valued b, int cost) {
        Bits less = Bits.below(a.values(), b.values());
        Bits more = Bits.below(b.values(), a.values());
        keep(all.minus(less).minus(more), cost, () -> a.term().get().is(b.term().get()));
        keep(less, cost, () -> a.term().get().below(b.term().get()));
        keep(more, cost, () -> b.term().get().below(a.term().get()));
    }

    private void keep(Bits holds, int cost, Supplier<Truth> term) {
        if (!holds.isEmpty() && !holds.equals(all) && !byBits.containsKey(holds)) {
            Clause clause = new Clause(holds, cost, term);
            add(clause);
            add(clause.not(all));
        }
    }

    private void add(Clause clause) {
        byBits.put(clause.holds(), clause);
        heads = kept.size() < heads.length ? heads : Arrays.copyOf(heads, 2 * heads.length);
        heads[kept.size()] = clause.holds().a();
        kept.add(clause);
    }

    List<Clause> cheapest(int most) {
        return kept.subList(0, Math.min(kept.size(), most));
    }

    Optional<Clause> holdingJustOn(Bits examples) {
        return Optional.ofNullable(byBits.get(examples));
    }

    /** The cheapest that agrees with the goal on some examples. */
    Optional<Clause> agreeing(Bits goal, Bits where) {
        Bits wanted = goal.and(where);
        for (int at = 0; at < Math.min(kept.size(), MOST_SCANNED); at++) {
            if ((heads[at] & where.a()) == wanted.a()
                    && kept.get(at).holds().and(where).equals(wanted)) {
                return Optional.of(kept.get(at));
            }
        }
        return Optional.empty();
    }

    /** Those that hold on none of these examples. */
    List<Clause> avoiding(Bits barred) {
        return IntStream.range(0, kept.size())
                .filter(at -> (heads[at] & barred.a()) == 0)
                .mapToObj(kept::get)
                .filter(clause -> clause.holds().and(barred).isEmpty())
                .toList();
    }
}
