package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** Graphs that each have a line {@code n m}, perhaps with more numbers, and then the edges, with a count of tests before them or {@code 0 0} after. */
final class ContestReader {
    /** With fewer edges to a graph, too many edge lists would pass for a contest's input. */
    private static final int FEWEST_TELLING_EDGES = 2;

    private ContestReader() {}

    static List<NamedGraph> read(String text) {
        return read(Words.rows(text, "a contest's graph"));
    }

    /** Whether the rows are such graphs, or one graph and then something else that a problem gives, such as a root or queries. */
    static boolean mayBe(List<TextLine> rows) {
        try {
            List<TextLine> body = rows.subList(isCounted(rows) ? 1 : 0, rows.size());
            Graph first = first(body).graph();
            List<TextLine> rest = body.subList(1 + first.edges().size(), body.size());
            if (first.edges().size() >= FEWEST_TELLING_EDGES
                    && (isAppendix(rest, body.get(1), first.vertices()) || announces(body.get(0), rest))) {
                return true;
            }
            List<NamedGraph> graphs = read(rows);
            return graphs.stream().mapToInt(read -> read.graph().edges().size()).sum()
                    >= FEWEST_TELLING_EDGES * Math.max(1, graphs.size());
        } catch (BadInput other) {
            return false;
        }
    }

    /** As {@code n m q} announces the queries, which may look like edges. */
    private static boolean announces(TextLine head, List<TextLine> rest) {
        return head.cells().stream().skip(2).anyMatch(String.valueOf(rest.size())::equals);
    }

    /** It does not begin like an edge, or it is one line of vertices, such as a start and a goal. */
    private static boolean isAppendix(List<TextLine> rest, TextLine edge, int vertices) {
        if (rest.isEmpty()) {
            return false;
        }
        TextLine next = rest.get(0);
        return next.cells().size() != edge.cells().size()
                || rest.size() == 1 && Math.max(next.count(0), next.count(1)) <= vertices;
    }

    private static List<NamedGraph> read(List<TextLine> rows) {
        List<NamedGraph> graphs = new ArrayList<>();
        List<TextLine> rest = rows.subList(isCounted(rows) ? 1 : 0, rows.size());
        while (!rest.isEmpty()
                && !(rest.size() == 1 && rest.get(0).cells().stream().allMatch("0"::equals))) {
            NamedGraph graph = first(rest);
            rest = rest.subList(1 + graph.graph().edges().size(), rest.size());
            if (rest.size() == 1 && rest.get(0).cells().size() == 1) {
                graph = graph.noting("skipped line " + rest.get(0).line() + ", " + rest.get(0)
                        + ", which follows the last edge; --root names a root");
                rest = List.of();
            }
            graphs.add(graph);
        }
        if (isCounted(rows)) {
            rows.get(0).requireCount(rows.get(0).count(0), graphs.size(), "graphs");
        }
        return graphs;
    }

    private static boolean isCounted(List<TextLine> rows) {
        return rows.size() > 1 && rows.get(0).cells().size() == 1;
    }

    /** The graph with which the rows begin. Its vertices count from 0 if an edge names 0, and otherwise from 1. */
    private static NamedGraph first(List<TextLine> rows) {
        TextLine head = rows.get(0);
        List<TextLine> edges = rows.subList(1, (int) Math.min(rows.size(), 1 + head.count(1)));
        head.requireCount(head.count(1), edges.size(), "edges");
        boolean fromZero = edges.stream().anyMatch(row -> row.count(0) == 0 || row.count(1) == 0);
        GraphBuilder graph = new GraphBuilder().numbered(fromZero ? 0 : 1, head.count(0), head.line());
        edges.forEach(row -> graph.edge(graph.numberedIn(row, 0), graph.numberedIn(row, 1)));
        NamedGraph built = graph.build("", head.line());
        return head.cells().size() <= 2
                ? built
                : built.noting("skipped what follows the two counts on line " + head.line() + "; --root names a root");
    }
}
