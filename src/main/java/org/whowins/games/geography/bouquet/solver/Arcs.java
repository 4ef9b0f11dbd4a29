package org.whowins.games.geography.bouquet.solver;

import java.util.Arrays;
import java.util.List;
import org.whowins.games.geography.Graph;

/** A graph as arrays. Each edge is two arcs, {@code 2 * edge} and {@code 2 * edge + 1}, one for each direction. */
final class Arcs {
    static final int NONE = -1;

    /** For each vertex, the first arc that leaves it. */
    final int[] first;
    /** For each arc, the next that leaves the same vertex, in the order of the edges. */
    final int[] next;
    /** For each arc, the vertex where it arrives. */
    final int[] head;

    final int[] degree;

    Arcs(Graph graph) {
        List<Graph.Edge> edges = graph.edges();
        first = new int[graph.vertices()];
        degree = new int[graph.vertices()];
        next = new int[2 * edges.size()];
        head = new int[next.length];
        Arrays.fill(first, NONE);
        for (int arc = next.length - 1; arc >= 0; arc--) {
            Graph.Edge edge = edges.get(edge(arc));
            int tail = arc % 2 == 0 ? edge.a() : edge.b();
            head[arc] = edge.across(tail);
            next[arc] = first[tail];
            first[tail] = arc;
            degree[tail]++;
        }
    }

    static int edge(int arc) {
        return arc >> 1;
    }

    static int reverse(int arc) {
        return arc ^ 1;
    }
}
