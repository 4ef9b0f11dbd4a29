package org.whowins.verify.claims.statistics;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Outcome;

class StatisticsTest {
    @Test
    void theBoundIsTheRateAtWhichNoFailureHasAChanceOfOnePercent() {
        for (int tries : new int[] {1, 300, 2_000_000}) {
            assertEquals(0.01, Math.pow(1 - Bound.afterNoFailures(tries), tries), 1e-6);
        }
    }

    @Test
    void aSkewedGeneratorIsRejectedAndAFairOneIsNot() {
        double[] even = {1, 1, 1};
        assertEquals(
                Outcome.HELD,
                Distributions.check(1, List.of(new Distributions.Stated("fair", even, random -> random.nextInt(3))))
                        .outcome());
        assertEquals(
                Outcome.FAILED,
                Distributions.check(
                                1, List.of(new Distributions.Stated("skewed", even, random -> random.nextInt(10) % 3)))
                        .outcome());
    }
}
