package org.whowins.games.geography.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Optional;
import org.whowins.format.BadInput;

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

    /** @param file the input's name, which helps where the content is unclear; null for a pipe */
    static GraphStream open(InputStream in, String file, Repeats repeats) throws IOException {
        return open(in, file, repeats, null);
    }

    /** @param given the format, or null to tell it from the input */
    static GraphStream open(InputStream in, String file, Repeats repeats, GraphFormat given) throws IOException {
        GraphText source = new GraphText(in);
        Optional<GraphFormat> byName = given == null ? GraphFormat.ofName(file) : Optional.empty();
        if (given == null ? NautyReader.recognises(source, byName) : given == GraphFormat.GRAPH6) {
            return new NautyReader(source, repeats);
        }
        String text = source.whole();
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
