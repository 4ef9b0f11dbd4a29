package org.whowins.games.geography.solver;

import java.util.Arrays;
import java.util.List;
import org.whowins.games.geography.Graph;

/**
 * A graph's adjacency lists in three arrays. The exits of {@code v} are {@code first[v] .. first[v + 1] - 1}, sorted by
 * far end and then by edge. A loop has one exit.
 */
record Exits(int[] first, int[] edge, int[] farEnd) {
    static Exits of(Graph graph) {
        List<Graph.Edge> edges = graph.edges();
        int[] first = new int[graph.vertices() + 1];
        for (Graph.Edge edge : edges) {
            first[edge.a() + 1]++;
            if (edge.b() != edge.a()) {
                first[edge.b() + 1]++;
            }
        }
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            first[vertex + 1] += first[vertex];
        }
        long[] packed = new long[first[graph.vertices()]];
        int[] next = first.clone();
        for (int index = 0; index < edges.size(); index++) {
            Graph.Edge edge = edges.get(index);
            packed[next[edge.a()]++] = (long) edge.b() << Integer.SIZE | index;
            if (edge.b() != edge.a()) {
                packed[next[edge.b()]++] = (long) edge.a() << Integer.SIZE | index;
            }
        }
        for (int vertex = 0; vertex < graph.vertices(); vertex++) {
            Arrays.sort(packed, first[vertex], first[vertex + 1]);
        }
        Exits exits = new Exits(first, new int[packed.length], new int[packed.length]);
        for (int exit = 0; exit < packed.length; exit++) {
            exits.edge[exit] = (int) packed[exit];
            exits.farEnd[exit] = (int) (packed[exit] >> Integer.SIZE);
        }
        return exits;
    }
}
