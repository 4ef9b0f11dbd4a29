package org.whowins.verify.verdict;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.whowins.core.report.Pages;
import org.whowins.core.report.evidence.ClaimsFile;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.report.evidence.Settings;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.report.evidence.StatedClaim;
import org.whowins.core.report.evidence.Verification;
import org.whowins.verify.archive.Archive;
import org.whowins.verify.claims.BouquetClaims;
import org.whowins.verify.claims.CycleClaims;
import org.whowins.verify.claims.GeneratorClaims;
import org.whowins.verify.claims.GraphClaims;
import org.whowins.verify.claims.TreeClaims;
import org.whowins.verify.claims.WrongRuleClaims;
import org.whowins.verify.claims.lifecycle.ClaimRun;
import org.whowins.verify.claims.proofs.ProofClaims;

/** The main job. Maven and {@code whowins verify} run the same properties, and both end here. */
public final class Verify {
    /** Maven finds them by their names. */
    static final List<Class<?>> CLAIMS = List.of(
            BouquetClaims.class,
            CycleClaims.class,
            GeneratorClaims.class,
            GraphClaims.class,
            TreeClaims.class,
            WrongRuleClaims.class,
            ProofClaims.class);

    private static final String ARCHIVE = "whowins-proofs.zip";

    private Verify() {}

    /** Checks the claims and writes the report into {@code out}. Progress goes to {@code log}. */
    public static Verification run(Sources sources, Settings settings, Path out, PrintStream log) throws IOException {
        // A run that is killed must not leave the last one's green report.
        Pages.withdraw(out, log::println);
        Files.deleteIfExists(out.resolve(ARCHIVE));
        ClaimRun run = new ClaimRun(sources, settings, log);
        run.launch(CLAIMS);
        return conclude(run, out);
    }

    /** Writes the report, and the archive too if every claim was checked and holds. */
    static Verification conclude(ClaimRun run, Path out) throws IOException {
        List<StatedClaim> all = ClaimsFile.read(run.sources());
        List<StatedClaim> claims =
                run.settings().chosen().isEmpty() ? all : run.settings().chosen();
        Verification found = new Verification(
                Release.version(),
                run.settings(),
                all.size() - claims.size(),
                run.seconds(),
                Findings.of(claims, run.evidence(), run.settings().deep()));
        Pages.report(out, found, run.sources(), run.log()::println);
        if (found.outcome() == Outcome.HELD && !found.partial()) {
            Archive.write(run.sources(), out.resolve(ARCHIVE));
        }
        return found;
    }
}
