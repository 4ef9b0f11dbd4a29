package org.whowins.tools.graph.format;

import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.whowins.core.text.BadInput;

/** Matrix Market, in both its forms: entries with their coordinates, and an array of all entries, column by column. */
final class MatrixMarketReader {
    private final GraphBuilder graph = new GraphBuilder();
    private final Adjacency matrix;
    private final String banner;
    private final List<TextLine> rows;

    MatrixMarketReader(String text, Repeats repeats) {
        banner = text.stripLeading().lines().findFirst().orElse("").toLowerCase(Locale.ROOT);
        if (!banner.matches(".*matrixmarket.*(coordinate|array).*")) {
            throw BadInput.atLine(
                    1,
                    "Matrix Market begins with '%%MatrixMarket matrix coordinate' or 'array'; for a plain list say --format edges");
        }
        matrix = new Adjacency(repeats);
        rows = Words.rows(text, "Matrix Market");
    }

    NamedGraph read() {
        TextLine head = rows.get(0);
        head.requireCount(head.count(0), head.count(1), "rows, and a graph has as many columns");
        graph.numbered(1, head.count(0), head.line());
        List<TextLine> entries = rows.subList(1, rows.size());
        if (banner.contains("array")) {
            readArray(head, entries);
        } else {
            head.requireCount(head.count(2), entries.size(), "entries");
            entries.forEach(entry -> add(graph.numberedIn(entry, 0), graph.numberedIn(entry, 1), entry, 2));
        }
        matrix.addEdgesTo(graph);
        return graph.build("", head.line());
    }

    /** Of a symmetric array only the lower triangle is given, and of a skew one not even the diagonal. */
    private void readArray(TextLine head, List<TextLine> entries) {
        int size = (int) head.count(0);
        int offset = banner.contains("skew") ? 1 : 0;
        IntUnaryOperator firstRow = column -> isMirrored() ? column + offset : 0;
        head.requireCount(
                IntStream.range(0, size)
                        .mapToLong(column -> size - firstRow.applyAsInt(column))
                        .sum(),
                entries.size(),
                "entries");
        Iterator<TextLine> next = entries.iterator();
        for (int column = 0; column < size; column++) {
            for (int row = firstRow.applyAsInt(column); row < size; row++) {
                add(row, column, next.next(), 0);
            }
        }
    }

    /** A pattern's entry has no value, and a complex one has two parts. */
    private void add(int row, int column, TextLine entry, int valueColumn) {
        double value =
                switch (entry.cells().size() - valueColumn) {
                    case 0 -> 1;
                    case 1 -> entry.value(valueColumn);
                    default -> Math.hypot(entry.value(valueColumn), entry.value(valueColumn + 1));
                };
        matrix.add(row, column, value, entry.line());
        if (row != column && isMirrored()) {
            matrix.add(column, row, value, entry.line());
        }
    }

    private boolean isMirrored() {
        return !banner.contains("general");
    }
}
