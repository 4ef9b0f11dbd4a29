package org.whowins.tools.graph.format;

import java.util.List;
import org.whowins.core.text.BadInput;

/** DIMACS and SIF. JGraphT's DIMACS importer checks no count and takes arcs for edges, so it is not used. */
final class LineFormats {
    private LineFormats() {}

    static NamedGraph dimacs(String text, Repeats repeats) {
        List<TextLine> rows = Words.rows(text.replaceAll("(?m)^\\h*+c\\b.*", ""), "DIMACS");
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
                graph.listedEdge(graph.numberedIn(ends, 0), graph.numberedIn(ends, 1), row.line(), repeats);
            }
        }
        // Some files count each edge from both its ends.
        if (counts.count(1) != 2L * graph.edges()) {
            head.requireCount(counts.count(1), graph.edges(), "edges");
        }
        return graph.build("", head.line());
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
        return graph.build("", 1);
    }
}
