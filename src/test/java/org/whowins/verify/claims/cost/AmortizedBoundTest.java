package org.whowins.verify.claims.cost;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Evidence;
import org.whowins.core.report.evidence.Kind;
import org.whowins.core.report.evidence.Outcome;
import org.whowins.core.report.evidence.Progress;

class AmortizedBoundTest {
    /** A tree whose every edit costs the same. */
    private record FlatRate(long cost) implements RotatingTree {
        @Override
        public long change(int rank) {
            return cost;
        }

        @Override
        public long insert(int rank) {
            return cost;
        }

        @Override
        public long delete(int rank) {
            return cost;
        }
    }

    @Test
    void theSplayTreeStaysWithinTheBoundAndGrowsWithLogN() {
        Evidence evidence = check(RotatingTree::splay);
        assertEquals(Outcome.HELD, evidence.outcome(), evidence.summary());
        assertEquals(Kind.MEASURED, evidence.kind());
        assertEquals(1_000_000L, evidence.figures().get("edits"));
        double slope = (Double) evidence.figures().get("randomSlope");
        assertTrue(1 < slope && slope < 5, "slope " + slope);
        assertEquals(7, evidence.plots().get(0).series().size());
    }

    @Test
    void aTreeThatPaysLinearlyFailsAtTheFirstEditPastTheBound() {
        Evidence evidence = check(FlatRate::new);
        assertEquals(Outcome.FAILED, evidence.outcome());
        assertEquals(
                "The pattern \"change every rank in order\" on 100 edges made 300 rotations in its first 3 edits,"
                        + " where the bound allows 262.",
                evidence.summary());
    }

    @Test
    void aTreeThatCountsNothingFails() {
        Evidence evidence = check(length -> new FlatRate(0));
        assertEquals(Outcome.FAILED, evidence.outcome());
        assertTrue(evidence.summary().contains("does not count"), evidence.summary());
    }

    @Test
    void theAllowancesAreThoseOfTheDerivation() {
        Ledger ledger = new Ledger(new FlatRate(20), 7);
        assertEquals(14, ledger.allowed);
        ledger.insert(0);
        assertEquals(14 + 13, ledger.allowed, 1e-9);
        assertTrue(ledger.withinBound());
        ledger.change(0);
        assertEquals(14 + 13 + 10, ledger.allowed, 1e-9);
        assertFalse(ledger.withinBound());
        ledger.delete(0);
        assertEquals(14 + 13 + 10 + 20, ledger.allowed, 1e-9);
    }

    @Test
    void onePatternMakesASingleEditCostHalfTheLength() {
        assertTrue(EditPattern.PATH.run(RotatingTree::splay, 1_000, 1).costliestEdit >= 499);
    }

    private static Evidence check(IntFunction<RotatingTree> build) {
        return AmortizedBound.check(build, List.of(100, 1_000), 1, Progress.SILENT);
    }
}
