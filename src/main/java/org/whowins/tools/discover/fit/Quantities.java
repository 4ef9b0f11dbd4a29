package org.whowins.tools.discover.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.whowins.core.model.Budget;
import org.whowins.core.smt.term.Interval;
import org.whowins.core.smt.term.Num;
import org.whowins.tools.discover.language.NumberFunction;
import org.whowins.tools.discover.language.Quantity;
import org.whowins.tools.discover.language.Sign;
import org.whowins.tools.discover.language.Vocabulary;

/** Lists the numbers that a vocabulary can make, cheapest first, and keeps one for each behaviour on a sample. */
final class Quantities {
    /** A sample's numbers are at most this, so that functions of them are quick, and their sums and products fit. */
    static final int LARGEST_ARGUMENT = 1 << 16;

    /** Each takes a kilobyte. */
    private static final int MOST_KEPT = 150_000;

    /** Values are compared by the sign of their difference, which must not overflow. */
    private static final long LARGEST_VALUE = 1 << 26;

    /**
     * A number's values on the sample. Its term is made only if it gets into a guess, since few of them do.
     *
     * @param range holds its values on all positions
     */
    record Valued(Supplier<Num> term, Interval range, int[] values) {
        boolean isSmall() {
            for (int value : values) {
                if (value > LARGEST_ARGUMENT) {
                    return false;
                }
            }
            return true;
        }
    }

    private final Vocabulary vocabulary;
    private final List<int[]> sample;
    private final List<List<Valued>> byCost = new ArrayList<>(List.of(List.of()));
    private final Set<Long> seen = new HashSet<>();

    /** Room for the values of one number after another. */
    private final long[] scratch;

    Quantities(Vocabulary vocabulary, List<int[]> sample) {
        this.vocabulary = vocabulary;
        this.sample = sample;
        scratch = new long[sample.size()];
    }

    /** Each new number is a unit of work. If the budget runs out, those of the cost at hand stay incomplete. */
    List<Valued> costing(int cost, Budget budget) {
        while (byCost.size() <= cost) {
            int next = byCost.size();
            byCost.add(new ArrayList<>());
            addPlain(next);
            addFunctions(next, budget);
            addCombinations(next, budget);
        }
        return listed(cost);
    }

    /** Those that have been made so far. */
    List<Valued> listed(int cost) {
        return 0 < cost && cost < byCost.size() ? byCost.get(cost) : List.of();
    }

    private void addPlain(int cost) {
        for (Quantity plain : vocabulary.quantities()) {
            if (plain.cost() == cost) {
                ToLongFunction<int[]> code = vocabulary.lexicon().code(plain.term());
                Arrays.setAll(scratch, at -> code.applyAsLong(sample.get(at)));
                keep(plain::term, plain.term().range(), scratch);
            }
        }
    }

    private void addFunctions(int cost, Budget budget) {
        for (NumberFunction function : vocabulary.functions()) {
            for (Valued a : listed(cost - NumberFunction.COST)) {
                if (function.takes(a.range) && !a.range.isPoint() && a.isSmall()) {
                    budget.spend(1);
                    Arrays.setAll(scratch, at -> function.apply(a.values[at]));
                    keep(
                            () -> function.of(a.term.get(), a.range, vocabulary.lexicon()),
                            function.range(a.range),
                            scratch);
                }
            }
        }
    }

    /** Signs that do not divide commute, so their cheaper operand comes last. */
    private void addCombinations(int cost, Budget budget) {
        for (Sign sign : vocabulary.signs()) {
            int operands = cost - sign.cost();
            for (int right = 1; right <= (sign.divides() ? operands - 1 : operands / 2); right++) {
                for (Valued b : byCost.get(right)) {
                    if (!sign.divides() || b.range.low() >= 1) {
                        combine(sign, byCost.get(operands - right), b, budget);
                    }
                }
            }
        }
    }

    private void combine(Sign sign, List<Valued> lefts, Valued b, Budget budget) {
        for (Valued a : seen.size() > MOST_KEPT ? List.<Valued>of() : lefts) {
            if (sign.divides() && a.range.isPoint()) {
                continue; // 1 % x is a riddle for x > 1.
            }
            budget.spend(1);
            for (int at = 0; at < scratch.length; at++) {
                scratch[at] = sign.apply(a.values[at], b.values[at]);
            }
            keep(() -> sign.of(a.term.get(), b.term.get()), sign.range(a.range, b.range), scratch);
        }
    }

    /** A number without bounds could overflow a long. */
    private void keep(Supplier<Num> term, Interval range, long[] values) {
        long hash = 0;
        long largest = 0;
        for (long value : values) {
            largest = Math.max(largest, Math.abs(value));
            hash = Bits.mixed(hash, value);
        }
        if (largest <= LARGEST_VALUE && range.isBounded() && seen.add(hash)) {
            int[] kept = new int[values.length];
            Arrays.setAll(kept, at -> (int) values[at]);
            byCost.get(byCost.size() - 1).add(new Valued(term, range, kept));
        }
    }
}
