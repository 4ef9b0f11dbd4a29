package org.whowins.claims;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.whowins.claims.statistics.Coverage;

/** Right code must fail a coverage check less than once in 10^9 runs, whatever the seed. */
class FalseAlarmTest {
    /** Leaves room for some twenty branches, each with two ways to be wrong. */
    private static final double CHANCE = 1e-11;

    @Test
    void everyBranchOfTheCycleCriterionIsCommonEnough() {
        assertRare(
                CycleProperties.TRIES,
                100_000,
                (random, coverage) -> CycleProperties.cover(CycleProperties.withinReach(random), coverage));
    }

    @Test
    void everyBranchOfTheBouquetCriterionIsCommonEnough() {
        assertRare(
                BouquetProperties.TRIES,
                100_000,
                (random, coverage) -> BouquetProperties.cover(BouquetProperties.withinReach(random), coverage));
    }

    @Test
    void everyRotationCaseIsCommonEnough() {
        assertRare(
                TreeProperties.TRIES,
                100,
                (random, coverage) -> new TreeJudge(coverage).examine(TreeProperties.script(random)));
    }

    /** Bounds each branch's share from below by a sample, and takes the binomial tail at that share. */
    private static void assertRare(int tries, int sample, BiConsumer<Random, Coverage> oneTry) {
        Coverage coverage = new Coverage();
        Random random = new Random(1);
        for (int draw = 0; draw < sample; draw++) {
            oneTry.accept(random, coverage);
        }
        assertFalse(coverage.table().rows().isEmpty());
        for (List<String> branch : coverage.table().rows()) {
            int met = Integer.parseInt(branch.get(1));
            double share = new BetaDistribution(met, sample - met + 1).inverseCumulativeProbability(CHANCE);
            double alarm =
                    new BinomialDistribution(tries, share).cumulativeProbability((int) Coverage.needed(tries) - 1);
            assertTrue(alarm < CHANCE, branch + " fails right code with chance " + alarm);
        }
    }
}
