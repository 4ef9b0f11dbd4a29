package org.whowins.games.geography.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Graph;

/**
 * The part of a graph on which a game takes place, numbered afresh.
 *
 * @param vertices for each of the part's vertices its number in the whole, ascending
 * @param edges the same for its edges
 */
record Part(Graph graph, int[] vertices, int[] edges) {
    /** The root's component or, for the free start, all but the isolated vertices. */
    static Part around(int root, Graph whole, Exits exits) {
        int[] vertices = root == Geography.UNPLACED
                ? IntStream.range(0, whole.vertices())
                        .filter(vertex -> exits.first()[vertex] < exits.first()[vertex + 1])
                        .toArray()
                : component(root, exits);
        if (vertices.length == whole.vertices()) {
            return all(whole);
        }
        int[] edges = Arrays.stream(vertices)
                .flatMap(vertex -> IntStream.range(exits.first()[vertex], exits.first()[vertex + 1])
                        .filter(exit -> exits.farEnd()[exit] <= vertex))
                .map(exit -> exits.edge()[exit])
                .toArray();
        List<Graph.Edge> renumbered = Arrays.stream(edges)
                .mapToObj(whole.edges()::get)
                .map(edge -> new Graph.Edge(
                        Arrays.binarySearch(vertices, edge.a()), Arrays.binarySearch(vertices, edge.b())))
                .toList();
        return new Part(new Graph(vertices.length, renumbered), vertices, edges);
    }

    static Part all(Graph whole) {
        return new Part(whole, upTo(whole.vertices()), upTo(whole.edges().size()));
    }

    /** Not a stream: a census calls this for each graph, and Java is slow to compile streams. */
    private static int[] upTo(int count) {
        int[] numbers = new int[count];
        Arrays.setAll(numbers, number -> number);
        return numbers;
    }

    private static int[] component(int root, Exits exits) {
        List<Integer> queue = new ArrayList<>(List.of(root));
        Set<Integer> seen = new HashSet<>(queue);
        for (int head = 0; head < queue.size(); head++) {
            for (int exit = exits.first()[queue.get(head)]; exit < exits.first()[queue.get(head) + 1]; exit++) {
                if (seen.add(exits.farEnd()[exit])) {
                    queue.add(exits.farEnd()[exit]);
                }
            }
        }
        int[] vertices = new int[queue.size()];
        Arrays.setAll(vertices, queue::get);
        Arrays.sort(vertices);
        return vertices;
    }

    /** The number here of a vertex of the whole; negative if it lies outside. */
    int numberOf(int vertex) {
        return Arrays.binarySearch(vertices, vertex);
    }

    Play inWhole(Play play) {
        List<Move> line = new ArrayList<>();
        for (Move move : play.line()) {
            line.add(new Move(edges[move.edge()], vertices[move.from()], vertices[move.to()]));
        }
        return new Play(play.firstPlayerWins(), line, play.finished());
    }
}
