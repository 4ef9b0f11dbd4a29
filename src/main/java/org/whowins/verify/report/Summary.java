package org.whowins.verify.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.Verification;

/** A run in a few lines, for the terminal. */
public record Summary(Verification run, Path page) {
    /** A line to a claim, and how the proofs were checked. */
    public String table() {
        int widest = run.findings().stream()
                .mapToInt(finding -> finding.claim().title().length())
                .max()
                .orElse(1);
        StringBuilder text = new StringBuilder();
        for (Finding finding : run.findings()) {
            Badges badges = new Badges(finding);
            text.append(("%-9s %-3s %-" + widest + "s  %s\n")
                    .formatted(
                            finding.outcome() == Outcome.HELD
                                    ? "ok"
                                    : badges.state().toUpperCase(Locale.ROOT),
                            finding.claim().id(),
                            finding.claim().title(),
                            String.join(", ", badges.ofClaim())));
        }
        return text + "\n" + String.join("\n", new Verdict(run).remarks()) + "\n\n";
    }

    /** The smallest counterexample or else what failed, then the verdict, and last the report's path. */
    public String verdict() {
        Verdict verdict = new Verdict(run);
        String faults = Headline.of(run)
                .map(first -> "The smallest counterexample:\n" + Faults.described(first.found())
                        + "Repeat this claim alone:\n  " + verdict.repeat(List.of(first.claim())) + "\n\n")
                .orElseGet(() -> Faults.text(run.evidence()));
        return faults + verdict.headline() + " Seed " + run.settings().seed() + ", " + Math.round(run.seconds())
                + " s.\nReport: " + page.toAbsolutePath().normalize() + "\n";
    }
}
