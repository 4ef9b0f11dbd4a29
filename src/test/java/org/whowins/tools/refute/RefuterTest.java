package org.whowins.tools.refute;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.whowins.core.model.Budget;
import org.whowins.core.model.Case;
import org.whowins.core.model.Game;
import org.whowins.core.model.Judgement;
import org.whowins.core.model.Standing;
import org.whowins.core.model.Undecided;
import org.whowins.core.model.row.RowOrder;
import org.whowins.core.model.row.RowSpace;
import org.whowins.core.model.row.RowSweep;
import org.whowins.core.model.row.Shape;
import org.whowins.core.report.evidence.Progress;
import org.whowins.core.shrink.Failure;
import org.whowins.core.solver.Watchdog;
import org.whowins.core.text.ShellWords;
import org.whowins.criterion.CycleCriterion;
import org.whowins.games.cycle.Cycle;
import org.whowins.games.cycle.CycleGame;
import org.whowins.games.geography.bouquet.Bouquet;
import org.whowins.games.geography.bouquet.BouquetGame;

class RefuterTest {
    private static final Effort SLIGHT = new Effort(500, 12_000);
    private static final Predicate<Cycle> RIGHT = cycle -> CycleCriterion.firstPlayerWins(cycle.toArray());
    private static final Predicate<Cycle> ANY = cycle -> true;

    private final CycleGame game = new CycleGame();

    @Test
    void theSweepOffersEverySmallerRowOnceAndInOrder() {
        for (Shape shape : List.of(Shape.LIST, Shape.MULTISET)) {
            List<int[]> rows = new ArrayList<>();
            assertTrue(new RowSweep(RowSpace.of(shape, 3, 6), () -> 0)
                    .run(Optional.of(new int[] {3, 3, 3, 3}), 1000, row -> rows.add(row.clone())));
            assertEquals(shape == Shape.MULTISET ? 4 + 10 + 20 : 4 + 16 + 64, rows.size());
            for (int index = 1; index < rows.size(); index++) {
                assertTrue(RowOrder.SMALLEST_FIRST.compare(rows.get(index - 1), rows.get(index)) < 0);
            }
        }
    }

    @Test
    void aRuleWhoseAnswerVariesIsUndecided() {
        Random coin = new Random(1);
        Refuter<Cycle> refuter = new Refuter<>(game, cycle -> coin.nextBoolean(), ANY, SLIGHT, Progress.SILENT);
        String message = assertThrows(Undecided.class, () -> refuter.run(1, List.of(), Budget.unlimited()))
                .getMessage();
        assertTrue(message.contains("gives different answers"), message);
    }

    @Test
    void aConditionBeyondTheSearchIsToldItsRange() {
        Refuter<Cycle> refuter = new Refuter<>(game, RIGHT, cycle -> cycle.length() > 2000, SLIGHT, Progress.SILENT);
        String message = assertThrows(Undecided.class, () -> refuter.run(1, List.of(2000, 2001), Budget.unlimited()))
                .getMessage();
        assertTrue(message.endsWith("cycles of 1 to 2000 edges, with weights from 0 to 100"), message);
    }

    @Test
    void aSweepOneRowShortIsIncomplete() {
        RowSweep sweep = new RowSweep(RowSpace.of(Shape.LIST, 0, 3), () -> 0);
        assertTrue(sweep.run(Optional.of(new int[] {3, 3}), 19, row -> true));
        assertFalse(sweep.run(Optional.of(new int[] {3, 3}), 18, row -> true));
        assertFalse(sweep.run(Optional.empty(), 1000, row -> true));
    }

    @Property(tries = 1000, seed = "1")
    void drawnPositionsStayWithinTheStatedRanges(@ForAll Random random) {

        List<Integer> hints = List.of(0, 1, 100, 101, 777, 999_999);
        BouquetGame bouquets = new BouquetGame();

        List<Integer> weights =
                game.sampler().draw(random, hints, Budget.unlimited()).weights();
        List<Integer> lengths =
                bouquets.sampler().draw(random, hints, Budget.unlimited()).lengths();
        assertTrue(!weights.isEmpty() && weights.stream().allMatch(weight -> weight <= 100));
        assertTrue(lengths.get(0) >= 3 && lengths.get(lengths.size() - 1) <= 100);
    }

    @Test
    void aFarCounterexampleIsNotCalledSmallest() {
        Refutation.Found<Cycle> found =
                search(wrongOn(cycle -> cycle.length() >= 50), ANY).found().orElseThrow();
        assertEquals(Cycle.of(new int[50]), found.position());
        assertEquals(Standing.UNSHRINKABLE, found.standing());
        assertTrue(found.isWhereShrinkingEnded());
    }

    @Test
    void theSweepFindsWhatShrinkingCannotReach() {
        Refutation.Found<Cycle> found = search(wrongOn(cycle -> cycle.equals(Cycle.of(37)) || cycle.length() > 30), ANY)
                .found()
                .orElseThrow();
        assertEquals(Cycle.of(37), found.position());
        assertEquals(Standing.SMALLEST, found.standing());
    }

    @Test
    void aHintLeadsToAnExactSum() {
        Predicate<Cycle> rule = wrongOn(cycle -> Arrays.stream(cycle.toArray()).sum() == 1234);
        Refutation<Cycle> refutation =
                new Refuter<>(game, rule, ANY, SLIGHT, Progress.SILENT).run(1, List.of(1234), Budget.unlimited());
        assertEquals(13, refutation.found().orElseThrow().position().length());
    }

    @Test
    void theCriterionJudgesOnlyBeyondTheSolversReach() {
        int[] heavy = new int[40];
        Arrays.fill(heavy, 100);
        assertEquals(new Judgement(true, Judgement.Judge.SOLVER), confirmed(game, Cycle.of(20, 30)));
        assertEquals(new Judgement(false, Judgement.Judge.CRITERION), confirmed(game, Cycle.of(heavy)));
        assertEquals(new Judgement(true, Judgement.Judge.SOLVER), confirmed(new BouquetGame(), Bouquet.of(3, 100)));
    }

    @Test
    void aRuleThatStandsIsCountedInDistinctPositions() {
        Refutation<Cycle> refutation = search(RIGHT, cycle -> cycle.length() == 1);
        assertEquals(Optional.empty(), refutation.found());
        assertEquals(new Refutation.Count(16, 85, 0), refutation.tally());
    }

    @Test
    void aThrowIsShrunkToo() {
        Failure<Cycle> failure = search(RIGHT, cycle -> cycle.length() < 2 || cycle.toArray()[2] >= 0)
                .found()
                .orElseThrow()
                .failure();
        assertEquals(Cycle.of(0, 0), failure.position());
        assertInstanceOf(IndexOutOfBoundsException.class, failure.cause());
        assertEquals(Refuter.CONDITION, failure.subject());
    }

    @Test
    void aConditionThatNothingMeetsOrALackOfTimeIsUndecided() {
        assertThrows(Undecided.class, () -> search(RIGHT, cycle -> false));
        Refuter<Cycle> late = new Refuter<>(game, RIGHT, ANY, new Effort(10, 10), Progress.SILENT);
        assertTrue(assertThrows(Undecided.class, () -> late.run(1, List.of(), Budget.of(Duration.ZERO)))
                .getMessage()
                .contains("met its time limit"));
    }

    @Test
    void aHangIsReportedWithItsPosition() {
        Watchdog watchdog = new Watchdog(Duration.ofMillis(50));
        Predicate<Cycle> hangs = watchdog.watch("the rule", cycle -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return true;
        });
        Undecided limit = assertThrows(Undecided.class, () -> watchdog.supervise(() -> hangs.test(Cycle.of(7))));
        assertTrue(limit.getMessage().matches("the rule gave no answer .* on \\(7\\)"), limit.getMessage());
    }

    @Test
    void shellWordsStayText() {
        assertEquals(
                "--seed 1 '' 'a b' '$(x) '\\''!'\\''' '~' '=x'",
                ShellWords.join(List.of("--seed", "1", "", "a b", "$(x) '!'", "~", "=x")));
    }

    private Refutation<Cycle> search(Predicate<Cycle> rule, Predicate<Cycle> given) {
        return new Refuter<>(game, rule, given, SLIGHT, Progress.SILENT).run(1, List.of(), Budget.unlimited());
    }

    private static <T extends Case> Judgement confirmed(Game<T> played, T position) {
        return played.oracle()
                .confirm(
                        position,
                        played.oracle().judge(position, Budget.unlimited()).orElseThrow());
    }

    private static Predicate<Cycle> wrongOn(Predicate<Cycle> where) {
        return cycle -> RIGHT.test(cycle) != where.test(cycle);
    }
}
