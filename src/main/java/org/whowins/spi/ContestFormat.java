package org.whowins.spi;

/**
 * A problem's own text, for {@code stress} and its exports. A game of any kind may implement it as well. Both methods get a starting
 * position with its parameters first, and a multiset in ascending order. A missing last line end is added.
 */
public interface ContestFormat {
    /** One test, as the program reads it. */
    String input(int[] w);

    /** What the program must print for that test. In a partizan game the first player is Left. */
    String answer(int[] w, boolean firstPlayerWins);
}
