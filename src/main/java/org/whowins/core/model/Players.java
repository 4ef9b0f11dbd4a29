package org.whowins.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * The words for the two players, in every verdict and line of play.
 *
 * @param first the one who begins, as named in the middle of a sentence
 */
public record Players(String first, String second) {
    public static final Players IN_ORDER = new Players("the first player", "the second player");

    /** A line of play is cut off here. */
    public static final int MOST_MOVES = 60;

    public static String winner(boolean firstPlayerWins) {
        return IN_ORDER.one(firstPlayerWins) + " wins";
    }

    /** The first player or the second, to begin a sentence. */
    public static String named(boolean first) {
        return IN_ORDER.subject(first);
    }

    /** One of these two, to begin a sentence. */
    public String subject(boolean isFirst) {
        return one(isFirst).substring(0, 1).toUpperCase(Locale.ROOT)
                + one(isFirst).substring(1);
    }

    /**
     * A sentence for each move, and one for the end.
     *
     * @param moves what the players do in turn, such as "moves to (1,2)"
     * @param whole whether no move is left after them
     */
    public static List<String> line(List<String> moves, boolean whole, boolean firstPlayerWins) {
        return IN_ORDER.sentences(moves, whole, firstPlayerWins);
    }

    private List<String> sentences(List<String> moves, boolean whole, boolean firstPlayerWins) {
        List<String> line = new ArrayList<>();
        moves.forEach(move -> line.add(subject(line.size() % 2 == 0) + " " + move + "."));
        boolean firstIsToMove = moves.size() % 2 == 0;
        line.add(
                whole
                        ? subject(firstIsToMove) + " has no move, and "
                                + (firstPlayerWins == firstIsToMove ? "wins." : "loses.")
                        : "Play goes on, and " + one(firstPlayerWins) + " wins.");
        return line;
    }

    private String one(boolean isFirst) {
        return isFirst ? first : second;
    }

    /** The line in which the winner makes winning moves, and the loser the last move listed. */
    public static <P> List<String> line(
            Rules<P> rules, P start, Function<P, Optional<P>> winningMove, boolean wins, Function<P, String> moveTo) {
        List<String> moves = new ArrayList<>();
        P now = start;
        List<P> next = rules.successors(now);
        for (; !next.isEmpty() && moves.size() < MOST_MOVES; next = rules.successors(now)) {
            P after =
                    wins == (moves.size() % 2 == 0) ? winningMove.apply(now).orElseThrow() : next.get(next.size() - 1);
            moves.add(rules.nameOfMove(now, after)
                    .map(MoveName::words)
                    .orElseGet(() -> moveTo.apply(rules.shown(after))));
            now = after;
        }
        return rules.players(start).sentences(moves, next.isEmpty(), wins);
    }
}
