package org.whowins.claims;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.evidence.Evidence;
import org.whowins.evidence.Outcome;
import org.whowins.evidence.Progress;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.search.SummaryCriterion;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetSearch;
import org.whowins.search.Tally;

class SweepTest {
    private static final List<Integer> SMALL = List.of(3, 3, 3, 3, 3, 3, 3);

    @Test
    void theDefaultRunTriesMoreThanABillionCycles() {
        assertTrue(CycleSweep.positions(CycleSweep.MAX_WEIGHTS) > 1_000_000_000);
    }

    @Test
    void rightCriteriaHoldWithTheirCounts() {
        Evidence cycles = CycleSweep.check(SMALL, SummaryCriterion.PROVED, Progress.SILENT);
        assertEquals(List.of("cycle-sweep", Outcome.HELD, 5461L, 3980L, 7L), digest(cycles));
        Evidence bouquets =
                BouquetSweep.check(new BouquetSearch(21, BouquetCriterion::firstPlayerWins), Progress.SILENT);
        assertEquals(List.of("bouquet-sweep", Outcome.HELD, 302L, 165L, 22L), digest(bouquets));
    }

    @Test
    void wrongCriteriaFailWithTheirSmallestCounterexamples() {
        Evidence cycles = CycleSweep.check(SMALL, (n, min, first, last) -> min > 0, Progress.SILENT);
        assertEquals(Outcome.FAILED, cycles.outcome());
        assertEquals(Cycle.of(0, 1), cycles.counterexamples().get(0).smallest());
        assertEquals("the second player wins", cycles.counterexamples().get(0).said());

        Evidence bouquets = BouquetSweep.check(new BouquetSearch(21, lengths -> lengths.length > 0), Progress.SILENT);
        assertEquals(Outcome.FAILED, bouquets.outcome());
        assertEquals(Bouquet.of(4), bouquets.counterexamples().get(0).smallest());
    }

    @Test
    void aSweepThatLeavesOutPositionsOrBreaksDownDoesNotHold() {
        Sweep sweep = new Sweep("id", "subject", "positions", 2, 4);
        assertEquals(
                Outcome.FAILED,
                sweep.run(edges -> new Tally(edges, 1, 0, 0, Optional.empty()), String::valueOf)
                        .outcome());
        Evidence broken = sweep.run(
                edges -> {
                    throw new IllegalStateException("broken");
                },
                String::valueOf);
        assertEquals(Outcome.UNDECIDED, broken.outcome());
        assertTrue(broken.summary().contains("broken"), broken.summary());
    }

    private static List<Object> digest(Evidence evidence) {
        return List.of(
                evidence.check(),
                evidence.outcome(),
                evidence.figures().get("positions"),
                evidence.figures().get("wins"),
                evidence.figures().get("tries"));
    }
}
