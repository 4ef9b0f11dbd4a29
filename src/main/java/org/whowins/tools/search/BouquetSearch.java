package org.whowins.tools.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.Bouquets;
import org.whowins.games.geography.solver.BouquetSolver;

/**
 * Compares a criterion with the solver on the real graph of every bouquet of simple cycles, up to a number of edges.
 * Each graph is solved from nothing; none borrows a result from another.
 *
 * @param criterion whether the first player wins, given the lengths in ascending order
 */
public record BouquetSearch(int maxEdges, Predicate<int[]> criterion) implements Search {
    /** Beyond this a long cannot count the bouquets. */
    private static final int COUNTABLE = 450;

    private static final int BATCH = 2048;

    /** What one graph takes on one core, for each unit of {@link #growth}. */
    private static final double SECONDS = 2e-7;

    private static final double BYTES = 4000;

    public BouquetSearch {
        if (maxEdges < 0) {
            throw new IllegalArgumentException("no bouquet has " + maxEdges + " edges");
        }
    }

    @Override
    public Cost admit(Machine machine) {
        Cost cost = cost(maxEdges, machine.threads());
        if (machine.allows(cost)) {
            return cost;
        }
        int edges = Machine.largest(0, maxEdges, n -> machine.allows(cost(n, machine.threads())));
        throw new Undecided(
                Undecided.Reason.TOO_LARGE,
                "a search of " + this + " " + machine.objection(cost)
                        + (edges < 0 ? "" : ". The most that fits is --max-edges " + edges));
    }

    private static Cost cost(int maxEdges, int threads) {
        if (maxEdges > COUNTABLE) {
            return Cost.BEYOND_COUNTING;
        }
        double[] counts = Bouquets.counts(maxEdges);
        double seconds = 0;
        for (int edges = 0; edges <= maxEdges; edges++) {
            seconds += counts[edges] * SECONDS * growth(edges);
        }
        return new Cost(threads * BYTES * growth(maxEdges), seconds / threads);
    }

    /** How a graph's time and memo grow, fitted to random bouquets of 40 to 120 edges. */
    private static double growth(int edges) {
        return Math.exp(0.7 * Math.sqrt(edges));
    }

    @Override
    public void run(Machine machine, Progress progress, Consumer<Tally> finished) {
        admit(machine);
        long total = positions();
        AtomicLong done = new AtomicLong();
        IntStream.rangeClosed(0, maxEdges)
                .forEach(edges -> finished.accept(
                        compare(edges, more -> progress.report("bouquets", done.addAndGet(more), total))));
    }

    /** The bouquets of exactly this many edges. */
    public Tally compare(int edges, LongConsumer advanced) {
        Tally tally = Tally.empty(edges);
        Iterator<int[]> bouquets = Bouquets.withEdges(edges, Bouquets.SHORTEST).iterator();
        while (bouquets.hasNext()) {
            List<int[]> batch = new ArrayList<>();
            while (bouquets.hasNext() && batch.size() < BATCH) {
                batch.add(bouquets.next());
            }
            tally = tally.plus(batch.parallelStream()
                    .map(lengths -> compare(edges, lengths))
                    .reduce(Tally.empty(edges), Tally::plus));
            advanced.accept(batch.size());
        }
        return tally;
    }

    private Tally compare(int edges, int[] lengths) {
        Bouquet bouquet = Bouquet.of(lengths);
        return Tally.of(edges, bouquet, new BouquetSolver(bouquet.graph()).firstPlayerWins(), criterion.test(lengths));
    }

    public long positions() {
        return (long) Arrays.stream(Bouquets.counts(maxEdges)).sum();
    }

    @Override
    public String toString() {
        return "every bouquet of at most " + maxEdges + (maxEdges == 1 ? " edge" : " edges");
    }
}
