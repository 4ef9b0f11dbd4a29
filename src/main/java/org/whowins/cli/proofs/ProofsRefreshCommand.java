package org.whowins.cli.proofs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.ClaimsFile;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.StatedClaim;
import org.whowins.core.text.BadInput;
import org.whowins.verify.jml.Refresh;
import org.whowins.verify.lean.LeanProofs;
import picocli.CommandLine.Command;

@Command(
        name = "refresh",
        description = {
            "Proves the sources of the checkout in the current folder, and rewrites the conditions if all of them hold.",
            "Needs OpenJML (OPENJML_HOME or the PATH). Format the sources first: any later edit makes them stale.",
            "The Lean proofs are refreshed too, where Lean is installed."
        },
        footer = "%nExample:%n  mvn spotless:apply && whowins proofs refresh")
final class ProofsRefreshCommand extends AnsweringCommand {
    @Override
    public Integer call() {
        Path here = Path.of("").toAbsolutePath();
        if (!Sources.isCheckout(here)) {
            throw new BadInput(here + " is not the top level of a checkout of whowins, and only that can be refreshed");
        }
        Refresh refresh = Refresh.run(here, System.getenv(), progress());
        Sources checkout = new Sources(here);
        List<StatedClaim> claims = checkout.has(ClaimsFile.FILE) ? ClaimsFile.read(checkout) : List.of();
        List<String> changes = new ArrayList<>();
        refresh.changes()
                .forEach(change -> changes.add(change.text(
                        naming(claims, List.of("jml:" + change.name().replaceFirst("\\..*", ""))))));
        Evidence lean = LeanProofs.refresh(
                checkout,
                progress(),
                change -> changes.add(change.text(naming(claims, LeanProofs.checksOf(change.name())))));
        Outcome outcome = lean.outcome().failsTheRun() ? refresh.outcome().worse(lean.outcome()) : refresh.outcome();
        List<String> messages = new ArrayList<>(refresh.problems());
        messages.add(
                refresh.outcome() == Outcome.HELD
                        ? "Proved " + refresh.proved() + " conditions, and wrote them to proofs/ with their manifest."
                        : "The stored conditions and their manifest are unchanged.");
        messages.add(lean.summary());
        messages.addAll(changes);
        messages.add(
                changes.isEmpty()
                        ? "No statement differs from the one on record."
                        : "A prover accepts a weakened statement too. Read these, and see that each claim still says what is proved.");
        answer(
                Json.object()
                        .put("obligations", refresh.obligations())
                        .put("proved", refresh.proved())
                        .put("outcome", ProofsCheckCommand.word(outcome))
                        .putPOJO("messages", messages),
                String.join(System.lineSeparator(), messages));
        return Exit.of(outcome);
    }

    private static List<String> naming(List<StatedClaim> claims, List<String> checks) {
        return claims.stream()
                .filter(claim -> !Collections.disjoint(claim.checks(), checks))
                .map(StatedClaim::id)
                .toList();
    }
}
