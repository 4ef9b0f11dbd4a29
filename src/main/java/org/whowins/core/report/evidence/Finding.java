package org.whowins.core.report.evidence;

import java.util.List;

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
}
