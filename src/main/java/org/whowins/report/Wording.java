package org.whowins.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.whowins.evidence.Counterexample;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Finding;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Plot;
import org.whowins.evidence.Verification;
import org.whowins.game.Picture;

/** How findings are put into words and pictures. The terminal, the JSON and the page share it, so they cannot differ. */
public final class Wording {
    static final Wording SHARED = new Wording();

    private Wording() {}

    public String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String verdict(Verification run) {
        int all = run.findings().size();
        long held = run.findings().stream()
                .filter(finding -> finding.outcome() == Outcome.HELD)
                .count();
        return switch (run.outcome()) {
            case HELD -> "All " + all + " claims hold" + reservation(run);
            case UNDECIDED -> "Undecided: " + (all - held) + " of " + all + " claims could not be checked";
            default -> "Failed: " + (all - held) + " of " + all + " claims lack the evidence they need";
        };
    }

    /** Outcomes that neither support a claim nor fail the run must still be seen at first glance. */
    private static String reservation(Verification run) {
        long skipped = run.findings().stream()
                .flatMap(finding -> finding.evidence().stream())
                .filter(evidence -> evidence.outcome() != Outcome.HELD)
                .map(Evidence::check)
                .distinct()
                .count();
        return skipped == 0 ? "" : ", with " + skipped + (skipped == 1 ? " check" : " checks") + " not run here";
    }

    /** What a piece of evidence may be called. It earns the name of its kind only by holding in this run. */
    public String badge(Evidence evidence) {
        return switch (evidence.outcome()) {
            case HELD -> name(evidence.kind());
            case RECORDED -> "Lean not rechecked";
            case NOT_RUN -> "not run";
            default -> name(evidence.outcome());
        };
    }

    public List<String> badges(Finding finding) {
        return finding.evidence().stream().map(this::badge).distinct().toList();
    }

    /** How the proofs were checked in this run, with what several checks say alike said once. */
    public List<Evidence> proofRoutes(Verification run) {
        return List.copyOf(run.findings().stream()
                .flatMap(finding -> finding.evidence().stream())
                .filter(evidence -> evidence.check().equals("jml-manifest")
                        || evidence.kind() == Kind.PROVED && evidence.check().startsWith("lean:"))
                .collect(Collectors.toMap(
                        Evidence::summary, evidence -> evidence, (first, second) -> first, LinkedHashMap::new))
                .values());
    }

    public String standing(Counterexample found) {
        return found.standing().toString();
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
