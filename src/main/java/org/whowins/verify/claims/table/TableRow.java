package org.whowins.verify.claims.table;

import java.util.Collection;
import java.util.TreeSet;

/**
 * One line of the table. A column that does not apply holds {@link #NONE}.
 *
 * @param moves the positions that one move leads to, as a set: sorted, and without repeats
 */
record TableRow(String game, String position, String criterion, String winningMove, String moves) {
    static final String NONE = "-";

    static String verdict(boolean moverWins) {
        return moverWins ? "win" : "loss";
    }

    static String set(Collection<String> positions) {
        return positions.isEmpty() ? NONE : String.join(" ", new TreeSet<>(positions));
    }

    String key() {
        return game + " " + position;
    }

    String answers() {
        return "criterion " + criterion + "; winning move " + winningMove + "; moves " + moves;
    }
}
