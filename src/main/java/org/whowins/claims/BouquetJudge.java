package org.whowins.claims;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.engine.Retrograde;
import org.whowins.game.Players;
import org.whowins.games.geography.Geography;
import org.whowins.games.geography.bouquet.Bouquet;

/** The bouquet classification and its winning move, against the solver on the real graph. */
final class BouquetJudge implements Judge<Bouquet> {
    private static final Geography.Position START = Geography.Position.start(0);

    private long wins;

    @Override
    public Optional<Disagreement> examine(Bouquet bouquet) {
        Geography rules = new Geography(bouquet.graph().graph());
        Retrograde<Geography.Position> solver = new Retrograde<>(rules);
        int[] lengths = bouquet.toArray();
        boolean won = solver.wins(START);
        wins += won ? 1 : 0;
        if (BouquetCriterion.firstPlayerWins(lengths) != won) {
            return Optional.of(new Disagreement(Players.winner(!won), Players.winner(won) + ", by the solver"));
        }
        if (won) {
            int petal = BouquetCriterion.winningOpening(lengths);
            if (solver.wins(rules.after(START, Arrays.stream(lengths, 0, petal).sum()))) {
                return Optional.of(new Disagreement(
                        "the winning move opens a cycle of length " + lengths[petal],
                        "that move loses, by the solver"));
            }
        }
        return Disagreement.unlessEqual(
                "the number of odd cycles",
                BouquetCriterion.oddCycles(lengths),
                (int) Arrays.stream(lengths).filter(length -> length % 2 == 1).count(),
                "counting");
    }

    /** How many of the examined bouquets the solver found won. */
    long wins() {
        return wins;
    }

    static List<String> line(Bouquet bouquet) {
        return new Retrograde<>(new Geography(bouquet.graph().graph()))
                .bestLine(START).stream()
                        .skip(1)
                        .map(next -> "Move to vertex " + next.opponent() + ".")
                        .toList();
    }
}
