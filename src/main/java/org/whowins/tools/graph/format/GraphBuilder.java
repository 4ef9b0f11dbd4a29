package org.whowins.tools.graph.format;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.LongStream;
import org.whowins.core.model.Counts;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** Collects a graph whose vertices have names. They are numbered in the order in which they first appear. */
final class GraphBuilder {
    private static final int MOST_NUMBERED = 2_000_000;

    private final Map<Graph.Edge, Long> firstLines = new HashMap<>();
    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final Labels labels = new Labels();
    private final List<Graph.Edge> edges = new ArrayList<>();
    private final Set<String> notes = new LinkedHashSet<>();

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

    /** Adds a vertex that the file lists under an id of its own. */
    int declare(String id, long line) {
        if (has(id)) {
            throw Refusals.at(line, "a second node has the id " + Refusals.quoted(id));
        }
        return vertex(id);
    }

    void label(Labels.Kind kind, int vertex, String text) {
        labels.put(kind, vertex, text);
    }

    /** Adds an edge between declared vertices. */
    void join(Link link) {
        for (String end : List.of(link.source(), link.target())) {
            if (!has(end)) {
                throw Refusals.at(link.line(), "an edge ends at " + Refusals.quoted(end) + ", which is no node's id");
            }
        }
        edge(vertex(link.source()), vertex(link.target()));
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
                            + Refusals.SAY_REPEATS);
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

    /** The {@link #numbered} vertex that a cell names. */
    int numberedIn(TextLine row, int column) {
        String name = Long.toString(row.count(column));
        if (!has(name)) {
            throw BadInput.atLine(
                    row.line(),
                    "an edge ends at " + Refusals.quoted(name) + ", which is none of the "
                            + Counts.of(numbers.size(), "vertex", "vertices"));
        }
        return vertex(name);
    }

    void note(String note) {
        notes.add(note);
    }

    /** With the ids as names. */
    NamedGraph build(String title, long line) {
        return build(title, line, List.of());
    }

    /** @param naming the kinds of label that hold the user's names, the likeliest first, in a file whose ids a program made up */
    NamedGraph build(String title, long line, List<Labels.Kind> naming) {
        Optional<List<String>> complete = labels.complete(naming, numbers.size());
        List<String> names = complete.orElseGet(this::names);
        if (complete.isEmpty() && labels.hasAny(naming)) {
            names = labels.partial(naming, names);
            note("some vertices have no label of their own, so " + (names.equals(names()) ? "all" : "they")
                    + " go by their ids");
        }
        Map<String, Integer> aliases = labels.aliases();
        aliases.putAll(numbers);
        List<String> said = notes.isEmpty() ? List.of() : List.of(String.join("; ", notes));
        return new NamedGraph(new Graph(numbers.size(), edges), names, title, line, aliases, said);
    }
}
