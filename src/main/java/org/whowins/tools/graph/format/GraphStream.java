package org.whowins.tools.graph.format;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.whowins.core.text.BadInput;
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
        GraphText whole = GraphText.of(source.readAllBytes(), reading.encoding());
        GraphFormat format = given == null ? GraphFormat.ofDocument(whole.text(), byName) : given;
        GraphStream graphs = format.reader(whole.text(), reading);
        return () -> Optional.ofNullable(graphs.next())
                .map(graph -> whole.note().map(graph::noting).orElse(graph))
                .map(graph -> reading.repeats() == Repeats.MERGE ? graph.merged() : graph)
                .orElse(null);
    }
}
