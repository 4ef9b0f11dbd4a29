package org.whowins.tools.graph;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.report.Json;
import org.whowins.core.shrink.Failure;
import org.whowins.games.geography.RootedGraph;
import org.whowins.tools.graph.format.NamedGraph;

/**
 * A start on which a rule fails.
 *
 * @param place where its graph is in the stream
 */
record Mismatch(NamedGraph named, String place, Failure<RootedGraph> failure) {
    static final Comparator<Mismatch> SMALLEST_FIRST =
            Comparator.comparingInt(Mismatch::edges).thenComparingInt(Mismatch::vertices);

    int edges() {
        return named.graph().edges().size();
    }

    int vertices() {
        return named.graph().vertices();
    }

    /** Null for the free start. */
    String rootName() {
        return failure.position().free()
                ? null
                : named.names().get(failure.position().root());
    }

    /** Which vertex has which number, unless the names are those numbers. */
    String legend() {
        List<String> names = named.names();
        if (IntStream.range(0, vertices()).allMatch(vertex -> names.get(vertex).equals(Integer.toString(vertex)))) {
            return "";
        }
        return IntStream.range(0, vertices())
                .mapToObj(vertex -> vertex + " = " + names.get(vertex))
                .collect(Collectors.joining(", ", " Its vertices are numbered ", "."));
    }

    ObjectNode json() {
        return Json.object()
                .put("graph", named.title())
                .put("inputLine", named.line())
                .put("root", rootName())
                .put("vertices", vertices())
                .put("edges", edges());
    }

    @Override
    public String toString() {
        return place + (rootName() == null ? "" : ", rooted at '" + rootName() + "'");
    }
}
