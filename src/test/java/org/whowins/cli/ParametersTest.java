package org.whowins.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.whowins.api.WhoWinsArbitraries;
import org.whowins.api.WhoWinsAssertions;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.RowDraw;
import org.whowins.core.shrink.RowShrinker;
import org.whowins.core.solver.Solver;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.search.Machine;
import org.whowins.tools.search.RowSearch;
import org.whowins.tools.search.Tally;
import org.whowins.tools.solve.Solution;
import org.whowins.tools.table.Tables;
import org.whowins.tools.user.UserGame;

/** Games with parameters, as far as they need neither the compiler nor a prover. */
class ParametersTest {
    /** A move takes up to k stones from one pile. */
    private record Capped(Positions positions) implements NumberGame {
        @Override
        public List<int[]> moves(int[] w) {
            List<int[]> next = new ArrayList<>();
            for (int pile = 1; pile < w.length; pile++) {
                for (int take = 1; take <= Math.min(w[0], w[pile]); take++) {
                    next.add(NumberGame.with(w, pile, w[pile] - take));
                }
            }
            return next;
        }
    }

    private static final Positions PILES = Positions.multisets(1, 1000).withParameter("k", 3, 9);

    private static Solver solver(UserGame game) {
        return Solver.of(game.rules(), 1 << 20, held -> {});
    }

    @Test
    void aParameterIsNotSortedAmongTheNumbers() {
        UserGame game = UserGame.of(new Capped(PILES));
        Solution solution = Solution.of(game, new int[] {4, 6, 2}, solver(game), Duration.ofMinutes(1), news -> {});
        assertEquals("(4,2,6)", solution.position().toString());
        assertEquals(2 % 5 ^ 6 % 5, solution.grundy().orElseThrow());
    }

    @Test
    void aParameterKeepsToItsOwnBounds() {
        UserGame game = UserGame.of(new Capped(PILES));
        BadInput refused = assertThrows(
                BadInput.class,
                () -> Solution.of(game, new int[] {10, 10}, solver(game), Duration.ofMinutes(1), news -> {}));
        assertTrue(
                refused.getMessage().endsWith("k from 3 to 9, and any count of numbers from 1 to 1,000"),
                refused.getMessage());
    }

    @Test
    void theNamesOfARuleLeaveTheParametersOut() {
        UserGame game = UserGame.of(new Capped(PILES));
        String facts = game.features().facts(game.position(new int[] {9, 2, 1}));
        assertTrue(facts.startsWith("k = 9, n = 2, sum = 3, min = 1, max = 2"), facts);
    }

    @Test
    void aNameIsNotTakenTwice() {
        assertThrows(IllegalArgumentException.class, () -> PILES.withParameter("k", 0, 1));
        assertThrows(
                IllegalArgumentException.class,
                () -> Positions.tuples(0, 1, "s").withParameter("s", 0, 1));
    }

    @Test
    void drawsReachBothBoundsOfAParameterAndStayWithinThem() {
        RowSpace space = UserGame.of(new Capped(PILES)).space();
        Random random = new Random(1);
        List<int[]> rows = Stream.generate(() -> new RowDraw(random, List.of(), space).row(3))
                .limit(200)
                .toList();
        assertTrue(rows.stream().allMatch(space::contains));
        assertEquals(7, rows.stream().map(row -> row[0]).distinct().count());
    }

    @Test
    void shrinkingLowersAParameterTogetherWithTheNumberThatItIsTiedTo() {
        RowSpace space = UserGame.of(new Capped(PILES)).space();
        RowShrinker shrinker = new RowShrinker(space, space.low());
        Predicate<int[]> tied = row -> Arrays.stream(row).skip(1).anyMatch(pile -> pile == row[0]);
        int[] last = Stream.iterate(
                        new int[] {8, 2, 8, 700},
                        Objects::nonNull,
                        row -> shrinker.smaller(row).filter(tied).findFirst().orElse(null))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        assertArrayEquals(new int[] {3, 3}, last);
    }

    @Test
    void aSearchCountsLengthsWithoutTheParameters() {
        UserGame game = UserGame.of(new Capped(Positions.multisets(1, 2).withParameter("k", 2, 3)));
        List<Tally> tallies = new ArrayList<>();
        new RowSearch<>(game, game.space().ofCounts(1, 2), solver(game), any -> true)
                .run(Machine.current(), Progress.SILENT, tallies::add);
        assertEquals(
                List.of("1: 4", "2: 6"),
                tallies.stream()
                        .map(tally -> tally.size() + ": " + tally.positions())
                        .toList());
    }

    @Test
    void anAssertionGetsTheParametersFirst() {
        AssertionError refuted = assertThrows(
                AssertionError.class,
                () -> WhoWinsAssertions.assertGameCriterion(new Capped(PILES), w -> w[1] % 4 != 0));
        assertTrue(refuted.getMessage().startsWith("Refuted by (4,4)"), refuted.getMessage());
    }

    @Property(tries = 100, seed = "21")
    boolean theOfferedGeneratorKeepsEachNumberWithinItsOwnBounds(@ForAll("piles") int[] w) {
        return 3 <= w[0]
                && w[0] <= 9
                && w.length > 1
                && Arrays.stream(w).skip(1).allMatch(pile -> 1 <= pile && pile <= 1000);
    }

    @Provide
    Arbitrary<int[]> piles() {
        return WhoWinsArbitraries.positions(PILES);
    }

    @Test
    void aGridHasItsOwnRangeOnEachAxis() {
        UserGame game = UserGame.of(new Capped(Positions.multisets(1, 5).withParameter("k", 2, 3)));
        String table = Tables.whole(game, game.space().ofCounts(1, 1), () -> solver(game), Duration.ofMinutes(1))
                .text()
                .replaceAll(" +", " ");
        assertTrue(table.contains("Rows are k, and columns w[0]."), table);
        assertTrue(table.endsWith(" 1 2 3 4 5\n 2: 1 2 # 1 2\n 3: 1 2 3 # 1\n"), table);
    }
}
