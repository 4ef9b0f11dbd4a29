package org.whowins.games.geography.format;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.whowins.format.BadInput;

/** The formats, and how to tell them apart. What a file holds counts for more than its name. */
public enum GraphFormat {
    /** graph6 and sparse6, which may be mixed. */
    GRAPH6(".g6", ".s6", ".d6", ".graph6", ".sparse6"),
    DOT(".dot", ".gv"),
    GRAPHML(".graphml"),
    /** Edge lists and CSV. */
    EDGES(".csv", ".tsv", ".edgelist", ".edges", ".ncol");

    private static final Pattern XML = Pattern.compile("\\s*<(\\?xml|!|(\\w+:)?(graphml|gexf)\\b)");

    /** Formats that are not read, but would pass for edge lists. */
    private static final List<Map.Entry<String, Pattern>> OTHERS = List.of(
            other("GML", "^\\h*graph\\s*\\["),
            other("Pajek", "^\\*vertices\\h+\\d"),
            other("DIMACS", "^p\\h+(edges?|col|sp|tw)\\h+\\d+\\h+\\d+"),
            other("Matrix Market", "\\A%%MatrixMarket"),
            other("LEDA", "^LEDA\\.GRAPH"),
            other("GDF", "\\Anodedef>"),
            other("a networkx adjacency list", "\\A#.*\\n# GMT .*\\n# .*\\n"),
            other("nauty's listing of a graph", "^Graph \\d+, order \\d+\\."),
            other("JSON or a Python value", "\\A\\s*(\\[\\s*[\\[({]|\\{)"));

    private final List<String> endings;

    GraphFormat(String... endings) {
        this.endings = List.of(endings);
    }

    static Optional<GraphFormat> ofName(String file) {
        String name = file == null ? "" : file.toLowerCase(Locale.ROOT);
        if (name.endsWith(".lgl") || name.endsWith(".tgf") || name.endsWith(".adjlist")) {
            throw notRead("a " + name.substring(name.lastIndexOf('.')) + " file");
        }
        for (GraphFormat format : values()) {
            if (format.endings.stream().anyMatch(name::endsWith)) {
                return Optional.of(format);
            }
        }
        return Optional.empty();
    }

    /** The format of a whole text that is not graph6. */
    static GraphFormat ofDocument(String text, Optional<GraphFormat> byName) {
        if (XML.matcher(text).lookingAt()) {
            return GRAPHML;
        }
        if (DotReader.recognises(text)) {
            return DOT;
        }
        for (Map.Entry<String, Pattern> other : OTHERS) {
            if (other.getValue()
                    .matcher(text)
                    .region(0, Math.min(text.length(), 1 << 14))
                    .find()) {
                throw notRead(other.getKey());
            }
        }
        return byName.filter(format -> format != GRAPH6).orElse(EDGES);
    }

    private static BadInput notRead(String format) {
        return new BadInput("the input looks like " + format
                + ", which is not read; save it as graph6, sparse6, DOT, GraphML, an edge list or CSV");
    }

    private static Map.Entry<String, Pattern> other(String name, String sign) {
        return Map.entry(name, Pattern.compile(sign, Pattern.MULTILINE | Pattern.CASE_INSENSITIVE));
    }
}
