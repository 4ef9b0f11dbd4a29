package org.whowins.tools.search.cycle;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.whowins.tools.search.cycle.SummaryCriterion.PROVED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.whowins.core.model.Players;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.games.cycle.Cycle;
import org.whowins.tools.search.Machine;
import org.whowins.tools.search.Tally;

class CycleSearchTest {
    private static final Machine FOUR_GIB = new Machine(4L << 30, 2);

    @Test
    void theWinsOfEachLengthAreThePublishedOnes() {
        List<Tally> tallies = new CycleSearch(0, 6, 3, PROVED).run(FOUR_GIB, Progress.SILENT);
        assertEquals(
                List.of(0L, 3L, 12L, 42L, 198L, 645L, 3080L),
                tallies.stream().map(Tally::wins).toList());
        assertEquals(new Tally(6, 5461, 3980, 0, Optional.empty()), Tally.total(tallies));
    }

    @Test
    void winsComeFromTheSolverWhateverTheCriterionSays() {
        Tally total = total(0, 6, 3, (n, min, first, last) -> true);
        assertEquals(List.of(3980L, 5461L - 3980), List.of(total.wins(), total.mismatches()));
        assertEquals(Optional.of(List.<Object>of(Cycle.of(), false)), found(total));
    }

    @Test
    void aRuleThatOverlooksLargeMinimaFallsAtItsSmallestPosition() {
        SummaryCriterion wrong =
                (n, min, first, last) -> min <= 1 ? PROVED.firstPlayerWins(n, min, first, last) : n % 2 == 1;
        assertEquals(smallest(true, 2, 3), found(total(1, 6, 5, wrong)));
        assertEquals(smallest(true, 2, 2, 2, 3), found(total(3, 6, 5, wrong)));
    }

    @Test
    void aRuleThatLooksOneWayFallsAtItsSmallestPosition() {
        SummaryCriterion wrong = (n, min, first, last) -> min > 0 && n % 2 == 1 || first % 2 == 1;
        assertEquals(smallest(true, 0, 1), found(total(0, 7, 3, wrong)));
        assertEquals(smallest(true, 0, 0, 0, 0, 0, 0, 1), found(total(7, 7, 3, wrong)));
    }

    /** So no summary hides behind another's answer, and the order of mismatches holds across blocks and threads. */
    @Test
    void aFaultInAnyOneSummaryIsFoundWhereAPlainScanFindsIt() {
        List<int[]> all = allAscending(5, 2);
        for (int[] summary : allAscending(3, 4)) {
            SummaryCriterion hit = (n, min, first, last) -> Arrays.equals(summary, new int[] {min, first, last});
            List<int[]> expected = all.stream().filter(hit::judge).toList();
            Tally total = total(
                    5,
                    5,
                    2,
                    (n, min, first, last) ->
                            PROVED.firstPlayerWins(n, min, first, last) ^ hit.firstPlayerWins(n, min, first, last));
            assertEquals(expected.size(), total.mismatches());
            assertEquals(
                    expected.stream().findFirst().map(w -> List.<Object>of(Cycle.of(w), PROVED.judge(w))),
                    found(total));
        }
    }

    @Test
    void theCriterionIsAskedAboutEveryDistinctSummary() {
        Set<List<Integer>> asked = ConcurrentHashMap.newKeySet();
        total(8, 8, 3, (n, min, first, last) -> asked.add(List.of(n, min, first, last)));
        // Below the largest weight the minimum can span any range; at the largest it spans the whole cycle.
        assertEquals(3 * (8 * 9 / 2) + 1, asked.size());
    }

    @ParameterizedTest(name = "{0}..{1} edges to weight {2}")
    @CsvSource({"0,300,0,301,0", "1,1,100000,100001,100000", "2,2,499,250000,249500", "0,0,2147483647,1,0"})
    void oddShapesAreSolved(int least, int most, int maxWeight, long positions, long wins) {
        assertEquals(new Tally(most, positions, wins, 0, Optional.empty()), total(least, most, maxWeight, PROVED));
    }

    @Test
    void progressEndsAtTheTotal() {
        List<Long> done = Collections.synchronizedList(new ArrayList<>());
        new CycleSearch(0, 6, 3, PROVED).run(FOUR_GIB, (step, count, total) -> {
            assertEquals(5461, total);
            done.add(count);
        });
        assertEquals(5461, done.get(done.size() - 1));
    }

    @Test
    void tenEdgesToWeightNineFitInFourGibibytes() {
        assertTrue(new CycleSearch(10, 10, 9, PROVED).admit(FOUR_GIB).bytes() < 400e6);
    }

    @ParameterizedTest(name = "{0}..{1} edges to weight {2}")
    @CsvSource({
        "12,12,9,needs a heap of",
        "0,40,1,needs a heap of",
        "2,2,1000000000,would take about",
        "0,2147483647,0,would take about",
        "40,40,100,too many positions",
        "2147483647,2147483647,2147483647,too many positions"
    })
    void whatCannotFitIsDeclinedWithTheLargestSizesThatDo(int least, int most, int maxWeight, String cause) {
        CycleSearch search = new CycleSearch(least, most, maxWeight, PROVED);
        String message = assertThrows(Undecided.class, () -> search.run(FOUR_GIB, Progress.SILENT))
                .getMessage();
        assertTrue(message.contains(cause), message);
        Matcher offer = Pattern.compile("--edges (?:\\d+\\.\\.)?(\\d+) --max-weight (\\d+)")
                .matcher(message);
        assertTrue(offer.find(), message);
        do {
            int edges = Integer.parseInt(offer.group(1));
            int weight = Integer.parseInt(offer.group(2));
            new CycleSearch(Math.min(least, edges), edges, weight, PROVED).admit(FOUR_GIB);
            CycleSearch larger = edges < most
                    ? new CycleSearch(Math.min(least, edges + 1), edges + 1, weight, PROVED)
                    : new CycleSearch(least, most, weight + 1, PROVED);
            assertThrows(Undecided.class, () -> larger.admit(FOUR_GIB));
        } while (offer.find());
    }

    private static Tally total(int least, int most, int maxWeight, SummaryCriterion criterion) {
        return Tally.total(new CycleSearch(least, most, maxWeight, criterion).run(FOUR_GIB, Progress.SILENT));
    }

    private static Optional<List<Object>> smallest(boolean solverSaysWin, int... weights) {
        return Optional.of(List.<Object>of(Cycle.of(weights), solverSaysWin));
    }

    private static List<int[]> allAscending(int edges, int maxWeight) {
        List<int[]> all = new ArrayList<>();
        for (int number = 0; number < Math.pow(maxWeight + 1, edges); number++) {
            int[] weights = new int[edges];
            for (int edge = edges - 1, rest = number; edge >= 0; edge--, rest /= maxWeight + 1) {
                weights[edge] = rest % (maxWeight + 1);
            }
            all.add(weights);
        }
        all.sort(Comparator.comparingInt(weights -> Arrays.stream(weights).sum()));
        return all;
    }

    /** The smallest mismatch, and whether the solver finds it won. */
    private static Optional<List<Object>> found(Tally tally) {
        return tally.smallest()
                .map(mismatch -> List.of(mismatch.position(), mismatch.truth().startsWith(Players.winner(true))));
    }
}
