package org.whowins.search;

import java.util.Arrays;
import java.util.List;
import org.whowins.evidence.Counterexample;
import org.whowins.game.Case;
import org.whowins.game.Standing;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.geography.bouquet.Bouquet;

/** A position on which a criterion and a solver disagree. */
public record Mismatch(Case position, boolean solverSaysWin) {
    /** Of two positions with equally many edges, the one with the smaller sum or fewer cycles, then the lexically first. */
    public Mismatch smaller(Mismatch other) {
        int bySize = Long.compare(size(), other.size());
        return (bySize != 0 ? bySize : Arrays.compare(numbers(), other.numbers())) <= 0 ? this : other;
    }

    /** A cycle's sum of weights, or a bouquet's number of cycles. */
    public long size() {
        return position instanceof Cycle
                ? Arrays.stream(numbers()).asLongStream().sum()
                : numbers().length;
    }

    private int[] numbers() {
        return position instanceof Cycle cycle ? cycle.toArray() : ((Bouquet) position).toArray();
    }

    public Counterexample counterexample(String subject) {
        return new Counterexample(
                subject,
                position,
                Standing.UNSHRUNK,
                winner(!solverSaysWin),
                winner(solverSaysWin) + ", says the solver",
                List.of(),
                List.of(position),
                List.of());
    }

    private static String winner(boolean first) {
        return first ? "the first player wins" : "the second player wins";
    }

    @Override
    public String toString() {
        return position + ": the solver finds that " + winner(solverSaysWin) + ", and the criterion denies it";
    }
}
