package org.whowins.run;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.whowins.evidence.ClaimsFile;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Kind;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Release;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;
import org.whowins.evidence.StatedClaim;
import org.whowins.evidence.Verification;
import org.whowins.proof.artifact.Archive;
import org.whowins.report.Pages;
import org.whowins.report.TerminalProgress;

/** The main job. {@code mvn verify} and {@code whowins verify} both come here. */
public final class Verify {
    private static final String ARCHIVE = "whowins-proofs.zip";

    private Verify() {}

    /** Checks every claim and writes the report into {@code out}, and there the archive too if all hold. Progress goes to {@code log}. */
    public static Verification run(Sources sources, Settings settings, Path out, PrintStream log) throws IOException {
        Files.deleteIfExists(out.resolve(ARCHIVE));
        Verification run = run(sources, settings, Plan.of(sources, settings, new TerminalProgress(log)), out, log);
        if (run.outcome() == Outcome.HELD) {
            Archive.write(sources, out.resolve(ARCHIVE));
        }
        return run;
    }

    static Verification run(Sources sources, Settings settings, List<Step> steps, Path out, PrintStream log)
            throws IOException {
        long began = System.nanoTime();
        // Fails early on a folder that cannot be written. A run that is killed must not leave the last one's green
        // report.
        Files.createDirectories(out);
        Files.deleteIfExists(out.resolve("index.html"));
        Files.deleteIfExists(out.resolve("report.json"));
        List<Evidence> gathered = new ArrayList<>();
        List<StatedClaim> claims = List.of();
        try {
            claims = ClaimsFile.read(sources);
        } catch (RuntimeException e) {
            gathered.add(Evidence.of(
                    "claims", Kind.AUDIT, Outcome.FAILED, ClaimsFile.FILE + " cannot be read: " + e.getMessage()));
        }
        for (int index = 0; !claims.isEmpty() && index < steps.size(); index++) {
            long start = System.nanoTime();
            List<Evidence> found = steps.get(index).gather();
            gathered.addAll(found);
            Outcome worst = found.stream().map(Evidence::outcome).reduce(Outcome.HELD, Outcome::worse);
            log.printf(
                    Locale.ROOT,
                    "[%d/%d] %s: %s, %.1f s%n",
                    index + 1,
                    steps.size(),
                    steps.get(index).name().replaceAll("[-:]$", ""),
                    worst.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                    secondsSince(start));
        }
        Verification run = new Verification(
                Release.version(),
                settings.seed(),
                settings.deep(),
                secondsSince(began),
                Findings.of(claims, gathered, settings.deep()));
        Pages.report(out, run, sources);
        return run;
    }

    private static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e8) / 10.0;
    }
}
