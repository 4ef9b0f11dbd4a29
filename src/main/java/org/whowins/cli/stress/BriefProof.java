package org.whowins.cli.stress;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.smt.solver.Z3;
import org.whowins.core.solver.Threads;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.RuleProver;
import org.whowins.tools.stress.game.RuleProof;
import org.whowins.tools.user.compiler.Rule;

/** Gives a rule to the prover for a few seconds, a length at a time, so that what is proved for short lists counts. */
record BriefProof<T extends Row>(RowGame<T> game, Watchdog watchdog) implements RuleProof<T> {
    private static final Duration TIME = Duration.ofSeconds(5);
    private static final int LENGTHS = 3;

    @Override
    public Finding attempt(Rule<T> rule) {
        Budget budget = Budget.of(TIME);
        Future<Z3> z3 = Threads.start(0, () -> Z3.find(System.getenv()));
        Predicate<T> watched = rule.watched("--rule", watchdog);
        RowSpace all = game.space();
        Predicate<int[]> proved = row -> false;
        for (int length = all.shortest(); length <= Math.min(all.longest(), all.shortest() + LENGTHS - 1); length++) {
            RowSpace starts = all.ofLengths(length, length);
            Proof proof = new RuleProver<>(game, starts, row -> watched.test(game.position(row)), rule.text(), null)
                    .prove(() -> Threads.await(z3::get), budget.timeLeft());
            if (!proof.isProved()) {
                return new Finding(
                        proved, Optional.of(proof.words()).filter(words -> proof.verdict() == Proof.Verdict.REFUTED));
            }
            proved = proved.or(starts::contains);
        }
        return new Finding(proved, Optional.empty());
    }
}
