package org.whowins.verify.claims.wrong;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.claims.WrongRuleClaims;
import org.whowins.verify.claims.lifecycle.Launch;
import org.whowins.verify.findings.Settings;

class WrongRulesCheck {
    @ParameterizedTest
    @ValueSource(longs = {0, 100, -7, Long.MAX_VALUE})
    void theCatalogueEndsAtItsRecordedCasesForOtherSeedsToo(long seed) {
        List<Evidence> all = Launch.of(Sources.carried(), new Settings(seed, false, false), WrongRuleClaims.class)
                .evidence();
        assertEquals(3, all.size());
        for (Evidence evidence : all) {
            assertEquals(Outcome.HELD, evidence.outcome(), evidence.summary());
            assertEquals(
                    evidence.figures().get("rules"), evidence.counterexamples().size());
        }
    }
}
