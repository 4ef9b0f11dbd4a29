package org.whowins.cli.graph;

import java.util.Locale;
import org.whowins.game.Counts;
import org.whowins.games.geography.answer.GraphAnswer;

/** The totals of a stream of graphs. An undecided graph adds to no count of wins. */
final class GraphCensus {
    private long graphs;
    private long undecided;
    private long starts;
    private long wins;
    private boolean allRoots;

    void add(SolvedGraph solved) {
        graphs++;
        allRoots = solved.allRoots();
        if (solved.limit().isPresent()) {
            undecided++;
        } else {
            starts += solved.answers().size();
            wins += solved.answers().stream().filter(GraphAnswer::isWon).count();
        }
    }

    long graphs() {
        return graphs;
    }

    long undecided() {
        return undecided;
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%s: the first player wins %,d%s, the second %,d%s.",
                Counts.of(graphs, "graph", "graphs"),
                wins,
                allRoots ? " (graph, root) pairs" : "",
                starts - wins,
                undecided == 0 ? "" : "; " + Counts.of(undecided, "graph is", "graphs are") + " undecided");
    }
}
