package org.whowins.verify.verdict;

import java.nio.file.Path;
import net.jqwik.api.Example;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.text.BadInput;
import org.whowins.core.text.WholeFile;
import org.whowins.verify.claims.lifecycle.ClaimRun;
import org.whowins.verify.findings.Origin;
import org.whowins.verify.report.Summary;

/** The last of the claims' properties under Maven, by the order of names. Run alone it fails, since no claim has its evidence. */
public class VerdictOnTheClaims {
    private static final Path REPORT = Path.of("target", "report");

    /** A failure ends the build here, with the verdict as its message. Otherwise the tests run before the verdict is shown. */
    @Example
    void everyClaimHasItsEvidence() {
        Summary summary;
        try {
            summary = Verify.conclude(ClaimRun.current(), Origin.MAVEN, REPORT);
        } catch (BadInput fault) {
            throw ClaimRun.withoutStack(fault.getMessage());
        }
        if (summary.run().outcome() != Outcome.HELD) {
            System.out.print("\n" + summary.table());
            throw ClaimRun.withoutStack(summary.verdict());
        }
        WholeFile.write(LastWord.FILE, "\n" + summary.table() + summary.verdict());
    }
}
