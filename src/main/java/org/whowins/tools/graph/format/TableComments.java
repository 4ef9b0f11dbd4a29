package org.whowins.tools.graph.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.whowins.core.text.BadInput;

/**
 * Tells the comments in a table of separated cells from names such as {@code #java}, {@code %fat} and {@code x // 1}. CSV has no
 * comments, so in a row that has all its cells a mark belongs to the name, unless the table itself speaks against that.
 */
final class TableComments {
    /** A comment or networkx's attributes at the end of a line. */
    private static final Pattern TAIL = Pattern.compile("\\h(?<mark>#|//)\\h|[\\h,;|]\\{('|}\\h*$)");

    /** A mark that begins a line, with no space after it. */
    private static final Pattern ATTACHED = Pattern.compile("\\h*+(#++|%++|//++)(?=\\H)");

    private final char separator;
    private final List<String> lines;
    /** The commonest number of cells. */
    private final int width;
    /** The cells of the lines that begin with no mark. */
    private final Set<String> names;

    TableComments(List<String> lines, char separator) {
        this.lines = lines;
        this.separator = separator;
        List<String> unmarked = lines.stream()
                .filter(line -> !line.isBlank() && !Words.isComment(line))
                .toList();
        Map<Integer, Long> widths =
                unmarked.stream().collect(Collectors.groupingBy(this::widthOf, Collectors.counting()));
        width = widths.keySet().stream()
                .sorted()
                .max(Comparator.comparing(widths::get))
                .orElse(0);
        names = unmarked.stream().flatMap(line -> cells(line).stream()).collect(Collectors.toSet());
    }

    /** Each line without its comment and attributes. A ruling becomes empty. */
    List<String> bareLines() {
        List<String> bare = new ArrayList<>();
        boolean begun = false;
        for (String line : lines) {
            String kept;
            if (Words.isComment(line)) {
                kept = beginsWithAName(line, bare.size() + 1, begun) ? line : "";
            } else {
                kept = Words.isRuling(line) ? "" : withoutTail(line);
            }
            begun |= !kept.isBlank();
            bare.add(kept);
        }
        return bare;
    }

    /** Whether what was cut from the line is a comment, and not a ruling or attributes. */
    static boolean lostAComment(String line, String bare) {
        return !bare.equals(line)
                && !Words.isRuling(line)
                && !line.substring(bare.length()).matches(".\\{.*");
    }

    /** A tail does not count, unless the line needs it to be an edge. */
    private int widthOf(String line) {
        int beforeTail = cells(TAIL.split(line, 2)[0]).size();
        return beforeTail > 1 ? beforeTail : cells(line).size();
    }

    /** Above the table, only a line that shares a name with another row is a row. */
    private boolean beginsWithAName(String line, long number, boolean begun) {
        Matcher mark = ATTACHED.matcher(line);
        List<String> cells = cells(line);
        if (!mark.lookingAt() || cells.size() != width) {
            return false;
        }
        if (!names.contains(cells.get(0))
                && names.contains(cells(line.substring(mark.end())).get(0))) {
            throw BadInput.atLine(
                    number,
                    Refusals.quoted(line) + " may be an edge that is commented out; if so, put a space after '"
                            + mark.group(1) + "', and if not, put the name in double quotes");
        }
        return begun
                || cells.stream().anyMatch(names::contains)
                || lines.stream()
                                .filter(other -> other.startsWith(cells.get(0) + separator))
                                .count()
                        > 1;
    }

    /** A mark begins a comment after a weight, an empty cell or a name that also stands alone, unless a number follows that name. */
    private String withoutTail(String line) {
        Matcher tail = TAIL.matcher(line);
        if (!tail.find() || line.lastIndexOf('"', tail.start()) >= 0) {
            return line;
        }
        String head = line.substring(0, tail.start());
        List<String> before = cells(head);
        String last = before.get(before.size() - 1);
        boolean afterAName = !last.isEmpty() && !(before.size() > 2 && Header.isNumber(last));
        boolean continuesIt =
                !names.contains(last) || line.substring(tail.end()).matches("\\d.*");
        return tail.group("mark") != null && cells(line).size() == width && afterAName && continuesIt ? line : head;
    }

    private List<String> cells(String line) {
        return Arrays.stream(line.replaceAll("\"[^\"]*+\"", "\"\"").split(Pattern.quote(String.valueOf(separator)), -1))
                .map(String::strip)
                .toList();
    }
}
