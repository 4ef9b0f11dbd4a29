package org.whowins.tools.graph.format;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.whowins.games.geography.Graph;

/**
 * A graph as its file has it.
 *
 * @param names one for each vertex, all different
 * @param title the graph6 or sparse6 text, or the name that the file gives the graph; may be empty
 * @param line where the graph starts
 * @param aliases further names of vertices: labels where the names are ids, and ids where they are labels
 * @param notes what the reader left out or took for granted, in words for the user
 */
public record NamedGraph(
        Graph graph, List<String> names, String title, long line, Map<String, Integer> aliases, List<String> notes) {

    public NamedGraph(Graph graph, List<String> names, String title, long line) {
        this(graph, names, title, line, Map.of(), List.of());
    }

    public OptionalInt vertex(String name) {
        int vertex = names.indexOf(name);
        if (vertex < 0) {
            vertex = names.indexOf(GraphBuilder.composed(name));
        }
        if (vertex < 0) {
            vertex = aliases.getOrDefault(name, -1);
        }
        return vertex < 0 ? OptionalInt.empty() : OptionalInt.of(vertex);
    }

    /** The same with one edge for each set of parallel ones. */
    NamedGraph merged() {
        List<Graph.Edge> edges =
                graph.edges().stream().map(Graph.Edge::ascending).distinct().toList();
        return new NamedGraph(new Graph(graph.vertices(), edges), names, title, line, aliases, notes);
    }

    /** The notes are one line. */
    NamedGraph noting(String note) {
        return new NamedGraph(
                graph,
                names,
                title,
                line,
                aliases,
                List.of(notes.isEmpty() ? note : String.join("; ", notes) + "; " + note));
    }
}
