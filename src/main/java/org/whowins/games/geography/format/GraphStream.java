package org.whowins.games.geography.format;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.whowins.format.BadInput;
import org.whowins.format.SavedText;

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

    /** @param given the format, or null to tell it from the input */
    static GraphStream open(InputStream in, String file, Repeats repeats, GraphFormat given) throws IOException {
        BufferedInputStream source = new BufferedInputStream(in);
        source.mark(Integer.MAX_VALUE);
        Optional<GraphFormat> byName = given == null ? GraphFormat.ofName(file) : Optional.empty();
        boolean nauty = given == null
                ? NautyReader.recognises(
                        new BufferedReader(SavedText.reader(CloseShieldInputStream.wrap(source))), byName)
                : given == GraphFormat.GRAPH6;
        source.reset();
        source.mark(0);
        if (nauty) {
            return new NautyReader(new BufferedReader(SavedText.reader(source)), repeats);
        }
        byte[] bytes = source.readAllBytes();
        String text = GraphMlReader.declared(bytes)
                        .map(charset -> new String(bytes, charset))
                        .orElseGet(() -> SavedText.of(bytes))
                        .replaceAll("\r\n?", "\n")
                        .replaceAll("[\\u200B\\x1A]", "")
                + "\n";
        if (text.indexOf(0) >= 0) {
            throw BadInput.atLine(
                    text.substring(0, text.indexOf(0) + 1).lines().count(),
                    "this is binary data, not text; export the graph as CSV or graph6");
        }
        GraphStream graphs =
                switch (given == null ? GraphFormat.ofDocument(text, byName) : given) {
                    case DOT -> new DotReader(text);
                    case GRAPHML -> new GraphMlReader(text);
                    default -> new EdgeListReader(text, repeats);
                };
        return () -> {
            NamedGraph graph = graphs.next();
            return graph != null && repeats == Repeats.MERGE ? graph.merged() : graph;
        };
    }
}
