package org.whowins.tools.discover;

import java.util.Optional;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Undecided;
import org.whowins.tools.discover.fit.Example;
import org.whowins.tools.discover.fit.Guess;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Prover;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.prove.theorem.Theorem;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;

/** The job of {@code discover}: it guesses a rule, tries to prove it, attacks it, and guesses again if it was wrong. */
public record Discovery(Starts starts, Prover prover) {
    /** A true rule is seldom refitted, and a false one may survive by refitting. */
    private static final int MOST_GUESSES = 3;

    /** Each of these is a share of the time that is left when its step begins. */
    private static final double SHARE_OF_SOLVING = 0.3;

    private static final double SHARE_OF_GUESSING = 0.65;
    private static final double SHARE_OF_PROVING_TUPLES = 0.8;

    /** A rule for lists is proved less often, and takes longer to attack. */
    private static final double SHARE_OF_PROVING_LISTS = 0.5;

    private static final double SHARE_OF_ATTACK = 0.9;

    /** What came of it. */
    public sealed interface Result {}

    /** @param positions how many were solved */
    public record Proved(RowRule rule, Proof proof, long positions) implements Result {}

    /**
     * A rule that is not proved for all positions, and has enough evidence.
     *
     * @param conclusion a proof for some lengths, or why there is none
     * @param positions on how many the evidence rests
     * @param evidence the same in words, with their sizes
     */
    public record Survived(RowRule rule, Conclusion conclusion, long positions, String evidence) implements Result {}

    /** @param positions how many were solved */
    public record NoRule(Undecided.Reason reason, String why, long positions) implements Result {}

    public Result run(Budget budget) {
        UserGame game = new UserGame(starts.game(), starts.lengths());
        Examples examples = new Examples(game, budget.share(SHARE_OF_SOLVING));
        Budget guessing = budget.share(SHARE_OF_GUESSING);
        Guesser guesser = new Guesser(game, examples, guessing);
        for (int guesses = 0; guesses < MOST_GUESSES; guesses++) {
            Optional<Guess> guess = guesser.guess();
            if (guess.isEmpty()) {
                break;
            }
            Statement statement = starts.statement("the guess", guesser.java(guess.get()));
            Conclusion conclusion = prover.prove(
                    statement,
                    budget.share(game.shape().hasAnyLength() ? SHARE_OF_PROVING_LISTS : SHARE_OF_PROVING_TUPLES));
            if (conclusion instanceof Proof proof && coversAllLengths(proof)) {
                return new Proved(statement.rule(), proof, examples.count());
            }
            Optional<Conclusion.Refuted> refuted = refutation(conclusion);
            if (refuted.isEmpty()) {
                Evidence evidence = new Evidence(starts.lengths(), examples);
                Optional<Refutation<NumberRow>> attack = new Attack(game, evidence::add)
                        .on(statement.rule(), starts.watchdog(), prover.progress(), budget.share(SHARE_OF_ATTACK));
                refuted = attack.flatMap(Refutation::found).map(Prover::refuted);
                if (refuted.isEmpty()) {
                    return weighed(statement.rule(), guess.get().cost(), conclusion, evidence, attack);
                }
            }
            guesser.learn(new Example(refuted.get().position(), refuted.get().firstPlayerWins()));
        }
        String none = "no short rule fits the " + Counts.of(examples.count(), "solved position");
        return guessing.isOutOfTime()
                ? new NoRule(Undecided.Reason.TIME, "within the " + budget.timeLimit() + ", " + none, examples.count())
                : new NoRule(Undecided.Reason.INCONCLUSIVE, none, examples.count());
    }

    /** A guess can be proved for short lists, and refuted by a longer one. */
    private static Optional<Conclusion.Refuted> refutation(Conclusion conclusion) {
        if (conclusion instanceof Proof proof && proof.lengths() instanceof Proof.Lengths.Given given) {
            return given.forEvery().flatMap(Discovery::refutation);
        }
        return conclusion instanceof Conclusion.Refuted refuted ? Optional.of(refuted) : Optional.empty();
    }

    private boolean coversAllLengths(Proof proof) {
        return proof.lengths() instanceof Proof.Lengths.Every
                ? new Theorem(proof).isForAllLengths()
                : proof.statement().starts().longest() >= starts.lengths().longest();
    }

    /** A guess without enough evidence is not shown, since someone would use it. */
    private static Result weighed(
            RowRule rule, int cost, Conclusion conclusion, Evidence evidence, Optional<Refutation<NumberRow>> attack) {
        if (attack.isEmpty()) {
            return new NoRule(
                    Undecided.Reason.TIME, "a rule fits, but the time ran out before it was tested", evidence.solved());
        }
        return evidence.shortfall(cost)
                .<Result>map(lack -> new NoRule(
                        attack.get().cutShort() ? Undecided.Reason.TIME : Undecided.Reason.INCONCLUSIVE,
                        "a rule fits the solved positions, perhaps by accident: " + lack,
                        evidence.solved()))
                .orElseGet(() -> new Survived(
                        rule,
                        conclusion,
                        evidence.positions(),
                        evidence.words(attack.get().range())));
    }
}
