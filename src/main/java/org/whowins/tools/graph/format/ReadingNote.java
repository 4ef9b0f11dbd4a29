package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Counts;

/** Says how an edge list was read, unless it is plainly two names to a line. */
final class ReadingNote {
    private ReadingNote() {}

    static Optional<String> of(Rows split, List<TextLine> rows, Header header, int margin) {
        List<String> skipped = new ArrayList<>();
        if (header != null && header.index() >= 0) {
            skipped.add("line " + header.row().line() + ", " + header.row() + ", as the header"
                    + (header.index() > 0 ? ", and what is above it as a title" : ""));
        }
        int further = margin
                + rows.stream()
                        .skip(header == null ? 0 : Math.max(0, header.index()))
                        .mapToInt(row -> row.cells().size())
                        .max()
                        .orElse(0)
                - 2;
        if (further > 0) {
            skipped.add(Counts.of(further, "other column"));
        }
        if (!split.comments().isEmpty()) {
            skipped.add(Counts.of(split.comments().size(), "comment") + ", from line "
                    + split.comments().first());
        }
        return Optional.of("read as an edge list, parted by " + split.separator() + ", with the ends in columns "
                        + (margin + 1 + (header == null ? 0 : header.source())) + " and "
                        + (margin + 1 + (header == null ? 1 : header.target())) + "; skipped "
                        + String.join("; ", skipped))
                .filter(note -> !skipped.isEmpty());
    }
}
