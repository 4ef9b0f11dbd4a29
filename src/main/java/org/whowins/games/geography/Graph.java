package org.whowins.games.geography;

import java.util.List;

/** An undirected graph on the vertices {@code 0 .. vertices - 1}. Loops and parallel edges are allowed. */
public record Graph(int vertices, List<Edge> edges) {
    /** An edge is told from a parallel one by its index in {@link Graph#edges()}. */
    public record Edge(int a, int b) {
        public boolean touches(int vertex) {
            return a == vertex || b == vertex;
        }

        /** The same edge with its lower end first. */
        public Edge ascending() {
            return a <= b ? this : new Edge(b, a);
        }

        /** The far end, seen from one of the ends. */
        public int across(int vertex) {
            return a == vertex ? b : a;
        }

        @Override
        public String toString() {
            return a + "-" + b;
        }
    }

    public Graph {
        edges = List.copyOf(edges);
        for (Edge edge : edges) {
            if (Math.min(edge.a(), edge.b()) < 0 || Math.max(edge.a(), edge.b()) >= vertices) {
                throw new IllegalArgumentException("edge " + edge + " leaves a graph of " + vertices + " vertices");
            }
        }
    }
}
