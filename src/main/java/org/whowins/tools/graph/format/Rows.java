package org.whowins.tools.graph.format;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.whowins.core.text.BadInput;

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
            Pattern.compile("\"([^\"]*+)\"(?!\\H)|'([^']*+)'(?!\\H)|(\\(.{0,200}?\\))(?!\\H)|(\\H++)");

    /** A comment or networkx's attributes at the end of a line of separated cells. */
    private static final Pattern TAIL = Pattern.compile("\\h(#|//)\\h|[\\h,;|]\\{('|}\\h*$)");

    private static final Pattern LAST_MARK = Pattern.compile("[;,]$");
    /** The line below the header of a Markdown or PowerShell table. */
    private static final Pattern RULING = Pattern.compile("\\|?\\h*+:?(---|-++\\h++-)[-:|\\h]*+");

    private static final Pattern EDGE_SPACE = Pattern.compile("^[\\h\\s]++|(?<![\\h\\s])[\\h\\s]++$");

    private final List<TextLine> all;
    private final SortedSet<Long> comments = new TreeSet<>();
    private char separator = ' ';

    Rows(String text) {
        all = split(text);
    }

    private Rows(List<TextLine> all) {
        this.all = all;
    }

    /** For a format whose fields only spaces part. */
    static List<TextLine> ofWords(String text, String format) {
        List<TextLine> rows = new Rows(List.of()).words(text);
        if (rows.isEmpty()) {
            throw new BadInput("the input is empty, and so is not " + format);
        }
        return rows;
    }

    List<TextLine> all() {
        return all;
    }

    /** The lines that are a comment, or end in one. */
    SortedSet<Long> comments() {
        return comments;
    }

    String separator() {
        return separator == ' ' ? "spaces" : separator == '\t' ? "tabs" : "'" + separator + "'";
    }

    private List<TextLine> split(String text) {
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
        for (char mark : "\t;,|".toCharArray()) {
            long lines = sample.stream().filter(line -> separates(mark, line)).count();
            if (lines > most) {
                best = mark;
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

    private List<TextLine> words(String text) {
        List<String> lines = text.lines().toList();
        return IntStream.range(0, lines.size())
                .mapToObj(at -> words(lines.get(at), at + 1, false))
                .filter(row -> !row.cells().isEmpty())
                .toList();
    }

    private TextLine words(String line, long number, boolean stray) {
        List<String> cells = new ArrayList<>();
        String bareLine = LAST_MARK.matcher(line.stripTrailing()).replaceFirst("");
        if (COMMENT.matcher(line).lookingAt()) {
            comments.add(number);
        }
        Matcher word =
                WORD.matcher(comments.contains(number) || RULING.matcher(line).matches() ? "" : bareLine);
        while (word.find()) {
            String bare = word.group(4);
            boolean comment = bare != null && (bare.startsWith("#") || bare.equals("//"));
            if (comment || bare != null && cells.size() >= 2 && bare.startsWith("{")) {
                comments.addAll(comment ? Set.of(number) : Set.of());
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

    private List<TextLine> separated(String text, char mark) {
        separator = mark;
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(separator != ' ')
                .get();
        List<String> lines = withoutComments(text.lines().toList());
        List<TextLine> rows = new ArrayList<>();
        long number = 1;
        try (CSVParser parser = CSVParser.parse(String.join("\n", lines) + "\n", format)) {
            for (CSVRecord record : parser) {
                String line = lines.get((int) number - 1);
                boolean alone = record.size() == 1 && !line.strip().matches("\"[^\"]*+\"|\"[^\"]*+");
                rows.add(alone ? words(line, number, separator != '\t' && separator != ' ') : cells(record, number));
                number = parser.getCurrentLineNumber() + 1;
            }
        } catch (IOException | UncheckedIOException e) {
            throw BadInput.atLine(number, "a double quote is not closed at the end of its cell");
        }

        rows.removeIf(row -> row.cells().isEmpty());
        return withoutMargin(rows);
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

    /**
     * In a row that has all its cells, {@code #} is part of a name. It begins a comment there only with a space after it, at the
     * start of the line or after a name that also stands alone; or above the table, in a line that shares no name with it.
     */
    private List<String> withoutComments(List<String> lines) {
        List<String[]> plain = lines.stream()
                .filter(line -> !line.isBlank() && !COMMENT.matcher(line).lookingAt())
                .map(line -> fields(TAIL.split(line, 2)[0]))
                .toList();
        Map<Integer, Long> widths =
                plain.stream().collect(Collectors.groupingBy(cells -> cells.length, Collectors.counting()));
        int width = widths.keySet().stream()
                .sorted()
                .max(Comparator.comparing(widths::get))
                .orElse(0);
        Set<String> names = lines.stream()
                .filter(line -> !COMMENT.matcher(line).lookingAt())
                .flatMap(line -> Arrays.stream(fields(line)))
                .collect(Collectors.toSet());
        List<String> kept = new ArrayList<>();
        boolean begun = false;
        for (String line : lines) {
            String bare = withoutComment(line, fields(line).length == width, begun, names);
            begun |= !bare.isBlank();
            kept.add(bare);
            if (!bare.equals(line)
                    && !RULING.matcher(line).matches()
                    && !line.substring(bare.length()).matches(".\\{.*")) {
                comments.add((long) kept.size());
            }
        }
        return kept;
    }

    private String withoutComment(String line, boolean full, boolean begun, Set<String> names) {
        if (COMMENT.matcher(line).lookingAt()) {
            return full
                            && line.matches("\\h*+#++\\H.*")
                            && (begun || Arrays.stream(fields(line)).anyMatch(names::contains))
                    ? line
                    : "";
        }
        Matcher tail = TAIL.matcher(line);
        if (!tail.find() || line.lastIndexOf('"', tail.start()) >= 0) {
            return RULING.matcher(line).matches() ? "" : line;
        }
        String[] before = fields(line.substring(0, tail.start()));
        String last = before[before.length - 1];
        boolean inName = "#".equals(tail.group(1))
                && !last.isEmpty()
                && !(before.length > 2 && Header.isNumber(last))
                && (!names.contains(last) || line.substring(tail.end()).matches("\\d.*"));
        return full && inName ? line : line.substring(0, tail.start());
    }

    private String[] fields(String line) {
        return Arrays.stream(line.replaceAll("\"[^\"]*+\"", "x").split(Pattern.quote(String.valueOf(separator)), -1))
                .map(String::strip)
                .toArray(String[]::new);
    }

    private static TextLine cells(CSVRecord record, long number) {
        List<String> cells = new ArrayList<>();
        record.forEach(cell -> cells.add(EDGE_SPACE.matcher(cell).replaceAll("").replace('\u00A0', ' ')));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return new TextLine(number, cells, false, false);
    }
}
