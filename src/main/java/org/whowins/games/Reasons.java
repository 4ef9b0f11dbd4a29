package org.whowins.games;

import org.whowins.criterion.BouquetCriterion;
import org.whowins.criterion.Minimum;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.bouquet.Bouquet;

/** Why a position is won or lost, in the terms of its criterion. */
public final class Reasons {
    private Reasons() {}

    public static String cycle(Cycle cycle) {
        int length = cycle.length();
        if (length == 0) {
            return "There is no edge, so there is no move.";
        }
        Minimum minimum = Minimum.of(cycle.toArray());
        int before = minimum.first;
        int after = length - 1 - minimum.last;
        String facts = "The least weight is " + minimum.weight + ", with L = " + before
                + " edges before its first occurrence and R = " + after + " after its last. ";
        if (minimum.weight > 0 && length % 2 == 1) {
            return "The number of edges, " + length
                    + ", is odd, and none has weight 0. Lowering one to 0 forces the token round the cycle, and the opponent runs out of edges first.";
        }
        if (before % 2 == 1 || after % 2 == 1) {
            return facts + (before % 2 == 1 ? "L" : "R") + " is odd, so lowering the next edge on that side to "
                    + minimum.weight + " leaves both even.";
        }
        return facts + "Both are even" + (minimum.weight > 0 ? ", and so is the number of edges" : "")
                + ", so any move leaves one of them odd for the opponent.";
    }

    public static String bouquet(Bouquet bouquet) {
        int odd = BouquetCriterion.oddCycles(bouquet.toArray());
        return "The number of cycles of odd length is " + odd + ", which is "
                + (odd % 2 == 1 ? "odd. Opening a shortest one always wins; a longer one may lose." : "even.");
    }
}
