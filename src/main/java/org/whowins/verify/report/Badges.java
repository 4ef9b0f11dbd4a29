package org.whowins.verify.report;

import java.util.List;
import org.whowins.core.report.Wording;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.StatedClaim;

/** The word or two by which a claim and its evidence are labelled. Only a proved claim that holds is ever called proved. */
public record Badges(Finding finding) {
    private static final String PASSED = "passed";

    public String state() {
        return finding.refuted() ? "refuted" : Wording.SHARED.name(finding.outcome());
    }

    /** For a claim that does not hold, only what is wrong with it. */
    public List<String> ofClaim() {
        return evidence().stream()
                .map(this::of)
                .filter(badge -> !badge.equals(PASSED))
                .distinct()
                .toList();
    }

    public List<Evidence> evidence() {
        return Faults.first(finding.evidence());
    }

    public String of(Evidence evidence) {
        return switch (evidence.outcome()) {
            case HELD -> finding.outcome() == Outcome.HELD ? ofKind(evidence.kind()) : PASSED;
            case RECORDED -> "Lean not rechecked";
            case NOT_RUN -> "not run";
            default -> evidence.refutes() ? "counterexample" : Wording.SHARED.name(evidence.outcome());
        };
    }

    private String ofKind(Kind kind) {
        return switch (kind) {
            case PROVED -> ofProof(finding.claim());
            case REFUTED -> "wrong rules caught";
            default -> Wording.SHARED.name(kind);
        };
    }

    /** A proof that serves an audit, such as that a theorem has an instance, does not make the audit a theorem. */
    private static String ofProof(StatedClaim claim) {
        if (claim.proved().isEmpty()) {
            return "audit";
        }
        return claim.modelOnly() ? "proved for a model" : "proved";
    }
}
