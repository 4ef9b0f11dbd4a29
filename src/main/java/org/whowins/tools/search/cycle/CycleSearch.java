package org.whowins.tools.search.cycle;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.games.cycle.solver.DenseSolver;
import org.whowins.games.cycle.solver.Frame;
import org.whowins.tools.search.Cost;
import org.whowins.tools.search.Machine;
import org.whowins.tools.search.Search;
import org.whowins.tools.search.Tally;

/** Compares a criterion with the dense solver on every cycle whose length is in a range, up to one weight. */
public record CycleSearch(int minEdges, int maxEdges, int maxWeight, SummaryCriterion criterion) implements Search {
    /** Seconds on one core: to solve a position, for each of its edges. */
    private static final double SOLVING = 7e-11;
    /** To ask the criterion about a position: once, and again for each of its edges. */
    private static final double ASKING = 1.5e-9;
    /** To set up one length. */
    private static final double STARTING = 5e-6;

    private static final int TALLY_BYTES = 64;

    public CycleSearch {
        if (minEdges < 0 || maxEdges < minEdges || maxWeight < 0) {
            throw new IllegalArgumentException(
                    "no cycles of " + minEdges + " to " + maxEdges + " edges and weights to " + maxWeight);
        }
    }

    @Override
    public Cost admit(Machine machine) {
        Cost cost = cost(machine.threads());
        if (machine.allows(cost)) {
            return cost;
        }
        List<String> fitting = new ArrayList<>();
        int weight = Machine.largest(0, maxWeight, w -> resized(maxEdges, w).fits(machine));
        int edges = Machine.largest(0, maxEdges, n -> resized(n, maxWeight).fits(machine));
        if (edges >= 0) {
            fitting.add(resized(edges, maxWeight).options());
        }
        if (weight > 0) {
            fitting.add(resized(maxEdges, weight).options());
        }
        throw new Undecided(
                Undecided.Reason.TOO_LARGE,
                "a search of " + this + " " + machine.objection(cost)
                        + (fitting.isEmpty() ? "" : ". The most that fits is " + String.join(", or ", fitting)));
    }

    private CycleSearch resized(int edges, int weight) {
        return new CycleSearch(Math.min(minEdges, edges), edges, weight, criterion);
    }

    private boolean fits(Machine machine) {
        return machine.allows(cost(machine.threads()));
    }

    private Cost cost(int threads) {
        if (maxEdges * Math.log(maxWeight + 1.0) > 61 * Math.log(2)) {
            return Cost.BEYOND_COUNTING;
        }
        if (maxWeight == 0) {
            // One position for each length, and there may be too many lengths to go through.
            double lengths = maxEdges - minEdges + 1.0;
            double seconds = STARTING + ASKING * (minEdges / 2.0 + maxEdges / 2.0);
            return new Cost(2.0 * Integer.BYTES * maxEdges + TALLY_BYTES * lengths, lengths * seconds);
        }
        return lengths().mapToObj(edges -> cost(edges, threads)).reduce(Cost.NOTHING, Cost::then);
    }

    private Cost cost(int edges, int maxThreads) {
        Frame frame = new Frame(edges, maxWeight);
        DenseSolver solver = new DenseSolver(frame, maxThreads);
        double asked = Predictions.blocksAsked(frame, maxWeight);
        double kept = Predictions.keepsAnswers(frame) ? asked : solver.threads();
        double seconds = SOLVING * frame.positions() * edges + ASKING * asked * frame.lanes() * (edges + 1);
        return new Cost(solver.bytes() + kept * frame.blockBytes(), STARTING + seconds / solver.threads());
    }

    @Override
    public void run(Machine machine, Progress progress, Consumer<Tally> finished) {
        admit(machine);
        long total = positions();
        AtomicLong done = new AtomicLong();
        LongConsumer advanced = more -> progress.report("cycle positions", done.addAndGet(more), total);
        lengths().forEach(edges -> finished.accept(compare(edges, machine.threads(), advanced)));
    }

    public Tally compare(int edges, int threads, LongConsumer advanced) {
        Frame frame = new Frame(edges, maxWeight);
        Predictions predictions = new Predictions(frame, criterion);
        return new DenseSolver(frame, threads)
                .solve(() -> new BlockComparison(predictions, frame.lanes(), advanced)).stream()
                        .map(share -> share.finish(edges))
                        .reduce(Tally.empty(edges), Tally::plus);
    }

    private long positions() {
        return lengths()
                .mapToLong(edges -> new Frame(edges, maxWeight).positions())
                .sum();
    }

    private IntStream lengths() {
        return IntStream.rangeClosed(minEdges, maxEdges);
    }

    private String options() {
        return "--edges " + (minEdges == maxEdges ? "" : minEdges + "..") + maxEdges + " --max-weight " + maxWeight;
    }

    @Override
    public String toString() {
        String edges = minEdges == maxEdges
                ? maxEdges + (maxEdges == 1 ? " edge" : " edges")
                : minEdges + " to " + maxEdges + " edges";
        return "every cycle of " + edges + " with weights up to " + maxWeight;
    }
}
