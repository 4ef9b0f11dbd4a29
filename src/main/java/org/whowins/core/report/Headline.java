package org.whowins.core.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.StatedClaim;
import org.whowins.core.report.evidence.Verification;

/** The smallest counterexample of a run, which the log and the page put before all else. */
public record Headline(StatedClaim claim, Counterexample found) {
    static Optional<Headline> of(Verification run) {
        List<Headline> all = run.findings().stream()
                .flatMap(finding -> finding.evidence().stream()
                        .filter(Evidence::refutes)
                        .map(piece -> new Headline(
                                finding.claim(), piece.counterexamples().get(0))))
                .toList();
        return all.stream()
                .min(Comparator.<Headline>comparingInt(
                                one -> one.found.smallest().words().size())
                        .thenComparingInt(one -> one.found.smallest().toString().length())
                        .thenComparing(one -> !one.wasShrunk()))
                .map(smallest -> smallest.wasShrunk()
                        ? smallest
                        : all.stream()
                                .filter(other -> other.wasShrunk()
                                        && other.found.subject().equals(smallest.found.subject()))
                                .findFirst()
                                .map(smallest::withTraceOf)
                                .orElse(smallest));
    }

    /** An exhaustive search shrinks nothing, so a random search of the same code lends its steps. */
    private Headline withTraceOf(Headline other) {
        return new Headline(
                claim,
                new Counterexample(
                        found.subject(),
                        found.smallest(),
                        found.standing(),
                        found.said(),
                        found.truth(),
                        found.line(),
                        other.found.trace(),
                        found.notes(),
                        step -> (step < other.found.trace().size()
                                ? other.found.about().apply(step)
                                : found.about().apply(found.trace().size()))));
    }

    private boolean wasShrunk() {
        return found.trace().size() > 1;
    }
}
