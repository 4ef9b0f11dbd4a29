package org.whowins.games.geography;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.whowins.game.Case;
import org.whowins.game.Picture;
import org.whowins.games.geography.picture.GraphPicture;

/** The start of rooted edge geography: both tokens on the root, and no edge used. */
public record RootedGraph(Graph graph, int root) implements Case {
    public RootedGraph {
        if (root < 0 || root >= graph.vertices()) {
            throw new IllegalArgumentException("no vertex " + root + " in a graph of " + graph.vertices());
        }
    }

    @Override
    public String toString() {
        return graph.edges() + " rooted at " + root;
    }

    @Override
    public Object json() {
        return new TreeMap<>(Map.of(
                "edges",
                graph.edges().stream().map(edge -> List.of(edge.a(), edge.b())).toList(),
                "root",
                root));
    }

    @Override
    public List<String> words() {
        return Stream.concat(graph.edges().stream().map(String::valueOf), Stream.of("root " + root))
                .toList();
    }

    @Override
    public Picture picture(IntPredicate changed) {
        return GraphPicture.of(this, changed);
    }
}
