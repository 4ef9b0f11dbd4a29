package org.whowins.core.report;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Finding;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Verification;

/**
 * A run in a few lines, for the terminal.
 *
 * @param maven whether Maven started it
 */
public record Summary(Verification run, Path page, boolean maven) {
    private static final Wording SAY = Wording.SHARED;
    private static final int MOST_NAMED = 3;

    /** A line to a claim, and how the proofs were checked. */
    public String table() {
        StringBuilder text = new StringBuilder();
        for (Finding finding : run.findings()) {
            text.append(String.format(
                    Locale.ROOT,
                    "%-9s %-3s %-52s %s%n",
                    finding.outcome() == Outcome.HELD
                            ? "ok"
                            : SAY.state(finding).toUpperCase(Locale.ROOT),
                    finding.claim().id(),
                    finding.claim().title(),
                    String.join(", ", SAY.badges(finding))));
        }
        text.append('\n');
        SAY.proofRoutes(run).forEach(route -> text.append(route.summary()).append('\n'));
        return text.toString();
    }

    /** The verdict. It ends with the smallest counterexample or, if there is none, it begins with what failed. */
    public String verdict() {
        Optional<Headline> headline = Headline.of(run);
        String faults = faults(run.findings().stream()
                .flatMap(finding -> finding.evidence().stream())
                .toList());
        return (headline.isPresent() ? "" : faults)
                + String.format(
                        Locale.ROOT,
                        "%s. Seed %d, %.0f s.%nReport: %s%n",
                        SAY.verdict(run),
                        run.settings().seed(),
                        run.seconds(),
                        page.toAbsolutePath().normalize())
                + headline.map(first -> "\nThe smallest counterexample:\n" + described(first.found())
                                + "Repeat this claim alone:\n  " + SAY.repeat(run, List.of(first.claim()), maven)
                                + "\n")
                        .orElse("");
    }

    /** What fails the run, with counterexamples first. A fault that several checks share, such as a stale file, is said once. */
    public static String faults(List<Evidence> evidence) {
        return SAY.merged(evidence).stream()
                .filter(piece -> piece.outcome().failsTheRun())
                .map(piece -> named(piece.check()) + ": " + piece.summary() + "\n"
                        + (piece.refutes() ? described(piece.counterexamples().get(0)) : ""))
                .collect(Collectors.joining());
    }

    private static String named(String checks) {
        String[] ids = checks.split(", ");
        return ids.length <= MOST_NAMED ? checks : ids[0] + " and " + (ids.length - 1) + " more";
    }

    private static String described(Counterexample found) {
        return "  " + Counterexample.brief(found.smallest()) + " (" + found.standing() + ")\n    " + found.subject()
                + ": " + SAY.brief(found.said()) + "\n    in truth: " + SAY.brief(found.truth()) + "\n"
                + (found.trace().size() < 2
                        ? ""
                        : "  How a random failure shrank:\n"
                                + Counterexample.steps(found.trace()).indent(4));
    }
}
