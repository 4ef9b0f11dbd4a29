package org.whowins.core.report.evidence;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Rows of text under column names. */
public record Table(String title, List<String> columns, List<List<String>> rows) {
    /** For the terminal, with the columns set flush right. */
    public String text(int gap) {
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(0, columns);
        int[] widths = new int[columns.size()];
        lines.forEach(line -> Arrays.setAll(
                widths, column -> Math.max(widths[column], line.get(column).length())));
        return lines.stream()
                .map(line -> IntStream.range(0, widths.length)
                                .mapToObj(column -> " "
                                                .repeat(widths[column]
                                                        - line.get(column).length())
                                        + line.get(column))
                                .collect(Collectors.joining(" ".repeat(gap)))
                                .stripTrailing()
                        + "\n")
                .collect(Collectors.joining());
    }
}
