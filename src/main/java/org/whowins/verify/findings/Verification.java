package org.whowins.verify.findings;

import java.util.List;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;

/**
 * Everything that one run of the main job found.
 *
 * @param unchecked how many claims a partial run left out
 */
public record Verification(
        String version, Origin origin, Settings settings, int unchecked, double seconds, List<Finding> findings) {
    public Outcome outcome() {
        return findings.stream().map(Finding::outcome).reduce(Outcome::worse).orElse(Outcome.FAILED);
    }

    /** Of all claims. A check that several claims name comes once. */
    public List<Evidence> evidence() {
        return findings.stream()
                .flatMap(finding -> finding.evidence().stream())
                .distinct()
                .toList();
    }

    public boolean partial() {
        return !settings.chosen().isEmpty();
    }
}
