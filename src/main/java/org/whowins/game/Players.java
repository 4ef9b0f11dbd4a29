package org.whowins.game;

/** The words for the two players, in every verdict and line of play. */
public final class Players {
    private Players() {}

    public static String winner(boolean firstPlayerWins) {
        return "the " + ordinal(firstPlayerWins) + " player wins";
    }

    /** The player whose turn it is, to begin a sentence. */
    public static String mover(int movesSoFar) {
        return "The " + ordinal(movesSoFar % 2 == 0) + " player";
    }

    /** The last sentence of a line of play, which is either whole or cut off. */
    public static String ending(int moves, boolean whole, boolean firstPlayerWins) {
        return whole
                ? mover(moves) + " has no move, and " + (firstPlayerWins == (moves % 2 == 0) ? "wins." : "loses.")
                : "Play goes on, and " + winner(firstPlayerWins) + ".";
    }

    private static String ordinal(boolean first) {
        return first ? "first" : "second";
    }
}
