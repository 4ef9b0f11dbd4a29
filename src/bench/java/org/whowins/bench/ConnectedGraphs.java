package org.whowins.bench;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jgrapht.alg.util.UnionFind;
import org.whowins.games.geography.Graph;

/** One connected simple graph of each shape, for at most 7 vertices. A graph is a set of pairs, held in an int. */
final class ConnectedGraphs {
    private ConnectedGraphs() {}

    static List<Graph> on(int vertices) {
        List<Graph.Edge> pairs = new ArrayList<>();
        for (int b = 1; b < vertices; b++) {
            for (int a = 0; a < b; a++) {
                pairs.add(new Graph.Edge(a, b));
            }
        }
        List<int[]> renamings = new ArrayList<>();
        addRenamings(new ArrayList<>(), vertices, pairs, renamings);
        BitSet seen = new BitSet();
        List<Graph> graphs = new ArrayList<>();
        for (int set = 0; set < 1 << pairs.size(); set = seen.nextClearBit(set)) {
            int[] members = BitSet.valueOf(new long[] {set}).stream().toArray();
            for (int[] renaming : renamings) {
                seen.set(IntStream.of(members).map(pair -> 1 << renaming[pair]).sum());
            }
            graphs.add(new Graph(
                    vertices, IntStream.of(members).mapToObj(pairs::get).toList()));
        }
        return graphs.stream().filter(ConnectedGraphs::isConnected).toList();
    }

    /** For each order of the vertices, where it takes each pair. */
    private static void addRenamings(List<Integer> order, int vertices, List<Graph.Edge> pairs, List<int[]> renamings) {
        if (order.size() == vertices) {
            renamings.add(pairs.stream()
                    .map(pair -> new Graph.Edge(
                            Math.min(order.get(pair.a()), order.get(pair.b())),
                            Math.max(order.get(pair.a()), order.get(pair.b()))))
                    .mapToInt(pairs::indexOf)
                    .toArray());
            return;
        }
        for (int place = 0; place <= order.size(); place++) {
            order.add(place, order.size());
            addRenamings(order, vertices, pairs, renamings);
            order.remove(place);
        }
    }

    private static boolean isConnected(Graph graph) {
        UnionFind<Integer> parts =
                new UnionFind<>(IntStream.range(0, graph.vertices()).boxed().collect(Collectors.toSet()));
        graph.edges().forEach(edge -> parts.union(edge.a(), edge.b()));
        return parts.numberOfSets() == 1;
    }
}
