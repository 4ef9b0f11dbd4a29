package org.whowins.verify.verdict;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Release;
import org.whowins.core.report.evidence.Sources;
import org.whowins.core.text.BadInput;
import org.whowins.verify.archive.Archive;
import org.whowins.verify.claims.BouquetClaims;
import org.whowins.verify.claims.CycleClaims;
import org.whowins.verify.claims.GeneratorClaims;
import org.whowins.verify.claims.GraphClaims;
import org.whowins.verify.claims.TreeClaims;
import org.whowins.verify.claims.WrongRuleClaims;
import org.whowins.verify.claims.lifecycle.ClaimRun;
import org.whowins.verify.claims.proofs.ProofClaims;
import org.whowins.verify.claims.prover.ProverClaims;
import org.whowins.verify.findings.ClaimsFile;
import org.whowins.verify.findings.Origin;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.findings.Verification;
import org.whowins.verify.jml.Proofs;
import org.whowins.verify.report.Report;
import org.whowins.verify.report.Summary;

/** The main job. Maven and {@code whowins verify} run the same properties, and both end here. */
public final class Verify {
    /** Maven finds them by their names. */
    static final List<Class<?>> CLAIMS = List.of(
            BouquetClaims.class,
            CycleClaims.class,
            GeneratorClaims.class,
            GraphClaims.class,
            ProverClaims.class,
            TreeClaims.class,
            WrongRuleClaims.class,
            ProofClaims.class);

    private static final String ARCHIVE = "whowins-proofs.zip";

    private Verify() {}

    /**
     * Checks the claims from the jar, and writes the report into {@code out}. Inside a checkout they are that checkout's.
     *
     * @param here the folder that the user is in
     * @param settings for the claims that are to be checked
     * @throws BadInput if the jar was built from other proved sources than the checkout has
     */
    public static Summary run(Path here, Function<Sources, Settings> settings, Path out, PrintStream log)
            throws IOException {
        Optional<Sources> checkout = Sources.checkoutAround(here);
        checkout.ifPresent(Verify::requireRunningCode);
        Sources sources = checkout.orElseGet(Sources::carried);
        ClaimRun run = new ClaimRun(sources, settings.apply(sources), log);
        Report.withdraw(out, log::println);
        run.startProofs();
        run.launch(CLAIMS);
        return conclude(run, checkout.isPresent() ? Origin.JAR_IN_CHECKOUT : Origin.JAR_ALONE, out);
    }

    /** The searches run the jar's classes, so they would pass whatever an edit has broken. */
    private static void requireRunningCode(Sources checkout) {
        List<String> differing = Proofs.differingFromRunningCode(checkout);
        if (!differing.isEmpty()) {
            throw new BadInput(
                    "nothing was checked, because this jar was built from another "
                            + String.join(", ", differing) + " than the checkout in " + checkout.root()
                            + " has. Run 'mvn verify' there to check the checkout, or start the jar in another folder to check its own copy.");
        }
    }

    /** Writes the report, and the archive too if every claim was checked and holds. */
    static Summary conclude(ClaimRun run, Origin origin, Path out) {
        List<StatedClaim> all = ClaimsFile.read(run.sources());
        List<StatedClaim> claims =
                run.settings().chosen().isEmpty() ? all : run.settings().chosen();
        Verification found = new Verification(
                Release.version(),
                origin,
                run.settings(),
                all.size() - claims.size(),
                run.seconds(),
                Findings.of(claims, run.evidence(), run.settings().deep()));
        if (found.outcome() == Outcome.HELD && !found.partial()) {
            Archive.write(run.sources(), out.resolve(ARCHIVE), run.log()::println);
        }
        return new Summary(found, Report.write(out, found, run.sources(), run.log()::println));
    }
}
