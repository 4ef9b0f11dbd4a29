package org.whowins.games.geography.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.whowins.games.geography.Graph;

/** A graph fitted to a canvas: a point for each vertex, and an SVG path for each edge, no two of them alike. */
public final class GraphDrawing {
    public static final int RADIUS = 12;

    private static final int MOST_VERTICES = 500;
    private static final int MOST_EDGES = 3000;
    private static final double LONGEST_UNIT = 150;
    private static final double NEAREST = 2.5 * RADIUS;
    private static final double BEND = 36;

    private final Graph graph;
    private final double[] x;
    private final double[] y;
    private final List<String> outlines = new ArrayList<>();
    private final List<double[]> middles = new ArrayList<>();

    /** @param margin the room left round the vertices, for loops and names */
    public GraphDrawing(Graph graph, int width, int height, int margin) {
        this(graph, width, height, margin, null, null);
    }

    /**
     * @param earlier a drawing to lie like, or null
     * @param origins for each vertex, its number in that drawing
     */
    GraphDrawing(Graph graph, int width, int height, int margin, GraphDrawing earlier, int[] origins) {
        this.graph = graph;
        GraphLayout layout = GraphLayout.of(graph);
        DoubleSummaryStatistics across = Arrays.stream(layout.x()).summaryStatistics();
        DoubleSummaryStatistics down = Arrays.stream(layout.y()).summaryStatistics();
        double scale = Math.min(
                LONGEST_UNIT,
                Math.min(
                        (width - 2 * margin) / (across.getMax() - across.getMin()),
                        (height - 2 * margin) / (down.getMax() - down.getMin())));
        x = centred(layout.x(), across, scale, width);
        y = centred(layout.y(), down, scale, height);
        if (earlier != null) {
            mirror(x, earlier.x, origins, width);
            mirror(y, earlier.y, origins, height);
        }
        spread();
        Map<Graph.Edge, List<Integer>> parallel = new HashMap<>();
        for (int index = 0; index < graph.edges().size(); index++) {
            parallel.computeIfAbsent(ends(index), pair -> new ArrayList<>()).add(index);
        }
        for (int index = 0; index < graph.edges().size(); index++) {
            Graph.Edge edge = ends(index);
            int rank = parallel.get(edge).indexOf(index);
            int count = parallel.get(edge).size();
            outlines.add(edge.a() == edge.b() ? loop(edge.a(), rank, count) : arc(edge, rank, count));
        }
    }

    public static boolean canDraw(Graph graph) {
        return graph.vertices() <= MOST_VERTICES && graph.edges().size() <= MOST_EDGES;
    }

    /** A canvas on which the graph has room. */
    public static int widthFor(Graph graph) {
        return (int) Math.max(420, 95 * Math.sqrt(graph.vertices()));
    }

    /** The x and y of the middle of an edge. */
    public double[] middle(int edge) {
        return middles.get(edge).clone();
    }

    public double x(int vertex) {
        return x[vertex];
    }

    public double y(int vertex) {
        return y[vertex];
    }

    public List<String> outlines() {
        return List.copyOf(outlines);
    }

    private static double[] centred(double[] places, DoubleSummaryStatistics range, double scale, int room) {
        double middle = (range.getMax() + range.getMin()) / 2;
        return Arrays.stream(places)
                .map(place -> room / 2.0 + (place - middle) * scale)
                .toArray();
    }

    private static void mirror(double[] places, double[] earlier, int[] origins, int room) {
        double mean = Arrays.stream(places).average().orElse(0);
        if (IntStream.range(0, places.length)
                        .mapToDouble(vertex -> (places[vertex] - mean) * earlier[origins[vertex]])
                        .sum()
                < 0) {
            Arrays.setAll(places, vertex -> room - places[vertex]);
        }
    }

    /** Vertices with the same neighbours land on one another. */
    private void spread() {
        for (int round = 0; round < 20; round++) {
            for (int a = 0; a < x.length; a++) {
                for (int b = 0; b < a; b++) {
                    double dx = x[a] - x[b] + 1e-6;
                    double dy = y[a] - y[b];
                    double push = Math.max(0, (NEAREST / Math.sqrt(dx * dx + dy * dy) - 1) / 2);
                    x[a] += push * dx;
                    y[a] += push * dy;
                    x[b] -= push * dx;
                    y[b] -= push * dy;
                }
            }
        }
    }

    private Graph.Edge ends(int index) {
        return graph.edges().get(index).ascending();
    }

    /** Parallel edges fan out, and a single one bends if it would seem to stop at a vertex on its way. */
    private String arc(Graph.Edge edge, int rank, int count) {
        int a = edge.a();
        int b = edge.b();
        double length = Math.hypot(x[b] - x[a], y[b] - y[a]) + 1e-9;
        double sideX = (y[a] - y[b]) / length;
        double sideY = (x[b] - x[a]) / length;
        double bend = (rank - (count - 1) / 2.0) * Math.min(BEND, 4 * BEND / count);
        for (int vertex = 0; vertex < x.length && count == 1 && bend == 0; vertex++) {
            double aside = (x[vertex] - x[a]) * sideX + (y[vertex] - y[a]) * sideY;
            double along = (x[vertex] - x[a]) * sideY - (y[vertex] - y[a]) * sideX;
            if (Math.abs(aside) < RADIUS && along > RADIUS && along < length - RADIUS) {
                bend = aside > 0 ? -BEND : BEND;
            }
        }
        middles.add(new double[] {(x[a] + x[b] + bend * sideX) / 2, (y[a] + y[b] + bend * sideY) / 2});
        return path(
                "M%.1f %.1fQ%.1f %.1f %.1f %.1f",
                x[a], y[a], (x[a] + x[b]) / 2 + bend * sideX, (y[a] + y[b]) / 2 + bend * sideY, x[b], y[b]);
    }

    /** Loops point away from the vertex's neighbours. */
    private String loop(int vertex, int rank, int count) {
        int[] neighbours = IntStream.range(0, graph.edges().size())
                .filter(index -> ends(index).touches(vertex))
                .map(index -> ends(index).across(vertex))
                .toArray();
        double awayX =
                Arrays.stream(neighbours).mapToDouble(far -> x[vertex] - x[far]).sum();
        double awayY =
                Arrays.stream(neighbours).mapToDouble(far -> y[vertex] - y[far]).sum();
        double angle = Math.atan2(awayY - 1, awayX) + (rank - (count - 1) / 2.0) * Math.min(1.1, 2 * Math.PI / count);
        double reach = 5 * RADIUS;
        double far = 0.75 * reach * Math.cos(0.6);
        middles.add(new double[] {x[vertex] + far * Math.cos(angle), y[vertex] + far * Math.sin(angle)});
        return path(
                "M%.1f %.1fC%.1f %.1f %.1f %.1f %1$.1f %2$.1f",
                x[vertex],
                y[vertex],
                x[vertex] + reach * Math.cos(angle - 0.6),
                y[vertex] + reach * Math.sin(angle - 0.6),
                x[vertex] + reach * Math.cos(angle + 0.6),
                y[vertex] + reach * Math.sin(angle + 0.6));
    }

    private static String path(String format, Object... numbers) {
        return String.format(Locale.ROOT, format, numbers);
    }
}
