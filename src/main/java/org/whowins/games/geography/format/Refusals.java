package org.whowins.games.geography.format;

import org.whowins.format.BadInput;

/** The wording that the readers share. */
final class Refusals {
    private static final int MOST_SHOWN = 40;

    private Refusals() {}

    static BadInput directed(long line, String sign) {
        return BadInput.atLine(
                line, "this is a directed graph (" + sign + "), and edge geography is played on undirected ones");
    }

    /** A piece of the input in quotes, short and without control characters. */
    static String quoted(String text) {
        String shown = text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
        return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
    }
}
