package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.whowins.core.model.Counts;

/** Says how an edge list was read, unless it is plainly two names to a line. */
final class ReadingNote {
    private ReadingNote() {}

    /** @param margin how many columns of row numbers were cut from {@code rows} */
    static Optional<String> of(Rows split, List<TextLine> rows, Header header, int margin) {
        List<String> skipped = new ArrayList<>();
        if (header.index() >= 0) {
            skipped.add("line " + header.row().line() + ", " + header.row() + ", as the header"
                    + (header.index() > 0 ? ", and what is above it as a title" : ""));
        }
        int widest = rows.stream()
                .skip(Math.max(0, header.index()))
                .mapToInt(row -> margin + row.cells().size())
                .max()
                .orElse(0);
        if (widest > 2) {
            skipped.add(Counts.of(widest - 2, "other column"));
        }
        if (!split.comments().isEmpty()) {
            skipped.add(Counts.of(split.comments().size(), "comment") + ", from line "
                    + split.comments().get(0));
        }
        if (skipped.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of("read as an edge list, parted by " + split.separator() + ", with the ends in columns "
                + (margin + header.source() + 1) + " and " + (margin + header.target() + 1) + "; skipped "
                + String.join("; ", skipped));
    }
}
