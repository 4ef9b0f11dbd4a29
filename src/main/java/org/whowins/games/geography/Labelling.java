package org.whowins.games.geography;

import java.util.ArrayList;
import java.util.List;

/**
 * One numbering for all small rooted graphs that are isomorphic. The root is 0. Each further number goes to a vertex with
 * the earliest numbered neighbours, and then the highest degree. Ties are all tried, and the greatest code wins.
 */
public final class Labelling {
    /** The code has a bit for each pair of vertices, and must fit a {@code long}. */
    static final int MOST_VERTICES = 11;

    private final int[] adjacent;
    private final int[] order;
    private long best = -1;
    private int[] bestOrder;

    private Labelling(RootedGraph rooted) {
        adjacent = new int[rooted.graph().vertices()];
        for (Graph.Edge edge : rooted.graph().edges()) {
            adjacent[edge.a()] |= 1 << edge.b();
            adjacent[edge.b()] |= 1 << edge.a();
        }
        order = new int[adjacent.length];
        order[0] = rooted.root();
    }

    /** The graph renumbered if it is one of the {@link SmallGraphs}, and otherwise as it is. */
    public static RootedGraph canonical(RootedGraph rooted) {
        return rooted.graph().edges().size() > SmallGraphs.MOST_EDGES
                ? rooted
                : graph(rooted.graph().vertices(), code(rooted));
    }

    static long code(RootedGraph rooted) {
        return of(rooted).best;
    }

    /** The vertices in the order of their new numbers. */
    static int[] order(RootedGraph rooted) {
        return of(rooted).bestOrder;
    }

    private static Labelling of(RootedGraph rooted) {
        Labelling labelling = new Labelling(rooted);
        labelling.extend(1, 1 << rooted.root(), 0);
        return labelling;
    }

    static RootedGraph graph(int vertices, long code) {
        List<Graph.Edge> edges = new ArrayList<>();
        int bit = vertices * (vertices - 1) / 2;
        for (int later = 1; later < vertices; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                if ((code >> --bit & 1) != 0) {
                    edges.add(new Graph.Edge(earlier, later));
                }
            }
        }
        return new RootedGraph(new Graph(vertices, edges), 0);
    }

    private void extend(int count, int numbered, long code) {
        if (count == order.length) {
            bestOrder = code > best ? order.clone() : bestOrder;
            best = Math.max(best, code);
            return;
        }
        int[] rank = new int[order.length];
        int highest = 0;
        for (int vertex = 0; vertex < order.length; vertex++) {
            if ((numbered >> vertex & 1) == 0) {
                rank[vertex] = row(vertex, count) * MOST_VERTICES + Integer.bitCount(adjacent[vertex]);
                highest = Math.max(highest, rank[vertex]);
            }
        }
        for (int vertex = 0; vertex < order.length; vertex++) {
            if (rank[vertex] == highest && !hasEarlierTwin(vertex, numbered)) {
                order[count] = vertex;
                extend(count + 1, numbered | 1 << vertex, code << count | row(vertex, count));
            }
        }
    }

    private int row(int vertex, int count) {
        int row = 0;
        for (int place = 0; place < count; place++) {
            row = row << 1 | adjacent[vertex] >> order[place] & 1;
        }
        return row;
    }

    /** Swapping two vertices with the same neighbours changes nothing. Without this a star would try every order. */
    private boolean hasEarlierTwin(int vertex, int numbered) {
        for (int other = 0; other < vertex; other++) {
            int apart = (adjacent[vertex] ^ adjacent[other]) & ~(1 << vertex | 1 << other);
            if (apart == 0 && (numbered >> other & 1) == 0) {
                return true;
            }
        }
        return false;
    }
}
