package org.whowins.cli.stress;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.solver.Watchdog;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Hints;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Prover;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.stress.game.RuleProof;
import org.whowins.tools.user.UserGame;
import org.whowins.tools.user.compiler.RowRule;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.verify.findings.Finding;

/** Gives a rule to the prover for a few seconds, a length at a time, so that what is proved for short lists counts. */
record BriefProof<T extends Row>(RowGame<T> game, Watchdog watchdog) implements RuleProof<T> {
    private static final Duration TIME = Duration.ofSeconds(5);
    private static final int LENGTHS = 3;

    @Override
    public Finding attempt(Rule<T> rule) {
        Budget budget = Budget.of(TIME);
        Prover prover = Prover.starting(Progress.SILENT);
        RowSpace all = game.space();
        Statement statement = new Statement(
                new UserGame(game, all),
                all,
                RowRule.compile("--rule", rule.text(), game.vocabulary()),
                Optional.empty(),
                Hints.NONE,
                watchdog);
        Predicate<int[]> proved = row -> false;
        for (int length = all.shortest(); length <= Math.min(all.longest(), all.shortest() + LENGTHS - 1); length++) {
            Conclusion conclusion = prover.prove(statement.ofLengths(length, length), budget);
            if (!(conclusion instanceof Proof proof)) {
                return new Finding(
                        proved,
                        conclusion instanceof Conclusion.Refuted refuted
                                ? Optional.of(refuted.words())
                                : Optional.empty());
            }
            proved = proved.or(proof.statement().starts()::contains);
        }
        return new Finding(proved, Optional.empty());
    }
}
