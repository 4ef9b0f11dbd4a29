package org.whowins.games.geography;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * Every connected simple rooted graph of a few edges, once up to isomorphism. Each has an edge on a cycle or a leaf that
 * is not the root, so each comes from a smaller one by a new edge or a new leaf.
 */
public final class SmallGraphs {
    public static final int MOST_EDGES = Labelling.MOST_VERTICES - 1;

    private record Form(int vertices, long code) {}

    private static final Comparator<Form> ORDER =
            Comparator.comparingInt(Form::vertices).thenComparingLong(Form::code);

    private SmallGraphs() {}

    /**
     * Offers them in their {@link Labelling}, by edges and then by vertices, until the visitor returns false.
     *
     * @return whether the visitor ended it
     */
    public static boolean visit(Predicate<RootedGraph> visitor) {
        List<RootedGraph> level = List.of(Labelling.graph(1, 0));
        for (int edges = 0; level.stream().allMatch(visitor); edges++) {
            if (edges == MOST_EDGES) {
                return false;
            }
            level = withOneMoreEdge(level);
        }
        return true;
    }

    private static List<RootedGraph> withOneMoreEdge(List<RootedGraph> level) {
        SortedSet<Form> forms = new TreeSet<>(ORDER);
        for (RootedGraph rooted : level) {
            Graph graph = rooted.graph();
            for (int later = 1; later <= graph.vertices(); later++) {
                for (int earlier = 0; earlier < later; earlier++) {
                    Graph.Edge edge = new Graph.Edge(earlier, later);
                    if (!graph.edges().contains(edge)) {
                        List<Graph.Edge> edges = new ArrayList<>(graph.edges());
                        edges.add(edge);
                        int vertices = Math.max(graph.vertices(), later + 1);
                        forms.add(new Form(vertices, Labelling.code(new RootedGraph(new Graph(vertices, edges), 0))));
                    }
                }
            }
        }
        return forms.stream()
                .map(form -> Labelling.graph(form.vertices(), form.code()))
                .toList();
    }
}
