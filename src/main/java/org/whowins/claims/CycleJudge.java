package org.whowins.claims;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.whowins.criterion.CycleCriterion;
import org.whowins.engine.Retrograde;
import org.whowins.game.Players;
import org.whowins.games.Lines;
import org.whowins.games.cycle.Cycle;
import org.whowins.theorem.CycleRules;

/** The cycle criterion, its winning move and the theorem's move relation, against the solver and its rules. */
final class CycleJudge implements Judge<Cycle> {
    private static final int MEMO = 400_000;

    private Retrograde<Cycle> solver = new Retrograde<>(Cycle::successors);
    private long wins;

    @Override
    public Optional<Disagreement> examine(Cycle cycle) {
        if (solver.solved() > MEMO) {
            solver = new Retrograde<>(Cycle::successors);
        }
        boolean won = solver.wins(cycle);
        wins += won ? 1 : 0;
        if (CycleCriterion.firstPlayerWins(cycle.toArray()) != won) {
            return Optional.of(new Disagreement(Players.winner(!won), Players.winner(won) + ", by the solver"));
        }
        if (won) {
            Cycle.Move move = Lines.winningMove(cycle);
            if (!cycle.allows(move) || solver.wins(cycle.after(move))) {
                return Optional.of(new Disagreement(
                        "the winning move is to " + move,
                        cycle.allows(move) ? "that move loses, by the solver" : "that move is not legal"));
            }
        }
        return Optional.empty();
    }

    /** How many of the examined positions the solver found won. */
    long wins() {
        return wins;
    }

    List<String> line(Cycle cycle) {
        return new Retrograde<>(Cycle::successors)
                .bestLine(cycle).stream()
                        .skip(1)
                        .map(next -> "Move to " + next + ".")
                        .toList();
    }

    /** Offers the theorem's relation every move from one below the least legal weight to one above the greatest. */
    static Optional<Disagreement> sameMoves(Cycle cycle) {
        int[] weights = cycle.toArray();
        List<Cycle> proved = new ArrayList<>();
        for (boolean clockwise : new boolean[] {true, false}) {
            IntStream.rangeClosed(-1, IntStream.of(weights).max().orElse(0) + 1)
                    .filter(reduceTo -> CycleRules.isLegal(weights, clockwise, reduceTo))
                    .forEach(reduceTo -> proved.add(Cycle.of(CycleRules.play(weights, clockwise, reduceTo))));
        }
        return Disagreement.unlessEqual("the list of next positions", proved, cycle.successors(), "the solver's rules");
    }
}
