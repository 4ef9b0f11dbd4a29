package org.whowins.games.geography.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.format.BadInput;
import org.whowins.games.geography.Graph;

/** An edge list or a spreadsheet's CSV: one graph, with an edge or a single vertex to a row. */
final class EdgeListReader implements GraphStream {
    private static final Set<String> ARROWS = Set.of("->", "-->", "<-", "<--", "=>", "→");
    private static final Set<String> LINKS = Set.of("-", "--", "---", "<->", "–", "—");
    /** As the files of the SNAP and KONECT collections begin. */
    private static final Pattern SAYS_DIRECTED = Pattern.compile("\\s*+(# Directed graph|% asym)\\b");

    private final String text;
    private final Repeats repeats;
    private final GraphBuilder graph = new GraphBuilder();
    private final Map<Graph.Edge, Long> firstLines = new HashMap<>();
    private final List<TextLine> singles = new ArrayList<>();
    private final Spellings spellings = new Spellings();
    private boolean done;

    EdgeListReader(String text, Repeats repeats) {
        this.text = text;
        this.repeats = repeats;
    }

    @Override
    public NamedGraph next() {
        if (done) {
            return null;
        }
        done = true;
        Matcher directed = SAYS_DIRECTED.matcher(text);
        if (directed.lookingAt()) {
            throw Refusals.directed(text.substring(0, directed.end()).lines().count(), "a comment says so");
        }
        List<TextLine> rows =
                Rows.of(text).stream().map(EdgeListReader::withoutLink).toList();
        if (rows.isEmpty()) {
            return null;
        }
        Optional<Header> header = Header.find(rows);
        if (header.isPresent()) {
            readBelow(header.get(), rows);
        } else {
            readAll(rows);
        }
        if (firstLines.isEmpty()) {
            throw BadInput.atLine(
                    rows.get(0).line(),
                    "no edge was found, here or below; an edge is two names with spaces, a tab, ',' or ';' between, and no brackets around them");
        }
        if (!singles.isEmpty()) {
            graph.note("line " + singles.get(0).line() + ": " + singles.get(0) + " is read as a vertex, not an edge"
                    + (singles.size() > 1 ? ", as are " + (singles.size() - 1) + " more" : ""));
        }
        return graph.build("", rows.get(0).line(), false);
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
        Lookalikes.refuse(rows);
        TextLine first = rows.get(0);
        boolean allNumbers = rows.stream().limit(2).allMatch(row -> Header.isNumber(row.cell(0)));
        if (rows.stream().skip(1).anyMatch(row -> row.cells().size() > 1)
                && first.cells().size() > 1
                && !allNumbers
                && new Header(0, first, 0, 1, false).standsApart(rows)) {
            graph.note("line " + first.line() + ": " + first + " is read as an edge, though it meets no other;"
                    + " if it is a header or a title, put '#' before it");
        }
        rows.forEach(row -> add(row, 0, 1));
    }

    private void readBelow(Header header, List<TextLine> rows) {
        if (header.index() > 0 || header.column("source") < 0) {
            graph.note("line " + header.row().line() + ": " + header.row() + " is read as the header"
                    + (header.index() > 0 ? ", and what is above it as a title" : ""));
        }
        List<TextLine> below = rows.subList(header.index() + 1, rows.size());
        Lookalikes.refuse(header, below);
        if (header.column("weights?") == header.target()) {
            throw BadInput.atLine(header.row().line(), "the header has no column for the other end, such as 'target'");
        }
        int type = header.column("type|edgetype");
        int directed = header.column("directed");
        for (TextLine row : below) {
            if (type >= 0 && row.cell(type).equalsIgnoreCase("directed")
                    || directed >= 0 && row.cell(directed).matches("(?i)true|yes|1")) {
                throw Refusals.directed(row.line(), "a column says so");
            }
            int width = header.row().cells().size();
            if (row.cells().size() > width && !row.cells().stream().skip(width).allMatch(Header::isNumber)) {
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
        Long earlier = firstLines.putIfAbsent(new Graph.Edge(a, b).ascending(), row.line());
        if (earlier != null && repeats == Repeats.ASK) {
            throw BadInput.atLine(
                    row.line(),
                    Refusals.quoted(row.cell(source)) + " and " + Refusals.quoted(row.cell(target))
                            + " were joined on line " + earlier + " already, and a second edge changes the game;"
                            + " say --repeats keep for parallel edges, or --repeats merge for one");
        }
        graph.edge(a, b);
    }

    private int vertex(TextLine row, int column) {
        String name = row.cell(column);
        if (!graph.has(name)) {
            spellings.admit(name, row.line()).ifPresent(graph::note);
        }
        return graph.vertex(name);
    }
}
