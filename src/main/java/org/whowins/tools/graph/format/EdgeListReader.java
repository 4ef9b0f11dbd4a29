package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** An edge list or a spreadsheet's CSV: one graph, with an edge or a single vertex to a row. */
final class EdgeListReader {
    private static final Set<String> ARROWS = Set.of("->", "-->", "<-", "<--", "=>", "→");
    private static final Set<String> LINKS = Set.of("-", "--", "---", "<->", "–", "—");
    /** As the files of the SNAP and KONECT collections begin. */
    private static final Pattern SAYS_DIRECTED = Pattern.compile("\\s*+(# Directed graph|% asym)\\b");

    /** As Gephi writes it in its languages. */
    private static final Pattern DIRECTED = Pattern.compile(
            "(?iu)directed|orient(ée?|at[oa]|ovan[áé])|dirigid[oa]|direcionad[oa]|gerichtet|gericht|ориентированн..|有向的?");

    private final String text;
    private final Reading reading;
    private final GraphBuilder graph = new GraphBuilder();

    private final List<TextLine> singles = new ArrayList<>();
    private final Spellings spellings = new Spellings();

    EdgeListReader(String text, Reading reading) {
        this.text = text;
        this.reading = reading;
    }

    GraphStream read() {
        Matcher directed = SAYS_DIRECTED.matcher(text);
        if (directed.lookingAt()) {
            throw Refusals.directed(text.substring(0, directed.end()).lines().count(), "a comment says so");
        }
        Rows split = Rows.of(text);
        List<TextLine> rows =
                split.all().stream().map(EdgeListReader::withoutLink).toList();
        if (rows.isEmpty()) {
            return GraphStream.of();
        }
        int margin = reading.columns().isEmpty() && hasIndex(rows) ? 1 : 0;
        rows = margin > 0 ? withoutIndex(rows) : rows;
        Optional<Header> header = reading.columns().isEmpty()
                ? Header.find(rows, margin > 0)
                : Optional.of(ChosenColumns.header(rows, reading.columns()));
        ReadingNote.of(split, rows, header.orElse(Header.absent(0, 1)), margin).ifPresent(graph::note);
        if (header.isPresent()) {
            readBelow(header.get(), rows);
        } else {
            readAll(rows);
        }
        return GraphStream.of(finish(rows.get(0).line()));
    }

    private NamedGraph finish(long firstLine) {
        if (graph.edges() == 0) {
            throw BadInput.atLine(
                    firstLine,
                    "no edge was found, here or below; an edge is two names with spaces, a tab, ',' or ';' between, and no brackets around them");
        }
        if (!singles.isEmpty()) {
            graph.note("line " + singles.get(0).line() + ": " + singles.get(0) + " is read as a vertex, not an edge"
                    + (singles.size() > 1 ? ", as are " + (singles.size() - 1) + " more" : ""));
        }
        return graph.build("", firstLine);
    }

    /** pandas and R number the rows in a first column, which has an empty name or none. */
    private static boolean hasIndex(List<TextLine> rows) {
        List<String> head = rows.get(0).cells();
        List<TextLine> below = rows.subList(1, rows.size());
        boolean unnamed = head.size() > 1
                && head.stream().noneMatch(Header::isNumber)
                && Lookalikes.isNumbered(below, 1)
                && below.stream().allMatch(row -> row.cells().size() == head.size() + 1);
        return !below.isEmpty() && (head.get(0).isEmpty() && head.size() > 2 || unnamed);
    }

    /** R's header has no cell above the index. */
    private static List<TextLine> withoutIndex(List<TextLine> rows) {
        TextLine head = rows.get(0);
        boolean shorter = head.cells().size() < rows.get(1).cells().size();
        return rows.stream()
                .map(row -> row == head && shorter ? row : row.from(1))
                .toList();
    }

    /** People also write {@code a -- b}. */
    private static TextLine withoutLink(TextLine row) {
        boolean arrow =
                row.spaced() && row.cells().size() == 1 ? row.cell(0).indexOf("->") > 0 : ARROWS.contains(row.cell(1));
        if (arrow) {
            throw Refusals.directed(row.line(), "an edge is written with an arrow");
        }
        if (row.cells().size() < 3 || !LINKS.contains(row.cell(1))) {
            return row;
        }
        List<String> cells = new ArrayList<>(row.cells());
        cells.remove(1);
        return new TextLine(row.line(), cells, row.spaced(), row.stray());
    }

    private void readAll(List<TextLine> rows) {
        Lookalikes.refuseBrackets(rows, 0, 1);
        if (reading.format() == null) {
            Lookalikes.refuse(text, rows);
        }
        TextLine first = rows.get(0);
        boolean allNumbers = rows.stream().limit(2).allMatch(row -> Header.isNumber(row.cell(0)));
        if (rows.stream().skip(1).anyMatch(row -> row.cells().size() > 1)
                && first.cells().size() > 1
                && !allNumbers
                && Header.first(rows).standsApart(rows)) {
            graph.note("line " + first.line() + ": " + first + " is read as an edge, though it meets no other;"
                    + " if it is a header or a title, put '#' before it");
        }
        rows.forEach(row -> add(row, 0, 1));
    }

    private void readBelow(Header header, List<TextLine> rows) {
        List<TextLine> below = rows.subList(header.index() + 1, rows.size());
        Lookalikes.refuseBrackets(below, header.source(), header.target());
        if (reading.columns().isEmpty() && !below.isEmpty()) {
            Lookalikes.refuse(header, below);
        }
        if (reading.columns().isEmpty() && header.column("weights?") == header.target()) {
            throw BadInput.atLine(header.row().line(), "the header has no column for the other end, such as 'target'");
        }
        int type = header.column("t[iy]p[eo]?|edgetype|тип|类型");
        int directed = header.column("directed");
        for (TextLine row : below) {
            if (type >= 0 && DIRECTED.matcher(row.cell(type)).matches()
                    || directed >= 0 && row.cell(directed).matches("(?i)true|yes|1")) {
                throw Refusals.directed(row.line(), "a column says so");
            }
            int width = header.row().cells().size();
            if (width > 0
                    && row.cells().size() > width
                    && !row.cells().stream().skip(width).allMatch(Header::isNumber)) {
                throw BadInput.atLine(
                        row.line(),
                        row + " has more fields than the header; put a name that holds the separator in double quotes");
            }
            if (!header.isRepeatedBy(row)) {
                add(row, header.source(), header.target());
            }
        }
    }

    private void add(TextLine row, int source, int target) {
        if (row.cell(source).isEmpty()
                || row.cell(target).isEmpty() && row.cells().size() > target) {
            throw BadInput.atLine(row.line(), row + " has an empty cell where a vertex should be");
        }
        if (row.stray() && row.cells().size() > 1) {
            throw BadInput.atLine(
                    row.line(), row + " lacks the separator of the other lines; put '#' before a title or a comment");
        }
        int a = vertex(row, source);
        if (row.cell(target).isEmpty()) {
            singles.add(row);
            return;
        }
        int b = vertex(row, target);
        graph.listedEdge(a, b, row.line(), reading.repeats());
    }

    private int vertex(TextLine row, int column) {
        String name = row.cell(column);
        if (!graph.has(name)) {
            spellings.admit(name, row.line()).ifPresent(graph::note);
        }
        return graph.vertex(name);
    }
}
