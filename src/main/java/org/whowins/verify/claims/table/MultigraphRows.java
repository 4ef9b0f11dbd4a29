package org.whowins.verify.claims.table;

import static org.whowins.games.geography.Geography.UNPLACED;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Graph;

/** The solver's moves on the graphs that certificates speak of: with loops, parallel edges and tokens not yet placed. */
final class MultigraphRows {
    static final List<Integer> TOKENS = List.of(UNPLACED, 0, 1, 2);

    private static final int VERTICES = 3;
    private static final int MOST_EDGES = 3;
    private static final List<Graph.Edge> EDGES = List.of(
            new Graph.Edge(0, 0),
            new Graph.Edge(0, 1),
            new Graph.Edge(1, 0),
            new Graph.Edge(1, 2),
            new Graph.Edge(2, 0));

    private MultigraphRows() {}

    static Stream<Graph> graphs() {
        return JavaRows.multisets(0, EDGES.size() - 1, MOST_EDGES)
                .map(picks -> new Graph(
                        VERTICES, IntStream.of(picks).mapToObj(EDGES::get).toList()));
    }

    static List<TableRow> all() {
        return graphs().flatMap(graph -> positions(graph).map(position -> row(graph, position)))
                .toList();
    }

    private static Stream<Geography.Position> positions(Graph graph) {
        return IntStream.range(0, 1 << graph.edges().size())
                .mapToObj(BigInteger::valueOf)
                .flatMap(used -> TOKENS.stream()
                        .flatMap(mover -> TOKENS.stream().map(waiter -> new Geography.Position(used, mover, waiter))));
    }

    private static TableRow row(Graph graph, Geography.Position position) {
        List<String> moves = new Geography(graph)
                .successors(position).stream().map(next -> text(graph, next)).toList();
        return new TableRow(
                "multigraph",
                text(graph) + ":" + text(graph, position),
                TableRow.NONE,
                TableRow.NONE,
                TableRow.set(moves));
    }

    static String text(Graph graph) {
        return graph.edges().stream().map(edge -> edge.a() + "" + edge.b()).collect(Collectors.joining(","));
    }

    static String text(Graph graph, Geography.Position position) {
        String used = IntStream.range(0, graph.edges().size())
                .mapToObj(edge -> position.used().testBit(edge) ? "1" : "0")
                .collect(Collectors.joining());
        return used + ":" + token(position.mover()) + ":" + token(position.opponent());
    }

    static String token(int vertex) {
        return vertex == UNPLACED ? "x" : Integer.toString(vertex);
    }
}
