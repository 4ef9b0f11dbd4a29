package org.whowins.tools.graph.format;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** The formats, with the endings and the signatures that tell them. A signature counts for more than an ending. */
public enum GraphFormat {
    /** graph6 and sparse6, which may be mixed. */
    GRAPH6("", ".g6", ".s6", ".d6", ".graph6", ".sparse6"),
    DOT("", ".dot", ".gv"),
    GEXF("\\A\\s*+<(?s:.*?)(?<=<|<\\w{1,20}:)gexf\\b", ".gexf"),
    GRAPHML("\\A\\s*+<(\\?xml|!|(\\w++:)?graphml\\b)", ".graphml"),
    GML("^\\h*+graph\\s*+\\[", ".gml"),
    PAJEK("^\\h*+\\*vertices\\h++\\d", ".net", ".paj"),
    DIMACS("^p\\h++(edges?|col|sp|tw)\\h++\\d++\\h++\\d|^p\\h++\\d++\\h++\\d++\\s++e\\h", ".col", ".dimacs", ".clq"),
    MTX("\\A\\s*+%{1,2}MatrixMarket", ".mtx"),
    METIS("", ".metis"),
    SIF("", ".sif"),
    JSON("\\A\\s*+\\{\\s*+\"", ".json"),
    MATRIX(""),
    CONTEST(""),
    /** Edge lists and CSV. */
    EDGES("", ".csv", ".tsv", ".edgelist", ".edges", ".ncol");

    private static final int HEAD = 1 << 14;

    /** Formats that are not read, but would pass for edge lists. */
    private static final Map<String, String> OTHERS = Map.of(
            "LEDA", "^LEDA\\.GRAPH",
            "UCINET's DL", "\\Adl\\s++(n|format)\\h*+=",
            "Netdraw's VNA", "\\A\\*node (data|properties)",
            "GDF", "\\Anodedef>",
            "a networkx adjacency list", "\\A#.*\\n# GMT .*\\n# .*\\n",
            "nauty's listing of a graph", "^Graph \\d+, order \\d+\\.",
            "a Python value or a JSON list", "\\A\\s*+(\\[\\s*+[\\[({]|\\{(?!\\s*+\"))");

    private final String signature;
    private final List<String> endings;

    GraphFormat(String signature, String... endings) {
        this.signature = signature;
        this.endings = List.of(endings);
    }

    /** The word for {@code --format}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    static Optional<GraphFormat> ofName(String file) {
        String name = file == null ? "" : file.toLowerCase(Locale.ROOT);
        if (name.endsWith(".lgl") || name.endsWith(".tgf") || name.endsWith(".adjlist")) {
            throw notRead("a " + name.substring(name.lastIndexOf('.')) + " file");
        }
        return Arrays.stream(values())
                .filter(format -> format.endings.stream().anyMatch(name::endsWith))
                .findFirst();
    }

    /** The format of a whole text that is not graph6. */
    static GraphFormat ofDocument(String text, Optional<GraphFormat> byName) {
        if (DotReader.recognises(text)) {
            return DOT;
        }
        for (GraphFormat format : values()) {
            if (shows(text, format.signature)) {
                return format;
            }
        }
        OTHERS.forEach((other, signature) -> {
            if (shows(text, signature)) {
                throw notRead(other);
            }
        });
        // Other programs use Pajek's endings for edge lists, and its own files have the signature.
        return byName.filter(format -> format != GRAPH6 && format != PAJEK).orElse(EDGES);
    }

    private static boolean shows(String text, String signature) {
        return !signature.isEmpty()
                && Pattern.compile(signature, Pattern.MULTILINE | Pattern.CASE_INSENSITIVE)
                        .matcher(text)
                        .region(0, Math.min(text.length(), HEAD))
                        .find();
    }

    GraphStream reader(String text, Reading reading) {
        return switch (this) {
            case DOT -> new DotReader(text);
            case GRAPHML -> new GraphMlReader(text);
            case GEXF -> GraphStream.of(new GexfReader(text).read());
            case GML -> GraphStream.of(GmlReader.read(text).toArray(NamedGraph[]::new));
            case JSON -> GraphStream.of(JsonReader.read(text));
            case PAJEK -> GraphStream.of(PajekReader.read(text));
            case DIMACS -> GraphStream.of(LineFormats.dimacs(text, reading.repeats()));
            case SIF -> GraphStream.of(LineFormats.sif(text, reading.repeats()));
            case CONTEST -> GraphStream.of(ContestReader.read(text).toArray(NamedGraph[]::new));
            case MTX -> GraphStream.of(new MatrixMarketReader(text, reading.repeats()).read());
            case METIS -> GraphStream.of(MetisReader.read(text, reading.repeats()));
            case MATRIX -> GraphStream.of(MatrixReader.read(text, reading.repeats()));
            default -> new EdgeListReader(text, reading).read();
        };
    }

    private static BadInput notRead(String format) {
        return new BadInput("the input looks like " + format
                + ", which is not read; save it as graph6, DOT, GraphML, GML, an edge list or CSV");
    }
}
