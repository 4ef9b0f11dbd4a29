package org.whowins.verify.claims.lifecycle;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whowins.core.model.Case;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Standing;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Table;
import org.whowins.core.shrink.Disagreement;
import org.whowins.core.shrink.Failure;
import org.whowins.verify.claims.statistics.Bound;

/** Words a finished search as evidence. One that met other cases than it should have fails, whatever it found. */
record SearchEvidence(Check check) {
    Evidence failed(Failure<Case> last) {
        boolean random = check.randomTries > 0;
        Standing standing =
                !random ? Standing.FIRST_LISTED : check.cutShort ? Standing.UNFINISHED : Standing.UNSHRINKABLE;
        return evidence(
                        Outcome.FAILED,
                        (random ? "Try " + check.trace.tries() + " on " : "The search of ") + check.claim.cases()
                                + " found a counterexample.")
                .with(new Counterexample(
                        last.subject(),
                        last.position(),
                        standing,
                        last.said(),
                        last.truth(),
                        last.cause() instanceof Disagreement wrong ? wrong.line() : List.of(),
                        check.trace.positions(),
                        List.of(),
                        step -> step >= check.trace.positions().size()
                                ? List.of()
                                : List.of(
                                        new Counterexample.Note(
                                                "It said",
                                                check.trace.step(step).said()),
                                        new Counterexample.Note(
                                                "In truth",
                                                check.trace.step(step).truth()))));
    }

    Evidence held() {
        long cases = check.counts.computeIfAbsent(Check.CASES, each -> check.trace.tries());
        check.expected.put(Check.CASES, check.randomTries > 0 ? check.randomTries : check.claim.count());
        for (Map.Entry<String, Long> known : check.expected.entrySet()) {
            if (cases == 0 || !known.getValue().equals(check.counts.get(known.getKey()))) {
                return evidence(
                        Outcome.FAILED,
                        "The search counted " + check.counts.get(known.getKey()) + " " + known.getKey()
                                + ", but there are " + known.getValue() + ".");
            }
        }
        if (check.randomTries == 0) {
            return evidence(
                    Outcome.HELD,
                    "No disagreement on all " + Counts.of(cases, "case") + ": " + check.claim.cases() + ".");
        }
        List<String> seldom = check.coverage().seldomMet(cases);
        Evidence held = evidence(
                        Outcome.HELD,
                        "No disagreement on " + Counts.of(cases) + " " + check.claim.cases() + ". "
                                + Bound.inWords(cases))
                .with("tries", cases)
                .with("failureRateBelow", Bound.afterNoFailures(cases))
                .with(check.coverage().table());
        return seldom.isEmpty()
                ? held
                : held.overruled(Outcome.FAILED, "The generator seldom reached: " + String.join("; ", seldom) + ".");
    }

    private Evidence evidence(Outcome outcome, String summary) {
        if (check.randomTries > 0) {
            return Evidence.of(check.claim.check(), Kind.RANDOM, outcome, summary)
                    .with("seed", check.run().settings().seed());
        }
        List<Table> tables = check.sizes.isEmpty()
                ? List.of()
                : List.of(new Table(
                        "Each try", List.of("Size", "Positions", "First player wins", "Mismatches"), check.sizes));
        return new Evidence(
                check.claim.check(),
                Kind.EXHAUSTIVE,
                outcome,
                summary,
                new LinkedHashMap<>(check.counts),
                List.of(),
                tables,
                List.of());
    }
}
