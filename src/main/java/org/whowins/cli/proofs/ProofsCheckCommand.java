package org.whowins.cli.proofs;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Json;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.verify.jml.ProofCheck;
import org.whowins.verify.verdict.AllProofs;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description = {
            "Checks the proofs of the checkout that you are in or, elsewhere, those that the jar carries.",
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
        AllProofs check = AllProofs.check(
                Path.of("").toAbsolutePath(),
                new ProofCheck.Options(deep, replay, System.getenv()),
                progress(),
                terminal().err()::println);
        answer(json(check), text(check));
        return Exit.of(check.outcome());
    }

    public static ObjectNode json(AllProofs check) {
        return Json.object()
                .put("obligations", check.obligations())
                .put("proved", check.proved())
                .put("stale", check.stale())
                .put("mode", check.ranOpenJml() ? "openjml" : "replay")
                .put("outcome", word(check.outcome()))
                .putPOJO(
                        "checks",
                        check.evidence().stream()
                                .map(piece -> Json.object()
                                        .put("check", piece.check())
                                        .put("outcome", word(piece.outcome()))
                                        .put("summary", piece.summary()))
                                .toList());
    }

    public static String text(AllProofs check) {
        StringBuilder text = new StringBuilder();
        String previous = "";
        for (Evidence piece : check.evidence()) {
            String summary = piece.summary().equals(previous) ? "The same." : piece.summary();
            text.append(String.format(
                    "%-9s %s: %s%n",
                    piece.outcome() == Outcome.STALE ? "stale" : word(piece.outcome()), piece.check(), summary));
            previous = piece.summary();
        }
        return text + System.lineSeparator() + check.proved() + " of " + check.obligations() + " conditions proved, "
                + check.stale() + " stale.";
    }

    static String word(Outcome outcome) {
        return outcome.json().replace('-', ' ');
    }
}
