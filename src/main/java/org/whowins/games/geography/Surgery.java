package org.whowins.games.geography;

import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Deletions and contractions on one rooted graph. What the root can still reach is the result, made simple. */
final class Surgery {
    private final Graph graph;
    private final int[] becomes;
    private final Set<Integer> deleted = new HashSet<>();
    private int root;

    Surgery(RootedGraph rooted) {
        graph = rooted.graph();
        root = rooted.root();
        becomes = IntStream.range(0, graph.vertices()).toArray();
    }

    Surgery delete(int edge) {
        deleted.add(edge);
        return this;
    }

    Surgery deleteVertices(IntPredicate gone) {
        for (int edge = 0; edge < graph.edges().size(); edge++) {
            if (gone.test(graph.edges().get(edge).a())
                    || gone.test(graph.edges().get(edge).b())) {
                deleted.add(edge);
            }
        }
        return this;
    }

    Surgery contract(int edge) {
        return merge(
                List.of(graph.edges().get(edge).a(), graph.edges().get(edge).b()));
    }

    Surgery merge(Collection<Integer> vertices) {
        Set<Integer> merged =
                new HashSet<>(vertices.stream().map(vertex -> becomes[vertex]).toList());
        int least = merged.stream().min(Integer::compare).orElseThrow();
        Arrays.setAll(becomes, vertex -> merged.contains(becomes[vertex]) ? least : becomes[vertex]);
        return this;
    }

    Surgery rootAt(int vertex) {
        root = vertex;
        return this;
    }

    /** The vertices that the root can still reach, by their old numbers. */
    List<Integer> reached() {
        return new Structure(new RootedGraph(new Graph(graph.vertices(), edges()), becomes[root])).reached();
    }

    /** The vertices that stay keep their order. */
    int[] kept() {
        return reached().stream().mapToInt(vertex -> vertex).sorted().toArray();
    }

    RootedGraph result() {
        int[] kept = kept();
        List<Graph.Edge> edges = edges().stream()
                .map(edge -> new Graph.Edge(Arrays.binarySearch(kept, edge.a()), Arrays.binarySearch(kept, edge.b())))
                .filter(edge -> edge.a() >= 0)
                .toList();
        return new RootedGraph(new Graph(kept.length, edges), Arrays.binarySearch(kept, becomes[root]));
    }

    private List<Graph.Edge> edges() {
        return IntStream.range(0, graph.edges().size())
                .filter(edge -> !deleted.contains(edge))
                .mapToObj(graph.edges()::get)
                .map(edge -> new Graph.Edge(becomes[edge.a()], becomes[edge.b()]).ascending())
                .filter(edge -> edge.a() != edge.b())
                .distinct()
                .toList();
    }
}
