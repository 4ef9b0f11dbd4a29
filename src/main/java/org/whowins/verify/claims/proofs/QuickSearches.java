package org.whowins.verify.claims.proofs;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.claims.BouquetClaims;
import org.whowins.verify.claims.CycleClaims;
import org.whowins.verify.claims.TreeClaims;
import org.whowins.verify.claims.lifecycle.ClaimRun;
import org.whowins.verify.findings.Settings;
import org.whowins.verify.findings.StatedClaim;
import org.whowins.verify.report.Faults;

/** The quick searches alone, for a JVM whose class path holds a planted fault. Prints the first that fails, and exits with 1. */
public final class QuickSearches {
    private static final List<String> CHECKS = List.of(
            "cycle-traps",
            "cycle-small",
            "cycle-moves",
            "tree-random",
            "bouquet-formulas",
            "bouquet-random",
            "cycle-random",
            "bouquet-small",
            "tree-small");

    private QuickSearches() {}

    public static void main(String[] args) {
        for (String check : CHECKS) {
            StatedClaim alone = StatedClaim.unlisted(check, check, check, List.of(check));
            Settings settings = new Settings(Settings.DEFAULT_SEED, false, false, false, List.of(alone));
            List<Evidence> evidence = new ClaimRun(
                            Sources.carried(), settings, new PrintStream(OutputStream.nullOutputStream()))
                    .launch(List.of(CycleClaims.class, BouquetClaims.class, TreeClaims.class));
            String faults = Faults.text(evidence);
            if (evidence.isEmpty() || !faults.isEmpty()) {
                System.out.print(faults);
                System.exit(evidence.isEmpty() ? 2 : 1);
            }
        }
        System.exit(0);
    }
}
