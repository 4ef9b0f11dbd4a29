package org.whowins.verify.verdict;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.whowins.core.report.evidence.ClaimsFile;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Finding;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.StatedClaim;

/** Matches evidence to claims. A claim that lacks a check fails, and so does evidence that no claim asked for. */
final class Findings {
    private Findings() {}

    static List<Finding> of(List<StatedClaim> claims, List<Evidence> gathered, boolean deep) {
        List<Finding> findings = new ArrayList<>();
        Set<String> claimed = new HashSet<>();
        for (StatedClaim claim : claims) {

            List<Evidence> evidence = new ArrayList<>();
            for (String check : claim.checksOfARun(deep)) {
                List<Evidence> matching = gathered.stream()
                        .filter(piece -> piece.check().equals(check))
                        .toList();
                evidence.addAll(matching.isEmpty() ? List.of(inPlaceOf(check, gathered)) : matching);
            }
            evidence.forEach(piece -> claimed.add(piece.check()));
            if (evidence.stream()
                    .noneMatch(piece ->
                            piece.outcome() == Outcome.HELD || piece.outcome().failsTheRun())) {
                evidence.add(Evidence.of(
                        claim.id(),
                        Kind.AUDIT,
                        Outcome.FAILED,
                        "Nothing that was checked in this run supports this claim."));
            }
            findings.add(new Finding(claim, evidence.stream().distinct().toList()));
        }
        List<Evidence> unclaimed = gathered.stream()
                .filter(piece -> !claimed.contains(piece.check()))
                .map(piece -> piece.outcome().failsTheRun()
                        ? piece
                        : piece.overruled(Outcome.FAILED, "No claim names this check. " + piece.summary()))
                .toList();
        if (!unclaimed.isEmpty()) {
            findings.add(new Finding(
                    new StatedClaim(
                            "X",
                            "Every check belongs to a claim",
                            "The run and " + ClaimsFile.FILE + " name the same checks.",
                            "This project.",
                            List.of(),
                            List.of(),
                            List.of(),
                            List.of()),
                    unclaimed));
        }
        return findings;
    }

    /** The breakdown of the step that should have made this check, or else the plain fact that it is missing. */
    private static Evidence inPlaceOf(String check, List<Evidence> gathered) {
        return gathered.stream()
                .filter(piece -> piece.outcome().failsTheRun() && check.startsWith(piece.check()))
                .findFirst()
                .orElse(Evidence.of(
                        check, Kind.AUDIT, Outcome.FAILED, "The run gathered no evidence under this name."));
    }
}
