package org.whowins.claims;

import java.math.BigInteger;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Progress;
import org.whowins.games.cycle.search.CycleSearch;
import org.whowins.games.cycle.search.SummaryCriterion;
import org.whowins.search.Budget;

/** The default run's large search of the cycle game: short cycles with heavy edges, and long ones with light edges. */
public final class CycleSweep {
    /** The largest weight for each number of edges from 0. One bound a length, so no position is counted twice. */
    static final List<Integer> MAX_WEIGHTS =
            List.of(0, 100_000, 2000, 300, 100, 40, 20, 14, 10, 9, 6, 4, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1);

    private CycleSweep() {}

    public static Evidence check(Progress progress) {
        return check(MAX_WEIGHTS, SummaryCriterion.PROVED, progress);
    }

    static Evidence check(List<Integer> maxWeights, SummaryCriterion criterion, Progress progress) {
        int maxEdges = maxWeights.size() - 1;
        long positions = positions(maxWeights);
        Budget budget = Budget.ofThisMachine();
        AtomicLong done = new AtomicLong();
        LongConsumer advanced = more -> progress.report("cycle positions", done.addAndGet(more), positions);
        String scope = "cycles of up to " + maxEdges + " edges, with a bound on the weights for each length";
        return new Sweep("cycle-sweep", "CycleCriterion", scope, maxEdges, positions)
                .run(
                        edges -> new CycleSearch(edges, edges, maxWeights.get(edges), criterion)
                                .compare(edges, budget.threads(), advanced),
                        edges -> "length " + edges + ", weights to " + maxWeights.get(edges));
    }

    /** Counted apart from the solver, so that a position which it left out is noticed. */
    static long positions(List<Integer> maxWeights) {
        return IntStream.range(0, maxWeights.size())
                .mapToLong(edges -> BigInteger.valueOf(maxWeights.get(edges) + 1L)
                        .pow(edges)
                        .longValueExact())
                .sum();
    }
}
