package org.whowins.games.geography.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.RootedGraph;
import org.whowins.games.geography.Structure;

/**
 * Places vertices so that distances on paper follow those in the graph, by stochastic descent on the stress. Spring
 * models, JGraphT's among them, leave long cycles twisted. A small dense graph goes on a circle. The same graph always
 * gets the same places.
 */
record GraphLayout(double[] x, double[] y) {
    private static final int ROUNDS = 40;
    private static final int MOST_ON_A_CIRCLE = 16;

    private record Pair(int a, int b, double distance) {}

    /** Takes time and memory in the square of the number of vertices. An edge is about 1 long. */
    static GraphLayout of(Graph graph) {
        int count = graph.vertices();
        List<Pair> pairs = pairs(graph);
        long joined = pairs.stream().filter(pair -> pair.distance == 1).count();
        if (count <= 2 || count <= MOST_ON_A_CIRCLE && joined >= 2L * count - 1) {
            GraphLayout circle = new GraphLayout(new double[count], new double[count]);
            Arrays.setAll(circle.x, vertex -> -Math.cos(2 * Math.PI * vertex / count));
            Arrays.setAll(circle.y, vertex -> -Math.sin(2 * Math.PI * vertex / count));
            return circle;
        }
        return IntStream.range(0, count <= 50 ? 8 : 1)
                .mapToObj(seed -> descend(count, pairs, new Random(seed)))
                .min(Comparator.comparingDouble(layout -> layout.stress(pairs)))
                .orElseThrow()
                .level();
    }

    /** Vertices of different components are kept about as far apart as the farthest of one. */
    private static List<Pair> pairs(Graph graph) {

        int[][] distances = new int[graph.vertices()][];
        Arrays.setAll(distances, from -> new Structure(new RootedGraph(graph, from)).distances());
        double apart = 1.5
                + Arrays.stream(distances).flatMapToInt(Arrays::stream).max().orElse(0) * 0.7;
        List<Pair> pairs = new ArrayList<>();
        for (int a = 0; a < distances.length; a++) {
            for (int b = 0; b < a; b++) {
                pairs.add(new Pair(a, b, distances[a][b] < 0 ? apart : distances[a][b]));
            }
        }
        return pairs;
    }

    private static GraphLayout descend(int count, List<Pair> pairs, Random random) {
        double[] x = random.doubles(count).toArray();
        double[] y = random.doubles(count).toArray();
        double longest = pairs.stream().mapToDouble(Pair::distance).max().orElse(1);
        for (int round = 0; round < ROUNDS; round++) {
            double pace = longest * longest * Math.pow(0.01 / (longest * longest), round / (ROUNDS - 1.0));
            Collections.shuffle(pairs, random);
            for (Pair pair : pairs) {
                double dx = x[pair.a] - x[pair.b];
                double dy = y[pair.a] - y[pair.b];
                double now = Math.sqrt(dx * dx + dy * dy) + 1e-9;
                double share = Math.min(1, pace / (pair.distance * pair.distance)) * (now - pair.distance) / (2 * now);
                x[pair.a] -= share * dx;
                y[pair.a] -= share * dy;
                x[pair.b] += share * dx;
                y[pair.b] += share * dy;
            }
        }
        return new GraphLayout(x, y);
    }

    private double stress(List<Pair> pairs) {
        return pairs.stream()
                .mapToDouble(pair -> Math.hypot(x[pair.a] - x[pair.b], y[pair.a] - y[pair.b]) / pair.distance - 1)
                .map(error -> error * error)
                .sum();
    }

    /** Turned so that its long axis lies across the page. */
    private GraphLayout level() {
        double meanX = Arrays.stream(x).average().orElse(0);
        double meanY = Arrays.stream(y).average().orElse(0);
        double spread = 0;
        double slant = 0;
        for (int vertex = 0; vertex < x.length; vertex++) {
            spread += Math.pow(x[vertex] - meanX, 2) - Math.pow(y[vertex] - meanY, 2);
            slant += 2 * (x[vertex] - meanX) * (y[vertex] - meanY);
        }
        double angle = Math.atan2(slant, spread) / 2;
        GraphLayout turned = new GraphLayout(new double[x.length], new double[x.length]);
        Arrays.setAll(turned.x, vertex -> x[vertex] * Math.cos(angle) + y[vertex] * Math.sin(angle));
        Arrays.setAll(turned.y, vertex -> y[vertex] * Math.cos(angle) - x[vertex] * Math.sin(angle));
        return turned;
    }
}
