package org.whowins.tools.graph.format;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.whowins.core.text.BadInput;

/** METIS. After the counts, each line lists one vertex's neighbours, so a blank line is a vertex too. */
final class MetisReader {
    /** Where a line has its neighbours, among the sizes and weights. */
    private record Columns(long first, int step) {
        /** The header's third field has three digits: whether vertices have sizes, whether they have weights, and whether edges do. */
        static Columns of(TextLine head) {
            long digits = head.cells().size() > 2 ? head.count(2) : 0;
            long sizes = digits / 100;
            long weightsOfAVertex = head.cells().size() > 3 ? head.count(3) : 1;
            boolean weightedVertices = digits / 10 % 10 != 0;
            boolean weightedEdges = digits % 10 != 0;
            return new Columns(sizes + (weightedVertices ? weightsOfAVertex : 0), weightedEdges ? 2 : 1);
        }
    }

    private MetisReader() {}

    static NamedGraph read(String text, Repeats repeats) {
        List<TextLine> rows = Words.rows(text, "METIS");
        TextLine head = rows.get(0);
        Columns columns = Columns.of(head);
        GraphBuilder graph = new GraphBuilder().numbered(1, head.count(0), head.line());
        List<String> lines = text.lines().toList();
        int[] vertexLines = IntStream.rangeClosed((int) head.line() + 1, lines.size())
                .filter(line -> !Words.isComment(lines.get(line - 1)))
                .toArray();
        Adjacency matrix = new Adjacency(repeats);
        for (TextLine row : rows.subList(1, rows.size())) {
            int vertex = Arrays.binarySearch(vertexLines, (int) row.line());
            head.requireCount(head.count(0), Math.max(head.count(0), vertex + 1), "vertices");
            for (long column = columns.first; column < row.cells().size(); column += columns.step) {
                matrix.add(vertex, graph.numberedIn(row, (int) column), 1, row.line());
            }
        }
        matrix.addEdgesTo(graph);
        head.requireCount(head.count(1), graph.edges(), "edges");
        return graph.build("", head.line());
    }

    /** Whether the text is METIS, with more than one edge, since a single one proves little. */
    static boolean mayBe(String text) {
        try {
            return read(text, Repeats.ASK).graph().edges().size() > 1;
        } catch (BadInput other) {
            return false;
        }
    }
}
