package org.whowins.games.geography.picture;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.games.geography.Graph;
import org.whowins.games.geography.GraphShrinker;
import org.whowins.games.geography.RootedGraph;

/**
 * Draws how a rooted graph shrank. Each step renumbers the vertices, so a graph is compared with the one before through the
 * vertices' origins, and is mirrored to lie as that one did. A caption names only vertices of its own picture.
 */
public final class GraphSteps {
    private static final int MARGIN = 40;
    private static final int MOST_NAMED = 12;

    /** How one graph came from another: for each of its vertices, the number that it had. */
    private record Derivation(RootedGraph before, RootedGraph after, int[] origins) {
        static Optional<Derivation> between(RootedGraph before, RootedGraph after) {
            return GraphShrinker.origins(before, after).map(origins -> new Derivation(before, after, origins));
        }

        Derivation then(Derivation next) {
            return new Derivation(
                    before,
                    next.after,
                    Arrays.stream(next.origins).map(vertex -> origins[vertex]).toArray());
        }

        /** The shrinker's other steps all take something away. */
        boolean onlyRenumbers() {
            return lostVertices() == 0 && lostEdges() == 0;
        }

        int lostVertices() {
            return before.graph().vertices() - after.graph().vertices();
        }

        int lostEdges() {
            return before.graph().edges().size() - after.graph().edges().size();
        }

        boolean isNew(Graph.Edge edge) {
            return !neighbours(before, origins[edge.a()]).contains(origins[edge.b()]);
        }

        boolean lostANeighbour(int vertex) {
            List<Integer> kept = neighbours(after, vertex).stream()
                    .map(other -> origins[other])
                    .toList();
            return !kept.containsAll(neighbours(before, origins[vertex]));
        }

        String words() {
            StringJoiner gone = new StringJoiner(" and ");
            if (lostVertices() > 0) {
                gone.add(Counts.of(lostVertices(), "vertex", "vertices"));
            }
            if (lostEdges() > 0) {
                gone.add(Counts.of(lostEdges(), "edge"));
            }
            return gone + " fewer."
                    + listed(
                            "Vertices that lost a neighbour",
                            IntStream.range(0, origins.length)
                                    .filter(this::lostANeighbour)
                                    .boxed())
                    + listed("New edges", after.graph().edges().stream().filter(this::isNew))
                    + (after.free() || origins[after.root()] == before.root()
                            ? ""
                            : " The root moved to " + after.root() + ".");
        }
    }

    /** The graph with this index in the trace, and how it came about if that is known. */
    private record Stop(int index, Optional<Derivation> derivation) {}

    private GraphSteps() {}

    public static List<Case.Step> of(List<RootedGraph> trace) {
        List<Case.Step> steps = new ArrayList<>();
        GraphDrawing drawing = null;
        for (Stop stop : stops(trace)) {
            RootedGraph rooted = trace.get(stop.index);
            int[] origins = stop.derivation.map(Derivation::origins).orElse(null);
            drawing = GraphDrawing.canDraw(rooted.graph())
                    ? new GraphDrawing(
                            rooted.graph(),
                            Picture.WIDTH,
                            Picture.HEIGHT,
                            MARGIN,
                            origins == null ? null : drawing,
                            origins)
                    : null;
            steps.add(new Case.Step(
                    stop.index,
                    picture(rooted, drawing, stop.derivation),
                    stop.derivation.map(Derivation::words).orElse("")));
        }
        return steps;
    }

    /** A step that only renumbers would show no change, so it becomes part of the step before it. */
    private static List<Stop> stops(List<RootedGraph> trace) {
        Deque<Stop> stops = new ArrayDeque<>(List.of(new Stop(0, Optional.empty())));
        for (int index = 1; index < trace.size(); index++) {
            Optional<Derivation> step = Derivation.between(trace.get(index - 1), trace.get(index));
            if (step.filter(Derivation::onlyRenumbers).isPresent()) {
                stops.add(new Stop(index, stops.removeLast().derivation.map(earlier -> earlier.then(step.get()))));
            } else {
                stops.add(new Stop(index, step));
            }
        }
        return List.copyOf(stops);
    }

    private static List<Integer> neighbours(RootedGraph rooted, int vertex) {
        return rooted.graph().edges().stream()
                .filter(edge -> edge.touches(vertex))
                .map(edge -> edge.across(vertex))
                .toList();
    }

    private static String listed(String title, Stream<?> items) {
        List<String> all = items.map(String::valueOf).toList();
        return all.isEmpty()
                ? ""
                : " " + title + ": " + String.join(", ", all.subList(0, Math.min(all.size(), MOST_NAMED)))
                        + (all.size() > MOST_NAMED ? " and " + (all.size() - MOST_NAMED) + " more." : ".");
    }

    /** @param drawing null if the graph is too large */
    private static Picture picture(RootedGraph rooted, GraphDrawing drawing, Optional<Derivation> step) {
        Picture picture = new Picture();
        if (drawing == null) {
            picture.text("note", Picture.WIDTH / 2.0, Picture.HEIGHT / 2.0, "too large to draw");
            return picture;
        }
        if (!rooted.free()) {
            picture.explain("edited", "the root, where both tokens start");
        }
        List<String> outlines = drawing.outlines();
        for (int index = 0; step.isPresent() && index < outlines.size(); index++) {
            if (step.get().isNew(rooted.graph().edges().get(index))) {
                picture.path("halo", "%s", outlines.get(index));
            }
        }
        outlines.forEach(outline -> picture.path("edge", "%s", outline));
        for (int vertex = 0; vertex < rooted.graph().vertices(); vertex++) {
            boolean touched = step.isPresent() && step.get().lostANeighbour(vertex);
            String style = "cell" + (touched ? " changed" : "") + (vertex == rooted.start() ? " edited" : "");
            picture.dot(style, drawing.x(vertex), drawing.y(vertex), GraphDrawing.RADIUS);
            picture.text("label", drawing.x(vertex), drawing.y(vertex), Integer.toString(vertex));
        }
        if (step.isPresent()) {
            picture.explain("changed", "a vertex that lost a neighbour, or a new edge");
            picture.explain("", "Each step numbers the vertices afresh.");
        }
        return picture;
    }
}
