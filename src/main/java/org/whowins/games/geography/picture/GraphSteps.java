package org.whowins.games.geography.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.GraphShrinker;
import org.whowins.games.geography.RootedGraph;

/**
 * Draws how a rooted graph shrank. Each step renumbers the vertices, so it is compared with the one before through the
 * vertices' origins, and is mirrored to lie as that one did.
 */
public final class GraphSteps {
    private static final int MARGIN = 40;
    private static final int MOST_NAMED = 12;

    private GraphSteps() {}

    public static List<Case.Step> of(List<RootedGraph> trace) {
        List<Case.Step> steps = new ArrayList<>();
        GraphDrawing earlier = null;
        for (int step = 0; step < trace.size(); step++) {
            RootedGraph now = trace.get(step);
            int[] origins = step == 0
                    ? null
                    : GraphShrinker.origins(trace.get(step - 1), now).orElse(null);
            List<Graph.Edge> before = origins == null
                    ? null
                    : trace.get(step - 1).graph().edges().stream()
                            .map(Graph.Edge::ascending)
                            .toList();
            List<Graph.Edge> after = now.graph().edges().stream()
                    .map(edge ->
                            origins == null ? edge : new Graph.Edge(origins[edge.a()], origins[edge.b()]).ascending())
                    .toList();
            GraphDrawing drawing = GraphDrawing.canDraw(now.graph())
                    ? new GraphDrawing(
                            now.graph(),
                            Picture.WIDTH,
                            Picture.HEIGHT,
                            MARGIN,
                            origins == null ? null : earlier,
                            origins)
                    : null;
            steps.add(new Case.Step(
                    picture(now, drawing, edge -> before != null && !before.contains(after.get(edge))),
                    origins == null
                            ? (step == 0 ? "" : "It is not derived from the graph before.")
                            : change(
                                    trace.get(step - 1),
                                    now,
                                    origins,
                                    before.stream().filter(edge -> !after.contains(edge)))));
            earlier = drawing;
        }
        return steps;
    }

    private static String change(RootedGraph before, RootedGraph now, int[] origins, Stream<Graph.Edge> gone) {
        return (listed(
                                "Vertices deleted, or merged into a neighbour",
                                IntStream.range(0, before.graph().vertices())
                                        .filter(vertex -> Arrays.stream(origins).noneMatch(origin -> origin == vertex))
                                        .boxed())
                        + listed("Edges gone", gone)
                        + listed(
                                "The root is now",
                                Stream.of(origins[now.root()]).filter(root -> !now.free() && root != before.root()))
                        + listed(
                                "Then renumbered",
                                IntStream.range(0, origins.length)
                                        .filter(vertex -> origins[vertex] != vertex)
                                        .mapToObj(vertex -> origins[vertex] + "\u2192" + vertex)))
                .strip();
    }

    private static String listed(String title, Stream<?> items) {
        List<String> all = items.map(String::valueOf).toList();
        return all.isEmpty()
                ? ""
                : title + ": " + String.join(", ", all.subList(0, Math.min(all.size(), MOST_NAMED)))
                        + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more. " : ". ");
    }

    private static Picture picture(RootedGraph rooted, GraphDrawing drawing, IntPredicate isNew) {
        Picture picture = new Picture();
        if (drawing == null) {
            picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT / 2.0, "too large to draw");
            return picture;
        }
        List<String> outlines = drawing.outlines();
        IntStream.range(0, outlines.size())
                .filter(isNew)
                .forEach(index -> picture.path("halo", "%s", outlines.get(index)));
        outlines.forEach(outline -> picture.path("edge", "%s", outline));
        for (int vertex = 0; vertex < rooted.graph().vertices(); vertex++) {
            picture.dot(
                    vertex == rooted.start() ? "cell edited" : "cell",
                    drawing.x(vertex),
                    drawing.y(vertex),
                    GraphDrawing.RADIUS);
            picture.text("label", drawing.x(vertex), drawing.y(vertex), Integer.toString(vertex));
        }
        return picture;
    }
}
