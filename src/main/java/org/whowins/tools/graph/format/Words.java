package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.whowins.core.text.BadInput;

/** Splits lines at their spaces. */
final class Words {
    /** What a spreadsheet shows for a formula that failed. */
    static final String ERROR_CELL = "#(N/A|[A-Z/0]+[!?])";

    private static final Pattern COMMENT = Pattern.compile("\\h*+(?!" + ERROR_CELL + ")(#|%|//|```)");

    /** The line below the header of a Markdown or PowerShell table. */
    private static final Pattern RULING = Pattern.compile("\\|?\\h*+:?(---|-++\\h++-)[-:|\\h]*+");

    /** A name in quotes, a tuple as networkx names the vertices of a grid, or a bare word. */
    private static final Pattern WORD =
            Pattern.compile("(?<quoted>\"[^\"]*+\"|'[^']*+')(?!\\H)|\\(.{0,200}?\\)(?!\\H)|(?<bare>\\H++)");

    private static final Pattern LAST_MARK = Pattern.compile("[;,]$");

    /** The words of a line, and whether it has a comment. */
    record Split(List<String> words, boolean commented) {}

    private Words() {}

    /** The lines of a format whose fields only spaces part, without those that hold none. */
    static List<TextLine> rows(String text, String format) {
        return rows(
                text,
                format,
                (line, number) -> new TextLine(number, split(line, number).words(), true, false));
    }

    static List<TextLine> rows(String text, String format, BiFunction<String, Long, TextLine> fields) {
        List<String> lines = text.lines().toList();
        List<TextLine> rows = IntStream.range(0, lines.size())
                .mapToObj(at -> fields.apply(lines.get(at), at + 1L))
                .filter(row -> !row.cells().isEmpty())
                .toList();
        if (rows.isEmpty()) {
            throw new BadInput("the input is empty, and so is not " + format);
        }
        return rows;
    }

    static boolean isComment(String line) {
        return COMMENT.matcher(line).lookingAt();
    }

    static boolean isRuling(String line) {
        return RULING.matcher(line).matches();
    }

    /** Stops at a comment, and at the attributes that networkx writes after an edge. */
    static Split split(String line, long number) {
        if (isComment(line) || isRuling(line)) {
            return new Split(List.of(), isComment(line));
        }
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(LAST_MARK.matcher(line.stripTrailing()).replaceFirst(""));
        while (word.find()) {
            String bare = Objects.toString(word.group("bare"), "");
            if (bare.startsWith("#") || bare.equals("//")) {
                return new Split(words, true);
            }
            if (bare.startsWith("{") && words.size() >= 2) {
                break;
            }
            if (bare.startsWith("\"")) {
                throw BadInput.atLine(number, "a double quote is not closed at the end of its name");
            }
            String quoted = word.group("quoted");
            words.add(quoted == null ? word.group() : quoted.substring(1, quoted.length() - 1));
        }
        return new Split(words, false);
    }
}
