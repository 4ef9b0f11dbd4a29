package org.whowins.tools.graph.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.whowins.core.text.BadInput;

/**
 * A table's text, split into rows.
 *
 * @param separator what parts the cells, in words
 * @param comments the lines that are a comment or end in one, in order
 */
record Rows(List<TextLine> all, String separator, List<Long> comments) {
    /** Excel's first line. */
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\\n])\"?[,;\\t]*(?=\\n)");

    private static final Pattern ONE_QUOTED_CELL = Pattern.compile("\"[^\"]*+\"?");
    private static final Pattern EDGE_SPACE = Pattern.compile("^[\\h\\s]++|(?<![\\h\\s])[\\h\\s]++$");

    static Rows of(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return separated(text.substring(declared.end()), declared.group(1).charAt(0));
        }
        return Separator.of(text).map(mark -> separated(text, mark)).orElseGet(() -> spaced(text));
    }

    private static Rows spaced(String text) {
        List<TextLine> rows = new ArrayList<>();
        List<Long> comments = new ArrayList<>();
        long number = 0;
        for (String line : text.lines().toList()) {
            Words.Split split = Words.split(line, ++number);
            if (split.commented()) {
                comments.add(number);
            }
            if (!split.words().isEmpty()) {
                rows.add(new TextLine(number, split.words(), true, false));
            }
        }
        return new Rows(rows, "spaces", comments);
    }

    private static Rows separated(String text, char separator) {
        List<String> lines = text.lines().toList();
        List<String> bare = new TableComments(lines, separator).bareLines();
        List<Long> comments = IntStream.range(0, lines.size())
                .filter(at -> TableComments.lostAComment(lines.get(at), bare.get(at)))
                .mapToObj(at -> at + 1L)
                .toList();
        String name = separator == ' ' ? "spaces" : separator == '\t' ? "tabs" : "'" + separator + "'";
        return new Rows(withoutMargin(records(bare, separator)), name, comments);
    }

    /** A line without the separator is split at its spaces, since typed lists mix tabs and spaces. */
    private static List<TextLine> records(List<String> lines, char separator) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ')
                .get();
        List<TextLine> rows = new ArrayList<>();
        long number = 1;
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines) + "\n", format)) {
            for (CSVRecord record : parser) {
                String line = lines.get((int) number - 1);
                if (record.size() == 1 && !ONE_QUOTED_CELL.matcher(line.strip()).matches()) {
                    rows.add(new TextLine(
                            number, Words.split(line, number).words(), true, !Character.isWhitespace(separator)));
                } else {
                    rows.add(new TextLine(number, cells(record), false, false));
                }
                number = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw BadInput.atLine(number, "a double quote is not closed at the end of its cell");
        }
        rows.removeIf(row -> row.cells().isEmpty());
        return rows;
    }

    private static List<String> cells(CSVRecord record) {
        List<String> cells = new ArrayList<>();
        record.forEach(cell -> cells.add(EDGE_SPACE.matcher(cell).replaceAll("").replace('\u00A0', ' ')));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    /** A table may be indented, or start in a later column of its sheet. */
    private static List<TextLine> withoutMargin(List<TextLine> rows) {
        int margin = rows.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        return rows.stream().map(row -> row.from(margin)).toList();
    }
}
