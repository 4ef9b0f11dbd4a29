package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.SavedText;

/**
 * GML: nested lists of keys and values. Only the values that make the graph are interpreted, because programs spell numbers in ways
 * that the specification and JGraphT's importer do not allow, such as {@code 1.E+20} and {@code +INF}, and Gephi leaves ids unquoted.
 */
final class GmlReader {
    private static final Pattern TOKEN = Pattern.compile("\"[^\"]*+\"?|[\\[\\]]|[^\\s\\[\\]\"]++|\\n");

    /** A key with either a text or a list as its value. */
    private record Entry(String key, String text, List<Entry> list, long line) {
        Stream<Entry> all(String wanted) {
            return list.stream().filter(entry -> entry.key.equals(wanted));
        }

        String textOf(String wanted) {
            return all(wanted).map(Entry::text).findFirst().orElse("");
        }

        String required(String wanted) {
            if (textOf(wanted).isEmpty()) {
                throw BadInput.atLine(line, "this " + key + " has no " + wanted);
            }
            return textOf(wanted);
        }
    }

    private final String text;
    private final Matcher tokens;
    private long line = 1;

    private GmlReader(String text) {
        this.text = text;
        tokens = TOKEN.matcher(text);
    }

    static List<NamedGraph> read(String text) {
        Entry file = new Entry("file", "", new GmlReader(SavedText.tidy(text)).entries(0), 1);
        // networkx keeps a vertex's name as its label. igraph, which states a Version, keeps it as its name.
        List<Labels.Kind> naming = file.textOf("Version").isEmpty()
                ? List.of(Labels.Kind.LABEL, Labels.Kind.NAME)
                : List.of(Labels.Kind.NAME, Labels.Kind.LABEL);
        List<NamedGraph> graphs =
                file.all("graph").map(graph -> graph(graph, naming)).toList();
        if (graphs.isEmpty()) {
            throw new BadInput("the GML has no 'graph ['");
        }
        return graphs;
    }

    private static NamedGraph graph(Entry whole, List<Labels.Kind> naming) {
        refuseDirected(whole);
        GraphBuilder graph = new GraphBuilder();
        for (Entry node : whole.all("node").toList()) {
            if (node.all("graph").anyMatch(inner -> !inner.list.isEmpty())) {
                throw BadInput.atLine(
                        node.line, "this node holds a graph; nested graphs are read only from GraphML and GEXF");
            }
            int vertex = graph.declare(node.required("id"), node.line);
            graph.label(Labels.Kind.NAME, vertex, node.textOf("name"));
            graph.label(Labels.Kind.LABEL, vertex, node.textOf("label"));
        }
        for (Entry edge : whole.all("edge").toList()) {
            refuseDirected(edge);
            graph.join(new Link(edge.required("source"), edge.required("target"), edge.line));
        }
        return graph.build("", whole.line, naming);
    }

    private static void refuseDirected(Entry owner) {
        for (Entry directed : owner.all("directed").toList()) {
            if (directed.text.matches("(?i)1|true")) {
                throw Refusals.directed(directed.line, "directed " + directed.text);
            }
        }
    }

    /** Reads up to the bracket that closes this list, or at depth 0 to the end. */
    private List<Entry> entries(int depth) {
        Refusals.unlessShallow(depth, line, "lists");
        long start = line;
        List<Entry> entries = new ArrayList<>();
        for (String key = key(); !key.equals(depth == 0 ? "" : "]"); key = key()) {
            if (key.isEmpty()) {
                throw BadInput.atLine(start, "a '[' is never closed");
            }
            if (!Character.isLetter(key.charAt(0)) && key.charAt(0) != '_') {
                throw BadInput.atLine(line, "GML needs a key here, but there is " + Refusals.quoted(key));
            }
            entries.add(entry(key, depth));
        }
        return entries;
    }

    private Entry entry(String key, int depth) {
        long start = line;
        String value = token();
        if (value.isEmpty() || value.equals("]")) {
            throw BadInput.atLine(start, "the key " + Refusals.quoted(key) + " has no value");
        }
        if (value.equals("[")) {
            return new Entry(key, "", entries(depth + 1), start);
        }
        if (!value.startsWith("\"")) {
            return new Entry(key, value, List.of(), start);
        }
        if (value.length() == 1 || !value.endsWith("\"")) {
            throw BadInput.atLine(start, "a double quote is never closed");
        }
        return new Entry(key, Entities.decoded(value.substring(1, value.length() - 1), start), List.of(), start);
    }

    /** A comment may stand wherever a key may. */
    private String key() {
        String key = token();
        while (key.startsWith("#")) {
            int end = text.indexOf('\n', tokens.start());
            tokens.region(end < 0 ? text.length() : end, text.length());
            key = token();
        }
        return key;
    }

    /** The empty text at the end. */
    private String token() {
        while (tokens.find()) {
            line += tokens.group().chars().filter(c -> c == '\n').count();
            if (!tokens.group().equals("\n")) {
                return tokens.group();
            }
        }
        return "";
    }
}
