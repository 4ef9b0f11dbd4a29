package org.whowins.core.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.model.Picture;
import org.whowins.core.report.evidence.Counterexample;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Finding;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Plot;
import org.whowins.core.report.evidence.StatedClaim;
import org.whowins.core.report.evidence.Verification;
import org.whowins.core.text.ShellWords;

/** How findings are put into words and pictures. The terminal, the JSON and the page share it, so they cannot differ. */
public final class Wording {
    static final Wording SHARED = new Wording();

    private Wording() {}

    public String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String verdict(Verification run) {
        List<String> parts = new ArrayList<>();
        for (String state : List.of("refuted", "failed", "stale", "undecided", "held")) {
            List<String> ids = run.findings().stream()
                    .filter(finding -> state(finding).equals(state))
                    .map(finding -> finding.claim().id())
                    .toList();
            if (ids.isEmpty() || state.equals("held") && run.outcome() != Outcome.HELD) {
                continue;
            }
            String named = String.join(", ", ids);
            parts.add(
                    switch (state) {
                        case "refuted" -> "Refuted: a counterexample speaks against " + named;
                        case "failed" -> "Failed: the evidence falls short for " + named;
                        case "stale" -> "Stale: sources changed since the proofs for " + named;
                        case "undecided" -> "Undecided: " + named + " could not be checked";
                        default ->
                            (run.partial()
                                            ? named + (ids.size() == 1 ? " holds" : " hold")
                                            : "All " + ids.size() + " claims hold")
                                    + reservation(run);
                    });
        }
        return String.join(". ", parts)
                + (run.partial() ? ". This run is partial: it left out " + Counts.of(run.unchecked(), "claim") : "");
    }

    /** The outcome, with a counterexample told apart from other failures. */
    public String state(Finding finding) {
        return finding.evidence().stream().anyMatch(Evidence::refutes) ? "refuted" : name(finding.outcome());
    }

    /** The evidence with counterexamples first, then other failures. Checks that fail alike become one, with their ids joined. */
    public List<Evidence> merged(List<Evidence> evidence) {
        return List.copyOf(evidence.stream()
                .distinct()
                .sorted(Comparator.comparing((Evidence piece) -> !piece.refutes())
                        .thenComparing(
                                piece -> piece.outcome().failsTheRun() ? piece.outcome() : Outcome.HELD,
                                Comparator.reverseOrder()))
                .collect(Collectors.toMap(
                        piece -> piece.outcome().failsTheRun() ? piece.summary() : piece.check(),
                        piece -> piece,
                        (one, other) -> Evidence.of(
                                one.check() + ", " + other.check(), one.kind(), one.outcome(), one.summary()),
                        LinkedHashMap::new))
                .values());
    }

    /** One or none. */
    public List<Headline> headline(Verification run) {
        return Headline.of(run).stream().toList();
    }

    /** The command that checks these claims again, or all if there are none. */
    public String repeat(Verification run, List<StatedClaim> claims, boolean maven) {
        List<String> options = new ArrayList<>(List.of("seed=" + run.settings().seed()));
        if (!claims.isEmpty()) {
            options.add(0, claims.stream().map(StatedClaim::id).collect(Collectors.joining(",", "claim=", "")));
        }
        if (run.settings().deep()) {
            options.add("deep");
        }
        return maven
                ? "mvn verify -D" + String.join(" -D", options)
                : ShellWords.whowins(
                        Stream.concat(Stream.of("verify"), options.stream().map(option -> "--" + option))
                                .toList());
    }

    /** Outcomes that neither support a claim nor fail the run must still be seen at first glance. */
    private static String reservation(Verification run) {
        List<String> skipped = run.findings().stream()
                .flatMap(finding -> finding.evidence().stream())
                .filter(evidence -> evidence.outcome() != Outcome.HELD)
                .map(Evidence::check)
                .distinct()
                .toList();
        return skipped.isEmpty() ? "" : ", but " + String.join(", ", skipped) + " did not run here";
    }

    /** What a piece of evidence may be called. It earns the name of its kind only by holding in this run. */
    public String badge(Evidence evidence) {
        return switch (evidence.outcome()) {
            case HELD -> name(evidence.kind());
            case RECORDED -> "Lean not rechecked";
            case NOT_RUN -> "not run";
            default -> evidence.refutes() ? "counterexample" : name(evidence.outcome());
        };
    }

    public List<String> badges(Finding finding) {
        return merged(finding.evidence()).stream().map(this::badge).distinct().toList();
    }

    /** How the proofs were checked in this run, with what several checks say alike said once. */
    public List<Evidence> proofRoutes(Verification run) {
        return List.copyOf(run.findings().stream()
                .flatMap(finding -> finding.evidence().stream())
                .filter(evidence -> !evidence.outcome().failsTheRun())
                .filter(evidence -> evidence.check().equals("jml-manifest")
                        || evidence.kind() == Kind.PROVED && evidence.check().startsWith("lean:"))
                .map(evidence -> evidence.overruled(
                        evidence.outcome(),
                        evidence.summary()
                                .replaceFirst(" checked .* in this run,", " checked its proofs in this run,")))
                .collect(Collectors.toMap(
                        Evidence::summary, evidence -> evidence, (first, second) -> first, LinkedHashMap::new))
                .values());
    }

    public String brief(Object value) {
        String text = String.valueOf(value);
        return text.length() <= 200 ? text : text.substring(0, 200) + "...";
    }

    /** A figure's camelCase name as words. */
    public String words(String name) {
        return name.replaceAll("(?<=[a-z0-9])(?=[A-Z])", " ").toLowerCase(Locale.ROOT);
    }

    public String figure(Evidence evidence, String name) {
        Object value = evidence.figures().get(name);
        if (!name.equals("seed") && (value instanceof Long || value instanceof Integer)) {
            return String.format(Locale.ROOT, "%,d", value);
        }
        return value instanceof Double ? String.format(Locale.ROOT, "%.4g", value) : String.valueOf(value);
    }

    public List<TraceStep> frames(Counterexample found) {
        return TraceStep.of(found);
    }

    public Picture picture(Plot plot) {
        return PlotPicture.of(plot);
    }
}
