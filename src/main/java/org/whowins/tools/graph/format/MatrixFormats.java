package org.whowins.tools.graph.format;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.whowins.core.text.BadInput;
import org.whowins.games.geography.Graph;

/** The formats that give an adjacency matrix, sparse or dense. One that is not symmetric is a directed graph. */
final class MatrixFormats {
    private MatrixFormats() {}

    /** The entries that are not zero, each with its line. */
    private static final class Entries {
        private final Map<Graph.Edge, Long> lines = new LinkedHashMap<>();

        void add(int row, int column, long line) {
            if (lines.put(new Graph.Edge(row, column), line) != null) {
                throw BadInput.atLine(line, "this entry was given before");
            }
        }

        void addTo(GraphBuilder graph) {
            lines.forEach((edge, line) -> {
                if (!lines.containsKey(new Graph.Edge(edge.b(), edge.a()))) {
                    throw Refusals.directed(
                            line,
                            Refusals.quoted(graph.names().get(edge.a())) + " is joined to "
                                    + Refusals.quoted(graph.names().get(edge.b())) + ", and not the other way");
                }
                if (edge.a() <= edge.b()) {
                    graph.edge(edge.a(), edge.b());
                }
            });
        }
    }

    static NamedGraph matrixMarket(String text) {
        String banner = text.stripLeading().lines().findFirst().orElse("").toLowerCase(Locale.ROOT);
        if (!banner.contains("matrixmarket") || !banner.contains("coordinate")) {
            throw BadInput.atLine(
                    1,
                    "Matrix Market begins with '%%MatrixMarket matrix coordinate'; for a plain list say --format edges");
        }
        List<TextLine> rows = Rows.ofWords(text, "Matrix Market");
        TextLine head = rows.get(0);
        head.requireCount(head.count(0), head.count(1), "rows, and a graph has as many columns");
        head.requireCount(head.count(2), rows.size() - 1, "entries");
        GraphBuilder graph = new GraphBuilder().numbered(1, head.count(0), head.line());
        Entries entries = new Entries();
        for (TextLine row : rows.subList(1, rows.size())) {
            int a = LineFormats.end(row, 0, graph);
            int b = LineFormats.end(row, 1, graph);
            if (row.cells().size() == 2
                    || IntStream.range(2, row.cells().size()).anyMatch(part -> row.value(part) != 0)) {
                entries.add(a, b, row.line());
                if (a != b && !banner.contains("general")) {
                    entries.add(b, a, row.line());
                }
            }
        }
        entries.addTo(graph);
        return graph.build("", head.line(), false);
    }

    /** After the counts, each line lists one vertex's neighbours, so a blank line is a vertex too. */
    static NamedGraph metis(String text) {
        List<TextLine> rows = Rows.ofWords(text, "METIS");
        TextLine head = rows.get(0);
        long form = head.cells().size() > 2 ? head.count(2) : 0;
        long skipped = form / 100 + form / 10 % 10 * (head.cells().size() > 3 ? head.count(3) : 1);
        GraphBuilder graph = new GraphBuilder().numbered(1, head.count(0), head.line());
        List<String> lines = text.lines().toList();
        Entries entries = new Entries();
        int vertex = -1;
        long line = head.line();
        for (TextLine row : rows.subList(1, rows.size())) {
            vertex += (int) lines.subList((int) line, (int) row.line()).stream()
                    .filter(between -> !between.stripLeading().startsWith("%"))
                    .count();
            line = row.line();
            head.requireCount(head.count(0), Math.max(head.count(0), vertex + 1), "vertices");
            for (long column = skipped; column < row.cells().size(); column += 1 + form % 2) {
                entries.add(vertex, LineFormats.end(row, (int) column, graph), line);
            }
        }
        entries.addTo(graph);
        head.requireCount(head.count(1), graph.edges(), "edges");
        return graph.build("", head.line(), false);
    }

    /** Rows of numbers, with their count or the vertices' names above them. An entry above 1 is a weight, unless repeats are kept. */
    static NamedGraph dense(String text, Repeats repeats) {
        List<TextLine> rows = new Rows(text).all();
        if (rows.isEmpty()) {
            throw new BadInput("the input holds no matrix");
        }
        TextLine head = rows.get(0);
        boolean counted = rows.size() > 1 && head.cells().size() == 1;
        int size = rows.get(rows.size() - 1).cells().size();
        boolean headed =
                !counted && (head.cell(0).isEmpty() || rows.size() == size + 1 || !Header.isNumber(head.cell(0)));
        List<TextLine> body = rows.subList(counted || headed ? 1 : 0, rows.size());
        GraphBuilder graph = new GraphBuilder();
        if (headed) {
            head.from(Math.max(0, head.cells().size() - body.size())).cells().forEach(graph::vertex);
        } else {
            graph.numbered(0, counted ? head.count(0) : body.size(), head.line());
        }
        head.requireCount(graph.names().size(), body.size(), "rows");
        int margin = headed && size > body.size() ? 1 : 0;
        for (TextLine row : body) {
            if (row.cells().size() != body.size() + margin) {
                throw BadInput.atLine(
                        row.line(),
                        row + " has " + (row.cells().size() - margin) + " entries, but the matrix has " + body.size()
                                + " rows");
            }
        }
        join(body.stream().map(row -> row.from(margin)).toList(), graph, repeats);
        return graph.build("", head.line(), false);
    }

    private static void join(List<TextLine> square, GraphBuilder graph, Repeats repeats) {
        boolean weighted = false;
        for (int a = 0; a < square.size(); a++) {
            for (int b = a; b < square.size(); b++) {
                double value = square.get(a).value(b);
                if (value != square.get(b).value(a) || value < 0 || Double.isInfinite(value)) {
                    throw value == square.get(b).value(a)
                            ? BadInput.atLine(
                                    square.get(a).line(),
                                    "the entry " + square.get(a).cell(b) + " may mean no edge; write 0 for that")
                            : Refusals.directed(
                                    square.get(a).line(), "the matrix is not symmetric in column " + (b + 1));
                }
                weighted |= value != 0 && value != 1;
                for (long copy = repeats == Repeats.KEEP ? square.get(a).count(b) : value == 0 ? 0 : 1;
                        copy > 0;
                        copy--) {
                    graph.edge(a, b);
                }
            }
        }
        if (weighted && repeats == Repeats.ASK) {
            graph.note("each entry but 0 is read as one edge; --repeats keep reads it as a count of edges");
        }
    }
}
