package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.whowins.core.text.BadInput;

/** The formats with an edge to a line. JGraphT's DIMACS importer checks no count and takes arcs for edges, so it is not used. */
final class LineFormats {
    private LineFormats() {}

    static NamedGraph dimacs(String text, Repeats repeats) {
        List<TextLine> rows = Rows.ofWords(text.replaceAll("(?m)^\\h*+c\\b.*", ""), "DIMACS");
        TextLine head = rows.get(0);
        if (!head.cell(0).equalsIgnoreCase("p")) {
            throw BadInput.atLine(head.line(), "DIMACS begins with 'p edge VERTICES EDGES', but there is " + head);
        }
        TextLine counts = head.from(Header.isNumber(head.cell(1)) ? 1 : 2);
        GraphBuilder graph = new GraphBuilder().numbered(1, counts.count(0), head.line());
        for (TextLine row : rows.subList(1, rows.size())) {
            if (row.cell(0).equals("a")) {
                throw Refusals.directed(row.line(), "an arc");
            }
            if (!row.cell(0).equals("n")) {
                TextLine ends = row.from(row.cell(0).equals("e") ? 1 : 0);
                graph.listedEdge(end(ends, 0, graph), end(ends, 1, graph), row.line(), repeats);
            }
        }
        // Some files count each edge from both its ends.
        head.requireCount(
                counts.count(1), counts.count(1) == 2L * graph.edges() ? counts.count(1) : graph.edges(), "edges");
        return graph.build("", head.line(), false);
    }

    static NamedGraph pajek(String text) {
        GraphBuilder graph = new GraphBuilder();
        String section = "";
        for (TextLine row : Rows.ofWords(text, "Pajek")) {
            if (row.cell(0).startsWith("*")) {
                section = row.cell(0).toLowerCase(Locale.ROOT);
                if (section.equals("*vertices") && graph.names().isEmpty()) {
                    graph.numbered(1, row.count(1), row.line());
                } else if (!section.matches("\\*(network|(edges|arcs)(list)?)")
                        || section.equals("*network") && graph.has("1")) {
                    throw BadInput.atLine(
                            row.line(),
                            row + " is not read; a Pajek file may have one *Vertices, and then *Edges or *Edgeslist");
                }
            } else if (section.startsWith("*arcs")) {
                throw Refusals.directed(row.line(), "*Arcs");
            } else if (section.equals("*vertices")) {
                graph.label(end(row, 0, graph), row.cell(1));
            } else {
                IntStream.range(1, section.equals("*edgeslist") ? row.cells().size() : 2)
                        .forEach(other -> graph.edge(end(row, 0, graph), end(row, other, graph)));
            }
        }
        return graph.build("", 1, true);
    }

    /** Cytoscape's rows of a vertex, a kind of edge and its neighbours. A file with a tab may have spaces in its names. */
    static NamedGraph sif(String text, Repeats repeats) {
        GraphBuilder graph = new GraphBuilder();
        String separator = text.contains("\t") ? "\\h*\t\\h*" : "\\h+";
        List<String> lines = text.lines().map(String::strip).toList();
        for (int line = 1; line <= lines.size(); line++) {
            String[] cells = lines.get(line - 1).split(separator);
            if (cells.length == 2) {
                throw BadInput.atLine(
                        line,
                        "SIF needs a vertex, a kind of edge and its neighbours, but there is "
                                + Refusals.quoted(lines.get(line - 1)));
            }
            int vertex = cells[0].isEmpty() ? -1 : graph.vertex(cells[0]);
            for (int other = 2; other < cells.length; other++) {
                graph.listedEdge(vertex, graph.vertex(cells[other]), line, repeats);
            }
        }
        return graph.build("", 1, false);
    }

    /** Graphs that each have a line {@code n m} and then the edges, with a count of tests before them or {@code 0 0} after. */
    static List<NamedGraph> contest(String text) {
        List<TextLine> rows = Rows.ofWords(text, "a contest's graph");
        boolean counted = rows.get(0).cells().size() == 1;
        List<NamedGraph> graphs = new ArrayList<>();
        for (int at = counted ? 1 : 0; at < rows.size(); ) {
            TextLine head = rows.get(at++);
            if (at == rows.size() && head.cells().stream().allMatch("0"::equals)) {
                break;
            }
            List<TextLine> edges = rows.subList(at, (int) Math.min(rows.size(), at + head.count(1)));
            head.requireCount(head.count(1), edges.size(), "edges");
            boolean fromZero = edges.stream().anyMatch(row -> row.count(0) == 0 || row.count(1) == 0);
            GraphBuilder graph = new GraphBuilder().numbered(fromZero ? 0 : 1, head.count(0), head.line());
            edges.forEach(row -> graph.edge(end(row, 0, graph), end(row, 1, graph)));
            graphs.add(graph.build("", head.line(), false));
            at += edges.size();
        }
        if (counted) {
            rows.get(0).requireCount(rows.get(0).count(0), graphs.size(), "graphs");
        }
        return graphs;
    }

    static int end(TextLine row, int column, GraphBuilder graph) {
        return graph.listed(Long.toString(row.count(column)), row.line());
    }
}
