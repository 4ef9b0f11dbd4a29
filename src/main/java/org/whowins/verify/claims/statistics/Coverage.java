package org.whowins.verify.claims.statistics;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.whowins.core.report.evidence.Table;

/** Counts the tries that reach each branch of the code under test. A branch is seldom met below one try in fifty. */
public final class Coverage {
    private static final int ONE_IN = 50;

    private final Map<String, Long> counts = new LinkedHashMap<>();

    /** Says of one try whether it reached a branch. Every try names every branch, so that one never reached is known. */
    public synchronized void note(String branch, boolean reached) {
        counts.merge(branch, reached ? 1L : 0L, Long::sum);
    }

    public static long needed(long tries) {
        return Math.max(1, tries / ONE_IN);
    }

    public synchronized List<String> seldomMet(long tries) {
        if (counts.isEmpty()) {
            return List.of("any branch at all");
        }
        return counts.keySet().stream()
                .filter(branch -> counts.get(branch) < needed(tries))
                .toList();
    }

    public synchronized Table table() {
        return new Table(
                "Coverage",
                List.of("branch", "tries that reached it"),
                counts.entrySet().stream()
                        .map(entry -> List.of(entry.getKey(), entry.getValue().toString()))
                        .toList());
    }
}
