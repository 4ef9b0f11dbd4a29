package org.whowins.verify.claims.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.bouquet.Bouquet;

/** Graphs with few enough choices for the plain solver, of every kind that the fast one treats in a way of its own. */
public final class RandomGraphs {
    /** The fast solver keeps edges in words of 64 bits. With this many more, a tiny graph's edges spill into another word. */
    private static final int PAST_ONE_WORD = 60;

    private static final int PAST_TWO_WORDS = 130;

    private RandomGraphs() {}

    public static RootedGraph next(Random random) {
        return switch (random.nextInt(10)) {
            case 0 -> bouquet(random);
            case 1 -> stretched(random, PAST_ONE_WORD);
            case 2 -> stretched(random, PAST_TWO_WORDS);
            case 3, 4, 5 -> anyRoot(random, anyEdges(random, 1 + random.nextInt(8), random.nextInt(11)));
            case 6, 7, 8 -> anyRoot(random, simple(anyEdges(random, 1 + random.nextInt(8), random.nextInt(15))));
            default -> new RootedGraph(simple(anyEdges(random, 14, 12 + random.nextInt(9))), 0);
        };
    }

    /** One in three is rooted at its centre. */
    private static RootedGraph bouquet(Random random) {
        RootedGraph centred =
                Bouquet.of(random.ints(1 + random.nextInt(4), 1, 8).toArray()).graph();
        return random.nextInt(3) == 0 ? centred : anyRoot(random, centred.graph());
    }

    /** A tiny graph with long paths for its edges: large, and still with few choices. */
    private static RootedGraph stretched(Random random, int more) {
        int vertices = 1 + random.nextInt(4);
        Graph graph = subdivided(anyEdges(random, vertices, 5 + random.nextInt(2)), more, random);
        return new RootedGraph(graph, random.nextInt(vertices));
    }

    private static RootedGraph anyRoot(Random random, Graph graph) {
        return new RootedGraph(graph, random.nextInt(graph.vertices()));
    }

    /** The same rooted graph with its vertices, its edges and their ends in another order. */
    public static RootedGraph shuffled(RootedGraph rooted, Random random) {
        Graph graph = rooted.graph();
        List<Integer> names = IntStream.range(0, graph.vertices()).boxed().collect(Collectors.toList());
        Collections.shuffle(names, random);
        List<Graph.Edge> edges = new ArrayList<>();
        for (Graph.Edge edge : graph.edges()) {
            int from = random.nextBoolean() ? edge.a() : edge.b();
            edges.add(new Graph.Edge(names.get(from), names.get(edge.across(from))));
        }
        Collections.shuffle(edges, random);
        return new RootedGraph(new Graph(graph.vertices(), edges), names.get(rooted.root()));
    }

    public static Graph simple(Graph graph) {
        return new Graph(
                graph.vertices(),
                graph.edges().stream()
                        .filter(edge -> edge.a() != edge.b())
                        .map(Graph.Edge::ascending)
                        .distinct()
                        .toList());
    }

    private static Graph anyEdges(Random random, int vertices, int count) {
        List<Graph.Edge> edges = new ArrayList<>();
        while (edges.size() < count) {
            edges.add(new Graph.Edge(random.nextInt(vertices), random.nextInt(vertices)));
        }
        return new Graph(vertices, edges);
    }

    /** Puts new vertices in the middle of edges. */
    private static Graph subdivided(Graph graph, int more, Random random) {
        List<Graph.Edge> edges = new ArrayList<>(graph.edges());
        for (int middle = graph.vertices(); middle < graph.vertices() + more; middle++) {
            Graph.Edge split = edges.remove(random.nextInt(edges.size()));
            edges.add(new Graph.Edge(split.a(), middle));
            edges.add(new Graph.Edge(middle, split.b()));
        }
        return new Graph(graph.vertices() + more, edges);
    }
}
