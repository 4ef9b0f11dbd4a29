package org.whowins.verify.verdict;

import java.io.IOException;
import java.nio.file.Path;
import net.jqwik.api.Example;
import org.whowins.core.report.Summary;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Verification;
import org.whowins.core.text.BadInput;
import org.whowins.verify.claims.lifecycle.ClaimRun;

/** Maven's last property, by the order of names. Run alone it fails, since no claim has its evidence. */
public class VerdictOnTheClaims {
    private static final Path REPORT = Path.of("target", "report");

    @Example
    void everyClaimHasItsEvidence() throws IOException {
        Verification run;
        try {
            run = Verify.conclude(ClaimRun.current(), REPORT);
        } catch (BadInput fault) {
            throw ClaimRun.withoutStack(fault.getMessage());
        }
        Summary summary = new Summary(run, REPORT.resolve("index.html"), true);
        System.out.print(System.lineSeparator() + summary.table());
        if (run.outcome() != Outcome.HELD) {
            throw ClaimRun.withoutStack(summary.verdict());
        }
        System.out.print(summary.verdict());
    }
}
