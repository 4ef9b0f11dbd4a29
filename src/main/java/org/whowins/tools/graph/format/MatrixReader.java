package org.whowins.tools.graph.format;

import java.util.List;
import org.whowins.core.text.BadInput;

/** An adjacency matrix as rows of numbers, with their count or the vertices' names above them. */
final class MatrixReader {
    private MatrixReader() {}

    static NamedGraph read(String text, Repeats repeats) {
        List<TextLine> rows = Rows.of(text).all();
        if (rows.isEmpty()) {
            throw new BadInput("the input holds no matrix");
        }
        TextLine head = rows.get(0);
        int width = rows.get(rows.size() - 1).cells().size();
        boolean counted = rows.size() > 1 && head.cells().size() == 1;
        boolean named = !counted && (rows.size() == width + 1 || !Header.isNumber(head.cell(0)));
        List<TextLine> body = rows.subList(counted || named ? 1 : 0, rows.size());
        GraphBuilder graph = new GraphBuilder();
        if (named) {
            head.from(Math.max(0, head.cells().size() - body.size())).cells().forEach(graph::vertex);
        } else {
            graph.numbered(0, counted ? head.count(0) : body.size(), head.line());
        }
        head.requireCount(graph.names().size(), body.size(), "rows");
        entries(square(body, named && width > body.size() ? 1 : 0), repeats).addEdgesTo(graph);
        return graph.build("", head.line());
    }

    /** The rows without the names in their margin. */
    private static List<TextLine> square(List<TextLine> body, int margin) {
        for (TextLine row : body) {
            if (row.cells().size() != body.size() + margin) {
                throw BadInput.atLine(
                        row.line(),
                        row + " has " + (row.cells().size() - margin) + " entries, but the matrix has " + body.size()
                                + " rows");
            }
        }
        return body.stream().map(row -> row.from(margin)).toList();
    }

    private static Adjacency entries(List<TextLine> square, Repeats repeats) {
        Adjacency matrix = new Adjacency(repeats);
        for (int a = 0; a < square.size(); a++) {
            TextLine row = square.get(a);
            for (int b = 0; b < square.size(); b++) {
                double value = row.value(b);
                if (value < 0 || !Double.isFinite(value)) {
                    throw BadInput.atLine(
                            row.line(), "the entry " + row.cell(b) + " may mean no edge; write 0 for that");
                }
                if (value != square.get(b).value(a)) {
                    throw Refusals.directed(row.line(), "the matrix is not symmetric in column " + (b + 1));
                }
                matrix.add(a, b, value, row.line());
            }
        }
        return matrix;
    }
}
