package org.whowins.cli.graph;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.whowins.core.text.BadInput;
import org.whowins.tools.graph.GraphWording;
import org.whowins.tools.graph.format.GraphFormat;
import org.whowins.tools.graph.format.GraphStream;
import org.whowins.tools.graph.format.Reading;
import org.whowins.tools.graph.format.Repeats;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of a command that reads graphs. */
public final class GraphInput {
    static final class FormatName implements ITypeConverter<GraphFormat> {
        @Override
        public GraphFormat convert(String name) {
            String word =
                    name.toLowerCase(Locale.ROOT).replace("sparse6", "graph6").replace("csv", "edges");
            return Arrays.stream(GraphFormat.values())
                    .filter(format -> format.toString().equals(word))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is none of sparse6, csv, "
                            + Arrays.toString(GraphFormat.values()).replaceAll("[\\[\\]]", "")));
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
            description = "sparse6, csv, ${COMPLETION-CANDIDATES}. The default is to tell it from the file.")
    private GraphFormat format;

    @Option(
            names = "--columns",
            paramLabel = "A,B",
            description = "An edge list's columns of the two ends: by name, or by number from 1.")
    private String columns;

    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The file's encoding, such as GBK. The default is to detect it.")
    private String encoding;

    /** @param file null for standard input */
    public GraphStream open(InputStream in, String file) throws IOException {
        List<String> ends = columns == null
                ? List.of()
                : Arrays.stream(columns.split(",", -1)).map(String::strip).toList();
        if (columns != null
                && (ends.size() != 2
                        || Set.copyOf(ends).size() != 2
                        || format != null && format != GraphFormat.EDGES)) {
            throw new BadInput("--columns takes two different columns of an edge list, as in --columns 2,3");
        }
        if (encoding != null && !(encoding.matches("\\p{Alnum}[-\\w.:+]*") && Charset.isSupported(encoding))) {
            throw new BadInput("--encoding " + encoding
                    + " is none that Java knows, as it does UTF-8, GBK, Shift_JIS and windows-1251");
        }
        Reading reading = new Reading(repeats, format, ends, encoding == null ? null : Charset.forName(encoding));
        try {
            return GraphStream.open(in, file, reading);
        } catch (BadInput fault) {
            throw new BadInput(GraphWording.printable(fault.getMessage()));
        }
    }
}
