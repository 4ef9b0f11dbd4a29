package org.whowins.verify.claims.wrong;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.row.Row;
import org.whowins.core.model.row.RowGame;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.text.BadInput;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Explanation;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;
import org.whowins.tools.user.compiler.Rule;

/** Refutes every rule that the catalogue has for a game. */
public final class WrongRules {
    private static final int MOST_FAULTS = 3;

    private WrongRules() {}

    public static <T extends Row> Evidence check(RowGame<T> game, Sources sources, long seed) {
        String id = "wrong-" + game.name() + "-rules";
        List<WrongRule> rows;
        List<Rule<T>> rules;
        try {
            rows = WrongRule.read(sources, game.name());
            rules = WrongRule.compile(rows, game.features());
        } catch (BadInput fault) {
            return Evidence.of(id, Kind.REFUTED, Outcome.FAILED, fault.getMessage());
        }
        Evidence evidence = Evidence.of(
                        id,
                        Kind.REFUTED,
                        Outcome.HELD,
                        "All " + rows.size() + " wrong " + game.name()
                                + " rules were refuted, each by the counterexample on record for it.")
                .with("rules", rows.size())
                .with("seed", seed);
        List<String> faults = new ArrayList<>();
        for (int index = 0; index < rows.size(); index++) {
            try {
                evidence = evidence.with(refute(game, rows.get(index), rules.get(index), seed + index));
            } catch (RuntimeException fault) {
                // A broken criterion can spoil one rule's judging or its line of play. The others still have their say.
                faults.add(rows.get(index).name() + ": " + Case.brief(fault.getMessage()));
            }
        }
        return faults.isEmpty()
                ? evidence
                : evidence.overruled(
                                Outcome.FAILED,
                                faults.size() + " of " + rows.size() + " rules were not refuted as recorded."
                                        + faults.stream()
                                                .limit(MOST_FAULTS)
                                                .map(fault -> "\n  " + fault)
                                                .collect(Collectors.joining()))
                        .with(new Table(
                                "Not refuted as recorded",
                                List.of("rule"),
                                faults.stream().map(List::of).toList()));
    }

    private static <T extends Row> Counterexample refute(RowGame<T> game, WrongRule row, Rule<T> rule, long seed) {
        Refutation<T> refutation = new Refuter<>(game, rule, any -> true, Effort.BRISK, Progress.SILENT)
                .run(seed, rule.numbers(), Budget.unlimited());
        Refutation.Found<T> found = refutation
                .found()
                .orElseThrow(() -> new IllegalStateException(
                        "it stood on " + Counts.of(refutation.tally().judged(), "position")));
        T recorded = game.position(
                row.smallest().stream().mapToInt(Integer::intValue).toArray());
        if (found.failure().threw() || !found.position().equals(recorded)) {
            throw new IllegalStateException("it " + (found.failure().threw() ? "threw on " : "ended at ")
                    + found.position() + ", and the record is " + recorded);
        }
        return new Explanation<>(game, found)
                .counterexample(
                        row.text(), List.of(new Counterexample.Note("The mistake: " + row.name(), row.mistake())));
    }
}
