package org.whowins.tools.graph.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;

/** Refuses tables that could be read as edge lists, but may well mean another graph. */
final class Lookalikes {
    private static final String WAY_OUT = "; if every line is an edge, say --format edges";
    private static final String NAME_THE_ENDS = "; say which columns hold an edge's ends, as in --columns 1,2";
    private static final String MATRIX = "may begin an adjacency matrix; if so, say --format matrix" + WAY_OUT;
    private static final String CONTEST =
            "may be no edge, since it fits the lines below as counts of vertices and edges; if so, say --format contest";
    private static final String ADJACENCY_LIST = "may begin an adjacency list, which is not read" + WAY_OUT;
    private static final String RAGGED = "differs in length from other lines, as in an adjacency list" + WAY_OUT;
    private static final String WORDS =
            "is more than two names; put one with spaces in double quotes, or say --columns 1,2";
    private static final String JOINED = "may hold several edges, or two kinds of separator" + WAY_OUT;
    private static final String BRACKETS =
            "is in brackets; leave them out, or put a name with a comma in double quotes";
    private static final String OTHER_ENDS = "names a vertex after its first two fields" + NAME_THE_ENDS;
    private static final String UNNAMED = "does not say where the ends are" + NAME_THE_ENDS;
    private static final String DATES = "may have dates where the ends seem to be" + NAME_THE_ENDS;
    private static final Pattern COUNT = Pattern.compile("[0-9]{1,10}");
    private static final Pattern DATE = Pattern.compile("(1[89]|20)\\d\\d|\\d++[-./:]\\d.*");
    private static final Pattern WITH_COLON = Pattern.compile("[^:\\h]++:(\\h.*)?");
    private static final Pattern OPEN = Pattern.compile("[(\\[][^)\\]]*\\x00[^(\\[]*[)\\]]");

    /** Two numbers or two letters with something between. */
    private static final Pattern PAIR = Pattern.compile("\\[?(\\d++[\\h,;-]++\\d++|\\p{L}[\\h,;-]++\\p{L})]?,?");

    private Lookalikes() {}

    /** For rows without a header, in a file that was not said to be an edge list. */
    static void refuse(String text, List<TextLine> rows) {
        refuseMatrix(rows);
        refuseOtherFormats(text, rows);
        refuseAdjacencyList(rows);
        refuseJoinedEdges(rows);
        refuseOtherEnds(rows);
    }

    private static void refuseOtherFormats(String text, List<TextLine> rows) {
        TextLine first = rows.get(0);
        boolean counts = rows.size() >= 3 && first.cells().stream().allMatch(COUNT.asMatchPredicate());
        boolean metis = counts && MetisReader.mayBe(text);
        refuseIf(counts && ContestReader.mayBe(rows), first, CONTEST + (metis ? " or --format metis" : "") + WAY_OUT);
        refuseAs("metis", first, metis);
        List<TextLine> edges =
                rows.stream().filter(row -> row.cells().size() > 1).toList();
        refuseAs("sif", first, !edges.isEmpty() && edges.stream().allMatch(Lookalikes::isInteraction));
    }

    private static void refuseAdjacencyList(List<TextLine> rows) {
        TextLine first = rows.get(0);
        boolean colons =
                rows.stream().allMatch(row -> WITH_COLON.matcher(row.cell(0)).matches());
        refuseIf(colons || first.cells().size() > 2 && isMutual(rows), first, ADJACENCY_LIST);
        rows.forEach(
                row -> refuseIf(row.spaced() && !row.stray() && !extras(row).allMatch(Header::isNumber), row, WORDS));
        // Only some edges may have a weight, provided that it cannot be a neighbour.
        boolean numbered = ends(rows).anyMatch(COUNT.asMatchPredicate());
        Predicate<String> mayBeAName = cell ->
                !Header.isNumber(cell) || numbered && COUNT.matcher(cell).matches();
        Optional<TextLine> wide =
                rows.stream().filter(row -> extras(row).anyMatch(mayBeAName)).findFirst();
        if (wide.isPresent()) {
            rows.forEach(
                    row -> refuseIf(row.cells().size() != wide.get().cells().size(), row, RAGGED));
        }
    }

    private static void refuseJoinedEdges(List<TextLine> rows) {
        TextLine first = rows.get(0);
        refuseIf(rows.size() == 1 && first.cells().size() > 3, first, JOINED);
        // Names such as 0-1 are real in a grid, where the same name turns up at both ends of edges.
        boolean pairs = rows.stream().allMatch(row -> ends(List.of(row)).anyMatch(PAIR.asMatchPredicate()));
        refuseIf(pairs && first.cells().size() > 1 && !columnsMeet(rows), first, JOINED);
    }

    /** For the rows below a header. */
    static void refuse(Header header, List<TextLine> below) {
        TextLine head = header.row();
        boolean times =
                header.column("start|from") == header.source() && head.cells().size() > 3;
        refuseIf(times && below.stream().allMatch(row -> isDated(row, header.source())), head, DATES);
        if (!header.namesTheEnds()) {
            int other = header.column("weights?|length|cost|id|index|edge(id)?");
            boolean counts = other != 2 && (isNumbered(below, 0) || isNumbered(below, 1)) && !columnsMeet(below);
            refuseIf(head.cells().size() > 2 && (other == 0 || other == 1 || counts), head, UNNAMED);
            refuseMatrix(below);
            refuseOtherEnds(below);
        }
    }

    /** Whether the first column counts the rows. */
    static boolean isNumbered(List<TextLine> rows, int from) {
        return IntStream.range(0, rows.size())
                .allMatch(at -> rows.get(at).cell(0).equals("" + (from + at)));
    }

    private static boolean isDated(TextLine row, int column) {
        long words = row.cells().stream()
                .filter(cell -> !cell.matches("[-\\d./: ]*+"))
                .count();
        return words >= 2 && DATE.matcher(row.cell(column)).matches();
    }

    private static boolean isInteraction(TextLine row) {
        return row.cells().size() > 2 && row.cell(1).matches("[pd][pdrm]|interacts.*");
    }

    private static void refuseAs(String format, TextLine first, boolean likely) {
        refuseIf(likely, first, "may begin a file of another format; if so, say --format " + format + WAY_OUT);
    }

    static void refuseBrackets(List<TextLine> rows, int source, int target) {
        rows.forEach(row -> refuseIf(
                OPEN.matcher(row.cell(source) + "\0" + row.cell(target)).matches(), row, BRACKETS));
    }

    /** The first row of a weighted triangle may well equal its first column, so three rows need more than that. */
    private static void refuseMatrix(List<TextLine> rows) {
        int size = rows.size();
        if (size >= 3 && rows.stream().allMatch(row -> row.cells().size() == size)) {
            boolean bits = rows.stream().flatMap(row -> row.cells().stream()).allMatch(cell -> cell.matches("[01]"));
            refuseIf(bits || mirrors(rows, 0) && (size > 3 || mirrors(rows, 1)), rows.get(0), MATRIX);
        }
    }

    private static boolean mirrors(List<TextLine> square, int index) {
        return IntStream.range(0, square.size())
                .allMatch(at -> square.get(index).cell(at).equals(square.get(at).cell(index)));
    }

    /** Whether each vertex has one row, and is listed in turn by all that it lists. */
    private static boolean isMutual(List<TextLine> rows) {
        Map<String, Set<String>> lists = new HashMap<>();
        rows.forEach(row -> lists.put(row.cell(0), new HashSet<>(row.cells())));
        BiPredicate<String, String> listed =
                (one, by) -> lists.getOrDefault(by, Set.of()).contains(one);
        return lists.size() == rows.size()
                && rows.stream().allMatch(row -> row.cells().stream().allMatch(by -> listed.test(row.cell(0), by)));
    }

    private static boolean columnsMeet(List<TextLine> rows) {
        Set<String> sources = rows.stream().map(row -> row.cell(0)).collect(Collectors.toSet());
        return rows.stream().anyMatch(row -> sources.contains(row.cell(1)));
    }

    /** A vertex in a column that would be ignored shows that the first two are not the ends, or not the only ones. */
    private static void refuseOtherEnds(List<TextLine> rows) {
        Set<String> names = ends(rows)
                .filter(end -> !end.isEmpty() && !Header.isNumber(end))
                .collect(Collectors.toSet());
        rows.forEach(row -> refuseIf(extras(row).anyMatch(names::contains), row, OTHER_ENDS));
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
}
