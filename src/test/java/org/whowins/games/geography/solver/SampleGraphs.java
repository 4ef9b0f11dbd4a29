package org.whowins.games.geography.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.whowins.games.geography.Graph;

final class SampleGraphs {
    private SampleGraphs() {}

    /** The simple graph that has the i-th pair of vertices where bit i is set. */
    static Graph ofPairs(int vertices, long set) {
        List<Graph.Edge> edges = new ArrayList<>();
        for (int b = 1, pair = 0; b < vertices; b++) {
            for (int a = 0; a < b; a++) {
                if ((set >> pair++ & 1) == 1) {
                    edges.add(new Graph.Edge(a, b));
                }
            }
        }
        return new Graph(vertices, edges);
    }

    static Graph multigraph(Random random, int vertices, int edges) {
        return new Graph(
                vertices,
                Stream.generate(() -> new Graph.Edge(random.nextInt(vertices), random.nextInt(vertices)))
                        .limit(edges)
                        .toList());
    }
}
