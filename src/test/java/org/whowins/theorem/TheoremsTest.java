package org.whowins.theorem;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.whowins.core.report.evidence.Sources;
import org.whowins.verify.jml.guard.Guards;
import org.whowins.verify.jml.source.ProvedSources;

/** The statements are programs, and are run here with no prover to trust. {@link Instances} shows that their preconditions can be met. */
class TheoremsTest {
    @Test
    void theCycleStatementsHoldWhenRun() {
        int moves = 0;
        for (int[] w : arrays(4, 0)) {
            Supplier<String> where = () -> Arrays.toString(w);
            assertTrue(CycleTheorem.winningMoveIsLegalAndLeavesALoss(w), where);
            for (boolean clockwise : List.of(true, false)) {
                assertTrue(
                        w.length == 0 || CycleTheorem.eitherWinningDirectionIsLegalAndLeavesALoss(w, clockwise), where);
                for (int v = 0; CycleRules.isLegal(w, clockwise, v); v++) {
                    assertTrue(CycleTheorem.everyMoveFromALossLeavesAWin(w, clockwise, v), where);
                    assertTrue(CycleTheorem.everyMoveLowersTheTotalWeight(w, clockwise, v), where);
                    moves++;
                }
            }
        }
        // 340 positions with edges, each with two neighbouring weights that average 1.5.
        assertEquals(340 * 3, moves);
    }

    @Test
    void theBouquetStatementsHoldWhenRun() {
        for (int[] petals : arrays(3, 1)) {
            assertTrue(BouquetTheorem.oddCyclesCountsTheOddCycles(petals));
            assertTrue(BouquetTheorem.rootIsWonByAnOddNumberOfOddCycles(new BouquetPosition(petals, 0, 0, false)));
            for (int y = 0; y <= 5; y++) {
                assertTrue(BouquetTheorem.defenseIsARaceFromTheRoot(new BouquetPosition(petals, 0, y, false)));
                assertStepsHold(new BouquetPosition(petals, y, 0, true));
                for (int x = 0; x <= 5; x++) {
                    assertStepsHold(new BouquetPosition(petals, x, y, false));
                    assertTrue(BouquetTheorem.winningWayOffCentreLeavesALoss(petals, x + 1, y + 1));
                    assertTrue(BouquetTheorem.eitherWayFromALossOffCentreLeavesAWin(petals, x + 1, y + 1, true));
                }
            }
        }
    }

    @Test
    void everyStatementIsCalledWhereTheProverMustMeetItsPrecondition() {
        String instances = Sources.carried().text("spec/java/org/whowins/theorem/Instances.java");
        List<String> statements = Guards.inspect(ProvedSources.read(Sources.carried())).code().methods().stream()
                .filter(method -> method.isTheorem() && method.owner().name().endsWith("Theorem"))
                .map(method -> method.id().replaceFirst("/.*", "("))
                .toList();
        assertTrue(statements.size() >= 12, statements::toString);
        assertEquals(
                List.of(),
                statements.stream().filter(call -> !instances.contains(call)).toList());
    }

    @Test
    void aMoveIsReadFromTheNewPlaceOfTheToken() {
        assertArrayEquals(new int[] {6, 7, 1}, CycleRules.play(new int[] {5, 6, 7}, true, 1));
        assertArrayEquals(new int[] {1, 5, 6}, CycleRules.play(new int[] {5, 6, 7}, false, 1));
    }

    @Test
    void openingAPetalRemovesItAndSwapsTheRoles() {
        BouquetPosition next = BouquetRules.play(new BouquetPosition(new int[] {3, 6, 4}, 0, 2, false), 1);
        assertArrayEquals(new int[] {3, 4}, next.petals);
        assertEquals(List.of(2, 5), List.of(next.x, next.y));
    }

    @Test
    void anIllegalMoveIsRefused() {
        BouquetPosition root = new BouquetPosition(new int[] {3}, 0, 0, false);
        assertThrows(IllegalArgumentException.class, () -> CycleRules.play(new int[] {2}, true, 2));
        for (int move : List.of(BouquetRules.ENTER, BouquetRules.STEP, 1)) {
            assertThrows(IllegalArgumentException.class, () -> BouquetRules.play(root, move));
        }
    }

    private static void assertStepsHold(BouquetPosition p) {
        Supplier<String> where = () -> Arrays.toString(p.petals) + ", " + p.x + ", " + p.y + ", " + p.headOn;
        assertTrue(BouquetTheorem.winningMoveIsLegalAndLeavesALoss(p), where);
        for (int move = BouquetRules.ENTER; move < p.petals.length; move++) {
            if (BouquetRules.isLegal(p, move)) {
                assertTrue(BouquetTheorem.everyMoveFromALossLeavesAWin(p, move), where);
                assertTrue(BouquetTheorem.everyMoveUsesUpAPetalOrACorridorEdge(p, move), where);
            }
        }
    }

    /** Every array up to the given length over the four values from {@code least}. */
    private static List<int[]> arrays(int maxLength, int least) {
        List<int[]> arrays = new ArrayList<>();
        for (int length = 0; length <= maxLength; length++) {
            for (int code = 0; code < 1 << 2 * length; code++) {
                int digits = code;
                arrays.add(IntStream.range(0, length)
                        .map(i -> least + (digits >> 2 * i & 3))
                        .toArray());
            }
        }
        return arrays;
    }
}
