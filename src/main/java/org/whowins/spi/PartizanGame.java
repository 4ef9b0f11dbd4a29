package org.whowins.spi;

import java.util.List;

/**
 * A game on a row of whole numbers whose two players, Left and Right, have different moves or goals. They move in turn, and play
 * must end. Left is the first player of a rule. The class needs a constructor without parameters, and each method's answer must
 * depend on its arguments alone.
 */
public interface PartizanGame {
    /** The starting positions. A move may lead outside them. */
    Positions positions();

    /** Every position that one move of Left, or else of Right, leads to. The method gets its own copy of {@code w}. */
    List<int[]> moves(int[] w, boolean left);

    /** Whether Left, or else Right, wins on having to move and having no move. */
    default boolean winsWhenStuck(int[] w, boolean left) {
        return false;
    }

    /** Where play begins, given a starting position. It can add state, such as what each player has taken. */
    default int[] start(int[] w) {
        return w;
    }
}
