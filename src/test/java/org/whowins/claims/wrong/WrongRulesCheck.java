package org.whowins.claims.wrong;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Progress;
import org.whowins.evidence.Settings;
import org.whowins.evidence.Sources;

class WrongRulesCheck {
    @ParameterizedTest
    @ValueSource(longs = {0, 100, -7, Long.MAX_VALUE})
    void theCatalogueEndsAtItsRecordedCasesForOtherSeedsToo(long seed) {
        for (Evidence evidence :
                WrongRules.check(Sources.carried(), new Settings(seed, false, false), Progress.SILENT)) {
            assertEquals(Outcome.HELD, evidence.outcome(), evidence.summary());
            assertEquals(
                    evidence.figures().get("rules"), evidence.counterexamples().size());
        }
    }
}
