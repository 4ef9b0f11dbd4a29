package org.whowins.games.geography.answer;

import java.math.BigInteger;
import java.util.List;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Geography.Position;

/**
 * What is known of one start.
 *
 * @param root the first player's vertex, or {@code Geography.UNPLACED} for the free start
 * @param rival the second player's
 * @param play null if the start is undecided
 * @param reason a sentence on how the winner is known, or the limit that was met
 * @param winningMoves null unless they were asked for
 * @param certificate how many positions the proved checker accepted; 0 if it was not asked
 */
public record GraphAnswer(
        int root, int rival, Method method, Play play, String reason, List<Move> winningMoves, int certificate) {
    public enum Method {
        SEARCH,
        /** The bouquet theorem, on a bouquet of simple cycles. */
        THEOREM,
        /** The same formula with loops or double edges, where the step from the graph to the model is only tested. */
        FORMULA,
        UNDECIDED
    }

    GraphAnswer(int root, int rival, Method method, Play play, String reason) {
        this(root, rival, method, play, reason, null, 0);
    }

    public static GraphAnswer undecided(int root, int rival, String limit) {
        return new GraphAnswer(root, rival, Method.UNDECIDED, null, limit);
    }

    public boolean isDecided() {
        return play != null;
    }

    public boolean isWon() {
        return isDecided() && play.firstPlayerWins();
    }

    Position start() {
        return new Position(BigInteger.ZERO, root, rival);
    }
}
