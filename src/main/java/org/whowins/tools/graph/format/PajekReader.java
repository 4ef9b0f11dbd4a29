package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** Pajek's networks. A label is one word or stands in quotes, and nothing in it begins a comment. */
final class PajekReader {
    /** igraph puts a backslash before a quote in a label, and networkx leaves it bare. Single quotes count only around a space. */
    private static final Pattern FIELD =
            Pattern.compile("\"(?<quoted>.*?(?<!\\\\)|.*?)\"(?!\\H)|'(?<single>[^'\\h]*+\\h[^']*+)'(?!\\H)|\\H++");

    private PajekReader() {}

    static NamedGraph read(String text) {
        GraphBuilder graph = new GraphBuilder();
        String section = "";
        for (TextLine row : Words.rows(text, "Pajek", PajekReader::fields)) {
            if (row.cell(0).startsWith("*")) {
                section = open(row, graph);
            } else if (section.startsWith("*arcs")) {
                throw Refusals.directed(row.line(), "*Arcs");
            } else if (section.equals("*vertices")) {
                graph.label(Labels.Kind.LABEL, graph.numberedIn(row, 0), row.cell(1));
            } else {
                int ends = section.equals("*edgeslist") ? row.cells().size() : 2;
                for (int other = 1; other < ends; other++) {
                    graph.edge(graph.numberedIn(row, 0), graph.numberedIn(row, other));
                }
            }
        }
        return graph.build("", 1, List.of(Labels.Kind.LABEL));
    }

    /** Returns the name of the section that this row begins. */
    private static String open(TextLine row, GraphBuilder graph) {
        String section = row.cell(0).toLowerCase(Locale.ROOT);
        boolean begun = graph.has("1");
        if (section.equals("*vertices") && !begun) {
            graph.numbered(1, row.count(1), row.line());
        } else if (!section.matches("\\*(edges|arcs)(list)?") && (begun || !section.equals("*network"))) {
            throw BadInput.atLine(
                    row.line(),
                    row + " is not read; a Pajek file may have one *Vertices, and then *Edges or *Edgeslist");
        }
        return section;
    }

    private static TextLine fields(String line, long number) {
        List<String> cells = new ArrayList<>();
        Matcher field = FIELD.matcher(Words.isComment(line) ? "" : line);
        while (field.find()) {
            if (field.group("quoted") != null) {
                cells.add(Entities.decoded(field.group("quoted").replaceAll("\\\\([\"\\\\])", "$1"), number));
            } else if (cells.size() == 1 && field.group().startsWith("\"")) {
                throw BadInput.atLine(number, "a double quote is not closed at the end of its name");
            } else {
                cells.add(Objects.requireNonNullElse(field.group("single"), field.group()));
            }
        }
        return new TextLine(number, cells, true, false);
    }
}
