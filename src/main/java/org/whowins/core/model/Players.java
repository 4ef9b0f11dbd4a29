package org.whowins.core.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The words for the two players, in every verdict and line of play. */
public final class Players {
    /** A line of play is cut off here. */
    public static final int MOST_MOVES = 60;

    private Players() {}

    public static String winner(boolean firstPlayerWins) {
        return "the " + ordinal(firstPlayerWins) + " player wins";
    }

    /** The first player or the second, to begin a sentence. */
    public static String named(boolean first) {
        return "The " + ordinal(first) + " player";
    }

    /**
     * A sentence for each move, and one for the end.
     *
     * @param moves what the players do in turn, such as "moves to (1,2)"
     * @param whole whether no move is left after them
     */
    public static List<String> line(List<String> moves, boolean whole, boolean firstPlayerWins) {
        List<String> line = new ArrayList<>();
        moves.forEach(move -> line.add(named(line.size() % 2 == 0) + " " + move + "."));
        boolean first = moves.size() % 2 == 0;
        line.add(
                whole
                        ? named(first) + " has no move, and " + (firstPlayerWins == first ? "wins." : "loses.")
                        : "Play goes on, and " + winner(firstPlayerWins) + ".");
        return line;
    }

    private static String ordinal(boolean first) {
        return first ? "first" : "second";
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
            moves.add(rules.nameOfMove(now, after).map(MoveName::words).orElseGet(() -> moveTo.apply(after)));
            now = after;
        }
        return line(moves, next.isEmpty(), wins);
    }
}
