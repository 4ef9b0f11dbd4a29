package org.whowins.games.geography.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.whowins.format.BadInput;

/** Finds what separates the cells of an edge list, and splits it into rows. */
final class Rows {
    private static final int SAMPLE = 200;
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\\n])\"?[,;\\t]*\\n");
    /** What a spreadsheet shows for a formula that failed. */
    static final String ERROR_CELL = "#(N/A|[A-Z/0]+[!?])";

    private static final Pattern COMMENT = Pattern.compile("\\h*+(?!" + ERROR_CELL + ")(#|%|//|```)");
    /** Where a separator does not count: in quotes, in a tuple, in attributes or in a comment. */
    private static final Pattern SHELTERED = Pattern.compile("\"[^\"]*+\"|\\([^()]*+\\)|\\{.*|\\h#\\h.*");

    private static final Pattern DECIMAL_COMMA = Pattern.compile("[^\\h,]++\\h++[^\\h,]++\\h++-?\\d++,\\d++\\h*");
    /** A name in quotes, a tuple as networkx names the vertices of a grid, or a word. */
    private static final Pattern WORD =
            Pattern.compile("\"([^\"]*+)\"(?!\\H)|'([^']*+)'(?!\\H)|(\\(.*?\\))(?!\\H)|(\\H++)");

    /** A comment or networkx's attributes at the end of a line of separated cells. */
    private static final Pattern TAIL = Pattern.compile("\\h(#|//)\\h|[\\h,;|]\\{('|}\\h*$)");

    private static final Pattern LAST_MARK = Pattern.compile("[;,]$");
    /** The line below the header of a Markdown table. */
    private static final Pattern RULING = Pattern.compile("\\|?\\h*+:?---[-:|\\h]*+");

    private static final Pattern EDGE_SPACE = Pattern.compile("^[\\h\\s]++|(?<![\\h\\s])[\\h\\s]++$");

    private Rows() {}

    static List<TextLine> of(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return separated(
                    text.substring(declared.end() - 1), declared.group(1).charAt(0));
        }
        List<String> sample = text.lines()
                .filter(line -> !line.isBlank() && !COMMENT.matcher(line).lookingAt())
                .limit(SAMPLE)
                .map(line -> SHELTERED.matcher(line).replaceAll("x"))
                .toList();
        char best = ' ';
        long most = 0;
        for (char separator : "\t;,|".toCharArray()) {
            long lines =
                    sample.stream().filter(line -> separates(separator, line)).count();
            if (lines > most) {
                best = separator;
                most = lines;
            }
        }
        long spaced = sample.stream()
                .filter(line -> line.strip().contains(" ") && line.chars().noneMatch(c -> "\t;,|".indexOf(c) >= 0))
                .count();
        return most == 0 || spaced > most + 2 ? words(text) : separated(text, best);
    }

    private static boolean separates(char separator, String line) {
        String inner = line.strip();
        int first = inner.indexOf(separator);
        boolean onlyEnds = first == inner.length() - 1 && inner.contains(" ");
        return first >= 0 && !onlyEnds && !DECIMAL_COMMA.matcher(inner).matches();
    }

    private static List<TextLine> words(String text) {
        List<TextLine> rows = new ArrayList<>();
        long number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            add(rows, words(lines.next(), ++number, false));
        }
        return rows;
    }

    private static TextLine words(String line, long number, boolean stray) {
        List<String> cells = new ArrayList<>();
        String bareLine = LAST_MARK.matcher(line.stripTrailing()).replaceFirst("");
        Matcher word = WORD.matcher(COMMENT.matcher(line).lookingAt() ? "" : bareLine);
        while (word.find()) {
            String bare = word.group(4);
            if (bare != null
                    && (bare.startsWith("#") || bare.equals("//") || cells.size() >= 2 && bare.startsWith("{"))) {
                break;
            }
            if (bare != null && bare.startsWith("\"")) {
                throw BadInput.atLine(number, "a double quote is not closed at the end of its name");
            }
            boolean quoted = bare == null && word.group(3) == null;
            cells.add(quoted ? word.group().substring(1, word.group().length() - 1) : word.group());
        }
        return new TextLine(number, cells, true, stray);
    }

    private static List<TextLine> separated(String text, char separator) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ')
                .get();
        List<String> lines = text.lines().map(Rows::withoutComment).toList();
        List<TextLine> rows = new ArrayList<>();
        long number = 1;
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines) + "\n", format)) {
            for (CSVRecord record : parser) {
                String line = lines.get((int) number - 1);
                boolean alone = record.size() == 1 && !line.strip().matches("\"[^\"]*+\"|\"[^\"]*+");
                add(rows, alone ? words(line, number, separator != '\t' && separator != ' ') : cells(record, number));
                number = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw BadInput.atLine(number, "a double quote is not closed at the end of its cell");
        }
        refuseHiddenEdges(text, rows, separator);
        return withoutMargin(rows);
    }

    /** A table may be indented, or start in a later column of its sheet. */
    private static List<TextLine> withoutMargin(List<TextLine> rows) {
        int margin = rows.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        return rows.stream()
                .map(row -> new TextLine(
                        row.line(), row.cells().subList(margin, row.cells().size()), row.spaced(), row.stray()))
                .toList();
    }

    /** Once a vertex is called {@code #1}, a line that starts so may be an edge as well as a comment. */
    private static void refuseHiddenEdges(String text, List<TextLine> rows, char separator) {
        if (rows.stream().noneMatch(row -> COMMENT.matcher(row.cell(1)).lookingAt())) {
            return;
        }
        List<String> lines = text.lines().toList();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            if (COMMENT.matcher(line).lookingAt() && line.indexOf(separator) >= 0) {
                throw BadInput.atLine(
                        index + 1,
                        Refusals.quoted(line)
                                + " may be a comment or an edge; delete it, or put its names in double quotes");
            }
        }
    }

    private static String withoutComment(String line) {
        if (COMMENT.matcher(line).lookingAt() || RULING.matcher(line).matches()) {
            return "";
        }
        Matcher tail = TAIL.matcher(line);
        return tail.find() && line.lastIndexOf('"', tail.start()) < 0 ? line.substring(0, tail.start()) : line;
    }

    private static TextLine cells(CSVRecord record, long number) {
        List<String> cells = new ArrayList<>();
        record.forEach(cell -> cells.add(EDGE_SPACE.matcher(cell).replaceAll("").replace('\u00A0', ' ')));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new TextLine(number, cells, false, false);
    }

    private static void add(List<TextLine> rows, TextLine row) {
        if (!row.cells().isEmpty()) {
            rows.add(row);
        }
    }
}
