package org.whowins.games.geography.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whowins.games.geography.Graph;

/** Collects a graph whose vertices have names. They are numbered in the order in which they first appear. */
final class GraphBuilder {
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

    void note(String note) {
        notes.add(note);
    }

    /** @param preferLabels whether the labels become the names, provided that each vertex has one of its own */
    NamedGraph build(String title, long line, boolean preferLabels) {
        Graph graph = new Graph(numbers.size(), edges);
        Map<String, Integer> byLabel = new HashMap<>();
        labels.forEach((vertex, label) -> byLabel.merge(label, vertex, (one, other) -> -1));
        byLabel.values().removeIf(vertex -> vertex < 0);
        if (preferLabels && byLabel.size() == numbers.size()) {
            List<String> names = numbers.values().stream().map(labels::get).toList();
            return new NamedGraph(graph, names, title, line, numbers, notes);
        }
        return new NamedGraph(graph, names(), title, line, byLabel, notes);
    }
}
