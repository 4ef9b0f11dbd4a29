package org.whowins.games.geography;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.model.Picture;
import org.whowins.games.geography.picture.GraphSteps;

/**
 * The start of edge geography: no edge used, and both tokens on the root.
 *
 * @param free whether each player starts with any edge instead, so that the root means nothing
 */
public record RootedGraph(Graph graph, int root, boolean free) implements Case {
    public RootedGraph(Graph graph, int root) {
        this(graph, root, false);
    }

    /** The root, or {@code Geography.UNPLACED}. */
    public int start() {
        return free ? Geography.UNPLACED : root;
    }

    public RootedGraph {
        if (root < 0 || root >= graph.vertices()) {
            throw new IllegalArgumentException("no vertex " + root + " in a graph of " + graph.vertices());
        }
    }

    @Override
    public String toString() {
        return graph.edges() + (free ? " with a free start" : " rooted at " + root);
    }

    @Override
    public Object json() {
        Map<String, Object> json = new TreeMap<>();
        json.put(
                "edges",
                graph.edges().stream().map(edge -> List.of(edge.a(), edge.b())).toList());
        json.put("root", free ? null : root);
        return json;
    }

    @Override
    public List<String> words() {
        return Stream.concat(
                        graph.edges().stream().map(String::valueOf), Stream.of(free ? "free start" : "root " + root))
                .toList();
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return GraphSteps.of(List.of(this)).get(0).picture();
    }

    @Override
    public List<Step> steps(List<Case> trace) {
        return GraphSteps.of(trace.stream().map(RootedGraph.class::cast).toList());
    }
}
