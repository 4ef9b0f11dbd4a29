package org.whowins.tools.graph.format;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.whowins.core.text.BadInput;

/** The columns that {@code --columns} names. */
final class ChosenColumns {
    private ChosenColumns() {}

    /** The first row with both names, or for numbers from 1 the header that is found, if any. */
    static Header header(List<TextLine> rows, List<String> columns) {
        if (columns.stream().allMatch(column -> column.matches("[1-9][0-9]{0,5}"))) {
            int source = Integer.parseInt(columns.get(0)) - 1;
            int target = Integer.parseInt(columns.get(1)) - 1;
            return Header.find(rows, rows.get(0).cell(0).isEmpty())
                    .map(found -> new Header(found.index(), found.row(), source, target, true))
                    .orElse(Header.absent(source, target));
        }
        List<String> patterns =
                columns.stream().map(Header::plain).map(Pattern::quote).toList();
        return IntStream.range(0, Math.min(rows.size(), Header.MOST_TITLE_ROWS))
                .mapToObj(index -> new Header(
                        index,
                        rows.get(index),
                        Header.column(rows.get(index), patterns.get(0)),
                        Header.column(rows.get(index), patterns.get(1)),
                        true))
                .filter(header -> header.source() >= 0 && header.target() >= 0)
                .findFirst()
                .orElseThrow(() -> BadInput.atLine(
                        rows.get(0).line(),
                        rows.get(0) + " does not have the columns " + String.join(" and ", columns)
                                + "; give two names from the header, or two numbers from 1"));
    }
}
