package org.whowins.verify.jml.store;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A statement or definition that reads differently than at the last refresh. A prover accepts a weakened statement, so a
 * person has to look at it.
 *
 * @param before its lines then; none if it is new
 * @param after its lines now; none if it is gone
 */
public record StatementChange(String name, List<String> before, List<String> after) {
    /** Of a longer statement only the lines that differ are shown. */
    private static final int MOST_LINES = 15;

    /** Compares statements by name. Spacing and line breaks do not count, and a record without statements has none to compare. */
    public static List<StatementChange> between(Map<String, List<String>> before, Map<String, List<String>> after) {
        if (before.isEmpty()) {
            return List.of();
        }
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .map(name -> new StatementChange(
                        name, before.getOrDefault(name, List.of()), after.getOrDefault(name, List.of())))
                .filter(change -> !words(change.before).equals(words(change.after)))
                .toList();
    }

    /** The old text and the new, with a star at each line that the other lacks. */
    public String text(Collection<String> claims) {
        String what = before.isEmpty() ? " is new" : after.isEmpty() ? " is gone" : " changed";
        String bearsOn = claims.isEmpty() ? "" : ", and bears on " + String.join(", ", claims);
        return "The statement " + name + what + bearsOn + ":" + side("old", before, after) + side("new", after, before);
    }

    private static String side(String label, List<String> lines, List<String> other) {
        return lines.stream()
                .filter(line -> lines.size() <= MOST_LINES || !other.contains(line))
                .map(line -> System.lineSeparator() + "  " + label + (other.contains(line) ? "   " : " * ") + line)
                .collect(Collectors.joining());
    }

    private static String words(List<String> lines) {
        return String.join(" ", lines).strip().replaceAll("\\s+", " ");
    }
}
