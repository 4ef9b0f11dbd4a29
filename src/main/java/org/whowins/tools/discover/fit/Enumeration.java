package org.whowins.tools.discover.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.model.Budget;
import org.whowins.tools.discover.language.Vocabulary;

/** Finds the cheapest rule of a vocabulary that fits a sample: it lists comparisons by their cost, and joins them. */
public final class Enumeration {
    /** A sample has at most so many examples. */
    public static final int MOST_EXAMPLES = Bits.MOST;

    /** No work that a search gets would list the dearer comparisons. */
    private static final int DEAREST_COMPARISON = 11;

    /** A rule of many cheap comparisons must wait until some dearer ones were tried, of which one may be enough. */
    private static final int COMPARISONS_PER_RULE = 3;

    /** After a first fit it looks a little further, since a cheaper rule is likelier to be true. */
    private static final long WORK_AFTER_A_FIT = 60_000;

    private Enumeration() {}

    /** Whether an example's numbers are small enough for a sample. */
    public static boolean takes(Example example) {
        return Arrays.stream(example.row()).allMatch(number -> Math.abs((long) number) <= Quantities.LARGEST_ARGUMENT);
    }

    /**
     * @param work how many numbers and comparisons it may make
     * @throws Budget.Exhausted if the time runs out
     */
    public static Optional<Guess> search(Vocabulary vocabulary, List<Example> sample, long work, Budget budget) {
        Comparisons comparisons =
                new Comparisons(vocabulary, sample.stream().map(Example::row).toList());
        Bits won = Bits.of(sample.size(), at -> sample.get(at).won());
        if (won.isEmpty() || won.equals(comparisons.all())) {
            return Optional.of(won.isEmpty() ? Guess.NEVER : Guess.ALWAYS);
        }
        Budget listing = budget.limitedToWork(work);
        Optional<Clause> best = Optional.empty();
        for (int cost = 2; cost <= DEAREST_COMPARISON; cost++) {
            boolean complete = grow(comparisons, cost, listing);
            int dearestRule = COMPARISONS_PER_RULE * (cost + 1);
            best = Stream.concat(best.stream(), new Joins(comparisons, won, budget).all())
                    .filter(rule -> rule.cost() <= dearestRule)
                    .min(Comparator.comparingInt(Clause::cost));
            if (!complete || best.isPresent() && best.get().cost() <= cost + 1) {
                break;
            }
            listing = best.isPresent() ? listing.limitedToWork(WORK_AFTER_A_FIT) : listing;
        }
        return best.map(rule -> new Guess(rule.term().get(), rule.cost()));
    }

    /** Whether the work was enough. What was listed until then is worth joining either way. */
    private static boolean grow(Comparisons comparisons, int cost, Budget listing) {
        try {
            comparisons.grow(cost, listing);
            return true;
        } catch (Budget.Exhausted enough) {
            return false;
        }
    }
}
