package org.whowins.tools.graph.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The row of an edge list that names its columns. A graph may have vertices called {@code u} and {@code v}, or {@code
 * source}, so a row is a header only if its two names are the end of no other edge.
 *
 * @param index its place among the rows, or -1 if it is absent; what is above it is a title
 * @param source the column of an edge's one end
 * @param target the column of the other
 * @param namesTheEnds whether its words pick those columns, which otherwise are just the first two
 */
record Header(int index, TextLine row, int source, int target, boolean namesTheEnds) {
    static final int MOST_TITLE_ROWS = 10;

    /** Names for the two ends, the surest first. */
    private static final List<List<String>> ENDS = List.of(
            List.of("source|src", "target|tgt|dst"),
            List.of("source|src|from|origin|tail", "target|tgt|dst|dest|destination|to|head"),
            List.of("source|src|from|origin|tail|start", "target|tgt|dst|dest|destination|to|head|end"));

    private static final String SUFFIX = "(node|vertex)?(id|name)?";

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

    /** @param surely whether the first row is a header, if no other is */
    static Optional<Header> find(List<TextLine> rows, boolean surely) {
        for (int index = 0; index < Math.min(rows.size(), MOST_TITLE_ROWS); index++) {
            Optional<Header> named = named(index, rows).filter(header -> header.standsApart(rows));
            if (named.isPresent()) {
                return named;
            }
        }
        return Optional.of(first(rows))
                .filter(first -> surely || first.looksDifferent(rows) && first.standsApart(rows));
    }

    /** The column with this name, or -1. */
    int column(String pattern) {
        return column(row, pattern);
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

    /** For a table that has none. */
    static Header absent(int source, int target) {
        return new Header(-1, new TextLine(0, List.of(), false, false), source, target, true);
    }

    /** The first row, taken for a header over the ends. */
    static Header first(List<TextLine> rows) {
        return new Header(0, rows.get(0), 0, 1, false);
    }

    /** Of several pairs of names the surest, unless a numbered pair stands before one that could as well be dates. */
    private static Optional<Header> named(int index, List<TextLine> rows) {
        TextLine row = rows.get(index);
        Optional<Header> numbered = IntStream.range(0, index == 0 ? row.cells().size() - 1 : 0)
                .filter(column -> isPair(rows, column))
                .mapToObj(column -> new Header(index, row, column, column + 1, true))
                .findFirst();
        for (List<String> ends : ENDS) {
            int source = column(row, "(" + ends.get(0) + ")" + SUFFIX);
            int target = column(row, "(" + ends.get(1) + ")" + SUFFIX);
            if (source >= 0 && target >= 0 && (!row.spaced() || Math.max(source, target) <= 2)) {
                return numbered.filter(pair -> ends != ENDS.get(0) && pair.source < source)
                        .or(() -> Optional.of(new Header(index, row, source, target, true)));
            }
        }
        return numbered;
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
        return Math.min(rows.size(), row.cells().size()) > 1
                && row.cells().stream().noneMatch(cell -> cell.isEmpty() || isNumber(cell))
                && IntStream.range(0, row.cells().size())
                        .anyMatch(at -> rows.stream().skip(1).allMatch(below -> isNumber(below.cell(at))));
    }

    static int column(TextLine row, String pattern) {
        Predicate<String> name = Pattern.compile(pattern).asMatchPredicate();
        return row.cells().stream().map(cell -> name.test(plain(cell))).toList().indexOf(true);
    }

    static String plain(String cell) {
        return cell.toLowerCase(Locale.ROOT).replaceAll("[\\h\\s_.:#-]", "");
    }
}
