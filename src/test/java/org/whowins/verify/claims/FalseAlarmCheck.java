package org.whowins.verify.claims;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.apache.commons.math3.distribution.BetaDistribution;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.whowins.verify.claims.statistics.Coverage;
import org.whowins.verify.claims.tree.TreeJudge;

/** Right code must fail a coverage check less than once in 10^9 runs, whatever the seed. */
class FalseAlarmCheck {
    /** Leaves room for some twenty branches, each with two ways to be wrong. */
    private static final double CHANCE = 1e-11;

    @Property(tries = 1, seed = "1")
    void everyBranchOfTheCycleCriterionIsCommonEnough(@ForAll Random random) {
        assertRare(
                CycleClaims.TRIES, 100_000, coverage -> CycleClaims.cover(CycleClaims.withinReach(random), coverage));
    }

    @Property(tries = 1, seed = "1")
    void everyBranchOfTheBouquetCriterionIsCommonEnough(@ForAll Random random) {
        assertRare(
                BouquetClaims.TRIES,
                100_000,
                coverage -> BouquetClaims.cover(BouquetClaims.withinReach(random), coverage));
    }

    @Property(tries = 1, seed = "1")
    void everyRotationCaseIsCommonEnough(@ForAll Random random) {
        assertRare(TreeClaims.TRIES, 100, coverage -> TreeJudge.examine(TreeClaims.script(random), coverage));
    }

    /** Bounds each branch's share from below by a sample, and takes the binomial tail at that share. */
    private static void assertRare(int tries, int sample, Consumer<Coverage> oneTry) {
        Coverage coverage = new Coverage();

        for (int draw = 0; draw < sample; draw++) {
            oneTry.accept(coverage);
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
