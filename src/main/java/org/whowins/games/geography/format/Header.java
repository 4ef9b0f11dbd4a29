package org.whowins.games.geography.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row of an edge list that names its columns. A graph may have vertices called {@code u} and {@code v}, or {@code
 * source}, so a row is a header only if its two names are the end of no other edge.
 *
 * @param index its place among the rows; what is above it is a title
 * @param source the column of an edge's one end
 * @param target the column of the other
 * @param namesTheEnds whether its words pick those columns, which otherwise are just the first two
 */
record Header(int index, TextLine row, int source, int target, boolean namesTheEnds) {
    private static final int MOST_TITLE_ROWS = 10;
    private static final Pattern SOURCE =
            Pattern.compile("(source|src|from|start|origin|tail)(node|vertex)?(id|name)?");
    private static final Pattern TARGET =
            Pattern.compile("(target|tgt|dst|dest|destination|to|end|head)(node|vertex)?(id|name)?");
    /** Such as {@code node1 node2} or {@code Vertex A, Vertex B}, joined by a space. */
    private static final Pattern NUMBERED =
            Pattern.compile("(node|vertex|end|endpoint|id|name|column)[au] \\1[bv]|(\\p{L}{3,40}|id)1 \\2[2]");
    /** Too short to be trusted between spaces, where people type vertices with these names. */
    private static final Pattern LETTERS = Pattern.compile("u v|V1 V2");

    private static final Pattern NUMBER =
            Pattern.compile("(?i)[-+]?(\\d[\\d.,]*+|[.,]\\d++)(e[-+]?\\d++)?|[-+]?inf|nan|none");

    static boolean isNumber(String cell) {
        return NUMBER.matcher(cell).matches();
    }

    static Optional<Header> find(List<TextLine> rows) {
        for (int index = 0; index < Math.min(rows.size(), MOST_TITLE_ROWS); index++) {
            Optional<Header> named = named(index, rows).filter(header -> header.standsApart(rows));
            if (named.isPresent()) {
                return named;
            }
        }
        return Optional.of(new Header(0, rows.get(0), 0, 1, false))
                .filter(first -> rows.size() > 1 && first.row.cells().size() > 1)
                .filter(first -> first.standsApart(rows) && first.looksDifferent(rows));
    }

    /** The column with this name, or -1. */
    int column(String pattern) {
        return column(row, Pattern.compile(pattern));
    }

    /** Files that were joined have the header more than once. */
    boolean isRepeatedBy(TextLine other) {
        return other.cells().equals(row.cells());
    }

    /** Whether this row and those above it share no name with the edges below. */
    boolean standsApart(List<TextLine> rows) {
        List<String> names = rows.subList(0, index + 1).stream()
                .filter(above ->
                        !above.cell(source).isEmpty() && !above.cell(target).isEmpty())
                .filter(above ->
                        above == row || above.cells().size() <= row.cells().size())
                .flatMap(above -> List.of(above.cell(source), above.cell(target)).stream())
                .toList();
        return rows.subList(index + 1, rows.size()).stream()
                .filter(below -> !isRepeatedBy(below))
                .noneMatch(below -> names.contains(below.cell(source)) || names.contains(below.cell(target)));
    }

    private static Optional<Header> named(int index, List<TextLine> rows) {
        TextLine row = rows.get(index);
        int source = column(row, SOURCE);
        int target = column(row, TARGET);
        if (source >= 0 && target >= 0 && (!row.spaced() || Math.max(source, target) <= 2)) {
            return Optional.of(new Header(index, row, source, target, true));
        }
        for (int column = 0; index == 0 && column + 1 < row.cells().size(); column++) {
            if (isPair(rows, column)) {
                return Optional.of(new Header(index, row, column, column + 1, true));
            }
        }
        return Optional.empty();
    }

    /** {@code node1 node2} names no columns if {@code node3} follows. */
    private static boolean isPair(List<TextLine> rows, int column) {
        TextLine first = rows.get(0);
        String one = plain(first.cell(column));
        boolean paired =
                NUMBERED.matcher(one + " " + plain(first.cell(column + 1))).matches()
                        || !first.spaced()
                                && LETTERS.matcher(first.cell(column) + " " + first.cell(column + 1))
                                        .matches();
        if (!paired || first.cells().stream().anyMatch(Header::isNumber)) {
            return false;
        }
        Pattern sibling = Pattern.compile(Pattern.quote(one.substring(0, one.length() - 1)) + "([0-9]+|.)");
        return one.length() == 1
                || rows.stream()
                        .filter(row -> !row.cells().equals(first.cells()))
                        .noneMatch(
                                row -> sibling.matcher(plain(row.cell(column))).matches());
    }

    /** Whether it has a word above a column of numbers, and no number itself. */
    private boolean looksDifferent(List<TextLine> rows) {
        return row.cells().stream().noneMatch(cell -> cell.isEmpty() || isNumber(cell))
                && IntStream.range(0, row.cells().size())
                        .anyMatch(at -> rows.stream().skip(1).allMatch(below -> isNumber(below.cell(at))));
    }

    private static int column(TextLine row, Pattern name) {
        for (int column = 0; column < row.cells().size(); column++) {
            if (name.matcher(plain(row.cell(column))).matches()) {
                return column;
            }
        }
        return -1;
    }

    private static String plain(String cell) {
        return cell.toLowerCase(Locale.ROOT).replaceAll("[\\h\\s_.:-]", "");
    }
}
