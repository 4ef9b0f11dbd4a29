package org.whowins.tools.graph.format;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.whowins.core.text.SavedText;

/** The graphs of a file or pipe, one after another. graph6 and sparse6 are read a line at a time, the rest whole. */
@FunctionalInterface
public interface GraphStream {
    /**
     * The next graph, or null after the last.
     *
     * @throws BadInput with the number of the line at fault
     */
    NamedGraph next() throws IOException;

    /** Whether this is a format with a graph to a line. */
    default boolean isLineByLine() {
        return false;
    }

    static GraphStream of(NamedGraph... graphs) {
        Iterator<NamedGraph> rest = List.of(graphs).iterator();
        return () -> rest.hasNext() ? rest.next() : null;
    }

    static GraphStream open(InputStream in, String file, Reading reading) throws IOException {
        BufferedInputStream source = new BufferedInputStream(in);
        source.mark(Integer.MAX_VALUE);
        GraphFormat given = reading.columns().isEmpty() ? reading.format() : GraphFormat.EDGES;
        Optional<GraphFormat> byName = given == null ? GraphFormat.ofName(file) : Optional.empty();
        boolean nauty = given == null
                ? NautyReader.recognises(
                        new BufferedReader(SavedText.reader(CloseShieldInputStream.wrap(source))), byName)
                : given == GraphFormat.GRAPH6;
        source.reset();
        source.mark(0);
        if (nauty) {
            return new NautyReader(new BufferedReader(SavedText.reader(source)), reading.repeats());
        }
        byte[] bytes = source.readAllBytes();
        Optional<Charset> stated = Optional.ofNullable(reading.encoding()).or(() -> GraphMlReader.declared(bytes));
        Charset charset = stated.orElseGet(() -> SavedText.charsetOfWhole(bytes));
        String text =
                new String(bytes, charset).replaceAll("\r\n?", "\n").replaceAll("[\\uFEFF\\u200B\\x1A]", "") + "\n";
        boolean guessed = stated.isEmpty()
                && !charset.name().startsWith("UTF")
                && text.chars().anyMatch(c -> c > Byte.MAX_VALUE);
        Refusals.unlessAbsent(text, "\\x00", "this is binary data, not text; export the graph as CSV or graph6");
        Refusals.unlessAbsent(
                text,
                guessed ? "\\uFFFD|[\\xC2\\xC3][\\xA0-\\xBF]" : "\\uFFFD",
                "this is not " + charset + " like the rest; save the file in one encoding, or name it with --encoding");
        GraphStream graphs = (given == null ? GraphFormat.ofDocument(text, byName) : given).reader(text, reading);
        return () -> {
            NamedGraph graph = graphs.next();
            graph = graph != null && guessed
                    ? graph.noting("the encoding was taken for " + charset + ", and --encoding names another")
                    : graph;
            return graph != null && reading.repeats() == Repeats.MERGE ? graph.merged() : graph;
        };
    }
}
