package org.whowins.core.report.evidence;

import java.util.List;

/**
 * Everything that one run of the main job found.
 *
 * @param unchecked how many claims a partial run left out
 */
public record Verification(String version, Settings settings, int unchecked, double seconds, List<Finding> findings) {
    public Outcome outcome() {
        return findings.stream().map(Finding::outcome).reduce(Outcome::worse).orElse(Outcome.FAILED);
    }

    public boolean partial() {
        return !settings.chosen().isEmpty();
    }
}
