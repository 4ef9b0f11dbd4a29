package org.whowins.games.geography.answer;

import org.whowins.games.geography.Geography.Play;

/**
 * What is known of one start.
 *
 * @param root a vertex, or {@code Geography.UNPLACED} for the free start
 * @param play null if the start is undecided
 * @param reason a sentence on how the winner is known, or the limit that was met
 */
public record GraphAnswer(int root, Method method, Play play, String reason) {
    public enum Method {
        SEARCH,
        /** The bouquet theorem, on a bouquet of simple cycles. */
        THEOREM,
        /** The same formula with loops or double edges, where the step from the graph to the model is only tested. */
        FORMULA,
        UNDECIDED
    }

    public static GraphAnswer undecided(int root, String limit) {
        return new GraphAnswer(root, Method.UNDECIDED, null, limit);
    }

    public boolean isDecided() {
        return play != null;
    }

    public boolean isWon() {
        return isDecided() && play.firstPlayerWins();
    }
}
