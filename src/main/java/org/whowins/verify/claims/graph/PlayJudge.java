package org.whowins.verify.claims.graph;

import org.whowins.core.model.Players;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.solver.Retrograde;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.Geography.Move;
import org.whowins.games.geography.Geography.Play;
import org.whowins.games.geography.Geography.Position;
import org.whowins.games.geography.Graph;

/** Has the plain solver judge a whole game on one graph: the winner, every move, and the end. */
public final class PlayJudge {

    private final Geography rules;
    private final Retrograde<Position> plain;

    public PlayJudge(Graph graph) {
        rules = new Geography(graph);
        plain = new Retrograde<>(rules);
    }

    public boolean firstPlayerWins(int start) {
        return plain.wins(Position.start(start));
    }

    public void examine(int start, Play play) {
        String where = start == Geography.UNPLACED ? "with a free start" : "from " + start;
        if (play.firstPlayerWins() != firstPlayerWins(start)) {
            throw wrong(Players.winner(play.firstPlayerWins()) + " " + where, Players.winner(!play.firstPlayerWins()));
        }
        Position now = Position.start(start);
        boolean winnerMoves = play.firstPlayerWins();
        for (Move move : play.line()) {
            try {
                now = rules.after(now, move);
            } catch (IllegalArgumentException illegal) {
                throw wrong("best play " + where + " has " + move, "that move is not legal");
            }
            if (winnerMoves && plain.wins(now)) {
                throw wrong("best play " + where + " has " + move, "that move throws the win away");
            }
            winnerMoves = !winnerMoves;
        }
        if (!play.finished() || !rules.successors(now).isEmpty()) {
            throw wrong("best play " + where + " has " + play.line().size() + " moves", "the game is not over then");
        }
    }

    private static Disagreement wrong(String said, String truth) {
        return new Disagreement(said, truth + ", by the plain solver");
    }
}
