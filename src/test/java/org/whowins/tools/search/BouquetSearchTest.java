package org.whowins.tools.search;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Players;
import org.whowins.core.model.Undecided;
import org.whowins.core.report.evidence.Progress;
import org.whowins.criterion.BouquetCriterion;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.Bouquets;

class BouquetSearchTest {
    private static final Machine MACHINE = new Machine(1L << 30, 2);

    @Test
    void thereAre1886BouquetsToThirtyEdgesAnd847AreWins() {
        assertEquals(new Tally(30, 1886, 847, 0, Optional.empty()), total(30, BouquetCriterion::firstPlayerWins));
        assertEquals(new Tally(2, 1, 0, 0, Optional.empty()), total(2, BouquetCriterion::firstPlayerWins));
    }

    @Test
    void everyBouquetIsMadeOnceAndCounted() {
        List<Bouquet> made = IntStream.rangeClosed(0, 24)
                .boxed()
                .flatMap(edges -> Bouquets.withEdges(edges, Bouquets.SHORTEST))
                .map(Bouquet::of)
                .toList();
        assertEquals(new HashSet<>(Bouquets.all(24)), new HashSet<>(made));
        assertEquals(Bouquets.all(24).size(), made.size());
        assertEquals(made.size(), Arrays.stream(Bouquets.counts(24)).sum());
    }

    @Test
    void aWrongRuleFallsAtFewestEdgesThenFewestCycles() {
        Tally anyOdd = total(20, lengths -> BouquetCriterion.oddCycles(lengths) > 0);
        assertEquals(Optional.of(List.<Object>of(Bouquet.of(3, 3), false)), found(anyOdd));

        Tally atThirteen = total(
                20,
                lengths -> BouquetCriterion.firstPlayerWins(lengths)
                        ^ (lengths.length > 1 && Arrays.stream(lengths).sum() >= 13));
        assertEquals(Optional.of(List.<Object>of(Bouquet.of(3, 10), true)), found(atThirteen));
        assertEquals(total(20, BouquetCriterion::firstPlayerWins).wins(), atThirteen.wins());
    }

    @Test
    void whatWouldTakeTooLongIsDeclinedWithTheLargestSizeThatWouldNot() {
        for (int edges : new int[] {200, Integer.MAX_VALUE}) {
            String message = assertThrows(Undecided.class, () -> total(edges, lengths -> true))
                    .getMessage();
            int most = Integer.parseInt(message.substring(message.indexOf("--max-edges ") + 12));
            assertTrue(new BouquetSearch(most, lengths -> true).admit(MACHINE).seconds() > 3600);
            assertThrows(Undecided.class, () -> new BouquetSearch(most + 1, lengths -> true).admit(MACHINE));
        }
    }

    private static Tally total(int maxEdges, Predicate<int[]> criterion) {
        return Tally.total(new BouquetSearch(maxEdges, criterion).run(MACHINE, Progress.SILENT));
    }

    /** The smallest mismatch, and whether the solver finds it won. */
    private static Optional<List<Object>> found(Tally tally) {
        return tally.smallest()
                .map(mismatch -> List.of(mismatch.position(), mismatch.truth().startsWith(Players.winner(true))));
    }
}
