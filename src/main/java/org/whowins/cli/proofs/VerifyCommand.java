package org.whowins.cli.proofs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.OutputFolder;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;
import org.whowins.evidence.Verification;
import org.whowins.report.ReportJson;
import org.whowins.report.Summary;
import org.whowins.run.Verify;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Check every claim, with the proofs that this jar carries, and write the report.",
        footer = "%nExample:%n  whowins verify --seed 7 --out report")
public final class VerifyCommand extends AnsweringCommand {
    @Option(names = "--seed", paramLabel = "N", description = "Seeds every random search. Default: ${DEFAULT-VALUE}.")
    private long seed = Settings.DEFAULT_SEED;

    @Option(
            names = "--deep",
            description = "Also plant faults, ask a second solver, and try ten times the random cases.")
    private boolean deep;

    @Option(names = "--replay", description = "Replay the stored conditions even where OpenJML is installed.")
    private boolean replay;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Where index.html and report.json go. Default: ${DEFAULT-VALUE}.")
    private Path out = Path.of("target", "report");

    @Override
    public Integer call() throws IOException {
        OutputFolder.prepare(out);
        Verification run = Verify.run(
                Sources.carried(),
                new Settings(seed, deep, false, replay, Set.of()),
                out,
                terminal().err());
        answer(ReportJson.of(run), Summary.of(run, out.resolve("index.html")));
        return Exit.of(run.outcome());
    }
}
