package org.whowins.cli.proofs;

import java.nio.file.Path;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.core.report.Json;
import org.whowins.verify.verdict.RefreshedProofs;
import picocli.CommandLine.Command;

@Command(
        name = "refresh",
        description = {
            "Proves the sources of the checkout that you are in, and rewrites the conditions if all of them hold.",
            "Needs OpenJML (OPENJML_HOME or the PATH). Format the sources first: any later edit makes them stale.",
            "The Lean proofs are refreshed too, where Lean is installed."
        },
        footer = "%nExample:%n  mvn spotless:apply && whowins proofs refresh")
final class ProofsRefreshCommand extends AnsweringCommand {
    @Override
    public Integer call() {
        RefreshedProofs refreshed = RefreshedProofs.around(Path.of("").toAbsolutePath(), progress());
        answer(
                Json.object()
                        .put("obligations", refreshed.obligations())
                        .put("proved", refreshed.proved())
                        .put("outcome", ProofsCheckCommand.word(refreshed.outcome()))
                        .putPOJO("messages", refreshed.messages()),
                String.join(System.lineSeparator(), refreshed.messages()));
        return Exit.of(refreshed.outcome());
    }
}
