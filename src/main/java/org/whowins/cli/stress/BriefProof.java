package org.whowins.cli.stress;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.whowins.core.model.Budget;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.evidence.Progress;
import org.whowins.tools.prove.Conclusion;
import org.whowins.tools.prove.Proof;
import org.whowins.tools.prove.Prover;
import org.whowins.tools.prove.RuleProver;
import org.whowins.tools.prove.Starts;
import org.whowins.tools.prove.Statement;
import org.whowins.tools.prove.theorem.Theorem;
import org.whowins.tools.stress.game.RuleProof;
import org.whowins.tools.user.compiler.Rule;
import org.whowins.verify.findings.Finding;

/**
 * Gives a rule to the prover for a short time. Lists are tried at their shortest, which is quick and refutes most wrong rules, then at
 * every length, and failing that at the next few lengths, so that what is proved for short lists counts.
 */
record BriefProof<T>(Starts starts, Duration time) implements RuleProof<T> {
    private static final int LENGTHS = 3;
    private static final double SHARE_OF_EVERY_LENGTH = 0.75;

    @Override
    public Finding attempt(Rule<T> rule) {
        Budget budget = Budget.of(time);
        Prover prover = Prover.starting(Progress.SILENT);
        Statement whole = starts.statement("--rule", rule.text());
        Predicate<int[]> proved = row -> false;
        for (Statement part : parts(whole)) {
            Conclusion conclusion = RuleProver.prove(
                    part, prover.z3(), budget.share(part.isForEveryLength() ? SHARE_OF_EVERY_LENGTH : 1));
            if (conclusion instanceof Conclusion.Refuted refuted) {
                return new Finding(proved, false, Optional.of(refuted.words()));
            }
            if (conclusion instanceof Proof proof) {
                proved = proved.or(covered(proof)::contains);
                if (part == whole && (!whole.isForEveryLength() || new Theorem(proof).isForAllLengths())) {
                    return new Finding(proved, true, Optional.empty());
                }
            }
        }
        return new Finding(proved, false, Optional.empty());
    }

    /** A proof for every length ends where Java's arithmetic does. */
    private static RowSpace covered(Proof proof) {
        RowSpace starts = proof.statement().starts();
        return proof.lengths() instanceof Proof.Lengths.Every every
                ? starts.ofLengths(starts.shortest(), every.longest())
                : starts;
    }

    private static List<Statement> parts(Statement whole) {
        if (!whole.isForEveryLength()) {
            return List.of(whole);
        }
        List<Statement> parts = IntStream.range(0, LENGTHS)
                .map(more -> whole.starts().shortest() + more)
                .mapToObj(length -> whole.ofLengths(length, length))
                .collect(Collectors.toCollection(ArrayList::new));
        parts.add(1, whole);
        return parts;
    }
}
