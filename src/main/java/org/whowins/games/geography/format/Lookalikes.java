package org.whowins.games.geography.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.format.BadInput;

/** Refuses tables that could be read as edge lists, but may well mean another graph. */
final class Lookalikes {
    private static final String WAY_OUT = "; if every line is an edge, say --format edges";
    private static final String NAME_THE_ENDS = "; say which columns hold an edge's ends, as in --columns 1,2";
    private static final Pattern COUNT = Pattern.compile("[0-9]{1,10}");
    private static final Pattern DATE = Pattern.compile("(1[89]|20)\\d\\d|\\d++[-./:]\\d.*");
    private static final Pattern WITH_COLON = Pattern.compile("[^:\\h]++:(\\h.*)?");
    private static final Pattern OPENING = Pattern.compile("[(\\[][^)\\]]*");
    private static final Pattern CLOSING = Pattern.compile("[^(\\[]*[)\\]]");
    /** Two numbers or two letters with something between. */
    private static final Pattern PAIR = Pattern.compile("\\[?(\\d++[\\h,;-]++\\d++|\\p{L}[\\h,;-]++\\p{L})]?,?");

    private Lookalikes() {}

    /** For rows without a header, in a file that was not said to be an edge list. */
    static void refuse(String text, List<TextLine> rows) {
        refuseMatrix(rows);
        refuseOtherFormats(text, rows);
        refuseAdjacencyList(rows);
        refuseWords(rows);
        refuseRagged(rows);
        refuseJoinedEdges(rows);
        refuseOtherEnds(rows);
    }

    /** For the rows below a header. */
    static void refuse(Header header, List<TextLine> below) {
        if (below.isEmpty()) {
            return;
        }
        boolean dates = header.column("start|from") == header.source()
                && header.row().cells().size() > 3
                && below.stream()
                        .allMatch(row -> DATE.matcher(row.cell(header.source())).matches()
                                && row.cells().stream()
                                                .filter(cell -> !cell.matches("[-\\d./: ]*+"))
                                                .count()
                                        >= 2);
        refuseIf(
                dates,
                header.row(),
                "may have dates under '" + header.row().cell(header.source()) + "'" + NAME_THE_ENDS);
        if (!header.namesTheEnds()) {
            int other = header.column("weights?|length|cost|id|index|edge(id)?");
            boolean counts = other != 2
                    && IntStream.range(0, below.size())
                            .allMatch(at -> count(below.get(at).cell(0))
                                            == at
                                                    + Math.min(
                                                            1,
                                                            count(below.get(0).cell(0)))
                                    && count(below.get(at).cell(0)) >= 0);
            refuseIf(
                    header.row().cells().size() > 2 && (other == 0 || other == 1 || counts && !columnsMeet(below)),
                    header.row(),
                    "does not say where the ends are" + NAME_THE_ENDS);
            refuseMatrix(below);
            refuseOtherEnds(below);
        }
    }

    static void refuseBrackets(List<TextLine> rows, int source, int target) {
        rows.forEach(row -> refuseIf(
                OPENING.matcher(row.cell(source)).matches()
                        && CLOSING.matcher(row.cell(target)).matches(),
                row,
                "is in brackets; leave them out, or put a name with a comma in double quotes"));
    }

    /** The first row of a weighted triangle may well equal its first column, so three rows need more than that. */
    private static void refuseMatrix(List<TextLine> rows) {
        int size = rows.size();
        boolean square = size >= 3 && rows.stream().allMatch(row -> row.cells().size() == size);
        refuseIf(
                square
                        && (mirrors(rows, 0) && (size > 3 || mirrors(rows, 1))
                                || rows.stream()
                                        .flatMap(row -> row.cells().stream())
                                        .allMatch(cell -> cell.matches("[01]"))),
                rows.get(0),
                "may begin an adjacency matrix; if so, say --format matrix" + WAY_OUT);
    }

    private static boolean mirrors(List<TextLine> square, int index) {
        return IntStream.range(0, square.size())
                .allMatch(at -> square.get(index).cell(at).equals(square.get(at).cell(index)));
    }

    /** A file that a stricter format reads to its end is more likely that. */
    private static void refuseOtherFormats(String text, List<TextLine> rows) {
        TextLine first = rows.get(0);
        if (rows.size() >= 3 && first.cells().stream().allMatch(COUNT.asMatchPredicate())) {
            refuseIf(
                    first.cells().size() <= 2 && fits(() -> LineFormats.contest(text)),
                    first,
                    "may be a count of vertices and edges, or of tests; if so, say --format contest" + WAY_OUT);
            refuseIf(
                    fits(() -> List.of(MatrixFormats.metis(text))),
                    first,
                    "may begin a METIS file; if so, say --format metis" + WAY_OUT);
        }
        refuseIf(
                rows.stream()
                                .allMatch(row -> row.cells().size() == 1
                                        || row.cells().size() > 2 && row.cell(1).matches("[pd][pdrm]|interacts.*"))
                        && rows.stream().anyMatch(row -> row.cells().size() > 2),
                first,
                "may be Cytoscape's SIF; if so, say --format sif" + WAY_OUT);
    }

    private static boolean fits(Supplier<List<NamedGraph>> reader) {
        try {
            List<NamedGraph> graphs = reader.get();
            return graphs.stream().mapToInt(read -> read.graph().edges().size()).sum()
                    >= 2 * Math.max(1, graphs.size());
        } catch (BadInput other) {
            return false;
        }
    }

    /** Its rows start with {@code a:}, or each vertex is listed in turn by all that it lists. */
    private static void refuseAdjacencyList(List<TextLine> rows) {
        refuseIf(
                rows.stream().allMatch(row -> WITH_COLON.matcher(row.cell(0)).matches())
                        || rows.get(0).cells().size() > 2 && isMutual(rows),
                rows.get(0),
                "may begin an adjacency list, which is not read" + WAY_OUT);
    }

    private static boolean isMutual(List<TextLine> rows) {
        Map<String, Set<String>> lists = new HashMap<>();
        return rows.stream().allMatch(row -> lists.put(row.cell(0), new HashSet<>(row.cells())) == null)
                && rows.stream()
                        .allMatch(row -> row.cells().stream()
                                .allMatch(cell ->
                                        lists.getOrDefault(cell, Set.of()).contains(row.cell(0))));
    }

    private static void refuseWords(List<TextLine> rows) {
        for (TextLine row : rows) {
            if (row.spaced() && !row.stray() && !extras(row).allMatch(Header::isNumber)) {
                throw BadInput.atLine(
                        row.line(),
                        row + " is more than two names: put a name with spaces in double quotes and '#' before a"
                                + " comment, or say --columns 1,2");
            }
        }
    }

    /** Only some edges may have a weight, provided that it cannot be a neighbour. */
    private static void refuseRagged(List<TextLine> rows) {
        boolean numbered = ends(rows).anyMatch(end -> count(end) >= 0);
        TextLine wide = rows.stream()
                .filter(row -> extras(row).anyMatch(cell -> !Header.isNumber(cell) || numbered && count(cell) >= 0))
                .findFirst()
                .orElse(null);
        for (TextLine row : rows) {
            if (wide != null && row.cells().size() != wide.cells().size()) {
                throw BadInput.atLine(
                        row.line(),
                        row + " has " + row.cells().size() + " fields, but line " + wide.line() + " has "
                                + wide.cells().size() + ", as in an adjacency list, which is not read" + WAY_OUT);
            }
        }
    }

    /** Names such as {@code 0-1} are real in a grid, where the same name turns up at both ends of edges. */
    private static void refuseJoinedEdges(List<TextLine> rows) {
        TextLine first = rows.get(0);
        boolean pairs = rows.stream().allMatch(row -> ends(List.of(row)).anyMatch(PAIR.asMatchPredicate()));
        refuseIf(
                rows.size() == 1 && first.cells().size() > 3
                        || pairs && first.cells().size() > 1 && !columnsMeet(rows),
                first,
                "may hold several edges, or two kinds of separator; write an edge to a line, as in '0 1'" + WAY_OUT);
    }

    private static boolean columnsMeet(List<TextLine> rows) {
        Set<String> sources = rows.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
        return rows.stream().anyMatch(row -> sources.contains(row.cell(1)));
    }

    /** A vertex in a column that would be ignored shows that the first two are not the ends, or not the only ones. */
    private static void refuseOtherEnds(List<TextLine> rows) {
        Set<String> names = ends(rows).filter(end -> !end.isEmpty()).collect(Collectors.toSet());
        for (TextLine row : rows) {
            refuseIf(
                    extras(row).anyMatch(cell -> names.contains(cell) && !Header.isNumber(cell)),
                    row,
                    "names a vertex after its first two fields" + NAME_THE_ENDS);
        }
    }

    private static void refuseIf(boolean doubtful, TextLine row, String doubt) {
        if (doubtful) {
            throw BadInput.atLine(row.line(), row + " " + doubt);
        }
    }

    private static Stream<String> ends(List<TextLine> rows) {
        return rows.stream().flatMap(row -> Stream.of(row.cell(0), row.cell(1)));
    }

    private static Stream<String> extras(TextLine row) {
        return row.cells().stream().skip(2);
    }

    private static long count(String cell) {
        return COUNT.matcher(cell).matches() ? Long.parseLong(cell) : -1;
    }
}
