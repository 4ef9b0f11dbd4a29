package org.whowins.cli.proofs;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.whowins.cli.command.AnsweringCommand;
import org.whowins.cli.command.Exit;
import org.whowins.cli.command.OutputFolder;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.report.ReportJson;
import org.whowins.verify.report.Summary;
import org.whowins.verify.verdict.Verify;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "verify",
        description = "Check every claim of the checkout that you are in, or else of this jar, and write the report.",
        footer = "%nExample:%n  whowins verify --seed 7 --out report")
public final class VerifyCommand extends AnsweringCommand {
    @Option(names = "--seed", paramLabel = "N", description = "Seeds every random search. Default: ${DEFAULT-VALUE}.")
    private long seed = Settings.DEFAULT_SEED;

    @Option(
            names = "--deep",
            description = "Also plant faults, ask a second solver, and try ten times the random cases.")
    private boolean deep;

    @Option(
            names = "--claim",
            paramLabel = "IDS",
            description = "Check only these claims, as in C1,T1. The report says that it is partial.")
    private List<String> claims = new ArrayList<>();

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
        Summary summary = Verify.run(
                Path.of("").toAbsolutePath(), this::settings, out, terminal().err());
        answer(ReportJson.of(summary.run()), summary.table() + summary.verdict());
        return Exit.of(summary.run().outcome());
    }

    private Settings settings(Sources sources) {
        List<StatedClaim> chosen = claims.isEmpty() ? List.of() : ClaimsFile.choose(sources, String.join(",", claims));
        return new Settings(seed, deep, false, replay, chosen);
    }
}
