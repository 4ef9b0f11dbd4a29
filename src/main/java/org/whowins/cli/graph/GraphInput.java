package org.whowins.cli.graph;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.whowins.games.geography.format.GraphFormat;
import org.whowins.games.geography.format.GraphStream;
import org.whowins.games.geography.format.Repeats;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of a command that reads graphs. */
public final class GraphInput {

    static final class FormatName implements ITypeConverter<GraphFormat> {
        @Override
        public GraphFormat convert(String name) {
            return switch (name.toLowerCase(Locale.ROOT)) {
                case "graph6", "sparse6" -> GraphFormat.GRAPH6;
                case "dot" -> GraphFormat.DOT;
                case "graphml" -> GraphFormat.GRAPHML;
                case "edges", "csv" -> GraphFormat.EDGES;
                default ->
                    throw new TypeConversionException(
                            "'" + name + "' is none of graph6, sparse6, dot, graphml, edges and csv");
            };
        }
    }

    @Option(
            names = "--repeats",
            paramLabel = "keep|merge",
            description = "Whether a pair that an edge list names twice is two edges or one.")
    private Repeats repeats = Repeats.ASK;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            converter = FormatName.class,
            description = "graph6 or sparse6, dot, graphml, edges or csv. The default is to tell it from the content.")
    private GraphFormat format;

    /** @param file null for standard input */
    public GraphStream open(InputStream in, String file) throws IOException {
        return GraphStream.open(in, file, repeats, format);
    }

    /** The options as they were given. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        if (repeats != Repeats.ASK) {
            words.addAll(List.of("--repeats", repeats.name().toLowerCase(Locale.ROOT)));
        }
        if (format != null) {
            words.addAll(List.of("--format", format.name().toLowerCase(Locale.ROOT)));
        }
        return words;
    }
}
