package org.whowins.tools.discover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.whowins.core.smt.term.Interval;

/** Lists the numbers that a vocabulary can make, cheapest first, and keeps one for each behaviour on a sample. */
final class Quantities {
    private static final int MOST = 150_000;
    private static final long LARGEST_VALUE = 1 << 26;

    /** Its text and its code are made only if it gets into a guess. */
    record Valued(Supplier<Quantity> made, Interval range, int[] values) {}

    private final Vocabulary vocabulary;
    private final List<int[]> sample;
    private final BooleanSupplier goesOn;
    private final List<List<Valued>> byCost = new ArrayList<>(List.of(List.of()));
    private final Set<Long> seen = new HashSet<>();
    private final long[] values;

    /** @param goesOn asked for each number; once it says no, no more are made */
    Quantities(Vocabulary vocabulary, List<int[]> sample, BooleanSupplier goesOn) {
        this.vocabulary = vocabulary;
        this.sample = sample;
        this.goesOn = goesOn;
        values = new long[sample.size()];
    }

    List<Valued> costing(int cost) {
        while (byCost.size() <= cost) {
            grow(byCost.size());
        }
        return byCost.get(cost);
    }

    private void grow(int cost) {
        byCost.add(new ArrayList<>());
        for (Quantity plain : vocabulary.quantities().stream()
                .filter(quantity -> quantity.cost() == cost)
                .toList()) {
            Arrays.setAll(values, at -> plain.value().applyAsLong(sample.get(at)));
            keep(() -> plain, plain.range());
        }
        for (Vocabulary.Unary function : vocabulary.functions()) {
            for (Valued a : byCost.get(Math.max(0, cost - function.cost()))) {
                if (function.takes(a.range) && a.range.low() < a.range.high() && goesOn.getAsBoolean()) {
                    Arrays.setAll(values, at -> function.meaning().applyAsLong(a.values[at]));
                    keep(() -> function.of(a.made.get()), new Interval(0, function.result()));
                }
            }
        }
        for (Quantity.Sign sign : vocabulary.signs()) {
            for (int right = 1; right < cost - sign.cost; right++) {
                if (sign.divides() || 2 * right <= cost - sign.cost) {
                    combine(sign, byCost.get(cost - sign.cost - right), byCost.get(right));
                }
            }
        }
    }

    private void combine(Quantity.Sign sign, List<Valued> lefts, List<Valued> rights) {
        for (Valued b : rights) {
            for (Valued a : sign.divides() && b.range.low() < 1 ? List.<Valued>of() : lefts) {
                if (seen.size() > MOST || !goesOn.getAsBoolean()) {
                    return;
                }
                for (int at = 0; at < values.length; at++) {
                    values[at] = sign == Quantity.Sign.REMAINDER
                            ? a.values[at] % b.values[at]
                            : sign.apply(a.values[at], b.values[at]);
                }
                keep(() -> sign.of(a.made.get(), b.made.get()), sign.range(a.range, b.range));
            }
        }
    }

    private void keep(Supplier<Quantity> made, Interval range) {
        long hash = 0;
        long largest = 0;
        for (long value : values) {
            largest = Math.max(largest, Math.abs(value));
            hash = (hash ^ hash >>> 31) * 0x9E3779B97F4A7C15L + value + 1;
        }
        if (largest <= LARGEST_VALUE && range.size() <= Quantity.LONGEST && seen.add(hash)) {
            int[] kept = new int[values.length];
            Arrays.setAll(kept, at -> (int) values[at]);
            byCost.get(byCost.size() - 1).add(new Valued(made, range, kept));
        }
    }
}
