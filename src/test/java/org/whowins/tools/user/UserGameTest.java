package org.whowins.tools.user;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Sampler;
import org.whowins.core.model.Standing;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.Row;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.text.BadInput;
import org.whowins.spi.NumberGame;
import org.whowins.spi.Positions;
import org.whowins.tools.refute.Effort;
import org.whowins.tools.refute.Refutation;
import org.whowins.tools.refute.Refuter;

class UserGameTest {
    private static final int BILLION = 1_000_000_000;
    private static final Positions PILE = Positions.tuples(0, BILLION, "s");

    private record Moves(Positions positions, Function<int[], List<int[]>> moves) implements NumberGame {
        @Override
        public List<int[]> moves(int[] w) {
            return moves.apply(w);
        }
    }

    /** Take 1 or 2, but never what the opponent just took. A player who is stuck before an empty pile wins. */
    private static final class NoRepeat implements NumberGame {
        @Override
        public Positions positions() {
            return PILE;
        }

        @Override
        public int[] start(int[] w) {
            return new int[] {w[0], 0};
        }

        @Override
        public List<int[]> moves(int[] w) {
            return IntStream.of(1, 2)
                    .filter(take -> take <= w[0] && take != w[1])
                    .mapToObj(take -> new int[] {w[0] - take, take})
                    .toList();
        }

        @Override
        public boolean winsWhenStuck(int[] w) {
            return w[0] == 0;
        }
    }

    @Test
    void startAddsStateAndWinsWhenStuckSeesIt() {
        UserGame game = UserGame.of(new NoRepeat());
        assertEquals(
                List.of(true, false, true, true, false, true, true),
                IntStream.range(0, 7)
                        .mapToObj(pile -> wins(game, pile).orElseThrow())
                        .toList());
        assertEquals(
                List.of("The first player moves to (1,1).", "The second player has no move, and loses."),
                game.oracle().line(NumberRow.of(2), Budget.unlimited()));
    }

    @Test
    void whatIsJudgedDoesNotDependOnEarlierQuestions() {
        Moves nim = new Moves(PILE, w -> {
            assertTrue(w[0] < BILLION / 100, "the moves of so large a pile would fill the memory");
            return IntStream.range(0, w[0]).mapToObj(left -> new int[] {left}).toList();
        });
        UserGame game = UserGame.of(nim);
        assertEquals(Optional.of(true), wins(game, 5000));
        assertEquals(Optional.empty(), wins(game, BILLION));
        assertEquals(Optional.of(true), wins(game, 20_000));
        assertEquals(Optional.of(true), wins(UserGame.of(nim), 20_000));
    }

    @Test
    void aGameMayReuseItsArraysAndTheyAreNeverSorted() {
        int[] buffer = new int[2];
        UserGame game = UserGame.of(new Moves(Positions.multisets(0, 9), w -> {
            buffer[0] = w[1] - 1;
            buffer[1] = w[0];
            return w[1] == 0 ? List.of() : List.of(buffer);
        }));
        int[] first = game.rules().successors(new int[] {1, 5}).get(0);
        assertArrayEquals(new int[] {4, 1}, buffer);
        assertEquals(Optional.of(true), wins(game, 3, 4));
        assertEquals("(1,4)", Row.text(first));
    }

    @Test
    void movesThatRememberEarlierCallsAreRefused() {
        Set<Integer> seen = new HashSet<>();
        assertVaries(w -> w[0] > 0 && seen.add(w[0]) ? List.of(new int[] {w[0] - 1}) : List.of());
    }

    @Test
    void movesThatChangeOnlyAfterManyCallsAreRefused() {
        AtomicInteger calls = new AtomicInteger();
        assertVaries(w -> w[0] > 1 ? List.of(new int[] {w[0] - (calls.incrementAndGet() < 1000 ? 1 : 2)}) : List.of());
    }

    @Test
    void theOrderOfTheMovesMayVary() {
        Random random = new Random(1);
        UserGame game = UserGame.of(new Moves(PILE, w -> {
            List<int[]> moves = new ArrayList<>(towardsZero(w));
            Collections.shuffle(moves, random);
            return moves;
        }));
        assertEquals(Optional.of(false), wins(game, 300));
    }

    @Test
    void smallPositionsAreTriedBeforeAnyLargeOne() {
        Moves onlyShort = new Moves(Positions.lists(0, 50), w -> {
            assertTrue(w.length <= 3, "a long list came first");
            return towardsZero(w);
        });
        Refutation.Found<NumberRow> found =
                refuted(onlyShort, w -> w[0] % 3 != 0 != (w.length == 3 && w[2] == 2), Budget.unlimited());
        assertEquals(NumberRow.of(0, 0, 2), found.position());
    }

    @Test
    void theSweepBeginsAtZeroWhateverTheLowerBound() {
        Moves signed = new Moves(Positions.tuples(-BILLION, BILLION, "s"), UserGameTest::towardsZero);
        Refutation.Found<NumberRow> found =
                refuted(signed, w -> w[0] % 3 != 0 != (w[0] == -77 || w[0] == 78), Budget.unlimited());
        assertEquals(NumberRow.of(-77), found.position());
        assertEquals(Standing.SMALLEST, found.standing());
    }

    @Test
    void lengthsGrowOnlyAsFarAsTheSolverFollows() {
        Moves exponential = new Moves(Positions.lists(1, 2), w -> {
            assertTrue(w.length <= 18, "a list came that is far beyond those solved");
            return Collections.nCopies(w[0] == 0 ? 0 : 1 << w.length, new int[] {0});
        });
        Sampler<NumberRow> sampler = UserGame.of(exponential).sampler();
        Random random = new Random(1);
        int longest = IntStream.range(0, 100)
                .map(draw -> sampler.size(sampler.draw(random, List.of(24), Budget.unlimited())))
                .max()
                .orElseThrow();
        assertTrue(longest >= 10, "the longest was " + longest);
    }

    @Test
    void aLackOfTimeIsNotBlamedOnACondition() {
        Moves game = new Moves(PILE, UserGameTest::towardsZero);
        Undecided late = assertThrows(Undecided.class, () -> refuted(game, w -> true, Budget.of(Duration.ZERO)));
        assertEquals(Undecided.Reason.TIME, late.reason());
        assertFalse(late.getMessage().contains("condition"), late.getMessage());
    }

    /** The first number goes 1 or 2 nearer to 0, so the multiples of 3 are lost. */
    private static List<int[]> towardsZero(int[] w) {
        return IntStream.rangeClosed(1, Math.min(2, Math.abs(w[0])))
                .mapToObj(step -> NumberGame.with(w, 0, w[0] - Integer.signum(w[0]) * step))
                .toList();
    }

    private static void assertVaries(Function<int[], List<int[]>> moves) {
        String message = assertThrows(BadInput.class, () -> wins(UserGame.of(new Moves(PILE, moves)), 4000))
                .getMessage();
        assertTrue(message.contains("moves gave two different answers on ("), message);
    }

    private static Optional<Boolean> wins(UserGame game, int... row) {
        return game.oracle().judge(NumberRow.of(row), Budget.unlimited()).map(Judgement::firstPlayerWins);
    }

    private static Refutation.Found<NumberRow> refuted(NumberGame game, Predicate<int[]> rule, Budget budget) {
        return new Refuter<>(
                        UserGame.of(game),
                        row -> rule.test(row.toArray()),
                        any -> true,
                        new Effort(100, 60_000),
                        Progress.SILENT)
                .runWithinTime(1, List.of(), budget)
                .found()
                .orElseThrow();
    }
}
