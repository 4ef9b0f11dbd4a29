package org.whowins.tools.graph;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.text.Csv;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.GraphFeatures;
import org.whowins.games.geography.RootedGraph;

/** A solved graph as CSV, with a row for each start. What is not known is an empty cell. */
final class GraphRows {
    private static final List<String> FEATURES = GraphFeatures.UNROOTED.plainNames();

    private GraphRows() {}

    static String header() {
        return Csv.row(Stream.of(
                        List.of("graph", "inputLine", "root", "firstPlayerWins", "method", "rootDegree"),
                        FEATURES,
                        List.of("otherToken", "winningMoves", "certified"))
                .flatMap(List::stream));
    }

    static String of(SolvedGraph solved) {
        Graph graph = solved.named().graph();
        boolean described = graph.vertices() > 0 && graph.vertices() <= 1 << 20;
        List<?> features = described
                ? GraphFeatures.UNROOTED.plainValues(new RootedGraph(graph, 0)).stream()
                        .map(value -> value.equals(Integer.MAX_VALUE) ? "Inf" : value)
                        .toList()
                : Collections.nCopies(FEATURES.size(), "");
        Map<Integer, Long> degrees = graph.edges().stream()
                .flatMap(edge -> Stream.of(edge.a(), edge.b()))
                .collect(Collectors.groupingBy(end -> end, Collectors.counting()));
        return solved.answers().stream()
                .map(answer -> {
                    boolean free = answer.root() == Geography.UNPLACED;
                    List<?> start = List.of(
                            Csv.text(solved.named().title()),
                            solved.named().line(),
                            free ? "" : Csv.text(solved.name(answer.root())),
                            answer.isDecided() ? answer.isWon() : "",
                            answer.method().name().toLowerCase(Locale.ROOT),
                            free ? "" : degrees.getOrDefault(answer.root(), 0L));
                    List<?> further = List.of(
                            answer.rival() == answer.root() ? "" : Csv.text(solved.name(answer.rival())),
                            answer.winningMoves() == null
                                    ? ""
                                    : answer.winningMoves().size(),
                            solved.certify() ? answer.certificate() > 0 : "");
                    return Csv.row(Stream.of(start, features, further).flatMap(List::stream));
                })
                .collect(Collectors.joining(System.lineSeparator()));
    }
}
