package org.whowins.tools.graph;

import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.whowins.core.model.Counts;
import org.whowins.games.geography.answer.GraphAnswer;

/** The totals of a stream of graphs. An undecided graph adds to no count of wins. */
public final class GraphCensus {
    private long graphs;
    private long undecided;
    private long starts;
    private long wins;
    private boolean allRoots;
    private final SortedMap<Integer, GraphCensus> byVertices = new TreeMap<>();

    void add(SolvedGraph solved) {
        count(solved);
        byVertices
                .computeIfAbsent(solved.named().graph().vertices(), first -> new GraphCensus())
                .count(solved);
    }

    /** A loop and no stream, since Java would take seconds of a census to compile the stream. */
    private void count(SolvedGraph solved) {
        graphs++;
        allRoots = solved.allRoots();
        if (solved.limit().isPresent()) {
            undecided++;
        } else {
            starts += solved.answers().size();
            for (GraphAnswer answer : solved.answers()) {
                wins += answer.isWon() ? 1 : 0;
            }
        }
    }

    public long graphs() {
        return graphs;
    }

    public long undecided() {
        return undecided;
    }

    /** A line for each size, where there are several, and then the total. */
    @Override
    public String toString() {
        return byVertices.entrySet().stream()
                        .filter(size -> byVertices.size() > 1)
                        .map(size -> "  " + Counts.of(size.getKey(), "vertex", "vertices") + ", "
                                + size.getValue().total() + "\n")
                        .collect(Collectors.joining())
                + total();
    }

    String total() {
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
