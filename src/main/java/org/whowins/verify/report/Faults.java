package org.whowins.verify.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Case;
import org.whowins.core.report.Wording;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;

/** What fails a run. A fault that several checks share, such as a stale file, is said once. */
public final class Faults {
    private static final int MOST_NAMED = 3;

    private static final Comparator<Evidence> WORST_FIRST = Comparator.comparing(Evidence::refutes)
            .thenComparing(Evidence::outcome)
            .reversed();

    private Faults() {}

    /** A line or more to each fault, with counterexamples first. Empty if nothing fails. */
    public static String text(List<Evidence> evidence) {
        return among(evidence).stream()
                .map(piece -> named(piece.check()) + ": " + piece.summary() + "\n"
                        + (piece.refutes() ? described(piece.counterexamples().get(0)) : ""))
                .collect(Collectors.joining());
    }

    /** The faults, and then the rest of the evidence in its order. */
    static List<Evidence> first(List<Evidence> evidence) {
        return Stream.concat(
                        among(evidence).stream(),
                        evidence.stream().filter(piece -> !piece.outcome().failsTheRun()))
                .toList();
    }

    static String described(Counterexample found) {
        String smallest = "  " + Case.brief(found.smallest()) + " (" + found.standing() + ")\n"
                + "    " + found.subject() + ": " + Wording.SHARED.brief(found.said()) + "\n"
                + "    in truth: " + Wording.SHARED.brief(found.truth()) + "\n";
        return found.trace().size() < 2
                ? smallest
                : smallest + "  How a random failure shrank:\n"
                        + Counterexample.steps(found.trace()).indent(4);
    }

    private static List<Evidence> among(List<Evidence> evidence) {
        Map<String, Evidence> bySummary = new LinkedHashMap<>();
        evidence.stream()
                .filter(piece -> piece.outcome().failsTheRun())
                .distinct()
                .sorted(WORST_FIRST)
                .forEach(piece -> bySummary.merge(piece.summary(), piece, Faults::joined));
        return List.copyOf(bySummary.values());
    }

    private static Evidence joined(Evidence one, Evidence other) {
        return Evidence.of(one.check() + ", " + other.check(), one.kind(), one.outcome(), one.summary());
    }

    private static String named(String checks) {
        String[] ids = checks.split(", ");
        return ids.length <= MOST_NAMED ? checks : ids[0] + " and " + (ids.length - 1) + " more";
    }
}
