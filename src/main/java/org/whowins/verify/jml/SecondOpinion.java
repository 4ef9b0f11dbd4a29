package org.whowins.verify.jml;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.smt.solver.Answer;
import org.whowins.core.smt.solver.Answer.Verdict;
import org.whowins.core.smt.solver.Condition;
import org.whowins.core.smt.solver.Cvc5;
import org.whowins.core.smt.tool.ToolTrouble;

/** Counts the conditions that cvc5 confirms. The proofs are tuned for Z3, so only a contradiction fails the check. */
final class SecondOpinion {
    private static final String ID = "cvc5";
    private static final Duration LIMIT = Duration.ofSeconds(10);

    private SecondOpinion() {}

    static Evidence ask(List<Condition> conditions, Map<String, String> environment, Progress progress) {
        Optional<Cvc5> cvc5 = Cvc5.find(environment);
        if (cvc5.isEmpty()) {
            return Evidence.of(
                    ID, Kind.AUDIT, Outcome.NOT_RUN, "cvc5 is not on the PATH, so no second solver was asked.");
        }
        try {
            List<Answer> answers = Workers.map(
                    "cvc5 confirms",
                    progress,
                    conditions,
                    condition -> cvc5.get().solve(condition, LIMIT));
            return tally(cvc5.get().version(), conditions, answers);
        } catch (ToolTrouble e) {
            return Evidence.of(ID, Kind.AUDIT, Outcome.UNDECIDED, e.getMessage());
        }
    }

    private static Evidence tally(String version, List<Condition> conditions, List<Answer> answers) {
        List<List<String>> unconfirmed = new ArrayList<>();
        List<String> refuted = new ArrayList<>();
        for (int i = 0; i < answers.size(); i++) {
            if (answers.get(i).verdict() != Verdict.UNSAT) {
                unconfirmed.add(
                        List.of(conditions.get(i).method(), answers.get(i).words()));
            }
            if (answers.get(i).verdict() == Verdict.SAT) {
                refuted.add(conditions.get(i).method());
            }
        }
        int confirmed = conditions.size() - unconfirmed.size();
        Outcome outcome = !refuted.isEmpty() ? Outcome.FAILED : confirmed == 0 ? Outcome.UNDECIDED : Outcome.HELD;
        Evidence evidence = Evidence.of(
                        ID,
                        Kind.AUDIT,
                        outcome,
                        "cvc5 " + version + " confirms " + confirmed + " of " + conditions.size()
                                + " conditions within " + LIMIT.toSeconds() + " s each, and refutes "
                                + (refuted.isEmpty() ? "none" : String.join(", ", refuted)) + ".")
                .with("conditions", conditions.size())
                .with("confirmed", confirmed);
        return unconfirmed.isEmpty()
                ? evidence
                : evidence.with(new Table("Not confirmed", List.of("method", "cvc5 says"), unconfirmed));
    }
}
