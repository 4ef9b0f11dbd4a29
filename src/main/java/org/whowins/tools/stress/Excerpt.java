package org.whowins.tools.stress;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A program's text, cut to a screenful. What is invisible, or would steer a terminal, is spelled out. */
final class Excerpt {
    private static final int LINES_AT_EACH_END = 8;
    private static final int WIDEST_LINE = 160;
    private static final int WIDEST_WORD = 40;
    private static final Pattern HIDDEN = Pattern.compile("[\\p{C}\\p{Z}&&[^ \\t]]");

    private Excerpt() {}

    static String of(String text) {
        if (text.isEmpty()) {
            return "(nothing)";
        }
        List<String> lines = text.lines().toList();
        int hidden = lines.size() - 2 * LINES_AT_EACH_END;
        return hidden <= 1
                ? joined(lines)
                : joined(lines.subList(0, LINES_AT_EACH_END)) + "\n... " + hidden + " more lines ...\n"
                        + joined(lines.subList(LINES_AT_EACH_END + hidden, lines.size()));
    }

    static String word(String word) {
        return cut(word, WIDEST_WORD);
    }

    private static String joined(List<String> lines) {
        return lines.stream().map(line -> cut(line, WIDEST_LINE)).collect(Collectors.joining("\n"));
    }

    private static String cut(String text, int widest) {
        String shown = text.length() <= widest
                ? text
                : text.substring(0, widest / 2) + " ... " + text.substring(text.length() - widest / 4);
        return HIDDEN.matcher(shown)
                .replaceAll(hidden -> Matcher.quoteReplacement(
                        String.format(Locale.ROOT, "\\u%04X", hidden.group().codePointAt(0))));
    }
}
