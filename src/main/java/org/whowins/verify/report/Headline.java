package org.whowins.verify.report;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;

/** The smallest counterexample of a run, which the log and the page put before all else. */
public record Headline(StatedClaim claim, Counterexample found) {
    private static final Comparator<Headline> SMALLEST_FIRST = Comparator.<Headline>comparingInt(
                    one -> one.found.smallest().words().size())
            .thenComparingInt(one -> one.found.smallest().toString().length())
            .thenComparing(one -> !one.wasShrunk());

    static Optional<Headline> of(Verification run) {
        List<Headline> all = run.findings().stream().flatMap(Headline::against).toList();
        return all.stream().min(SMALLEST_FIRST).map(smallest -> smallest.withATrace(all));
    }

    private static Stream<Headline> against(Finding finding) {
        return finding.evidence().stream()
                .filter(Evidence::refutes)
                .map(piece ->
                        new Headline(finding.claim(), piece.counterexamples().get(0)));
    }

    private Headline withATrace(List<Headline> all) {
        if (wasShrunk()) {
            return this;
        }
        return all.stream()
                .filter(other -> other.wasShrunk() && other.found.subject().equals(found.subject()))
                .findFirst()
                .map(this::withTraceOf)
                .orElse(this);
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
