package org.whowins.verify.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.whowins.core.model.Counts;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.text.ShellWords;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.Origin;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;

/** What a run comes to, in sentences. The terminal and the page share them, so they cannot differ. */
public record Verdict(Verification run) {
    /** The worst news first. A run that holds says in the same breath what it did not check. */
    public String headline() {
        List<String> sentences = new ArrayList<>(run.outcome() == Outcome.HELD ? held() : faults());
        if (run.partial()) {
            sentences.add("This run is partial: it left out " + Counts.of(run.unchecked(), "claim") + ".");
        }
        return String.join(" ", sentences);
    }

    private List<String> held() {
        List<String> sentences = new ArrayList<>();
        sentences.add(
                run.partial()
                        ? about(finding -> true, "%s holds.", "%s hold.").get(0)
                        : "All " + run.findings().size() + " claims hold.");
        run.evidence().stream()
                .filter(piece -> piece.outcome() != Outcome.HELD)
                .map(piece -> firstSentence(piece.summary()))
                .distinct()
                .forEach(sentences::add);
        sentences.addAll(about(Finding::onlyTestedHere, "%s was only tested.", "%s were only tested."));
        return sentences;
    }

    private List<String> faults() {
        return Stream.of(
                        about(Finding::refuted, "Refuted: a counterexample speaks against %s."),
                        about(ended(Outcome.FAILED), "Failed: the evidence falls short for %s."),
                        about(ended(Outcome.STALE), "Stale: sources changed since the proofs for %s."),
                        about(ended(Outcome.UNDECIDED), "Undecided: %s could not be checked."))
                .flatMap(List::stream)
                .toList();
    }

    private static Predicate<Finding> ended(Outcome outcome) {
        return finding -> finding.outcome() == outcome && !finding.refuted();
    }

    private List<String> about(Predicate<Finding> which, String sentence) {
        return about(which, sentence, sentence);
    }

    /** A sentence that names the claims of this kind, or no sentence if there is none. */
    private List<String> about(Predicate<Finding> which, String ofOne, String ofSeveral) {
        List<String> ids = run.findings().stream()
                .filter(which)
                .map(finding -> finding.claim().id())
                .toList();
        return ids.isEmpty()
                ? List.of()
                : List.of((ids.size() == 1 ? ofOne : ofSeveral).formatted(String.join(", ", ids)));
    }

    private static String firstSentence(String text) {
        return text.replaceFirst("(?s)(?<=\\.)\\s.*", "");
    }

    /** What was checked and how, and what to do about stale proofs. */
    public List<String> remarks() {
        List<String> remarks = new ArrayList<>(List.of(run.origin().scope()));
        run.evidence().stream()
                .filter(piece -> !piece.outcome().failsTheRun())
                .filter(piece ->
                        piece.check().equals("jml-manifest") || piece.check().startsWith("lean:"))
                .map(Evidence::summary)
                .distinct()
                .forEach(remarks::add);
        if (run.evidence().stream().anyMatch(piece -> piece.outcome() == Outcome.STALE)) {
            remarks.add(
                    "A stale proof is neither proved nor refuted. If the change is meant, run 'whowins proofs refresh'.");
        }
        return remarks;
    }

    /** The command that checks these claims again in the same way, or all if there are none. */
    public String repeat(List<StatedClaim> claims) {
        List<String> options = new ArrayList<>();
        if (!claims.isEmpty()) {
            options.add(claims.stream().map(StatedClaim::id).collect(Collectors.joining(",", "claim=", "")));
        }
        options.add("seed=" + run.settings().seed());
        if (run.settings().deep()) {
            options.add("deep");
        }
        if (run.settings().replay()) {
            options.add("replay");
        }
        return run.origin() == Origin.MAVEN
                ? "mvn verify -D" + String.join(" -D", options)
                : ShellWords.whowins(
                        Stream.concat(Stream.of("verify"), options.stream().map(option -> "--" + option))
                                .toList());
    }
}
