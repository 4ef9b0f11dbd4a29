package org.whowins.verify.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.Finding;
import org.whowins.verify.findings.StatedClaim;

/** Matches evidence to claims. A claim that lacks a check fails, and so does evidence that no claim asked for. */
final class Findings {
    private static final StatedClaim NO_STRAY_CHECK = StatedClaim.unlisted(
            "X",
            "Every check belongs to a claim",
            "The run and " + ClaimsFile.FILE + " name the same checks.",
            List.of());

    private Findings() {}

    static List<Finding> of(List<StatedClaim> claims, List<Evidence> gathered, boolean deep) {
        List<Finding> findings = claims.stream()
                .map(claim -> finding(claim, gathered, deep))
                .collect(Collectors.toCollection(ArrayList::new));
        List<Evidence> unclaimed = unclaimed(findings, gathered);
        if (!unclaimed.isEmpty()) {
            findings.add(new Finding(NO_STRAY_CHECK, unclaimed));
        }
        return findings;
    }

    private static Finding finding(StatedClaim claim, List<Evidence> gathered, boolean deep) {
        List<Evidence> evidence = new ArrayList<>();
        for (String check : claim.checksOfARun(deep)) {
            List<Evidence> matching = gathered.stream()
                    .filter(piece -> piece.check().equals(check))
                    .toList();
            evidence.addAll(matching.isEmpty() ? List.of(inPlaceOf(check, gathered)) : matching);
        }
        if (evidence.stream()
                .noneMatch(piece ->
                        piece.outcome() == Outcome.HELD || piece.outcome().failsTheRun())) {
            evidence.add(Evidence.of(
                    claim.id(),
                    Kind.AUDIT,
                    Outcome.FAILED,
                    "Nothing that was checked in this run supports this claim."));
        }
        return new Finding(claim, evidence.stream().distinct().toList());
    }

    private static List<Evidence> unclaimed(List<Finding> findings, List<Evidence> gathered) {
        Set<String> claimed = findings.stream()
                .flatMap(finding -> finding.evidence().stream())
                .map(Evidence::check)
                .collect(Collectors.toSet());
        return gathered.stream()
                .filter(piece -> !claimed.contains(piece.check()))
                .map(piece -> piece.outcome().failsTheRun()
                        ? piece
                        : piece.overruled(Outcome.FAILED, "No claim names this check. " + piece.summary()))
                .toList();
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
