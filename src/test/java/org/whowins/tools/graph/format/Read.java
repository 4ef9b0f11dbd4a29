package org.whowins.tools.graph.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;

/** Reads a text as it would come through a pipe, without a name. */
final class Read {
    private Read() {}

    static List<NamedGraph> all(byte[] bytes, Repeats repeats) {
        try {
            GraphStream stream = GraphStream.open(new ByteArrayInputStream(bytes), null, new Reading(repeats, null));
            List<NamedGraph> graphs = new ArrayList<>();
            for (NamedGraph graph = stream.next(); graph != null; graph = stream.next()) {
                graphs.add(graph);
            }
            return graphs;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<NamedGraph> all(String text) {
        return all(text.getBytes(StandardCharsets.UTF_8), Repeats.ASK);
    }

    static NamedGraph one(String text) {
        List<NamedGraph> graphs = all(text);
        assertEquals(1, graphs.size(), text);
        return graphs.get(0);
    }

    /** The edges and the isolated vertices by name, sorted, as in {@code a-b b-c d}. */
    static String words(NamedGraph named) {
        Stream<String> edges = named.graph().edges().stream()
                .map(edge -> Stream.of(edge.a(), edge.b())
                        .map(named.names()::get)
                        .sorted()
                        .collect(Collectors.joining("-")));
        Stream<String> isolated = IntStream.range(0, named.graph().vertices())
                .filter(vertex -> named.graph().edges().stream().noneMatch(edge -> edge.touches(vertex)))
                .mapToObj(named.names()::get);
        return Stream.concat(edges, isolated).sorted().collect(Collectors.joining(" "));
    }

    static void gives(String expected, String text) {
        assertEquals(expected, all(text).stream().map(Read::words).collect(Collectors.joining(" / ")), text);
    }

    static void refuses(String text, int line, String cause) {
        String message = assertThrows(BadInput.class, () -> all(text), text).getMessage();
        assertTrue(message.startsWith(line == 0 ? "the " : "line " + line + ": ") && message.contains(cause), message);
    }
}
