package org.whowins.tools.graph.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.whowins.core.model.Counts;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** Collects a graph whose vertices have names. They are numbered in the order in which they first appear. */
final class GraphBuilder {
    private static final int MOST_NUMBERED = 2_000_000;

    private final Map<Graph.Edge, Long> firstLines = new HashMap<>();
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final Map<Integer, String> labels = new HashMap<>();
    private final List<Graph.Edge> edges = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /** An accent may be saved with its letter or after it, and both look the same. */
    static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    int vertex(String name) {
        return numbers.computeIfAbsent(composed(name), unknown -> numbers.size());
    }

    boolean has(String name) {
        return numbers.containsKey(composed(name));
    }

    List<String> names() {
        return List.copyOf(numbers.keySet());
    }

    void label(int vertex, String label) {
        if (!label.isBlank()) {
            labels.put(vertex, composed(label.strip()));
        }
    }

    void edge(int a, int b) {
        edges.add(new Graph.Edge(a, b));
    }

    /** For a format that does not say whether a pair that is named twice is two edges. */
    void listedEdge(int a, int b, long line, Repeats repeats) {
        Long earlier = firstLines.putIfAbsent(new Graph.Edge(a, b).ascending(), line);
        if (earlier != null && repeats == Repeats.ASK) {
            throw BadInput.atLine(
                    line,
                    Refusals.quoted(names().get(a)) + " and " + Refusals.quoted(names().get(b))
                            + " were joined on line " + earlier
                            + " already, and a second edge changes the game; say --repeats keep for parallel edges, or --repeats merge for one");
        }
        edge(a, b);
    }

    int edges() {
        return edges.size();
    }

    /** Adds the vertices with so many numbers from {@code first} on. */
    GraphBuilder numbered(int first, long count, long line) {
        if (count > MOST_NUMBERED) {
            throw BadInput.atLine(
                    line, "it claims " + Counts.of(count) + " vertices, and the most is " + Counts.of(MOST_NUMBERED));
        }
        LongStream.range(first, first + count).forEach(number -> vertex(Long.toString(number)));
        return this;
    }

    /** A vertex that the file must have listed. */
    int listed(String name, long line) {
        if (!has(name)) {
            throw BadInput.atLine(
                    line,
                    "an edge ends at " + Refusals.quoted(name) + ", which is none of the "
                            + Counts.of(numbers.size(), "vertex", "vertices"));
        }
        return vertex(name);
    }

    void note(String note) {
        notes.add(note);
    }

    /** @param preferLabels whether the labels become the names, provided that each vertex has one of its own */
    NamedGraph build(String title, long line, boolean preferLabels) {
        Graph graph = new Graph(numbers.size(), edges);
        List<String> said = notes.isEmpty() ? List.of() : List.of(String.join("; ", notes));
        Map<String, Integer> byLabel = new HashMap<>();
        labels.forEach((vertex, label) -> byLabel.merge(label, vertex, (one, other) -> -1));
        byLabel.values().removeIf(vertex -> vertex < 0);
        if (preferLabels && byLabel.size() == numbers.size()) {
            List<String> names = numbers.values().stream().map(labels::get).toList();
            return new NamedGraph(graph, names, title, line, numbers, said);
        }
        return new NamedGraph(graph, names(), title, line, byLabel, said);
    }
}
