package org.whowins.games.geography.bouquet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whowins.core.model.Players;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.theorem.BouquetPosition;
import org.whowins.theorem.BouquetRules;
import org.whowins.theorem.BouquetTheorem;

/** How the criterion plays a bouquet. The winner makes the proved winning moves, and the loser any legal ones. */
public final class BouquetPlay {
    private BouquetPlay() {}

    /** Why the position is won or lost, in the terms of the criterion. */
    public static String reason(Bouquet bouquet) {
        int odd = BouquetCriterion.oddCycles(bouquet.toArray());
        return "The number of cycles of odd length is " + odd + ", which is "
                + (odd % 2 == 1 ? "odd. Opening a shortest one always wins; a longer one may lose." : "even.");
    }

    public static List<String> line(Bouquet start) {
        List<String> moves = new ArrayList<>();
        BouquetPosition now = new BouquetPosition(start.toArray(), 0, 0, false);
        boolean firstPlayerWins = BouquetTheorem.moverWins(now);
        Optional<Integer> move = best(now);
        for (; move.isPresent() && moves.size() < Players.MOST_MOVES; move = best(now)) {
            moves.add(describe(now, move.get()));
            now = BouquetRules.play(now, move.get());
        }
        return Players.line(moves, move.isEmpty(), firstPlayerWins);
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
}
