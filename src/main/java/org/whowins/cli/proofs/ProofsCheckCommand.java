package org.whowins.cli.proofs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Settings;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.jml.ProofCheck;
import org.whowins.verify.jml.Proofs;
import org.whowins.verify.lean.LeanProofs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = {
            "Checks the proofs of the checkout in the current folder or, elsewhere, those that the jar carries.",
            "Where the manifest's OpenJML is installed (OPENJML_HOME or the PATH) it translates the sources anew. Otherwise Z3 replays"
                    + " the stored conditions. WHOWINS_Z3 names a z3 to use in place of the built-in one.",
            "The Lean proofs are rechecked where Lean is installed, and otherwise compared with their record."
        },
        footer = "%nExample:%n  whowins proofs check --json")
public final class ProofsCheckCommand extends AnsweringCommand {
    @Option(names = "--replay", description = "Replay the stored conditions even where OpenJML is installed.")
    private boolean replay;

    @Option(names = "--deep", description = "Search longer for vacuous contracts, and ask cvc5 too.")
    private boolean deep;

    @Override
    public Integer call() {
        Path here = Path.of("").toAbsolutePath();
        boolean inCheckout = Sources.isCheckout(here);
        Sources sources = inCheckout ? new Sources(here) : Sources.carried();
        terminal().err().println("Checking the proofs " + (inCheckout ? "in " + here : "that the jar carries") + ".");
        List<String> differing = Proofs.differingFromRunningCode(sources);
        if (!differing.isEmpty()) {
            terminal()
                    .err()
                    .println("This jar was built from another " + String.join(", ", differing)
                            + ", so the answer is not about the code that it runs.");
        }
        ProofCheck check = ProofCheck.run(sources, new ProofCheck.Options(deep, replay, System.getenv()), progress());
        List<Evidence> evidence = new ArrayList<>(check.evidence());
        evidence.addAll(LeanProofs.check(sources, Settings.DEFAULT, progress()));
        answer(json(check, evidence), text(check, evidence));
        return Exit.of(outcome(evidence));
    }

    public static ObjectNode json(ProofCheck check, List<Evidence> evidence) {
        return Json.object()
                .put("obligations", check.obligations())
                .put("proved", check.proved())
                .put("stale", check.stale().size())
                .put("mode", check.ranOpenJml() ? "openjml" : "replay")
                .put("outcome", word(outcome(evidence)))
                .putPOJO(
                        "checks",
                        evidence.stream()
                                .map(piece -> Json.object()
                                        .put("check", piece.check())
                                        .put("outcome", word(piece.outcome()))
                                        .put("summary", piece.summary()))
                                .toList());
    }

    public static String text(ProofCheck check, List<Evidence> evidence) {
        StringBuilder text = new StringBuilder();
        String previous = "";
        for (Evidence piece : evidence) {
            String summary = piece.summary().equals(previous) ? "The same." : piece.summary();
            text.append(String.format(
                    "%-9s %s: %s%n",
                    piece.outcome() == Outcome.STALE ? "stale" : word(piece.outcome()), piece.check(), summary));
            previous = piece.summary();
        }
        return text + System.lineSeparator() + check.proved() + " of " + check.obligations() + " conditions proved, "
                + check.stale().size() + " stale.";
    }

    private static Outcome outcome(List<Evidence> evidence) {
        return evidence.stream()
                .map(Evidence::outcome)
                .filter(Outcome::failsTheRun)
                .reduce(Outcome.HELD, Outcome::worse);
    }

    static String word(Outcome outcome) {
        return (outcome == Outcome.STALE ? Outcome.FAILED : outcome)
                .name()
                .toLowerCase(Locale.ROOT)
                .replace('_', ' ');
    }
}
