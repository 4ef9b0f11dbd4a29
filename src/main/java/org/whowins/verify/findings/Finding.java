package org.whowins.verify.findings;

import java.util.List;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;

/** A claim with the evidence that a run gathered for it. */
public record Finding(StatedClaim claim, List<Evidence> evidence) {
    /**
     * The worst outcome that matters. A claim holds only if something was checked in this run and held;
     * optional checks that were only recorded, or did not run, neither support nor fail it.
     */
    public Outcome outcome() {
        Outcome worst = evidence.stream().map(Evidence::outcome).reduce(Outcome.HELD, Outcome::worse);
        if (worst.failsTheRun()) {
            return worst;
        }
        return evidence.stream().anyMatch(piece -> piece.outcome() == Outcome.HELD) ? Outcome.HELD : Outcome.FAILED;
    }

    /** Whether a search found a counterexample to the claim. */
    public boolean refuted() {
        return evidence.stream().anyMatch(Evidence::refutes);
    }

    /** Whether the claim has a proof, none of which was checked in this run. */
    public boolean onlyTestedHere() {
        return !claim.proved().isEmpty()
                && evidence.stream().noneMatch(piece -> piece.kind() == Kind.PROVED && piece.outcome() == Outcome.HELD);
    }
}
