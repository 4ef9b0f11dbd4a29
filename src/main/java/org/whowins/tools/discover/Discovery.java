package org.whowins.tools.discover;

import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.RowSpace;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Prover;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.compiler.RowRule;

/** The job of {@code discover}: it guesses a rule, tries to prove it, attacks it, and guesses again if it was wrong. */
public record Discovery(Starts starts, Prover prover) {
    /** A true rule is seldom refitted, and a false one may survive by refitting. */
    private static final int MOST_GUESSES = 3;

    private static final int LONGEST_UNPROVED = 320;
    private static final double SHARE_OF_GUESSING = 2.0 / 3;

    /**
     * A rule that was not refuted.
     *
     * @param range the sizes that it was tried on, in words; empty if it was proved without a search
     */
    public record Found(RowRule rule, Conclusion conclusion, String range) {}

    /** @param positions how many were solved */
    public record Result(Optional<Found> found, long positions) {}

    public Result run(Budget budget) {
        boolean tuple = !starts.game().shape().hasAnyLength();
        Guesser guesser =
                new Guesser(starts.game(), budget.share(SHARE_OF_GUESSING).timeLeft());
        for (int guesses = 0; guesses < MOST_GUESSES; guesses++) {
            Optional<Statement> guess = guesser.guess().map(text -> starts.statement("the guess", text));
            if (guess.isEmpty()) {
                break;
            }
            RowRule rule = guess.get().rule();
            Conclusion conclusion = prover.prove(guess.get(), budget.share(tuple ? 0.5 : 0.25));
            if (tuple && conclusion instanceof Proof) {
                return new Result(Optional.of(new Found(rule, conclusion, "")), guesser.solved());
            }
            if (!(conclusion instanceof Conclusion.Refuted)) {
                RowSpace all = starts.game().space();
                Refutation<NumberRow> attack =
                        prover.attack(guess.get().ofLengths(all.shortest(), all.longest()), budget);
                if (attack.found().isEmpty()) {
                    boolean believed =
                            conclusion instanceof Proof || rule.text().length() <= LONGEST_UNPROVED;
                    return new Result(
                            Optional.of(new Found(rule, conclusion, attack.range()))
                                    .filter(any -> believed),
                            attack.tally().judged());
                }
                conclusion = Prover.refuted(attack.found().get());
            }
            Conclusion.Refuted refuted = (Conclusion.Refuted) conclusion;
            guesser.learn(refuted.position(), refuted.firstPlayerWins());
        }
        return new Result(Optional.empty(), guesser.solved());
    }
}
