package org.whowins.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whowins.criterion.Crossing;
import org.whowins.criterion.CycleCriterion;
import org.whowins.game.Players;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;
import org.whowins.theorem.BouquetTheorem;

/** Lines of best play, a sentence to a move. The winner makes the proved winning moves, and the loser any legal ones. */
public final class Lines {
    private static final int MOST_MOVES = 60;
    private static final int MOST_EDGES_SHOWN = 16;

    private Lines() {}

    public static Cycle.Move winningMove(Cycle won) {
        Crossing crossing = CycleCriterion.winningMove(won.toArray());
        return new Cycle.Move(crossing.clockwise, crossing.reduceTo);
    }

    public static List<String> cycle(Cycle start) {
        List<String> line = new ArrayList<>();
        Cycle now = start;
        for (Optional<Cycle.Move> move = best(now); move.isPresent(); move = best(now)) {
            if (line.size() == MOST_MOVES) {
                return cutOff(line, CycleCriterion.firstPlayerWins(start.toArray()));
            }
            now = now.after(move.get());
            line.add(player(line) + " crosses " + move.get().direction() + " and lowers the edge to "
                    + move.get().reduceTo() + (now.length() <= MOST_EDGES_SHOWN ? ", leaving " + now + "." : "."));
        }
        return ended(line);
    }

    public static List<String> bouquet(Bouquet start) {
        List<String> line = new ArrayList<>();
        BouquetPosition now = new BouquetPosition(start.toArray(), 0, 0, false);
        boolean firstPlayerWins = BouquetTheorem.moverWins(now);
        for (Optional<Integer> move = best(now); move.isPresent(); move = best(now)) {
            if (line.size() == MOST_MOVES) {
                return cutOff(line, firstPlayerWins);
            }
            line.add(player(line) + " " + describe(now, move.get()) + ".");
            now = BouquetRules.play(now, move.get());
        }
        return ended(line);
    }

    private static Optional<Cycle.Move> best(Cycle now) {
        if (CycleCriterion.firstPlayerWins(now.toArray())) {
            return Optional.of(winningMove(now));
        }
        if (now.allows(new Cycle.Move(true, 0))) {
            return Optional.of(new Cycle.Move(true, now.weights().get(0) / 2));
        }
        return Optional.of(new Cycle.Move(false, 0)).filter(now::allows);
    }

    private static Optional<Integer> best(BouquetPosition now) {
        if (BouquetTheorem.moverWins(now)) {
            return Optional.of(BouquetTheorem.winningMove(now));
        }
        return IntStream.of(BouquetRules.STEP, 0, BouquetRules.ENTER)
                .filter(move -> BouquetRules.isLegal(now, move))
                .boxed()
                .findFirst();
    }

    private static String describe(BouquetPosition now, int move) {
        if (now.headOn) {
            return "steps towards the other token";
        }
        if (move == BouquetRules.ENTER) {
            return "enters the opponent's cycle from its far end";
        }
        if (move == BouquetRules.STEP) {
            return now.x == 1 ? "steps back onto the root" : "steps on, with " + (now.x - 1) + " to go";
        }
        return "opens a cycle of length " + now.petals[move];
    }

    private static String player(List<String> movesSoFar) {
        return movesSoFar.size() % 2 == 0 ? "The first player" : "The second player";
    }

    private static List<String> ended(List<String> line) {
        line.add(player(line) + " has no move, and loses.");
        return line;
    }

    private static List<String> cutOff(List<String> line, boolean firstPlayerWins) {
        line.add("Play goes on, and " + Players.winner(firstPlayerWins) + ".");
        return line;
    }
}
