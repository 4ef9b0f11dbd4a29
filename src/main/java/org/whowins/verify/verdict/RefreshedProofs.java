package org.whowins.verify.verdict;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.jml.Refresh;
import org.whowins.verify.jml.store.StatementChange;
import org.whowins.verify.lean.LeanProofs;

/**
 * What came of proving a checkout's sources anew, in JML and in Lean.
 *
 * @param messages what was written or stood in the way, and each statement that changed, with the claims that rest on it
 */
public record RefreshedProofs(int obligations, int proved, Outcome outcome, List<String> messages) {
    /** @throws BadInput unless this folder lies in a checkout */
    public static RefreshedProofs around(Path here, Progress progress) {
        Sources checkout = Sources.checkoutAround(here)
                .orElseThrow(
                        () -> new BadInput(here + " is not in a checkout of whowins, and only that can be refreshed"));
        List<StatedClaim> claims = checkout.has(ClaimsFile.FILE) ? ClaimsFile.read(checkout) : List.of();
        Refresh jml = Refresh.run(checkout.root(), System.getenv(), progress);
        List<String> changes = new ArrayList<>();
        for (StatementChange change : jml.changes()) {
            String owner = change.name().replaceFirst("\\..*", "");
            changes.add(change.text(naming(claims, List.of("jml:" + owner))));
        }
        Evidence lean = LeanProofs.refresh(
                checkout,
                progress,
                change -> changes.add(change.text(naming(claims, LeanProofs.checksOf(change.name())))));
        Outcome outcome = lean.outcome().failsTheRun() ? jml.outcome().worse(lean.outcome()) : jml.outcome();
        return new RefreshedProofs(jml.obligations(), jml.proved(), outcome, messages(jml, lean, changes));
    }

    private static List<String> messages(Refresh jml, Evidence lean, List<String> changes) {
        List<String> messages = new ArrayList<>(jml.problems());
        messages.add(
                jml.outcome() == Outcome.HELD
                        ? "Proved " + jml.proved() + " conditions, and wrote them to proofs/ with their manifest."
                        : "The stored conditions and their manifest are unchanged.");
        messages.add(lean.summary());
        messages.addAll(changes);
        messages.add(
                changes.isEmpty()
                        ? "No statement differs from the one on record."
                        : "A prover accepts a weakened statement too. Read these, and see that each claim still says what is proved.");
        return messages;
    }

    private static List<String> naming(List<StatedClaim> claims, List<String> checks) {
        return claims.stream()
                .filter(claim -> !Collections.disjoint(claim.checks(), checks))
                .map(StatedClaim::id)
                .toList();
    }
}
