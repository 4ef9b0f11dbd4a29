package org.whowins.claims.graph;

import java.util.Optional;
import org.whowins.engine.Retrograde;
import org.whowins.game.Players;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Geography.Position;
import org.whowins.games.geography.Graph;

/** Has the plain solver judge a whole game on one graph: the winner, every move, and the end. */
final class PlayJudge {
    /** What the play says, and what is true. */
    record Flaw(String said, String truth) {}

    private final Geography rules;
    private final Retrograde<Position> plain;

    PlayJudge(Graph graph) {
        rules = new Geography(graph);
        plain = new Retrograde<>(rules);
    }

    boolean firstPlayerWins(int start) {
        return plain.wins(Position.start(start));
    }

    Optional<Flaw> examine(int start, Play play) {
        String where = start == Geography.UNPLACED ? "with a free start" : "from " + start;
        if (play.firstPlayerWins() != firstPlayerWins(start)) {
            return flaw(Players.winner(play.firstPlayerWins()) + " " + where, Players.winner(!play.firstPlayerWins()));
        }
        Position now = Position.start(start);
        boolean winnerMoves = play.firstPlayerWins();
        for (Move move : play.line()) {
            try {
                now = rules.after(now, move);
            } catch (IllegalArgumentException illegal) {
                return flaw("best play " + where + " has " + move, "that move is not legal");
            }
            if (winnerMoves && plain.wins(now)) {
                return flaw("best play " + where + " has " + move, "that move throws the win away");
            }
            winnerMoves = !winnerMoves;
        }
        return play.finished() && rules.successors(now).isEmpty()
                ? Optional.empty()
                : flaw("best play " + where + " has " + play.line().size() + " moves", "the game is not over then");
    }

    private static Optional<Flaw> flaw(String said, String truth) {
        return Optional.of(new Flaw(said, truth + ", by the plain solver"));
    }
}
