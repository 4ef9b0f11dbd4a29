package org.whowins.tools.graph.format;

import java.util.Optional;
import java.util.regex.Pattern;
import org.whowins.core.text.BadInput;

/** The wording that the readers share. */
final class Refusals {
    /** For a format whose parser keeps no lines. */
    static final long NO_LINE = 0;

    static final String SAY_REPEATS =
            " already, and a second edge changes the game; say --repeats keep for parallel edges, or --repeats merge for one";

    private static final int MOST_SHOWN = 40;
    private static final int MOST_NESTING = 200;

    private Refusals() {}

    static BadInput at(long line, String cause) {
        return line == NO_LINE ? new BadInput(cause) : BadInput.atLine(line, cause);
    }

    /** Keeps a reader that calls itself within its stack. */
    static void unlessShallow(int depth, long line, String parts) {
        if (depth > MOST_NESTING) {
            throw BadInput.atLine(line, parts + " are nested more than " + MOST_NESTING + " deep");
        }
    }

    static BadInput directed(long line, String sign) {
        return BadInput.atLine(
                line, "this is a directed graph (" + sign + "), and edge geography is played on undirected ones");
    }

    /** A piece of the input in quotes, short and without control characters. */
    static String quoted(String text) {
        String shown = text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }

    /** Refuses the first line in which the pattern is found. */
    static void unlessAbsent(String text, String pattern, String cause) {
        lineOf(text, pattern).ifPresent(line -> {
            throw BadInput.atLine(line, cause);
        });
    }

    static Optional<Long> lineOf(String text, String pattern) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .findFirst()
                .map(found -> text.substring(0, found.start() + 1).lines().count());
    }
}
