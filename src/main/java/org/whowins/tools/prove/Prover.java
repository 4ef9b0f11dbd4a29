package org.whowins.tools.prove;

import java.time.Duration;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.solver.Threads;
import org.whowins.core.text.BadInput;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.NumberRow;
import org.whowins.tools.user.UserGame;

/** The job of {@code prove}: a proof if there is one, and otherwise a search for a counterexample. */
public record Prover(Supplier<Z3> z3, Progress progress) {
    /** The rest of the time is for the search. */
    private static final double SHARE_OF_PROVING = 0.85;

    private static final double SHARE_OF_EVERY_LENGTH = 0.7;

    private static final Duration LONGEST_SEARCH = Duration.ofSeconds(10);
    private static final Effort SEARCH = new Effort(Effort.BEFORE_USE.tries(), Effort.BEFORE_USE.sweep() / 8);

    /** Z3 takes a moment to load, so that begins at once, beside the compiler. */
    public static Prover starting(Progress progress) {
        Future<Z3> z3 = Threads.start(0, () -> Z3.find(System.getenv()));
        return new Prover(() -> Threads.await(z3::get), progress);
    }

    public Conclusion decide(Statement statement, Budget budget) {
        Conclusion tried = prove(statement, budget.share(SHARE_OF_PROVING));
        if (!(tried instanceof Conclusion.Open)) {
            return tried;
        }
        try {
            return attack(statement.atUsualLengths(), budget.limitedTo(LONGEST_SEARCH))
                    .found()
                    .<Conclusion>map(Prover::refuted)
                    .orElse(tried);
        } catch (Undecided fruitless) {
            return tried;
        }
    }

    public static Conclusion.Refuted refuted(Refutation.Found<NumberRow> found) {
        return Conclusion.Refuted.bySolver(
                found.position().toArray(), found.truth().orElseThrow().firstPlayerWins());
    }

    /** Without the search. If a statement for every length is not proved, the answer is for {@link Statement#atUsualLengths}. */
    public Conclusion prove(Statement statement, Budget budget) {
        if (!statement.isForEveryLength()) {
            return RuleProver.prove(statement, z3, budget);
        }
        Conclusion forEvery = forEveryLength(statement, budget.share(SHARE_OF_EVERY_LENGTH));
        if (forEvery instanceof Proof) {
            return forEvery;
        }
        Conclusion usual = RuleProver.prove(statement.atUsualLengths(), z3, budget);
        return usual instanceof Proof proof ? proof.after(forEvery) : usual;
    }

    private Conclusion forEveryLength(Statement statement, Budget budget) {
        try {
            return RuleProver.prove(statement, z3, budget);
        } catch (BadInput thrown) {
            return new Conclusion.Open(Undecided.Reason.INCONCLUSIVE, thrown.getMessage());
        }
    }

    /** The search of {@code refute}, with the solver as the only judge. */
    public Refutation<NumberRow> attack(Statement statement, Budget budget) {
        Refutation<NumberRow> result = new Refuter<>(
                        new UserGame(statement.game(), statement.starts()),
                        position -> statement.says(position.toArray()),
                        any -> true,
                        SEARCH,
                        progress)
                .runWithinTime(1, statement.rule().numbers(), budget);
        if (result.found().map(found -> found.failure().cause()).orElse(null) instanceof BadInput thrown) {
            throw thrown;
        }
        return result;
    }
}
