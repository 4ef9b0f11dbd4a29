package org.whowins.spi;

import java.util.List;

/**
 * A game for two players on a row of whole numbers. Both have the same moves, and play must end. The class needs a
 * constructor without parameters, and each method's answer must depend on its argument alone.
 */
public interface NumberGame {
    /** The starting positions. A move may lead outside them. */
    Positions positions();

    /** Every position that one move leads to. The method gets its own copy of {@code w}. */
    List<int[]> moves(int[] w);

    /** Whether a player who has no move wins. True gives mis&egrave;re play. */
    default boolean winsWhenStuck(int[] w) {
        return false;
    }

    /** Where play begins, given a starting position. It can add state, such as the last move. */
    default int[] start(int[] w) {
        return w;
    }

    /** A copy of {@code w} with one entry changed. */
    static int[] with(int[] w, int index, int value) {
        int[] changed = w.clone();
        changed[index] = value;
        return changed;
    }
}
