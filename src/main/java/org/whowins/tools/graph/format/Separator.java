package org.whowins.tools.graph.format;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Finds the mark that parts the cells of a table. */
final class Separator {
    private static final String MARKS = "\t;,|";
    private static final int SAMPLE = 200;

    /** So many lines with spaces and no mark may be a title and its notes. */
    private static final int SPARE_LINES = 2;

    /** Where a mark does not count: in quotes, in a tuple, in attributes or in a comment. */
    private static final Pattern SHELTERED = Pattern.compile("\"[^\"]*+\"|\\([^()]*+\\)|\\{.*|\\h#\\h.*");

    private static final Pattern DECIMAL_COMMA = Pattern.compile("[^\\h,]++\\h++[^\\h,]++\\h++-?\\d++,\\d++\\h*");

    private Separator() {}

    /** The mark that most lines have, or none if spaces part them. */
    static Optional<Character> of(String text) {
        List<String> sample = text.lines()
                .filter(line -> !line.isBlank() && !Words.isComment(line))
                .limit(SAMPLE)
                .map(line -> SHELTERED.matcher(line).replaceAll("x"))
                .toList();
        long spaced = sample.stream()
                .filter(line -> line.strip().contains(" ") && line.chars().noneMatch(c -> MARKS.indexOf(c) >= 0))
                .count();
        return MARKS.chars()
                .mapToObj(mark -> (char) mark)
                .max(Comparator.comparingLong(mark -> linesParted(sample, mark)))
                .filter(mark -> linesParted(sample, mark) >= Math.max(1, spaced - SPARE_LINES));
    }

    private static long linesParted(List<String> lines, char mark) {
        return lines.stream().filter(line -> parts(mark, line.strip())).count();
    }

    private static boolean parts(char mark, String line) {
        int first = line.indexOf(mark);
        boolean onlyEnds = first == line.length() - 1 && line.contains(" ");
        return first >= 0 && !onlyEnds && !DECIMAL_COMMA.matcher(line).matches();
    }
}
