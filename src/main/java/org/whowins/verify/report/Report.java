package org.whowins.verify.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.whowins.core.report.Json;
import org.whowins.core.report.Pages;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.WholeFile;
import org.whowins.verify.archive.Citation;
import org.whowins.verify.archive.CitedWork;
import org.whowins.verify.findings.Verification;

/** A run's two files: the page, which carries the formal statements, and the same findings as JSON. */
public final class Report {
    private static final String JSON = "report.json";

    private Report() {}

    /** Returns the page. */
    public static Path write(Path folder, Verification run, Sources sources, Consumer<String> notes) {
        Pages.keepIfForeign(folder.resolve(JSON), notes);
        WholeFile.write(folder.resolve(JSON), Json.indented(ReportJson.of(run)) + "\n");
        Map<String, Object> model = Map.of(
                "run", run,
                "verdict", new Verdict(run),
                "headlines", Headline.of(run).stream().toList(),
                "claims", run.findings().stream().map(Badges::new).toList(),
                "statements", StatementFiles.of(run, sources),
                "citations", Citation.of(run, sources),
                "works", CitedWork.read(sources));
        return Pages.write(folder, "report.ftlh", model, notes);
    }

    /** Removes the report of an earlier run, so that a run which is killed does not leave a green one. */
    public static void withdraw(Path folder, Consumer<String> notes) throws IOException {
        for (String name : List.of("index.html", JSON)) {
            Pages.keepIfForeign(folder.resolve(name), notes);
            Files.deleteIfExists(folder.resolve(name));
        }
    }
}
