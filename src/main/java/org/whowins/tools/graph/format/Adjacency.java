package org.whowins.tools.graph.format;

import java.util.LinkedHashMap;
import java.util.Map;
import org.whowins.core.model.Counts;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** The entries of an adjacency matrix that are not zero. Each is a weight, or with {@code --repeats keep} a count of edges. */
final class Adjacency {
    private static final int MOST_PARALLEL_EDGES = 1_000_000;

    private record Entry(double value, long line) {}

    private final Map<Graph.Edge, Entry> entries = new LinkedHashMap<>();
    private final Repeats repeats;

    Adjacency(Repeats repeats) {
        this.repeats = repeats;
    }

    /** Entries for one place add up, as they do in SciPy. */
    void add(int row, int column, double value, long line) {
        if (value == 0) {
            return;
        }
        Graph.Edge place = new Graph.Edge(row, column);
        Entry earlier = entries.get(place);
        if (earlier != null && repeats == Repeats.ASK) {
            throw BadInput.atLine(line, "this entry was given on line " + earlier.line + Refusals.SAY_REPEATS);
        }
        if (repeats == Repeats.KEEP && (value < 0 || value != Math.rint(value))) {
            throw BadInput.atLine(
                    line,
                    "--repeats keep reads an entry as a count of edges, which " + value
                            + " is not; leave the option out");
        }
        entries.put(place, new Entry(earlier == null ? value : earlier.value + value, line));
    }

    /** @throws BadInput if the matrix is not symmetric, and so is a directed graph */
    void addEdgesTo(GraphBuilder graph) {
        entries.forEach((edge, entry) -> {
            Entry back = entries.get(new Graph.Edge(edge.b(), edge.a()));
            if (back == null || copies(back) != copies(entry)) {
                throw Refusals.directed(
                        entry.line,
                        Refusals.quoted(graph.names().get(edge.a())) + " is joined to "
                                + Refusals.quoted(graph.names().get(edge.b())) + ", and not "
                                + (back == null ? "" : "as often ") + "the other way");
            }
            if (edge.a() <= edge.b()) {
                addCopies(edge, entry, graph);
            }
        });
    }

    private void addCopies(Graph.Edge edge, Entry entry, GraphBuilder graph) {
        if (copies(entry) > 1 && copies(entry) > MOST_PARALLEL_EDGES - graph.edges()) {
            throw BadInput.atLine(
                    entry.line, "as counts, the entries come to more than " + Counts.of(MOST_PARALLEL_EDGES, "edge"));
        }
        for (long copy = 0; copy < copies(entry); copy++) {
            graph.edge(edge.a(), edge.b());
        }
        if (repeats == Repeats.ASK && entry.value != 1) {
            graph.note("each entry but 0 is read as one edge; --repeats keep reads it as a count of edges");
        }
        if (edge.a() == edge.b() && copies(entry) % 2 == 0) {
            graph.note(
                    "an entry on the diagonal is read as that many loops, as networkx writes it; igraph writes twice the number");
        }
    }

    private long copies(Entry entry) {
        return repeats == Repeats.KEEP ? (long) entry.value : 1;
    }
}
